#include "swamp/actions.hpp"

#include "core/error.hpp"
#include "swamp/names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace swamp {
namespace {

template <typename... Args>
void require(bool holds, fmt::format_string<Args...> cause, Args&&... args) {
    if (!holds) {
        throw core::InputError(fmt::format(cause, std::forward<Args>(args)...));
    }
}

struct StepRange {
    int least = 0;
    int most = 0;
};

StepRange steps_of(Kind kind, Verb verb) {
    if (verb == Verb::no_action || verb == Verb::eat) {
        return {0, 0};
    }
    if (kind == Kind::snake) {
        if (verb == Verb::devolve) {
            return {0, 2};
        }
        return {verb == Verb::move ? 3 : 1, 3};
    }
    return kind == Kind::frog && verb != Verb::devolve ? StepRange{2, 2} : StepRange{1, 1};
}

void check_areas(const Action& action) {
    const auto exists = [](std::optional<Area> area) { return !area || index_of(*area) < area_count; };
    require(exists(action.from) && std::ranges::all_of(action.path, exists) &&
                std::ranges::all_of(action.pushes, exists),
            "an area of the action is not on the board");
}

void check_actor(const Board& board, const State& state, const Action& action) {
    const std::string name = board.name_of(action.from);
    require(state.occupied().contains(action.from), "there is no animal on {}", name);
    const Kind kind = state.kind_at(action.from);
    require(state.owner_at(action.from) == state.to_move, "the {} on {} is another player's", key_of(kind), name);
    require(!state.spent.contains(action.from), "the {} on {} is spent", key_of(kind), name);
    require(std::ranges::count(verbs_of(kind), action.verb) == 1, "a {} has no action \"{}\"", key_of(kind),
            key_of(action.verb));
    const auto [least, most] = steps_of(kind, action.verb);
    require(action.steps >= least && action.steps <= most, "a {}'s \"{}\" takes {} {}, not {}", key_of(kind),
            key_of(action.verb), least == most ? fmt::format("{}", most) : fmt::format("{} to {}", least, most),
            most == 1 ? "step" : "steps", int{action.steps});
}

void check_path(const Board& board, const Action& action) {
    Area at = action.from;
    AreaSet visited(at);
    for (const Area next : std::span(action.path).first(action.steps)) {
        require(!visited.contains(next), "the path visits {} twice", board.name_of(next));
        require(board.neighbours(at).contains(next), "{} is not next to {}", board.name_of(next), board.name_of(at));
        visited |= AreaSet(next);
        at = next;
    }
    for (std::size_t step = action.verb == Verb::displace ? action.steps : 0; step < max_steps; ++step) {
        require(!action.pushes[step], "only the steps of a \"displace\" push flies");
    }
}

void check_pushes(const Board& board, const State& state, const Action& action) {
    AreaSet flies = state.of(Kind::fly) - state.of(state.to_move);
    const AreaSet others = state.occupied() - flies - AreaSet(action.from);
    Area at = action.from;
    bool has_pushed = false;
    for (std::size_t step = 0; step < action.steps; ++step) {
        const Area next = action.path[step];
        const std::optional<Area> place = action.pushes[step];
        const std::string name = board.name_of(next);
        require(!others.contains(next), "the animal on {} is not an enemy fly", name);
        require(flies.contains(next) || !place, "there is no fly to push on {}", name);
        if (flies.contains(next)) {
            const AreaSet room = board.neighbours(next) - flies - others - AreaSet(at);
            require(place ? room.contains(*place) : room.empty(), "the fly on {} must go to an empty area next to it",
                    name);
            flies = (flies - AreaSet(next)) | (place ? AreaSet(*place) : AreaSet());
            has_pushed = true;
        }
        at = next;
    }
    require(has_pushed, "a \"displace\" must push a fly");
}

void check_way(const Board& board, const State& state, const Action& action) {
    const Kind kind = state.kind_at(action.from);
    for (std::size_t step = 0; kind == Kind::snake && step + 1 < action.steps; ++step) {
        require(!state.at(action.path[step]), "the animal on {} is in the way", board.name_of(action.path[step]));
    }
    const std::string name = board.name_of(action.to());
    const std::optional<Animal> target = state.at(action.to());
    const bool is_enemy = target && target->owner != state.to_move;
    if (action.verb == Verb::exchange) {
        require(is_enemy && target->kind == Kind::snake, "there is no enemy snake on {}", name);
    } else if (target && action.steps > 0) {
        require(is_enemy, "{} holds one of the player's own animals", name);
        require(target->kind < kind, "a {} cannot eat the {} on {}", key_of(kind), key_of(target->kind), name);
    }
}

void check_terrain(const Board& board, Kind kind, const Action& action) {
    const Terrain terrain = board.terrain_of(action.to());
    if (action.verb == Verb::double_up) {
        require(terrain == Terrain::dirt && board.terrain_of(action.from) == Terrain::dirt,
                "a fly doubles only from dirt to dirt");
    } else if (action.verb == Verb::evolve && kind == Kind::fly) {
        require(terrain == Terrain::lily, "a fly evolves only on a lily pad");
    } else if (action.verb == Verb::evolve) {
        require(terrain == Terrain::water, "a frog evolves only on water");
    }
}

} // namespace

void validate(const Board& board, const State& state, const Action& action) {
    require(!state.is_over(), "the game is over");
    check_areas(action);
    check_actor(board, state, action);
    check_path(board, action);
    if (action.verb == Verb::displace) {
        check_pushes(board, state, action);
    } else {
        check_way(board, state, action);
        check_terrain(board, state.kind_at(action.from), action);
    }
}

} // namespace swamp
