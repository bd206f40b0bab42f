#include "platform/system.hpp"

#include "core/files.hpp"
#include "platform/sdl.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace platform {
namespace {

std::string take_string(char* text) {
    const Handle<char, SDL_free> owner(text);
    return text == nullptr ? std::string() : std::string(text);
}

} // namespace

std::filesystem::path find_assets(std::span<const std::string_view> needed) {
    const std::filesystem::path base = core::path_from_utf8(take_string(SDL_GetBasePath()));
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

std::filesystem::path user_folder(const std::string& program) {
#if defined(__linux__)
    // SDL takes an empty XDG_DATA_HOME for a folder, where the specification says to pass it over.
    if (const char* data_home = SDL_getenv("XDG_DATA_HOME"); data_home != nullptr && *data_home == '\0') {
        unsetenv("XDG_DATA_HOME");
    }
#endif
    return core::path_from_utf8(take_string(SDL_GetPrefPath("", program.c_str())));
}

void report_failure(const std::string& game_name, const std::string& message) {
    std::fputs(fmt::format("{}: {}\n", game_name, message).c_str(), stderr);
    std::fflush(stderr);
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, (game_name + " cannot run").c_str(), message.c_str(), nullptr);
}

std::string SystemClipboard::text() {
    return take_string(SDL_GetClipboardText());
}

bool SystemClipboard::set_text(const std::string& text) {
    return SDL_SetClipboardText(text.c_str()) == 0;
}

} // namespace platform
