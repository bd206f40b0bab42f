#include "nim/puzzles/rush.hpp"
#include "nim_game/board/miniature.hpp"
#include "nim_game/puzzles/scenes.hpp"
#include "ui/dialog.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

/// The score, and the boards that were missed, to be tried again with no clock.
class RushEndScene final : public ui::Scene {
public:
    RushEndScene(App& app, nim::Rush rush, RushEnding ending) : app_(&app), rush_(std::move(rush)), ending_(ending) {
        app.context.play(ending.is_best ? "fanfare" : "award");
        app.context.announce(ui::Topic::result, core::joined({score(), best()}, "\n"));
        set_focus("done");
    }

    std::string_view name() const override { return "rush-end"; }
    bool is_overlay() const override { return true; }
    void enter() override { app_->context.devices.speaker.loop("title"); }

    void draw(ui::Gui& gui) override {
        ui::dialog(gui,
                   {.title = title(),
                    .prop = ui::Prop::clipboard,
                    .buttons = {done_button(),
                                {.id = "again",
                                 .label = tr("Rush again"),
                                 .on_press = [this] { replace(rush_scene(*app_)); },
                                 .icon = "stopwatch"}}},
                   [&](ui::Column& column) {
                       column.beside(
                           {120, 120},
                           [&](ui::Rect rect) { ui::icon(gui, ending_.is_best ? "medal" : "stopwatch", rect); },
                           [&](ui::Column& words) {
                               words.text(score(), ui::heading(ui::type::title, gui.skin().accent));
                               words.text(best(), ui::paragraph(ui::type::label, gui.skin().text));
                           });
                       offer_misses(column);
                   });
    }

private:
    Phrase title() const {
        if (rush_.is_struck_out()) {
            return tr("Three misses!");
        }
        return ending_.is_stopped ? tr("puzzles", "Rush") : tr("Time is up!");
    }
    Phrase score() const { return trn("{count} puzzle solved", "{count} puzzles solved", rush_.solved()); }

    Phrase best() const {
        return ending_.is_best ? tr("Your best rush yet!")
                               : tr("Your best: {number}").with("number", app_->progress.get().puzzles.best_rush);
    }

    void offer_misses(ui::Column& column) {
        constexpr ui::Size card{140, 110};
        ui::Gui& gui = column.gui();
        const std::vector<nim::Puzzle>& missed = rush_.missed();
        if (missed.empty()) {
            return;
        }
        column.text(tr("Pick one that you missed, to try it with no clock."),
                    ui::paragraph(ui::type::body, gui.skin().soft));
        const std::vector<ui::Rect> places = column.grid(missed.size(), card);
        for (std::size_t index = 0; index < missed.size(); ++index) {
            const ui::Rect rect = places[index].centred({std::min(places[index].w, 2 * card.w), card.h});
            const Phrase name = tr("Miss {number}").with("number", index + 1);
            const auto open = [this, puzzle = missed[index], name] {
                push(puzzle_scene(*app_, {.puzzle = puzzle,
                                          .placard =
                                              [name] {
                                                  return Placard{"stopwatch", name, tr("No clock")};
                                              },
                                          .on_answer = [](bool) {}}));
            };
            const ui::Interaction state =
                gui.control({.id = fmt::format("miss-{}", index + 1), .rect = rect, .name = name, .on_press = open});
            if (state.focused) {
                ui::focus_ring(gui, rect, ui::radius::control);
            }
            gui.box(rect, ui::radius::control, state.hovered ? ui::palette::raised : ui::palette::panel,
                    {ui::palette::ink, ui::line::usual});
            draw_miniature(gui, rect.inset(ui::space::small), nim::board_of(missed[index]));
        }
    }

    App* app_;
    nim::Rush rush_;
    RushEnding ending_;
};

} // namespace

ScenePtr rush_end_scene(App& app, const nim::Rush& rush, RushEnding ending) {
    return std::make_unique<RushEndScene>(app, rush, ending);
}

} // namespace nim_game
