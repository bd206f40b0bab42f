#include "swamp/notation.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "swamp/names.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace swamp {
namespace {

using core::InputError;
using core::Json;

constexpr int most_sixths = 5;
/// Far past any game's, and far short of an overflow.
constexpr int most_captures = 1'000'000;

/// Positions as JSON come only from a terminal or from assets, so their faults stay in English.
Phrase the_position() {
    return verbatim("the position");
}

Area read_area(const Board& board, const Json& value) {
    const std::optional<Area> area = value.is_string() ? board.area_named(value.get<std::string>()) : std::nullopt;
    if (!area) {
        throw InputError(verbatim("unknown area " + core::shown(value).english()));
    }
    return *area;
}

Player read_player(const State& state, const Json& value, const Phrase& what) {
    return static_cast<Player>(core::read_number(value, what, 0, state.players - 1));
}

void read_animal(const Board& board, const Json& json, State& state) {
    const Area area = read_area(board, core::field(json, "area", verbatim("an animal")));
    const std::string name = board.name_of(area);
    if (state.at(area)) {
        throw InputError(verbatim(fmt::format("two animals are on area {}", name)));
    }
    const std::string animal = "the animal on " + name;
    const Phrase what = verbatim(animal);
    const Json* spent = core::find_field(json, "spent", what);
    state.put(area, {.owner = read_player(state, core::field(json, "owner", what), verbatim("the owner of " + animal)),
                     .kind = core::read_choice(core::field(json, "kind", what), verbatim("kind"), all_kinds),
                     .spent = spent != nullptr && core::read_flag(*spent, verbatim("\"spent\" of " + animal))});
}

void read_counters(const Json& position, State& state) {
    if (const Json* round = core::find_field(position, "round", the_position())) {
        state.round = core::read_number(*round, core::quoted_key("round"), 1, last_round);
    }
    if (const Json* quiet = core::find_field(position, "quiet_rounds", the_position())) {
        state.quiet_rounds = core::read_number(*quiet, core::quoted_key("quiet_rounds"), 0, stalemate_rounds);
    }
    if (const Json* changed = core::find_field(position, "round_changed", the_position())) {
        state.round_changed = core::read_flag(*changed, core::quoted_key("round_changed"));
    }
    if (const Json* captures = core::find_field(position, "captures", the_position())) {
        if (core::read_list(*captures, core::quoted_key("captures")).size() != state.players) {
            throw InputError(verbatim(fmt::format("\"captures\" must have {} numbers, one for each player, not {}",
                                                  int{state.players}, captures->size())));
        }
        for (std::size_t index = 0; index < state.players; ++index) {
            state.captures[index] = core::read_number((*captures)[index], core::each_of("captures"), 0, most_captures);
        }
    }
}

/// The tiles tell, unless the format does.
BoardSize size_of(const Json& position, std::size_t listed) {
    const auto fits = [listed](BoardSize size) { return std::cmp_equal(tiles_of(size), listed); };
    const BoardSize named = read_format(position).board;
    const bool is_named =
        core::find_field(core::object_or_none(position, "format"), "board", the_position()) != nullptr;
    const auto found = std::ranges::find_if(all_board_sizes, fits);
    if (is_named ? fits(named) : found != all_board_sizes.end()) {
        return *found;
    }
    throw InputError(verbatim(
        fmt::format("\"tiles\" must have {} tiles, not {}", is_named ? key_of(named) : "19, 37 or 61", listed)));
}

} // namespace

Format read_format(const Json& holder) {
    const Json& json = core::object_or_none(holder, "format");
    const Phrase what = core::quoted_key("format");
    Format format{.teams = core::flag_or(json, "teams", false)};
    if (const Json* board = core::find_field(json, "board", what)) {
        const Json name = board->is_number() ? Json(fmt::format("{}", board->get<double>())) : *board;
        format.board = core::read_choice(name, verbatim("board"), all_board_sizes);
    }
    if (const Json* ending = core::find_field(json, "ending", what)) {
        format.ending = core::read_choice(*ending, verbatim("ending"), all_finishes);
    }
    if (const Json* start = core::find_field(json, "start", what)) {
        format.start = core::read_choice(*start, verbatim("start"), all_starts);
    }
    return format;
}

void write_format(const Format& format, Json& holder) {
    if (format != Format()) {
        holder["format"] = {{"board", tiles_of(format.board)},
                            {"ending", key_of(format.ending)},
                            {"start", key_of(format.start)},
                            {"teams", format.teams}};
    }
}

Board read_board(const Json& position) {
    const Json& list = core::read_list(core::field(position, "tiles", the_position()), core::quoted_key("tiles"));
    const BoardSize size = size_of(position, list.size());
    Tiles tiles(list.size());
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const Json& pair = list[index];
        const std::string tile = fmt::format("the tile in cell {}", letters_of(static_cast<Cell>(index)));
        if (!pair.is_array() || pair.size() != 2) {
            throw InputError(verbatim(fmt::format("{} must be a list of its number and its turn", tile)));
        }
        tiles[index] = {.number = core::read_number(pair[0], verbatim("the number of " + tile), 1, int{tiles_in_a_set}),
                        .turn = core::read_number(pair[1], verbatim("the turn of " + tile), 0, most_sixths)};
    }
    return Board(std::move(tiles), size);
}

State read_state(const Board& board, const Json& position) {
    State state;
    state.players =
        static_cast<std::uint8_t>(core::read_number(core::field(position, "players", the_position()),
                                                    core::quoted_key("players"), int{min_players}, int{max_players}));
    state.format = read_format(position);
    state.format.board = board.size();
    check_format(state.format, state.players);
    state.to_move = read_player(state, core::field(position, "to_move", the_position()), core::quoted_key("to_move"));
    for (const Json& animal :
         core::read_list(core::field(position, "animals", the_position()), core::quoted_key("animals"))) {
        read_animal(board, animal, state);
    }
    read_counters(position, state);
    return state;
}

Situation read_position(const Json& json) {
    const Board board = read_board(json);
    return {.board = board, .state = read_state(board, json)};
}

Json position_json(const Board& board, const State& state) {
    Json tiles = Json::array();
    for (const Tile& tile : board.tiles()) {
        tiles.push_back(Json::array({tile.number, tile.turn}));
    }
    Json json = Json::object();
    json["tiles"] = std::move(tiles);
    json["players"] = state.players;
    json["to_move"] = index_of(state.to_move);
    json["animals"] = animals_json(board, state);
    json["round"] = state.round;
    json["quiet_rounds"] = state.quiet_rounds;
    json["round_changed"] = state.round_changed;
    json["captures"] = std::vector<int>(state.captures.begin(), state.captures.begin() + state.players);
    write_format(state.format, json);
    if (const std::optional<int> target = state.captures_to_win()) {
        json["captures_to_win"] = *target;
    }
    for (const Player winner : state.winners()) {
        json["winners"].push_back(index_of(winner));
    }
    return json;
}

Json animals_json(const Board& board, const State& state) {
    Json animals = Json::array();
    for (const Area area : state.occupied()) {
        Json& animal = animals.emplace_back();
        animal["area"] = board.name_of(area);
        animal["owner"] = index_of(state.owner_at(area));
        animal["kind"] = key_of(state.kind_at(area));
        animal["spent"] = state.spent.contains(area);
    }
    return animals;
}

Json action_json(const Board& board, const Action& action) {
    Json json = Json::object();
    json["from"] = board.name_of(action.from);
    json["action"] = key_of(action.verb);
    json["path"] = Json::array();
    for (std::size_t step = 0; step < action.steps; ++step) {
        json["path"].push_back(board.name_of(action.path[step]));
        if (action.verb == Verb::displace) {
            const std::optional<Area> place = action.pushes[step];
            json["pushes"].push_back(place ? Json(board.name_of(*place)) : Json());
        }
    }
    return json;
}

} // namespace swamp
