#include "swamp_game/actions.hpp"
#include "swamp_game/board/board_scene.hpp"
#include "swamp_game/words/accounts.hpp"
#include "swamp_game/words/names.hpp"
#include "swamp_game/words/survey.hpp"
#include "ui/speech/spoken_words.hpp"

#include <array>

namespace swamp_game {

Phrase BoardScene::words_for(ui::Reading reading) const {
    if (reading == ui::Reading::screen) {
        return glance_at(match_, shown());
    }
    if (reading != ui::Reading::detail) {
        return reading == ui::Reading::board ? whole_board_of(match_, shown(), dangers())
                                             : recap_of(match_, moves_shown());
    }
    const std::optional<swamp::Area> area = focused_area() ? focused_area() : picker_.animal();
    if (!area || !takes_input()) {
        return {};
    }
    if (const std::optional<swamp::Home> home = picker_.home_at(*area)) {
        return surroundings_of(match_, *home);
    }
    if (picker_.displacement()) {
        return surroundings_of(match_, picker_.displacement()->state(), *area);
    }
    const swamp::State& state = match_.state();
    const swamp::Area animal = picker_.animal().value_or(*area);
    const bool is_in_play = match_.position().phase == swamp::Phase::play;
    const bool tells_reach = is_in_play && shows_reach() && state.enemies_of(state.to_move).contains(animal);
    return core::joined({surroundings_of(match_, state, *area),
                         is_in_play && state.ready().contains(animal) ? options_of(match_, animal) : Phrase(),
                         tells_reach ? range_words(match_, animal) : Phrase()});
}

void BoardScene::announce_moves() {
    for (; moves_announced_ < moves_shown(); ++moves_announced_) {
        // That each of another's animals has done nothing is not worth the time.
        const swamp::State& before = match_.position_at(moves_announced_).state;
        const swamp::Action* action = std::get_if<swamp::Action>(&match_.moves()[moves_announced_]);
        if (action == nullptr || match_.is_played_here(before.to_move) ||
            !swamp::is_idle(match_.board(), before, *action)) {
            app_->context.announce(ui::Topic::move, report_of(match_, moves_announced_));
        }
        follow_up(moves_announced_);
    }
}

Phrase BoardScene::card_keys() const {
    if (!picker_.animal() || picker_.verb()) {
        return {};
    }
    std::vector<Phrase> keys;
    const std::array<swamp::Verb, 4> verbs = swamp::verbs_of(match_.state().kind_at(*picker_.animal()));
    for (std::size_t row = 0; row < verbs.size(); ++row) {
        if (picker_.offers(verbs.at(row))) {
            keys.push_back(ui::key_words(name_of(verbs.at(row)), app_->context.hint(action::verbs.at(row))));
        }
    }
    return core::joined(std::move(keys));
}

} // namespace swamp_game
