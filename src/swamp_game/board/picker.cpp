#include "swamp_game/board/picker.hpp"

#include <algorithm>

namespace swamp_game {
namespace {

using swamp::Action;
using swamp::Area;
using swamp::AreaSet;
using swamp::Verb;

std::ptrdiff_t rank_of(Verb verb) {
    constexpr std::array likeliest{Verb::double_up, Verb::evolve, Verb::eat, Verb::move, Verb::devolve};
    return std::ranges::find(likeliest, verb) - likeliest.begin();
}

} // namespace

void Picker::clear() {
    animal_.reset();
    options_.clear();
    verb_.reset();
    displacement_.reset();
}

void Picker::select(Area animal) {
    clear();
    animal_ = animal;
    const swamp::Board& board = match_->board();
    const swamp::State& state = match_->state();
    for (const Action& action : swamp::simple_actions(board, state, animal)) {
        options_.push_back({action.to(), action});
        for (const Area victim : action.verb == Verb::eat ? swamp::victims_of(board, state, action) : AreaSet()) {
            options_.push_back({victim, action});
        }
    }
    if (state.of(swamp::Kind::snake).contains(animal)) {
        for (const Area step : swamp::Displacement(board, state, animal).choices()) {
            options_.push_back({step, {animal, Verb::displace, 1, {step}}});
        }
    }
    std::ranges::stable_sort(options_, {}, [&](const Option& option) {
        const bool is_feast =
            option.action.verb == Verb::eat && swamp::victims_of(board, state, option.action).size() > 1;
        return is_feast ? -1 : rank_of(option.action.verb);
    });
}

std::vector<swamp::Move> Picker::pick(Area area) {
    if (const std::optional<swamp::Home> home = home_at(area)) {
        return {swamp::TakeHome{*home}};
    }
    if (const std::optional<swamp::Home> home = match_->last_home()) {
        return {swamp::TakeHome{*home}, swamp::PlaceFly{area}};
    }
    if (match_->position().phase == swamp::Phase::flies) {
        return {swamp::PlaceFly{area}};
    }
    if (!animal_) {
        select(area);
        return {};
    }
    if (!displacement_) {
        if (const Action likeliest = options_at(area).front(); likeliest.verb != Verb::displace) {
            return {likeliest};
        }
        verb_ = Verb::displace;
        displacement_.emplace(match_->board(), match_->state(), *animal_);
    }
    return displace(area);
}

std::vector<swamp::Move> Picker::pick(Verb verb) {
    displacement_.reset();
    verb_ = verb_ == verb ? std::nullopt : std::optional(verb);
    if (verb == Verb::no_action || verb == Verb::eat || targets() == AreaSet(animal_.value())) {
        return {swamp::waiting_action(match_->state(), animal_.value())};
    }
    return {};
}

void Picker::back() {
    if (!animal_) {
        return;
    }
    if (verb_) {
        select(*animal_);
    } else {
        clear();
    }
}

AreaSet Picker::targets() const {
    if (displacement_) {
        return displacement_->choices();
    }
    if (picks_an_animal()) {
        return match_->state().ready();
    }
    const std::optional<swamp::Home> last = match_->last_home();
    AreaSet areas = last ? match_->board().areas_of(*last) : match_->free_places();
    for (const swamp::Home home : homes()) {
        areas |= AreaSet(stop_of(home));
    }
    for (const Option& option : options_) {
        areas |= shows(option) ? AreaSet(option.at) : AreaSet();
    }
    return areas;
}

std::vector<Action> Picker::options_at(Area area) const {
    std::vector<Action> actions;
    for (const Option& option : options_) {
        if (option.at == area && shows(option) && !displacement_) {
            actions.push_back(option.action);
        }
    }
    return actions;
}

bool Picker::offers(Verb verb) const {
    return std::ranges::any_of(options_, [verb](const Option& option) { return option.action.verb == verb; });
}

std::vector<swamp::Home> Picker::homes() const {
    return match_->last_home() ? std::vector<swamp::Home>() : match_->free_homes();
}

std::optional<swamp::Home> Picker::home_at(Area area) const {
    std::optional<swamp::Home> found;
    for (const swamp::Home home : homes()) {
        if (match_->board().middle_of(home) == match_->board().cell_of(area)) {
            return home;
        }
        found = match_->board().areas_of(home).contains(area) ? home : found;
    }
    return found;
}

Area Picker::stop_of(swamp::Home home) const {
    return match_->board().areas_of(match_->board().middle_of(home)).first();
}

// Staying put, and a DISPLACE that starts on an empty area, are only had by asking for them.
bool Picker::shows(const Option& option) const {
    if (verb_) {
        return option.action.verb == *verb_;
    }
    return option.at != animal_ &&
           (option.action.verb != Verb::displace || match_->state().occupied().contains(option.at));
}

std::vector<swamp::Move> Picker::displace(Area area) {
    displacement_->choose(area);
    if (displacement_->is_complete() && displacement_->choices().empty()) {
        return {displacement_->action()};
    }
    return {};
}

} // namespace swamp_game
