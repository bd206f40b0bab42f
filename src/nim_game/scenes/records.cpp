#include "nim/names.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words.hpp"
#include "ui/scenes/page.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

namespace palette = ui::palette;

void draw_rival(ui::Gui& gui, const ui::Rect& rect, nim::Opponent opponent, const Tally& tally) {
    ui::panel(gui, rect, palette::raised, {palette::ink, 4});
    ui::Rect room = rect.inset(12);
    std::string_view face = tally.wins > tally.losses ? "dismay" : "gloat";
    face = tally.wins == tally.losses ? "idle" : face;
    draw_portrait(gui, room.cut_top(146), opponent, face);
    const std::vector<ui::Rect> lines = room.rows(3, 2);
    gui.text(opponent_name(opponent), lines[0], ui::heading(27));
    gui.text(fmt::format("You won {}", tally.wins), lines[1], ui::caption(21, palette::mint));
    gui.text(fmt::format("You lost {}", tally.losses), lines[2], ui::caption(21, palette::soft));
}

void draw_figure(ui::Gui& gui, const ui::Rect& rect, std::string_view icon, const std::string& figure,
                 std::string_view label) {
    ui::panel(gui, rect, palette::raised, {palette::ink, 4});
    ui::Rect room = rect.inset(14);
    ui::icon(gui, icon, room.cut_left(66));
    room.cut_left(10);
    gui.text(figure, room.cut_top(room.h * 0.56F), ui::heading(38, palette::focus, ui::Align::start));
    gui.text(label, room, ui::caption(19, palette::cream, ui::Align::start));
}

void draw_page(ui::Gui& gui, ui::Rect room, const App& app) {
    const Progress& progress = app.progress.get();
    const std::vector<ui::Rect> figures = room.cut_bottom(118).columns(4, 14);
    room.cut_bottom(16);
    const std::vector<ui::Rect> cards = room.columns(nim::all_opponents.size() - 1, 14);
    for (std::size_t index = 0; index < cards.size(); ++index) {
        const nim::Opponent opponent = nim::all_opponents.at(index);
        const auto result = progress.results.find(opponent);
        draw_rival(gui, cards[index], opponent, result == progress.results.end() ? Tally{} : result->second);
    }
    draw_figure(gui, figures[0], "heart",
                fmt::format("{} / {}", progress.total_hearts(), 3 * app.content.campaign.levels.size()),
                "hearts earned");
    draw_figure(gui, figures[1], "flame", std::to_string(progress.best_streak), "best streak");
    draw_figure(gui, figures[2], "puzzle", std::to_string(progress.puzzles_solved), "puzzles solved");
    draw_figure(gui, figures[3], "calendar", std::to_string(progress.daily_solved.size()), "daily boards");
}

} // namespace

ScenePtr records_scene(App& app) {
    return ui::page_scene("records", "Records", {1180, 640},
                          [&app](ui::Gui& gui, ui::Rect room) { draw_page(gui, room, app); });
}

} // namespace nim_game
