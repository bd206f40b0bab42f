#include "swamp/computer/finisher.hpp"

#include "swamp/computer/doubling.hpp"
#include "swamp/computer/prospects.hpp"
#include "swamp/computer/standing.hpp"
#include "swamp/reach.hpp"

#include <algorithm>
#include <set>
#include <tuple>

// A depth-first search over captures, cut short wherever even Prospects sees no win. Doubling is never searched: put
// off to the end, it is a matching. The one reason to double earlier is to plug the last gaps round a fly, so that a
// DISPLACE removes it. Such plugs go on the board with their DISPLACE, and get their parents from the final matching.

namespace swamp::computer {
namespace {

/// With many snakes among many flies, the ways to push one off can outnumber any time allowed. Only that part of the
/// search stops at so many positions.
constexpr std::size_t most_positions_with_pushes = 20'000;
/// Outside Classic, where a turn may have dozens of hunters, each search stops after so many steps.
constexpr std::uint64_t most_steps_in_other_formats = 4000;
/// A search takes so many steps whatever the clock says, so that a busy machine does not cost an ordinary win.
constexpr std::uint64_t steps_before_clock = 250;
/// Fewer, since each of these steps lists every way to push a fly off.
constexpr std::uint64_t steps_before_clock_with_pushes = 25;

enum class Goal : std::uint8_t { elimination, areas, feast, last_word };

/// One search for one kind of win.
struct Quest {
    Goal goal;
    bool displaces;
    int percent; ///< It ends when this share of the time has gone, which leaves some to those after it.
};

/// Without DISPLACE the prospects are much tighter, and nearly every win is found so.
constexpr std::array quests{Quest{Goal::feast, false, 15},       Quest{Goal::areas, false, 20},
                            Quest{Goal::elimination, false, 30}, Quest{Goal::last_word, false, 35},
                            Quest{Goal::feast, true, 38},        Quest{Goal::areas, true, 40},
                            Quest{Goal::elimination, true, 45},  Quest{Goal::last_word, true, 50}};

struct Capture {
    Action action;
    AreaSet plugs;
};

/// Lists a snake's DISPLACE actions that remove a fly.
struct PushOffs {
    /// The board in the middle of one.
    struct Walk {
        Capture capture;
        AreaSet flies;
        AreaSet empty;
        AreaSet fillable;
        AreaSet visited;
        bool has_removed = false;
    };

    const Geography& geography;
    std::vector<Capture>& found;

    void go_on(const Walk& walk) const {
        const Action& action = walk.capture.action;
        if (walk.has_removed) {
            found.push_back(walk.capture);
        }
        if (action.steps == max_steps) {
            return;
        }
        for (const Area area : (geography.neighbours(action.to()) & (walk.empty | walk.flies)) - walk.visited) {
            const AreaSet here(area);
            Walk next = walk;
            next.capture.action.path[next.capture.action.steps++] = area;
            next.flies -= here;
            next.empty = (walk.empty - here) | AreaSet(action.to());
            next.fillable -= here;
            next.visited |= here;
            if (walk.flies.contains(area)) {
                push(next, geography.neighbours(area) & walk.empty);
            } else {
                go_on(next);
            }
        }
    }

    void push(Walk walk, AreaSet room) const {
        for (const Area place : room) {
            Walk next = walk;
            next.capture.action.pushes[walk.capture.action.steps - 1U] = place;
            next.flies |= AreaSet(place);
            next.empty -= AreaSet(place);
            next.fillable -= AreaSet(place);
            go_on(next);
        }
        if ((room - walk.fillable).empty()) {
            walk.capture.plugs |= room;
            walk.empty -= room;
            walk.fillable -= room;
            walk.has_removed = true;
            go_on(walk);
        }
    }
};

/// Adds the rest of a turn in which every ready animal waits, and tells whether the player has then won.
bool wins_by_waiting(const Board& board, State state, std::vector<Action>& turn) {
    const Player player = state.to_move;
    while (!state.is_over() && !state.ready().empty()) {
        turn.push_back(waiting_action(state, state.ready().first()));
        apply(board, state, turn.back());
    }
    end_turn(state);
    return state.has_won(player);
}

class Finisher {
public:
    Finisher(const Geography& geography, const State& start, const Quest& quest, const Budget& budget)
        : geography_(geography), start_(start), goal_(quest.goal), displaces_(quest.displaces),
          deadline_(budget.deadline(quest.percent)), parents_(start.ready(Kind::fly) & geography.dirt()),
          nursery_(geography.neighbours(parents_) & geography.dirt()) {}

    std::optional<std::vector<Action>> find() { return search(start_, {}) ? std::optional(turn_) : std::nullopt; }

private:
    /// Counts a step of the search or of its set cover, and tells whether it is too late for it.
    bool is_late() {
        has_given_up_ =
            has_given_up_ || (steps_ >= most_steps_in_other_formats && start_.format != Format()) ||
            (++steps_ > (displaces_ ? steps_before_clock_with_pushes : steps_before_clock) && deadline_.has_passed());
        return has_given_up_;
    }

    bool may_remove(const Prospects& prospects, AreaSet enemies, int spared) {
        return prospects.may_remove(enemies, spared, [this] { return is_late(); });
    }

    bool search(const State& state, AreaSet plugs) {
        const AreaSet enemy_flies = state.of(Kind::fly) - state.side_of(state.to_move);
        if (is_late() || (displaces_ && seen_.size() >= most_positions_with_pushes) ||
            !seen_.emplace(state.owned, enemy_flies, state.ready(), plugs).second) {
            return false;
        }
        Doubling doubling(geography_, parents_);
        doubling.fill(plugs);
        if (doubling.filled() != plugs) {
            return false;
        }
        const AreaSet fillable = nursery_ - state.occupied();
        if (!is_hunt() && !state.is_over()) {
            doubling.fill(fillable);
        }
        const int animals = (state.side_of(state.to_move) | doubling.filled()).size();
        const bool may_have_won = state.is_over() || animals >= state.areas_to_win() ||
                                  captures_to_go(state, state.to_move) <= 0 || goal_ == Goal::last_word;
        if (may_have_won && finish(doubling)) {
            return true;
        }
        if (state.is_over()) {
            return false;
        }

        const Prospects prospects(geography_, state, fillable, displaces_);
        const bool is_searched_already = displaces_ && !prospects.may_push_off() && !has_displaced();
        if (is_searched_already || !has_hope(state, prospects, doubling)) {
            return false;
        }
        for (const Capture& capture : captures(state, prospects, fillable)) {
            State next = state;
            for (const Area plug : capture.plugs) {
                next.put(plug, {.owner = state.to_move, .spent = true});
            }
            apply(geography_.board(), next, capture.action);
            line_.push_back(capture);
            if (search(next, plugs | capture.plugs)) {
                return true;
            }
            line_.pop_back();
            if (has_given_up_) {
                return false;
            }
        }
        // The frogs that no snake depends on have been kept for last, when their order does not matter.
        State without_snakes = state;
        without_snakes.spent |= state.ready(Kind::snake);
        return is_hunt() && search(without_snakes, plugs);
    }

    /// Whether captures alone count.
    bool is_hunt() const { return goal_ == Goal::elimination || goal_ == Goal::feast; }

    bool has_displaced() const {
        return std::ranges::any_of(line_, [](const Capture& capture) { return capture.action.verb == Verb::displace; });
    }

    bool has_hope(const State& state, const Prospects& prospects, Doubling doubling) {
        const AreaSet own = state.side_of(state.to_move);
        const AreaSet enemies = state.enemies_of(state.to_move);
        if (goal_ == Goal::elimination) {
            return own.size() > (enemies & state.of(Kind::snake)).size() && may_remove(prospects, enemies, 0);
        }
        if (goal_ == Goal::feast) {
            return may_remove(prospects, enemies, enemies.size() - captures_to_go(state, state.to_move));
        }
        const AreaSet plugs = own & doubling.filled();
        const int by_hunters = doubling.filled().size() + prospects.most_vacated(nursery_);
        doubling.fill(prospects.vacancies() & nursery_);
        const int most_animals = (own - plugs).size() + std::min(by_hunters, doubling.filled().size());
        if (goal_ == Goal::areas) {
            return most_animals >= state.areas_to_win();
        }
        // A Feast is decided on captures, however many animals are left.
        const int most_spared = state.format.is_feast() ? enemies.size() : most_animals;
        for (std::size_t rival = 0; rival < state.players; ++rival) {
            // The round ends with this turn only if those who would move later are out.
            const int spared = rival > index_of(state.to_move) ? 0 : most_spared;
            if (!may_remove(prospects, state.owned[rival] & enemies, spared)) {
                return false;
            }
        }
        return true;
    }

    /// Whether it can matter, at this point of the search, that a frog takes `victims` and empties `vacated`.
    bool matters(const State& state, const Prospects& prospects, AreaSet victims, AreaSet vacated) const {
        const AreaSet changed = prospects.may_push_off() ? victims | vacated : vacated;
        if (goal_ == Goal::last_word || !(changed & prospects.snake_ground()).empty()) {
            return true;
        }
        return goal_ == Goal::areas ? !(vacated & nursery_).empty() : state.ready(Kind::snake).empty();
    }

    std::vector<Capture> captures(const State& state, const Prospects& prospects, AreaSet fillable) const {
        const Board& board = geography_.board();
        const AreaSet enemies = state.enemies_of(state.to_move);
        const AreaSet flies = enemies & state.of(Kind::fly);
        const AreaSet snakes = state.ready(Kind::snake);
        std::vector<Capture> found;
        for (const Area from : prospects.may_push_off() ? snakes : AreaSet()) {
            PushOffs{geography_, found}.go_on({.capture = {{.from = from, .verb = Verb::displace}},
                                               .flies = flies,
                                               .empty = geography_.areas() - state.occupied(),
                                               .fillable = fillable,
                                               .visited = AreaSet(from)});
        }
        for (const AreaSet hunters : {snakes, state.ready(Kind::frog)}) {
            for (const Area from : hunters) {
                const bool is_snake = snakes.contains(from);
                const AreaSet meal = is_snake ? AreaSet() : geography_.neighbours(from) & flies;
                if (!meal.empty() && matters(state, prospects, meal, meal)) {
                    found.push_back({waiting_action(state, from)});
                }
                // What the hunter becomes makes no difference in this turn, so one verb for each victim will do.
                AreaSet victims = enemies;
                for (const Verb verb : {Verb::move, Verb::devolve, Verb::exchange}) {
                    for (const Area to : destinations(board, state, from, verb) & victims) {
                        victims -= AreaSet(to);
                        if (is_snake || matters(state, prospects, AreaSet(to), AreaSet(from))) {
                            found.push_back({action_to(board, state, from, verb, to)});
                        }
                    }
                }
            }
        }
        return found;
    }

    /// Plays the line from the start, then the doubling and the waiting, and tells whether that wins.
    bool finish(const Doubling& doubling) {
        State state = start_;
        turn_.clear();
        const auto play = [&](const Action& action) {
            if (!state.is_over()) {
                apply(geography_.board(), state, action);
                turn_.push_back(action);
            }
        };
        AreaSet unborn = doubling.filled();
        const auto double_into = [&](AreaSet areas) {
            for (const Area area : areas) {
                play({.from = doubling.parent_of(area), .verb = Verb::double_up, .steps = 1, .path = {area}});
            }
            unborn -= areas;
        };
        for (const Capture& capture : line_) {
            double_into(capture.plugs);
            play(capture.action);
        }
        double_into(unborn);
        return wins_by_waiting(geography_.board(), state, turn_);
    }

    const Geography& geography_;
    const State& start_;
    Goal goal_;
    bool displaces_;
    Deadline deadline_;
    std::uint64_t steps_ = 0;
    bool has_given_up_ = false;
    AreaSet parents_;
    AreaSet nursery_; ///< The dirt beside the parents, empty or not.
    std::set<std::tuple<decltype(State::owned), AreaSet, AreaSet, AreaSet>> seen_;
    std::vector<Capture> line_;
    std::vector<Action> turn_;
};

} // namespace

std::optional<std::vector<Action>> find_win(const Geography& geography, const State& state, const Budget& budget) {
    // That may run out the stalemate clock with the player ahead.
    if (std::vector<Action> turn; wins_by_waiting(geography.board(), state, turn)) {
        return turn;
    }
    std::optional<std::vector<Action>> win;
    for (const Quest& quest : quests) {
        const bool applies = quest.goal == Goal::feast ? state.format.is_feast()
                                                       : quest.goal != Goal::last_word || state.round >= last_round;
        if (!win && applies) {
            win = Finisher(geography, state, quest, budget).find();
        }
    }
    return win;
}

} // namespace swamp::computer
