#include "nim/names.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/sides.hpp"
#include "ui/scenes/page.hpp"
#include "ui/widgets.hpp"

namespace nim_game {
namespace {

namespace palette = ui::palette;

void draw_rival(ui::Gui& gui, const ui::Rect& rect, nim::Opponent opponent, const Tally& tally) {
    ui::panel(gui, rect, palette::raised, {palette::ink, 4});
    ui::Rect room = rect.inset(12);
    DoctorFace face = tally.wins > tally.losses ? DoctorFace::dismay : DoctorFace::gloat;
    face = tally.wins == tally.losses ? DoctorFace::idle : face;
    draw_portrait(gui, room.cut_top(146), opponent, face);
    const std::vector<ui::Rect> lines = room.rows(3, 2);
    gui.text(name_of(who_is(opponent)), lines[0], ui::heading(27));
    gui.text(trn("games", "You won {count}", "You won {count}", tally.wins), lines[1], ui::caption(21, palette::mint));
    gui.text(trn("games", "You lost {count}", "You lost {count}", tally.losses), lines[2],
             ui::caption(21, palette::soft));
}

void draw_figure(ui::Gui& gui, const ui::Rect& rect, std::string_view icon, const Phrase& figure, const Phrase& label) {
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
                tr("{earned} / {total}")
                    .with("earned", progress.total_hearts())
                    .with("total", 3 * app.content.campaign.levels.size()),
                tr("under a score such as 5 / 72", "hearts earned"));
    draw_figure(gui, figures[1], "flame", numeral(progress.best_streak), tr("best streak"));
    draw_figure(gui, figures[2], "puzzle", numeral(progress.puzzles_solved),
                trn("under a number", "puzzle solved", "puzzles solved", progress.puzzles_solved));
    draw_figure(gui, figures[3], "calendar", numeral(progress.daily_solved.size()),
                trn("under a number", "daily board", "daily boards", progress.daily_solved.size()));
}

} // namespace

ScenePtr records_scene(App& app) {
    return ui::page_scene("records", tr("Records"), {1180, 640},
                          [&app](ui::Gui& gui, ui::Rect room) { draw_page(gui, room, app); });
}

} // namespace nim_game
