#include "table/player_file.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "core/text.hpp"
#include "table/ids.hpp"
#include "table/programs.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace table {
namespace {

using core::Json;

constexpr std::string_view format_name = "drnim-player";
constexpr std::uint64_t format_version = 1;
constexpr std::size_t most_files = 20'000;
constexpr std::array<std::string_view, 4> documents{"settings.json", "progress.json", "games.json", "game.json"};

/// By path within the player's folder.
using Files = std::map<std::string, std::string>;

/// Nothing else is carried, so no name in a file can lead out of the player's folder.
bool is_carried(std::string_view path) {
    constexpr std::string_view games = "games/";
    constexpr std::string_view ending = ".json";
    if (path.starts_with(games) && path.ends_with(ending)) {
        return is_id(path.substr(games.size(), path.size() - games.size() - ending.size()));
    }
    return std::ranges::count(documents, path) > 0;
}

Json files_in(core::Storage& storage, const std::string& folder) {
    std::vector<std::string> paths(documents.begin(), documents.end());
    for (const std::string& name : storage.list(folder + "/games")) {
        paths.push_back("games/" + name);
    }
    std::erase_if(paths, [](const std::string& path) { return !is_carried(path); });
    Json files = Json::object();
    for (const std::string& path : paths) {
        try {
            if (const std::optional<std::string> bytes = storage.read(fmt::format("{}/{}", folder, path))) {
                files[path] = core::read_object(core::parse_json(*bytes), "the file");
            }
        } catch (const core::InputError& error) {
            throw core::InputError(fmt::format("{}/{} is damaged: {}", folder, path, error.what()));
        }
    }
    return files;
}

void check_count(const Json& files) {
    if (files.size() > most_files) {
        throw core::InputError(fmt::format("a player's file holds at most {} games of a kind", most_files));
    }
}

Files files_to_write(const Json& files) {
    check_count(files);
    Files texts;
    for (const auto& [path, json] : files.items()) {
        if (!is_carried(path)) {
            throw core::InputError(fmt::format("a player has no file {}", core::in_quotes(path)));
        }
        texts[path] = core::file_text(core::read_object(json, path));
    }
    return texts;
}

Json parse_player_file(std::string_view bytes) {
    Json json = core::parse_json(bytes, max_player_file_bytes);
    if (!json.is_object() || core::lower_case(core::text_or(json, "format", "")) != format_name) {
        throw core::InputError("it is not a player's file");
    }
    if (core::version_of(json) > format_version) {
        throw core::InputError("it is from a newer version of the game");
    }
    return json;
}

/// The folders are filled under names that nobody reads, so that a kill or a full disk leaves no half of a player.
void write_player(core::Storage& storage, const std::string& id, const std::map<std::string_view, Files>& by_program) {
    const auto draft_of = [&id](std::string_view program) { return folder_of(program, id) + ".importing"; };
    try {
        for (const auto& [program, files] : by_program) {
            for (const auto& [path, text] : files) {
                storage.write(fmt::format("{}/{}", draft_of(program), path), text);
            }
        }
        for (const auto& [program, files] : by_program) {
            if (!files.empty()) {
                storage.rename(draft_of(program), folder_of(program, id));
            }
        }
    } catch (const core::FileError&) {
        for (const std::string_view program : programs) {
            storage.remove(draft_of(program));
            storage.remove(folder_of(program, id));
        }
        throw;
    }
}

} // namespace

std::string export_player(core::Storage& storage, const Player& player) {
    Json json{{"format", format_name}, {"version", format_version}, {"name", player.name}, {"picture", player.picture}};
    for (const std::string_view program : programs) {
        check_count(json[std::string(program)] = files_in(storage, folder_of(program, player.id)));
    }
    std::string text = json.dump() + '\n';
    if (text.size() > max_player_file_bytes) {
        throw core::InputError(
            fmt::format("the file would be larger than {} MiB; delete some games", max_player_file_bytes >> 20U));
    }
    return text;
}

Player player_in(std::string_view bytes) {
    return read_player(parse_player_file(bytes), "");
}

Player import_player(core::Storage& storage, Players& players, std::string_view bytes) {
    const Json json = parse_player_file(bytes);
    Player player = read_player(json, fresh_id());
    std::map<std::string_view, Files> by_program;
    for (const std::string_view program : programs) {
        by_program[program] = files_to_write(core::object_or_none(json, program));
    }
    player.name = players.make_room_for(player.name);
    by_program[programs.front()]["player.json"] =
        core::file_text({{"version", 1}, {"name", player.name}, {"picture", player.picture}});
    write_player(storage, player.id, by_program);
    return player;
}

} // namespace table
