#include "swamp_game/board/board_scene.hpp"

#include "swamp/routine.hpp"
#include "swamp_game/actions.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/accounts.hpp"
#include "swamp_game/words/advice.hpp"
#include "swamp_game/words/names.hpp"
#include "swamp_game/words/prompts.hpp"
#include "swamp_game/words/standing.hpp"

namespace swamp_game {
namespace {

using swamp::Action;
using swamp::Area;
using swamp::Verb;

constexpr std::string_view area_prefix = "area-";
constexpr std::string_view enemy_prefix = "enemy-";
constexpr double haste_of_the_foreseen = 3;

} // namespace

BoardScene::BoardScene(App& app, const swamp::Match& match) : app_(&app), match_(match), picker_(match_) {
    take_as_seen();
}

void BoardScene::tick() {
    if (!holds_playback()) {
        playback_.tick(match_, match_.moves().size(), app_->context,
                       playback_.done() < moves_foreseen_ ? haste_of_the_foreseen : 1);
    }
    announce_moves();
    follow_playback();
    // A menu that opens takes the pointer away without a word.
    if (memory().held != BoardView::id) {
        set_down(std::nullopt);
    }
    view_.tick();
    if (takes_input() != took_input_) {
        begin_phase();
        refocus();
        // The view has followed the others' moves, and must come back.
        if (const std::optional<Area> own = takes_input() ? nearest_target() : std::nullopt) {
            view_.reveal(*own, picker_.targets());
        }
    }
}

bool BoardScene::intercept(const ui::Event& event) {
    const ui::PointerDown* down = std::get_if<ui::PointerDown>(&event);
    if (down == nullptr || !down->secondary) {
        return view_.intercept(event);
    }
    const bool was_carrying = unlifted_.has_value();
    set_down(std::nullopt);
    return was_carrying || step_back();
}

void BoardScene::act(std::string_view action) {
    if (view_.act(action)) {
        return;
    }
    if (!takes_input() || match_.position().phase != swamp::Phase::play) {
        return;
    }
    const auto row = std::ranges::find(action::verbs, action);
    const std::optional<Area> focused = focused_area();
    if (action == action::next) {
        select_next();
    } else if (row != action::verbs.end() && focused && !picker_.animal() &&
               match_.state().ready().contains(*focused)) {
        forget_choices();
        picker_.select(*focused);
        choose(swamp::verbs_of(match_.state().at(*focused).value().kind)
                   .at(static_cast<std::size_t>(row - action::verbs.begin())));
    }
}

std::vector<std::string_view> BoardScene::actions() const {
    std::vector<std::string_view> taken{action::next};
    taken.insert(taken.end(), action::verbs.begin(), action::verbs.end());
    return taken;
}

bool BoardScene::takes_input() const {
    for (std::size_t move = playback_.done(); move <= match_.moves().size(); ++move) {
        if (!match_.is_played_here(match_.position_at(move).state.to_move)) {
            return false;
        }
    }
    return match_.position().phase != swamp::Phase::over;
}

void BoardScene::take_as_seen() {
    catch_up();
    moves_announced_ = match_.moves().size();
}

void BoardScene::follow_change(std::size_t kept_moves) {
    if (kept_moves < playback_.done() + 1) {
        playback_.jump_to(std::min(kept_moves, playback_.done()));
    }
    moves_announced_ = std::min(moves_announced_, kept_moves);
    moves_foreseen_ = std::min(moves_foreseen_, kept_moves);
    begin_phase();
    forget_choices();
}

void BoardScene::follow_playback() {
    if (takes_input() || !is_playing_back()) {
        move_followed_.reset();
    } else if (std::exchange(move_followed_, playback_.done()) != playback_.done()) {
        view_.reveal(match_.board(), match_.moves()[playback_.done()]);
    }
}

void BoardScene::forget_choices() {
    view_.let_go();
    unlifted_.reset();
    inspected_.reset();
    picker_.clear();
    suggestion_.reset();
    proposal_.clear();
    remark_ = {};
    refocus();
}

void BoardScene::commit(const std::vector<swamp::Move>& moves) {
    catch_up();
    if (picker_.displacement() && std::holds_alternative<Action>(moves.front())) {
        playback_.skip_travel();
    }
    moves_foreseen_ = proposal_.empty() ? 0 : match_.moves().size() + moves.size();
    submit(moves);
    announce_moves();
    begin_phase();
    forget_choices();
}

void BoardScene::end_turn() {
    const swamp::AreaSet snakes = match_.state().ready(swamp::Kind::snake);
    if (snakes.empty() || !app_->context.preferences.is_on(setting::snake_warning)) {
        commit({swamp::EndTurn{}});
        return;
    }
    push(snake_warning_scene(snakes.size(), [this, snakes](bool ends) {
        // A distant game may have moved on meanwhile.
        if (!takes_input() || !match_.state().ready().contains(snakes.first())) {
            return;
        }
        if (ends) {
            commit({swamp::EndTurn{}});
        } else {
            select(snakes.first());
        }
    }));
}

void BoardScene::select(Area animal) {
    last_touched_ = animal;
    picker_.select(animal);
    chosen({});
}

bool BoardScene::step_back() {
    if (is_idle()) {
        return false;
    }
    last_touched_ = picker_.animal() ? picker_.animal() : last_touched_;
    // A hint has made its choices all at once.
    if (suggestion_) {
        picker_.clear();
    }
    picker_.back();
    inspected_.reset();
    proposal_.clear();
    remark_ = {};
    suggestion_.reset();
    app_->context.play("back");
    refocus();
    return true;
}

void BoardScene::suggest(const swamp::Advice& advice) {
    const swamp::Move& move = advice.move;
    catch_up();
    forget_choices();
    suggestion_ = move;
    remark_ = advice_for(match_, advice);
    app_->context.announce(ui::Topic::notice, core::joined({remark_, whereabouts_of(match_.board(), move)}));
    app_->context.play("hint");
    view_.reveal(match_.board(), move);
    if (const Action* action = std::get_if<Action>(&move)) {
        picker_.select(action->from);
        last_touched_ = action->verb == Verb::displace ? action->path[0] : action->to();
        if (picker_.pick(action->verb).empty()) {
            refocus();
        } else {
            picker_.select(action->from);
            set_focus(verb_id(action->verb));
        }
    } else if (const swamp::PlaceFly* place = std::get_if<swamp::PlaceFly>(&move)) {
        set_focus(id_of(place->area));
    } else if (const swamp::TakeHome* take = std::get_if<swamp::TakeHome>(&move)) {
        set_focus(id_of(picker_.stop_of(take->home)));
    } else {
        set_focus("end-turn");
    }
}

void BoardScene::propose(std::vector<swamp::Move> moves, Phrase words) {
    catch_up();
    begin_phase();
    forget_choices();
    proposal_ = std::move(moves);
    if (const std::optional<Area> own = nearest_target()) {
        view_.reveal(*own, picker_.targets());
    }
    remark(std::move(words));
    app_->context.play("pick");
}

void BoardScene::remark(Phrase text) {
    remark_ = std::move(text);
    app_->context.announce(ui::Topic::notice, remark_);
}

void BoardScene::refuse(Phrase why) {
    remark_ = std::move(why);
    app_->context.refuse_aloud(remark_);
}

void BoardScene::refocus() {
    took_input_ = takes_input();
    const std::string focus = took_input_ ? next_focus() : resting_focus();
    set_focus(focus);
    set_fallback_focus(focus);
    view_.attend_to(picker_.animal() || !took_input_ ? picker_.animal() : nearest_target());
}

std::optional<Area> BoardScene::nearest_target() const {
    const BoardLayout layout(match_.board(), ui::Rect::around({}, board_shape));
    const ui::Point from = last_touched_ ? layout.anchor_of(*last_touched_) : layout.bounds().centre();
    std::optional<Area> nearest;
    const swamp::AreaSet keen =
        picker_.picks_an_animal() ? swamp::with_opportunities(match_.board(), match_.state()) : swamp::AreaSet();
    for (const Area area : keen.empty() ? picker_.targets() : keen) {
        if (!nearest || distance(layout.anchor_of(area), from) < distance(layout.anchor_of(*nearest), from)) {
            nearest = area;
        }
    }
    return nearest;
}

std::string BoardScene::next_focus() const {
    const std::optional<Area> nearest = nearest_target();
    // An animal with nowhere to go can still wait, which the last row of a fly's or a frog's card does.
    const swamp::Kind kind = match_.state().at(picker_.animal().value_or(Area{})).value_or(swamp::Animal{}).kind;
    return nearest ? id_of(*nearest) : verb_id(kind == swamp::Kind::snake ? Verb::devolve : swamp::verbs_of(kind)[3]);
}

std::string BoardScene::id_of(Area area) const {
    const bool is_enemy = match_.state().at(area) && !picker_.targets().contains(area);
    return std::string(is_enemy ? enemy_prefix : area_prefix) + match_.board().name_of(area);
}

std::optional<Area> BoardScene::focused_area() const {
    const std::string_view focus = memory().focus;
    const bool is_on_board = focus.starts_with(area_prefix) || focus.starts_with(enemy_prefix);
    return is_on_board ? match_.board().area_named(focus.substr(focus.find('-') + 1)) : std::nullopt;
}

void BoardScene::touch(Area area) {
    const swamp::State& state = match_.state();
    const bool is_in_play = match_.position().phase == swamp::Phase::play && !picker_.displacement();
    if (is_in_play && state.ready().contains(area) && area != picker_.animal()) {
        view_.close_in_on(area);
    }
    if (picker_.targets().contains(area) || picker_.home_at(area)) {
        last_touched_ = area;
        chosen(picker_.pick(area));
    } else if (is_in_play && (area == picker_.animal() || area == inspected_)) {
        step_back();
    } else if (is_in_play && state.ready().contains(area)) {
        select(area);
    } else if (is_in_play && !picker_.animal() && state.enemies_of(state.to_move).contains(area)) {
        inspect(area);
    } else {
        refuse(why_not(match_, picker_, area, app_->context.device));
    }
    begin_phase();
}

void BoardScene::inspect(Area enemy) {
    catch_up();
    forget_choices();
    inspected_ = enemy;
    set_focus(id_of(enemy));
    app_->context.announce(ui::Topic::notice, name_of(match_, match_.state(), enemy));
    remark(shows_reach() ? reach_of(match_, enemy) : Phrase());
    app_->context.play("focus");
}

void BoardScene::choose(Verb verb) {
    if (picker_.offers(verb)) {
        last_touched_ = picker_.animal();
        chosen(picker_.pick(verb));
    } else {
        refocus();
        refuse(obstacle_to(match_.state().at(picker_.animal().value()).value().kind, verb));
    }
}

void BoardScene::select_next() {
    const swamp::AreaSet ready = match_.state().ready();
    const swamp::AreaSet keen = swamp::with_opportunities(match_.board(), match_.state());
    std::vector<Area> order;
    for (const swamp::AreaSet animals : {keen, ready - keen}) {
        for (const Area animal : animals) {
            order.push_back(animal);
        }
    }
    const auto now = std::ranges::find(order, picker_.animal() ? picker_.animal() : focused_area());
    const std::size_t place = static_cast<std::size_t>(now - order.begin()) + (picker_.animal() ? 1 : 0);
    select(order.at(place % order.size()));
}

void BoardScene::chosen(const std::vector<swamp::Move>& moves) {
    if (!moves.empty()) {
        commit(moves);
        return;
    }
    const Action* suggested = suggestion_ ? std::get_if<Action>(&*suggestion_) : nullptr;
    if (suggested == nullptr || suggested->from != picker_.animal()) {
        suggestion_.reset();
    }
    catch_up();
    remark_ = {};
    inspected_.reset();
    proposal_.clear();
    app_->context.announce(ui::Topic::notice,
                           core::joined({prompt_for(match_, picker_, app_->context.device), card_keys()}));
    app_->context.play("pick");
    refocus();
}

} // namespace swamp_game
