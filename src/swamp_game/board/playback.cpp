#include "swamp_game/board/playback.hpp"

#include "swamp/turns.hpp"
#include "swamp_game/board/animals.hpp"

namespace swamp_game {
namespace {

using swamp::Verb;

ui::Seconds length_of(const swamp::Match& match, std::size_t move) {
    const swamp::State& before = match.position_at(move).state;
    const swamp::Action* action = std::get_if<swamp::Action>(&match.moves()[move]);
    if (action == nullptr) {
        return std::holds_alternative<swamp::PlaceFly>(match.moves()[move]) ? 0.2 : 0.45;
    }
    if (action->verb == Verb::displace || before.captures != match.position_at(move + 1).state.captures) {
        return 0.6 + 0.08 * action->steps;
    }
    // A large swarm moves briskly, so that its turn is not long to watch.
    return std::clamp(5.0 / before.of(before.to_move).size(), 0.24, 0.45) + 0.06 * (action->steps - 1);
}

std::string_view leaving_sound(const swamp::Match& match, std::size_t move) {
    constexpr std::array<std::string_view, 3> gaits{"buzz", "hop", "slither"};
    const swamp::Move& made = match.moves()[move];
    const swamp::Action* action = std::get_if<swamp::Action>(&made);
    if (action == nullptr) {
        return match.position_at(move).phase == swamp::Phase::play ? "" : "place";
    }
    if (action->verb == Verb::double_up || action->verb == Verb::displace) {
        return action->verb == Verb::double_up ? "double" : "push";
    }
    return action->steps == 0 ? "" : gaits.at(index_of(match.position_at(move).state.at(action->from).value().kind));
}

std::string_view landing_sound(const swamp::Match& match, std::size_t move) {
    const swamp::State& before = match.position_at(move).state;
    const swamp::State& after = match.position_at(move + 1).state;
    const swamp::Action* action = std::get_if<swamp::Action>(&match.moves()[move]);
    if (action != nullptr && (action->verb == Verb::exchange || action->verb == Verb::evolve)) {
        return action->verb == Verb::exchange ? "exchange" : "evolve";
    }
    if (before.captures != after.captures) {
        return "gulp";
    }
    return before.of(swamp::Kind::frog).size() == after.of(swamp::Kind::frog).size() ? "" : "devolve";
}

void play(const ui::Context& context, std::string_view effect) {
    if (!effect.empty()) {
        context.play(effect);
    }
}

} // namespace

void Playback::jump_to(std::size_t shown) {
    *this = {};
    done_ = shown;
}

void Playback::skip_travel() {
    amount_ = landing - 0.001;
}

void Playback::tick(const swamp::Match& match, std::size_t target, const ui::Context& context, double haste) {
    while (done_ < target && !swamp::is_eventful(match, done_)) {
        jump_to(done_ + 1);
    }
    if (done_ >= target) {
        return;
    }
    if (amount_ == 0) {
        play(context, leaving_sound(match, done_));
    }
    amount_per_tick_ = ui::tick_length * context.pace() * haste / length_of(match, done_);
    const double before = std::exchange(amount_, amount_ + amount_per_tick_);
    if (before < landing && amount_ >= landing) {
        play(context, landing_sound(match, done_));
    }
    if (amount_ >= 1) {
        jump_to(done_ + 1);
    }
}

void Playback::draw(ui::Gui& gui, const BoardLayout& layout, const swamp::Match& match, std::size_t target) const {
    if (done_ >= target) {
        draw_animals(gui, layout, match, position(match));
        return;
    }
    gui.wake_at(gui.now());
    if (gui.context().settings().reduced_motion) {
        // The moves still come one at a time, so that they can be followed.
        draw_animals(gui, layout, match, match.position_at(done_ + 1));
    } else {
        draw_move(gui, layout, match, done_,
                  ui::progress(amount_ + gui.context().clock.fraction * amount_per_tick_, 0, 1));
    }
}

} // namespace swamp_game
