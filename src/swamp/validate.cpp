#include "swamp/actions.hpp"

#include "core/error.hpp"
#include "swamp/names.hpp"

#include <algorithm>
#include <utility>

namespace swamp {
namespace {

using core::InputError;

/// `cause` has the placeholder {area}.
[[noreturn]] void refuse_at(const Board& board, Area area, Phrase cause) {
    throw InputError(std::move(cause).with("area", verbatim(board.name_of(area))));
}

/// Each animal has a message of its own, for languages in which the other words agree with it.
Phrase by_kind(Kind kind, Phrase fly, Phrase frog, Phrase snake) {
    switch (kind) {
    case Kind::fly: return fly;
    case Kind::frog: return frog;
    case Kind::snake: break;
    }
    return snake;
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

void check_areas(const Board& board, const Action& action) {
    const auto exists = [&](std::optional<Area> area) { return !area || board.areas().contains(*area); };
    if (!exists(action.from) || !std::ranges::all_of(action.path, exists) ||
        !std::ranges::all_of(action.pushes, exists)) {
        throw InputError(verbatim("an area of the action is not on the board"));
    }
}

void check_actor(const Board& board, const State& state, const Action& action) {
    if (!state.occupied().contains(action.from)) {
        refuse_at(board, action.from, tr("there is no animal on {area}"));
    }
    const Kind kind = state.kind_at(action.from);
    if (state.owner_at(action.from) != state.to_move) {
        refuse_at(board, action.from,
                  by_kind(kind, tr("the fly on {area} is another player's"),
                          tr("the frog on {area} is another player's"), tr("the snake on {area} is another player's")));
    }
    if (state.spent.contains(action.from)) {
        refuse_at(board, action.from,
                  by_kind(kind, tr("the fly on {area} is spent"), tr("the frog on {area} is spent"),
                          tr("the snake on {area} is spent")));
    }
    if (std::ranges::count(verbs_of(kind), action.verb) != 1) {
        // Translators: {action} is a word of a pasted game, in English.
        throw InputError(by_kind(kind, tr("a fly has no action \"{action}\""), tr("a frog has no action \"{action}\""),
                                 tr("a snake has no action \"{action}\""))
                             .with("action", verbatim(key_of(action.verb))));
    }
}

/// It has the placeholders {deed} and {number}.
Phrase steps_complaint(StepRange steps) {
    if (steps.least == steps.most) {
        // Translators: {deed} is a phrase such as: a frog's "move".
        return trn("{deed} takes {count} step, not {number}", "{deed} takes {count} steps, not {number}", steps.most);
    }
    return trn("{deed} takes {least} to {count} step, not {number}",
               "{deed} takes {least} to {count} steps, not {number}", steps.most)
        .with("least", steps.least);
}

void check_steps(Kind kind, const Action& action) {
    const StepRange steps = steps_of(kind, action.verb);
    if (action.steps < steps.least || action.steps > steps.most) {
        // Translators: {action} is a word of a pasted game, in English.
        Phrase deed =
            by_kind(kind, tr("a fly's \"{action}\""), tr("a frog's \"{action}\""), tr("a snake's \"{action}\""))
                .with("action", verbatim(key_of(action.verb)));
        throw InputError(steps_complaint(steps).with("deed", std::move(deed)).with("number", action.steps));
    }
}

void check_path(const Board& board, const Action& action) {
    Area at = action.from;
    AreaSet visited(at);
    for (const Area next : std::span(action.path).first(action.steps)) {
        if (visited.contains(next)) {
            refuse_at(board, next, tr("the path visits {area} twice"));
        }
        if (!board.neighbours(at).contains(next)) {
            refuse_at(board, next, tr("{area} is not next to {other}").with("other", verbatim(board.name_of(at))));
        }
        visited |= AreaSet(next);
        at = next;
    }
    for (std::size_t step = action.verb == Verb::displace ? action.steps : 0; step < max_steps; ++step) {
        if (action.pushes[step]) {
            // Translators: "displace" is a word of a pasted game, and stays in English.
            throw InputError(tr("only the steps of a \"displace\" push flies"));
        }
    }
}

void check_pushes(const Board& board, const State& state, const Action& action) {
    AreaSet flies = state.of(Kind::fly) - state.side_of(state.to_move);
    const AreaSet others = state.occupied() - flies - AreaSet(action.from);
    Area at = action.from;
    bool has_pushed = false;
    for (std::size_t step = 0; step < action.steps; ++step) {
        const Area next = action.path[step];
        const std::optional<Area> place = action.pushes[step];
        if (others.contains(next)) {
            refuse_at(board, next, tr("the animal on {area} is not an enemy fly"));
        }
        if (flies.contains(next)) {
            const AreaSet room = board.neighbours(next) - flies - others - AreaSet(at);
            if (place ? !room.contains(*place) : !room.empty()) {
                refuse_at(board, next, tr("the fly on {area} must go to an empty area next to it"));
            }
            flies = (flies - AreaSet(next)) | (place ? AreaSet(*place) : AreaSet());
            has_pushed = true;
        } else if (place) {
            refuse_at(board, next, tr("there is no fly to push on {area}"));
        }
        at = next;
    }
    if (!has_pushed) {
        // Translators: "displace" is a word of a pasted game, and stays in English.
        throw InputError(tr("a \"displace\" must push a fly"));
    }
}

Phrase cannot_eat(Kind eater, Kind prey) {
    Phrase subject =
        by_kind(eater, tr("who cannot eat", "a fly"), tr("who cannot eat", "a frog"), tr("who cannot eat", "a snake"));
    return by_kind(prey, tr("{animal} cannot eat the fly on {area}"), tr("{animal} cannot eat the frog on {area}"),
                   tr("{animal} cannot eat the snake on {area}"))
        .with("animal", std::move(subject));
}

void check_way(const Board& board, const State& state, const Action& action) {
    const Kind kind = state.kind_at(action.from);
    for (std::size_t step = 0; kind == Kind::snake && step + 1 < action.steps; ++step) {
        if (state.at(action.path[step])) {
            refuse_at(board, action.path[step], tr("the animal on {area} is in the way"));
        }
    }
    const std::optional<Animal> target = state.at(action.to());
    const bool is_enemy = state.enemies_of(state.to_move).contains(action.to());
    if (action.verb == Verb::exchange) {
        if (!is_enemy || target->kind != Kind::snake) {
            refuse_at(board, action.to(), tr("there is no enemy snake on {area}"));
        }
    } else if (target && action.steps > 0) {
        if (!is_enemy) {
            refuse_at(board, action.to(),
                      target->owner == state.to_move ? tr("{area} holds one of the player's own animals")
                                                     : tr("{area} holds one of the partner's animals"));
        }
        if (target->kind >= kind) {
            refuse_at(board, action.to(), cannot_eat(kind, target->kind));
        }
    }
}

void check_terrain(const Board& board, Kind kind, const Action& action) {
    const Terrain terrain = board.terrain_of(action.to());
    if (action.verb == Verb::double_up &&
        (terrain != Terrain::dirt || board.terrain_of(action.from) != Terrain::dirt)) {
        throw InputError(tr("a fly doubles only from dirt to dirt"));
    }
    if (action.verb == Verb::evolve && kind == Kind::fly && terrain != Terrain::lily) {
        throw InputError(tr("a fly evolves only on a lily pad"));
    }
    if (action.verb == Verb::evolve && kind != Kind::fly && terrain != Terrain::water) {
        throw InputError(tr("a frog evolves only on water"));
    }
}

} // namespace

void validate(const Board& board, const State& state, const Action& action) {
    if (state.is_over()) {
        throw InputError(tr("the game is over"));
    }
    check_areas(board, action);
    check_actor(board, state, action);
    check_steps(state.kind_at(action.from), action);
    check_path(board, action);
    if (action.verb == Verb::displace) {
        check_pushes(board, state, action);
    } else {
        check_way(board, state, action);
        check_terrain(board, state.kind_at(action.from), action);
    }
}

} // namespace swamp
