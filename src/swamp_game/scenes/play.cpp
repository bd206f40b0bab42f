#include "swamp_game/scenes/play.hpp"

#include "swamp/routine.hpp"
#include "swamp/turns.hpp"
#include "swamp_game/actions.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/advice.hpp"
#include "swamp_game/words/standing.hpp"
#include "ui/scenes/pause.hpp"
#include "ui/web_buttons.hpp"

namespace swamp_game {
namespace {

using swamp::Move;
using swamp::Phase;

constexpr ui::Seconds last_look = 1.1;
constexpr std::chrono::milliseconds time_for_a_hint{500};
constexpr std::chrono::milliseconds time_to_play_out{150};

} // namespace

PlayScene::PlayScene(App& app, std::vector<Move> proposal)
    : BoardScene(app, app.table.match()), table_(&app.table), roster_(match_.setup(), app.table.record().origin),
      company_(app, *this) {
    show_afresh();
    if (!proposal.empty()) {
        deal_.skip();
        news_ = {};
        propose(std::move(proposal), tr("The arrows show the better turn. Play these, or try your own."));
        set_focus("finish");
    }
}

std::string PlayScene::status() const {
    return status_of(match_, shown());
}

void PlayScene::enter() {
    app_->context.devices.speaker.loop("play");
    if (std::exchange(asks_to_resign_, false) && takes_input()) {
        push(resign_scene(match_, roster_, [this] {
            commit({swamp::Resign{}});
            hurry();
        }));
    }
}

std::vector<ui::Button> PlayScene::local_deeds() {
    const auto restart = [this] {
        table_->restart(match_.setup());
        app_->batches.clear();
        show_afresh();
        ui::tell_of_restart(*app_);
    };
    const auto play_out = [this] {
        plays_out_ = true;
        has_played_out_ = false;
        adviser_.cancel();
        forget_choices();
        hurry();
    };
    std::vector<ui::Button> deeds{
        {"restart", tr("Restart board {number}").with("number", match_.setup().seed), restart}};
    if (takes_input() && match_.position().phase == Phase::play) {
        deeds.push_back({"resign", tr("Resign"), [this] { asks_to_resign_ = true; }});
    }
    if (takes_input() && outlook_ != swamp::Outlook::open) {
        deeds.push_back({"play-out", tr("Play it out for me"), play_out});
    }
    return ui::with_link_button(std::move(deeds), app_->context, [this] { return Table::line_of(match_); });
}

bool PlayScene::pause() {
    push(ui::pause_scene(app_->context,
                         {.deeds = company_.is_distant() ? company_.menu_deeds() : local_deeds(),
                          .pages = {{{.id = "rules", .label = tr("Rule book"), .action = action::rules},
                                     [this] { return rule_book_scene(*app_, match_.state().format); }},
                                    {{.id = "facts", .label = tr("Nature facts"), .action = action::facts},
                                     [this] { return facts_scene(*app_, match_.board()); }}}}));
    return true;
}

// Not every screen has a button for these.
void PlayScene::act(std::string_view action) {
    if (action == action::facts) {
        push(facts_scene(*app_, match_.board()));
    } else if (action == action::rules) {
        rules_button().on_press();
    } else if (action == action::finish && match_.position().phase < Phase::play) {
        place_flies();
    } else if (!company_.act(action)) {
        BoardScene::act(action);
    }
}

std::vector<std::string_view> PlayScene::actions() const {
    std::vector<std::string_view> taken = BoardScene::actions();
    taken.insert(taken.end(), {action::rules, action::facts});
    return taken;
}

void PlayScene::tick() {
    const bool was_waiting = !takes_input();
    deal_.tick(app_->context);
    take_advice();
    if (hurried_) {
        catch_up();
    }
    BoardScene::tick();
    table_->shown(playback_.done());
    if (was_waiting && takes_input()) {
        hurried_ = false;
        app_->context.play("turn");
        brief();
    }
    if (takes_input() && is_idle() && !has_remark() && !news_.empty()) {
        remark(std::exchange(news_, {}));
    }
    over_for_ = shown().phase == Phase::over ? over_for_ + ui::tick_length : 0;
    if (over_for_ > last_look) {
        replace(result_scene(*app_));
    } else {
        company_.tick(!is_playing_back());
    }
    hurried_ = hurried_ && !is_waiting();
}

void PlayScene::hear(const table::News& news) {
    if (!company_.is_distant()) {
        return;
    }
    roster_ = Roster(match_.setup(), table_->record().origin);
    if (news.kept_moves || !takes_input()) {
        adviser_.cancel();
        follow_change(news.kept_moves.value_or(match_.moves().size()));
    }
}

bool PlayScene::takes_input() const {
    return !plays_out_ && BoardScene::takes_input() && table_->to_move() == table::Seat::person;
}

void PlayScene::take_advice() {
    if (const std::optional<std::vector<Move>> plan = adviser_.take(match_); plan && plays_out_) {
        app_->batches.submit(*table_, *plan, std::exchange(has_played_out_, true));
    } else if (plan) {
        suggest(swamp::advice_from(match_, *plan));
    }
    if (plays_out_ && table_->to_move() == table::Seat::person) {
        adviser_.ask(*app_, time_to_play_out);
    }
}

void PlayScene::brief() {
    if (const Phrase briefing = briefing_of(match_, roster_); !briefing.empty()) {
        news_ = briefing;
    }
    outlook_ = table_->aids().hints && !company_.is_distant() ? swamp::outlook_of(match_) : swamp::Outlook::open;
    // The estimate is of good play, so it is no reason to give up against a weak computer.
    const bool may_turn =
        outlook_ == swamp::Outlook::lost &&
        swamp::strongest_computer(match_.setup()).value_or(swamp::Strength::medium) < swamp::Strength::medium;
    if (outlook_ != swamp::Outlook::open && !may_turn && !std::exchange(has_told_outlook_, true)) {
        news_ = outlook_ == swamp::Outlook::won ? tr("You are far ahead! The menu can play it out for you.")
                                                : tr("This looks lost. Play on, or resign in the menu.");
    }
}

void PlayScene::submit(const std::vector<Move>& moves) {
    const std::size_t first = match_.moves().size();
    const swamp::Player mover = match_.state().to_move;
    adviser_.cancel();
    news_ = {};
    app_->batches.submit(*table_, moves);
    if (const Fact* fact = app_->collect_facts(match_, first)) {
        news_ = tr("New in the menu's Nature facts: {title}").with("title", fact->title);
    }
    if (match_.state().to_move != mover && takes_input()) {
        brief();
    }
}

void PlayScene::hurry() {
    hurried_ = true;
    over_for_ = last_look;
    deal_.skip();
}

void PlayScene::follow_up(std::size_t move) {
    const swamp::Position& before = match_.position_at(move);
    const swamp::Position& after = match_.position_at(move + 1);
    if (after.state.to_move != before.state.to_move || after.state.round != before.state.round ||
        after.phase != before.phase) {
        app_->context.announce(ui::Topic::move, outlook_of(match_, after));
    }
}

void PlayScene::show_afresh() {
    adviser_.cancel();
    hurried_ = plays_out_ = false;
    news_ = {};
    take_as_seen();
    table_->shown(playback_.done());
    match_.moves().empty() && !table_->can_redo() ? deal_.begin(app_->context) : deal_.skip();
    forget_choices();
    app_->context.announce(ui::Topic::move, outlook_of(match_, match_.position()));
    if (takes_input()) {
        brief();
    }
}

void PlayScene::jumped(bool has_jumped, const Phrase& news, const Phrase& refusal) {
    if (!has_jumped) {
        app_->context.refuse_aloud(refusal);
        return;
    }
    app_->context.play("undo");
    app_->context.announce(ui::Topic::move, news);
    show_afresh();
}

void PlayScene::undo() {
    if (table_->can_undo() || may_be_aided()) {
        jumped(app_->batches.undo(*table_), tr("The move was taken back."), tr("There is nothing to undo."));
    }
}

void PlayScene::redo() {
    jumped(app_->batches.redo(*table_), tr("The move was made again."), tr("There is nothing to redo."));
}

bool PlayScene::may_be_aided() {
    if (!table_->record().origin.aids) {
        refuse(tr("This game is played with the aids off."));
    }
    return table_->record().origin.aids;
}

void PlayScene::ask_for_hint() {
    if (takes_input() && may_be_aided()) {
        adviser_.ask(*app_, time_for_a_hint);
    }
}

void PlayScene::toggle_threats() {
    if (!may_be_aided()) {
        return;
    }
    app_->shows_threats = !app_->shows_threats;
    app_->context.play("select");
    const std::vector<swamp::Threat> threats = shown_threats();
    if (app_->shows_threats && threats.empty()) {
        // The board itself has nothing to show.
        app_->context.notices.flash(dangers_of(match_, match_.state(), threats));
    } else if (app_->shows_threats) {
        app_->context.announce(ui::Topic::notice, dangers());
    }
}

Phrase PlayScene::dangers() const {
    return app_->shows_threats && table_->aids().overlay ? dangers_of(match_, shown().state, shown_threats())
                                                         : Phrase();
}

std::vector<swamp::Threat> PlayScene::shown_threats() const {
    if (!app_->shows_threats || !table_->aids().overlay) {
        return {};
    }
    const std::optional<swamp::Seat> person = swamp::only_person(match_.setup());
    return swamp::threats_to(match_.board(), shown().state, person ? match_.player_at(*person) : shown().state.to_move);
}

void PlayScene::finish_turn() {
    if (!takes_input()) {
        return;
    }
    if (!proposal().empty()) {
        commit(std::vector<Move>(proposal()));
    } else if (const std::vector<Move> rest = swamp::routine_of(match_.board(), match_.state());
               rest == std::vector<Move>{swamp::EndTurn{}}) {
        refuse(tr("No animal can eat or grow. End the turn, or move some."));
    } else {
        adviser_.cancel();
        propose(rest, offer_of(match_, rest, table_->aids().overlay));
        set_focus("finish");
    }
}

void PlayScene::place_flies() {
    if (takes_input()) {
        commit(proposal().empty() ? swamp::plan(match_, swamp::Strength::medium, {}, match_.setup().seed) : proposal());
    }
}

void PlayScene::show_moves() {
    push(replay_scene(*app_, match_, table_->record().origin, swamp::start_of_news(match_, moves_shown())));
}

ScenePtr play_scene(App& app, std::vector<Move> proposal) {
    return std::make_unique<PlayScene>(app, std::move(proposal));
}

ScenePtr started_game(App& app, swamp::Match match, Origin origin) {
    app.table.start(Record{{std::move(match), {}}, std::move(origin)});
    return play_scene(app);
}

ScenePtr resumed_game(App& app) {
    app.batches.clear();
    app.is_retry = false;
    return app.table.match().state().is_over() ? result_scene(app) : play_scene(app);
}

} // namespace swamp_game
