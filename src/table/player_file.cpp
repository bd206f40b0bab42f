#include "table/player_file.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "core/text.hpp"
#include "table/ids.hpp"
#include "table/player_folder.hpp"
#include "table/programs.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace table {
namespace {

using core::Json;

constexpr std::string_view format_name = "drnim-player";
constexpr std::uint64_t export_version = 1;
constexpr std::size_t most_files = 20'000;

std::string file_of(std::string_view stem) {
    return fmt::format("{}.json", stem);
}

/// All but the identity, which stands at the head of a player's file.
std::vector<std::string> carried_documents() {
    std::vector<std::string> names;
    for (const std::string_view stem : player_stems) {
        if (stem != identity_stem) {
            names.push_back(file_of(stem));
        }
    }
    return names;
}

/// Nothing else is carried, so no name in a file can lead out of the player's folder.
bool is_carried(std::string_view path) {
    constexpr std::string_view games = "games/";
    if (path.starts_with(games)) {
        return id_of_file(path.substr(games.size())).has_value();
    }
    return std::ranges::count(carried_documents(), path) > 0;
}

Json files_in(core::Storage& storage, const std::string& folder) {
    std::vector<std::string> paths = carried_documents();
    for (const std::string& name : storage.list(folder + "/games")) {
        paths.push_back("games/" + name);
    }
    std::erase_if(paths, [](const std::string& path) { return !is_carried(path); });
    Json files = Json::object();
    for (const std::string& path : paths) {
        try {
            if (const std::optional<std::string> bytes = storage.read(fmt::format("{}/{}", folder, path))) {
                files[path] = core::read_object(core::parse_json(*bytes), tr("what a fault is in", "the file"));
            }
        } catch (const core::InputError& error) {
            throw core::InputError(tr("{file} is damaged: {cause}")
                                       .with("file", verbatim(fmt::format("{}/{}", folder, path)))
                                       .with("cause", error.cause()));
        }
    }
    return files;
}

void check_count(const Json& files) {
    if (files.size() > most_files) {
        throw core::InputError(trn("a player's file holds at most {count} game of a kind",
                                   "a player's file holds at most {count} games of a kind", most_files));
    }
}

Files files_to_write(const Json& files) {
    check_count(files);
    Files texts;
    for (const auto& [path, json] : files.items()) {
        if (!is_carried(path)) {
            throw core::InputError(tr("a player has no file {file}").with("file", verbatim(core::in_quotes(path))));
        }
        texts[path] = core::file_text(core::read_object(json, verbatim(path)));
    }
    return texts;
}

Json parse_player_file(std::string_view bytes) {
    Json json = core::parse_json(bytes, max_player_file_bytes);
    if (!json.is_object() || core::lower_case(core::text_or(json, "format", "")) != format_name) {
        throw core::InputError(tr("it is not a player's file"));
    }
    if (core::version_of(json) > export_version) {
        throw core::InputError(tr("it is from a newer version of the game"));
    }
    return json;
}

std::string identity_text(const Player& player) {
    Json json{{"version", core::Document().version}};
    write_player(player, json);
    return core::file_text(json);
}

} // namespace

std::string export_player(core::Storage& storage, const Player& player) {
    Json json{{"format", format_name}, {"version", export_version}};
    write_player(player, json);
    for (const std::string_view program : programs) {
        check_count(json[std::string(program)] = files_in(storage, folder_of(program, player.id)));
    }
    std::string text = json.dump() + '\n';
    if (text.size() > max_player_file_bytes) {
        throw core::InputError(trn("the file would be larger than {count} MiB; delete some games",
                                   "the file would be larger than {count} MiB; delete some games",
                                   max_player_file_bytes >> 20U));
    }
    return text;
}

PlayerFile::PlayerFile(std::string_view bytes) : json_(std::make_shared<const Json>(parse_player_file(bytes))) {}

Player PlayerFile::player() const {
    return read_player(*json_, "");
}

const Json& PlayerFile::document(std::string_view program, std::string_view stem) const {
    return core::object_or_none(core::object_or_none(*json_, program), file_of(stem));
}

Imported import_player(core::Storage& storage, Players& players, std::string_view bytes) {
    const Json json = parse_player_file(bytes);
    Player player = read_player(json, fresh_id());
    std::map<std::string_view, Files> by_program;
    for (const std::string_view program : programs) {
        by_program[program] = files_to_write(core::object_or_none(json, program));
    }
    const std::string wanted_name = player.name;
    player.name = players.make_room_for(wanted_name);
    by_program[shared_folder][file_of(identity_stem)] = identity_text(player);
    import_folders(storage, player.id, by_program);
    return {.player = player, .wanted_name = wanted_name};
}

} // namespace table
