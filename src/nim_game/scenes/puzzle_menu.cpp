#include "core/calendar.hpp"
#include "nim_game/scenes.hpp"
#include "ui/widgets.hpp"

namespace nim_game {
namespace {

class PuzzleMenuScene : public ui::Scene {
public:
    explicit PuzzleMenuScene(App& app) : app_(&app) { set_focus("streak"); }

    std::string_view name() const override { return "puzzle-menu"; }
    bool is_overlay() const override { return true; }
    void enter() override { app_->context.devices.speaker.loop("title"); }

    void draw(ui::Gui& gui) override {
        const Progress& progress = app_->progress.get();
        const std::string date = core::date_key(app_->today());
        const bool solved = progress.daily_solved.contains(date);
        ui::Rect room = ui::dialog(gui, gui.stage().centred({900, 620}), tr("Puzzles"));
        const ui::Rect bar = room.cut_bottom(60);
        room.cut_bottom(18);
        const std::vector<ui::Rect> cards = room.columns(2, 22);
        card(gui, cards[0],
             {"streak", "flame", tr("puzzles", "Endless"),
              tr("Find the winning move. Each right answer makes the next board harder."),
              tr("Streak {streak}, best {best}").with("streak", progress.streak).with("best", progress.best_streak),
              PuzzleKind::streak});
        card(gui, cards[1],
             {"daily", solved ? "tick" : "calendar", tr("Daily board"),
              tr("One board a day, the same for everyone. Compare notes!"),
              (solved ? tr("{date}: solved") : tr("{date}: not yet solved")).with("date", verbatim(date)),
              PuzzleKind::daily});
        ui::button_row(gui, bar, {{"done", tr("Back"), [this] { pop(); }, ui::Look::plain, ui::action::back}});
    }

private:
    struct Offer {
        std::string id;
        std::string icon;
        Phrase title;
        Phrase text;
        Phrase standing;
        PuzzleKind kind;
    };

    void card(ui::Gui& gui, const ui::Rect& rect, const Offer& offer) {
        ui::panel(gui, rect, ui::palette::raised, {ui::palette::ink, 4});
        ui::Rect room = rect.inset(22);
        ui::icon(gui, offer.icon, room.cut_top(120));
        ui::button(gui, room.cut_bottom(68),
                   {.id = offer.id,
                    .label = offer.title,
                    .on_press = [this, kind = offer.kind] { push(puzzle_scene(*app_, kind)); },
                    .look = ui::Look::primary,
                    .size = 30});
        gui.text(offer.standing, room.cut_bottom(56).inset(0, 10), ui::heading(24, ui::palette::mint));
        gui.text(offer.text, room.inset(0, 4), ui::paragraph(21));
    }

    App* app_;
};

} // namespace

ScenePtr puzzle_menu_scene(App& app) {
    return std::make_unique<PuzzleMenuScene>(app);
}

} // namespace nim_game
