#include "nim/xray.hpp"
#include "nim_game/actions.hpp"
#include "nim_game/board/bar.hpp"
#include "nim_game/board/board_scene.hpp"
#include "nim_game/board/help_pages.hpp"
#include "nim_game/board/playback.hpp"
#include "nim_game/board/view.hpp"
#include "nim_game/charts/scenes.hpp"
#include "nim_game/scenery/room.hpp"
#include "nim_game/shift/keeping.hpp"
#include "nim_game/shift/page.hpp"
#include "nim_game/shift/pictures.hpp"
#include "nim_game/words/rules.hpp"
#include "nim_game/words/shift.hpp"
#include "nim_game/words/sides.hpp"
#include "nim_game/words/titles.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

using Kind = nim::Deed::Kind;

/// A base of its own, so that the shift is made before the scene that looks at its match.
struct Bed {
    nim::Shift shift;
};

class BedsideScene final : private Bed, public BoardScene {
public:
    BedsideScene(App& app, const nim::Shift& admitted) : Bed{admitted}, BoardScene(app, shift.match()) {
        app.banter.begin_game(match().setup().opponent);
        set_fallback_focus("first");
        set_focus("first");
        announce_board(standing_words(shift));
    }

    std::string_view name() const override { return "bedside"; }
    bool is_menu() const override { return is_scrubbing(); }

    std::string status() const override {
        return takes_input() || is_scrubbing() ? fmt::format("night shift ({})", counts_words(match().position()))
                                               : "night shift";
    }

    void tick() override {
        BoardScene::tick();
        if (is_stale_) {
            replace(resumed_shift(*app_));
        } else if (!is_busy() && shift.stage() == nim::Shift::Stage::discharged) {
            replace(discharge_scene(*app_, shift));
        }
    }

    void act(std::string_view action) override {
        if (action == ui::action::undo || action == ui::action::redo || action == action::restart) {
            picker_.refuse(tr("On the Night Shift, every move stands."));
        } else {
            BoardScene::act(action);
        }
    }

    bool pause() override {
        ui::PauseMenu menu{.pages = {{{"rules", tr("How to play")}, [this] { return rules_scene(match().setup()); }},
                                     shift_rules_link()}};
        if (shift.allows({.kind = Kind::give_up})) {
            menu.deeds.push_back(
                {"give-up", trn("Give up: lose {count} life", "Give up: lose {count} lives", shift.patient().stake()),
                 [this] { perform({.kind = Kind::give_up}); }});
        }
        push(ui::pause_scene(app_->context, std::move(menu)));
        return true;
    }

    void draw(ui::Gui& gui) override {
        const Room room(gui, {}, night_ward);
        BoardView board = view();
        board.hinted = is_busy() ? std::nullopt : shift.organ_in_opinion();
        Staging staging{.banner = is_scrubbing() ? tr("WHO STARTS?") : banner(),
                        .title = gui.is_tall() ? Phrase() : patient_name(shift.face()),
                        .xray = shift.is_in_use(nim::Tool::plate),
                        .prompt = board.marked || is_busy() ? Phrase() : prompt(),
                        .charted = charted_in_shift(app_->progress.get(), shift)};
        draw_room(gui, room);
        if (!gui.is_small()) {
            draw_banter(gui, room, staging);
        }
        draw_play(gui, room, board, staging);
        draw_bed_card(gui, gui.is_small() ? room.doctor_speech : room.heart_speech, shift, lives_);
        draw_bar(gui, room, buttons(gui));
    }

private:
    bool is_scrubbing() const { return shift.stage() == nim::Shift::Stage::scrubbing; }
    bool takes_input() const override { return shift.stage() == nim::Shift::Stage::playing && !is_busy(); }
    std::string_view ward() const override { return night_ward; }
    bool may_finish() const { return !is_busy() && shift.allows({.kind = Kind::finish}); }

    Phrase prompt() const {
        if (Phrase reading = reading_words(shift); !reading.empty()) {
            return reading;
        }
        if (is_scrubbing()) {
            return tr("One of the two choices wins. Take your time!");
        }
        return may_finish() ? tr("This one is yours. Play on, or have it played out.") : Phrase();
    }

    Phrase what_follows(std::size_t shown) const override {
        return is_scrubbing() || match().rule().is_over(match().position_at(shown))
                   ? Phrase()
                   : turn_words(who_is(match().setup(), match().mover_at(shown)));
    }

    Bar buttons(const ui::Canvas& canvas) {
        const ui::Reach reach = is_scrubbing() ? ui::Reach::focus : ui::Reach::pointer;
        const auto deed_button = [this](std::string id, Phrase label, Kind kind) {
            return ui::Button{.id = std::move(id),
                              .label = std::move(label),
                              .on_press = [this, kind] { perform({.kind = kind}); },
                              .look = ui::Look::primary};
        };
        Bar bar{.before = {back_button(tr("Menu"), "gear", [this] { pause(); })}, .main = turn_buttons(canvas)};
        if (is_scrubbing()) {
            bar.main = {deed_button("first", tr("I go first"), Kind::first),
                        deed_button("second", tr("I go second"), Kind::second)};
        } else if (may_finish() && !picker_.move()) {
            // In the place of the button that ends the turn, which has nothing to do until drops are marked.
            ui::Button& finish = *std::ranges::find(bar.main, "end-turn", &ui::Button::id);
            finish = {.id = "finish",
                      .label = tr("Play it out"),
                      .on_press = [this] { perform({.kind = Kind::finish}); },
                      .look = ui::Look::primary,
                      .action = action::end_turn,
                      .reach = ui::Reach::pointer,
                      .least_width = finish.least_width};
        }
        bar.after = {kit_button(
            shift, [this] { open_kit(); }, reach)};
        if (!cards_of(match().setup()).empty()) {
            bar.after.push_back(charts_button([this] { open_charts(); }, reach));
        }
        return bar;
    }

    void open_kit() {
        if (is_busy()) {
            playback_.hurry();
        } else {
            push(kit_scene(*app_, shift, [this](const nim::Deed& deed) { use(deed); }));
        }
    }

    void open_charts() {
        push(shift_charts_scene(*app_, shift, [this](const nim::Deed& deed) { return commit_deed(deed); }));
    }

    bool commit_deed(const nim::Deed& deed) {
        if (!shift.allows(deed)) {
            return false;
        }
        is_stale_ = is_stale_ || !commit(*app_, shift, deed);
        return !is_stale_;
    }

    void perform(const nim::Deed& deed) {
        const std::size_t shown = match().moves().size();
        if (!commit_deed(deed)) {
            return;
        }
        show_from(shown);
        if (deed.kind == Kind::finish) {
            playback_.hurry();
        } else if (deed.kind == Kind::first || deed.kind == Kind::second) {
            app_->banter.greet();
            if (!is_busy()) {
                announce_board();
            }
        }
    }

    void use(const nim::Deed& deed) {
        if (commit_deed(deed)) {
            show_from(match().moves().size());
            app_->context.play(deed.tool == nim::Tool::plate        ? "xray"
                               : nim::Shift::needs_organ(deed.tool) ? "zip"
                                                                    : "hint");
            const nim::Position& position = match().position();
            announce_board(deed.tool == nim::Tool::plate
                               ? finding_words(nim::xray(match().rule(), position, position), position)
                               : reading_words(shift));
        }
    }

    void submit(const nim::Move& move) override { perform({.kind = Kind::move, .move = move}); }

    void began(Act act) override {
        if (app_->context.form == ui::Form::wide) {
            remark_on(act);
        }
    }

    int lives_ = shift.lives(); ///< The shift knows how the board ends before that has been shown.
    bool is_stale_ = false;
};

} // namespace

ScenePtr bedside_scene(App& app, const nim::Shift& shift) {
    return std::make_unique<BedsideScene>(app, shift);
}

} // namespace nim_game
