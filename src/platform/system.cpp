#include "platform/system.hpp"

#include "core/files.hpp"
#include "platform/sdl.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

namespace platform {
namespace {

#ifdef _WIN32
constexpr bool is_windows = true;
#else
constexpr bool is_windows = false;
#endif

std::string variable(const char* name) {
    const char* value = SDL_getenv(name);
    return value == nullptr ? "" : value;
}

std::filesystem::path program_folder() {
    return core::path_from_utf8(take_string(SDL_GetBasePath()));
}

} // namespace

std::filesystem::path executable_named(const std::string& program) {
    return program_folder() / (is_windows ? program + ".exe" : program);
}

std::filesystem::path cache_folder(const std::string& program) {
    const std::filesystem::path named = core::path_from_utf8(variable(is_windows ? "LOCALAPPDATA" : "XDG_CACHE_HOME"));
    std::filesystem::path folder =
        (named.is_absolute() ? named : core::path_from_utf8(variable("HOME")) / ".cache") / program;
    if (!folder.is_absolute()) {
        return {};
    }
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    return failure ? std::filesystem::path() : folder;
}

std::filesystem::path find_assets(std::span<const std::string_view> needed) {
    const std::filesystem::path base = program_folder();
    const std::filesystem::path beside = base / "assets";
    const std::filesystem::path installed = (base / ".." / "share" / "drnim" / "assets").lexically_normal();
    std::error_code ignored;
    std::filesystem::path folder = std::filesystem::is_directory(beside, ignored) ? beside : installed;
    if (!std::filesystem::is_directory(folder, ignored)) {
        throw Error(fmt::format("the game's assets are missing: they belong in {} or {}", core::utf8_of(beside),
                                core::utf8_of(installed)));
    }
    for (const std::string_view name : needed) {
        if (!std::filesystem::is_regular_file(folder / name, ignored)) {
            throw Error(fmt::format("the asset {} is missing; install the game again", core::utf8_of(folder / name)));
        }
    }
    return folder;
}

std::filesystem::path data_folder(const std::string& program) {
#if defined(__unix__)
    // SDL takes an empty or relative path as it stands, where the specification says to pass it over.
    if (!variable("XDG_DATA_HOME").starts_with('/')) {
        const std::string home = variable("HOME");
        if (!home.starts_with('/')) {
            return {};
        }
        // Through SDL, since sdl2-compat keeps its own copy of the environment.
        SDL_setenv("XDG_DATA_HOME", (home + "/.local/share").c_str(), 1);
    }
#endif
    // It ends in a separator.
    return core::path_from_utf8(take_string(SDL_GetPrefPath("", program.c_str()))).parent_path().parent_path();
}

std::vector<ui::Place> known_places() {
    constexpr std::size_t most_places = 7;
    std::error_code ignored;
    const std::filesystem::path home = core::path_from_utf8(variable(is_windows ? "USERPROFILE" : "HOME"));
    std::vector<ui::Place> places{{tr("folder", "Documents"), home / "Documents"},
                                  {tr("folder", "Downloads"), home / "Downloads"},
                                  {tr("folder", "Desktop"), home / "Desktop"},
                                  {tr("folder", "Home"), home}};
    for (char letter = 'D'; is_windows && letter <= 'Z'; ++letter) {
        places.push_back({verbatim(fmt::format("{}:", letter)), fmt::format("{}:\\", letter)});
    }
    for (const std::string& drives :
         {"/media/" + variable("USER"), "/run/media/" + variable("USER"), std::string("/Volumes")}) {
        if (!std::filesystem::is_empty(core::path_from_utf8(drives), ignored)) {
            places.push_back({tr("folder", "Drives"), core::path_from_utf8(drives)});
        }
    }
    std::erase_if(places, [&](const ui::Place& place) {
        return !place.path.is_absolute() || !std::filesystem::is_directory(place.path, ignored);
    });
    places.resize(std::clamp<std::size_t>(places.size(), 1, most_places),
                  {tr("folder", "This folder"), std::filesystem::current_path(ignored)});
    return places;
}

std::vector<std::string> preferred_languages() {
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(), SDL_free);
    std::vector<std::string> tags;
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale) {
        tags.push_back(locale->country == nullptr ? locale->language
                                                  : fmt::format("{}-{}", locale->language, locale->country));
    }
    return tags;
}

void report_failure(const std::string& game_name, const std::string& message) {
    std::fputs(fmt::format("{}: {}\n", game_name, message).c_str(), stderr);
    std::fflush(stderr);
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, (game_name + " cannot run").c_str(), message.c_str(), nullptr);
}

std::optional<std::string> SystemClipboard::text() {
    return take_string(SDL_GetClipboardText());
}

bool SystemClipboard::set_text(const std::string& text) {
    return SDL_SetClipboardText(text.c_str()) == 0;
}

} // namespace platform
