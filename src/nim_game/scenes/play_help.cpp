#include "nim/review.hpp"
#include "nim_game/actions.hpp"
#include "nim_game/board/briefing.hpp"
#include "nim_game/board/help_pages.hpp"
#include "nim_game/board/xray_view.hpp"
#include "nim_game/charts/scenes.hpp"
#include "nim_game/notebook.hpp"
#include "nim_game/scenes/play.hpp"
#include "nim_game/standing.hpp"
#include "ui/speech/spoken_words.hpp"

namespace nim_game {

std::vector<ui::PauseMenu::Link> PlayScene::pages() const {
    const Origin& origin = table_->record().origin;
    std::vector<ui::PauseMenu::Link> links;
    if (const nim::Level* level = app_->level_of(origin)) {
        links.push_back({{"task", tr("What to do")},
                         [this, task = task_words(*level, origin.mode)] { return task_scene(task, match().setup()); }});
    }
    if (table_->aids().hints) {
        links.push_back({{"notebook", tr("Notebook")}, [app = app_] { return notebook_scene(*app); }});
    }
    if (match().setup().variant.kind == nim::RuleKind::conditions) {
        links.push_back({{"charts", tr("Charts")}, [this] { return board_charts_scene(*app_, match().setup()); }});
    }
    links.push_back({{"how-to-play", tr("How to play")}, [this] { return rules_scene(match().setup()); }});
    return links;
}

std::vector<std::string_view> PlayScene::actions() const {
    std::vector<std::string_view> taken = BoardScene::actions();
    if (xray_.shown() == nim::XrayStrength::scratch) {
        taken.push_back(action::pencil);
    }
    if (table_->aids().undo && !company_.is_distant()) {
        taken.insert(taken.end(), {ui::action::redo, action::restart});
    }
    return taken;
}

void PlayScene::note_verdict() {
    if (xray_.shown() == nim::XrayStrength::full && !match().winner()) {
        table_->take_hint();
    }
}

void PlayScene::xray_changed() {
    note_verdict();
    say(app_->xray.on ? "xray" : "");
}

void PlayScene::toggle_pencil() {
    if (xray_.shown() != nim::XrayStrength::scratch) {
        picker_.refuse(tr("The pencil is for the scratch grid."));
        return;
    }
    has_pencil_ = !has_pencil_;
    app_->context.play(has_pencil_ ? "focus" : "back");
    if (memory().focus.empty()) {
        set_focus(first_scratch_cell(match()));
    }
}

void PlayScene::hint() {
    if (!takes_input()) {
        playback_.hurry();
    } else if (adviser_.says_lost() && company_.is_distant()) {
        adviser_.clear();
        company_.take_back();
    } else if (adviser_.says_lost()) {
        go_back();
    } else if (const Prize prize = prize_at_stake(table_->record(), app_->progress.get()); table_->take_hint()) {
        tell_next_step();
        if (prize != Prize::none) {
            app_->context.notices.confirm(prize == Prize::star
                                              ? tr("Hints are fine! Later, win a new board alone for a star.")
                                              : tr("Hints are fine! Later, win without help for another heart."));
        }
    }
}

void PlayScene::tell_next_step() {
    if (adviser_.step() == nullptr) {
        say("hint");
    }
    const nim::Level* level = app_->level_of(table_->record().origin);
    adviser_.next(match(), level == nullptr ? nim::all_skills.back() : level->skill, app_->context.now());
    app_->context.play("hint");
    const bool goes_on = adviser_.says_lost() || adviser_.has_more();
    const Phrase sequel = goes_on ? ui::key_words(hint_label(), app_->context.hint(ui::action::hint)) : Phrase();
    app_->context.announce(ui::Topic::notice, core::joined({adviser_.words(), sequel}));
    const nim::HintStep& step = *adviser_.step();
    if (step.bag) {
        xray_.show_bags();
    }
    // A hint speaks of the board as it is, and the X-ray of what the marks would leave.
    picker_.reset();
    if (step.move) {
        picker_.set(*step.move);
    }
}

void PlayScene::go_back() {
    if (const std::optional<std::size_t> move = last_chance(match(), match().to_move())) {
        table_->rewind(*move);
        taken_back(match().moves().size());
    } else {
        nim::Setup setup = match().setup();
        setup.starter = nim::other(setup.starter);
        table_->restart(app_->greeted(setup));
        taken_back(0);
        app_->context.notices.confirm(setup.starter == nim::Side::player ? tr("Now you go first.")
                                                                         : tr("Now you go second."));
    }
}

} // namespace nim_game
