#include "core/numbers.hpp"
#include "nim/names.hpp"
#include "nim_game/menus/art_sizes.hpp"
#include "nim_game/puzzles/daily.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/sides.hpp"
#include "ui/props.hpp"
#include "ui/scenes/page.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

constexpr float trophy_shelf_thickness = 18;
constexpr ui::Size frame_shape{150, 140};
constexpr ui::Color mount{0x1d5f66};
constexpr ui::Duotone unearned{{0x2b1610}, {0x8a6248}};

/// Something that stands on a shelf, with words below it.
struct Exhibit {
    std::function<void(ui::Gui&, ui::Rect)> draw;
    ui::Column::Content label;
};

DoctorFace face_after(const Tally& tally) {
    if (tally.wins == tally.losses) {
        return DoctorFace::idle;
    }
    return tally.wins > tally.losses ? DoctorFace::dismay : DoctorFace::gloat;
}

/// A framed portrait, and the cup for beating its sitter, which is dull until it has been won.
void draw_rival(ui::Gui& gui, const ui::Rect& place, nim::Opponent opponent, const Tally& tally) {
    const float height = std::min(place.h, place.w * 0.76F);
    const ui::Size size = frame_shape * (height / frame_shape.h);
    const ui::Size cup = trophy_size * (height * 0.52F / trophy_size.h);
    const ui::Rect frame{place.centre().x - size.w / 2 - cup.w / 5, place.bottom() - size.h, size.w, size.h};
    gui.box(frame, ui::radius::small, palette::brass, {palette::ink, ui::line::usual});
    gui.box(frame.inset(space::small + ui::line::fine), space::hair, mount, {palette::ink, ui::line::thin});
    draw_portrait(gui, frame.inset(space::small), opponent, face_after(tally));
    ui::Sprite trophy{.rect = {frame.right() - cup.w * 0.55F, place.bottom() - cup.h + space::hair, cup.w, cup.h},
                      .art = "prop/trophy"};
    if (tally.wins == 0) {
        trophy.tone = unearned;
    }
    gui.add(std::move(trophy));
}

Exhibit rival(nim::Opponent opponent, const Tally& tally) {
    return {.draw = [=](ui::Gui& gui, ui::Rect place) { draw_rival(gui, place, opponent, tally); },
            .label =
                [=](ui::Column& column) {
                    column.text(name_of(who_is(opponent)), ui::heading(ui::type::label));
                    column.gap(-space::hair);
                    column.text(trn("games", "You won {count}", "You won {count}", tally.wins),
                                ui::paragraph(ui::type::body, palette::mint));
                    column.gap(-ui::line::fine);
                    column.text(trn("games", "You lost {count}", "You lost {count}", tally.losses),
                                ui::paragraph(ui::type::body, column.gui().skin().soft));
                }};
}

/// An emblem on a brass base that bears the figure.
Exhibit award(std::string_view icon, const Phrase& figure, const Phrase& label, bool is_earned = true) {
    const auto draw = [=](ui::Gui& gui, ui::Rect place) {
        constexpr float least_base = 96;
        const ui::TextStyle style = ui::heading(ui::type::label, palette::ink);
        const ui::Size size{std::clamp(gui.text_width(figure, style) + 2 * space::medium, least_base, place.w),
                            ui::type::label + space::medium};
        const ui::Rect base = place.cut_bottom(size.h).centred(size);
        gui.add(ui::Sprite{.rect = place.inset(0, -space::hair).moved({0, space::hair}).fitted({1, 1}),
                           .art = "icon/" + std::string(icon),
                           .tone = is_earned ? std::nullopt : std::optional(unearned)});
        gui.box(base, ui::radius::small, palette::brass, {palette::ink, ui::line::usual});
        const ui::Canvas::Passage picture = gui.picture(base, [&](ui::Reading reading) {
            return reading == ui::Reading::screen ? core::headed(label, figure) : Phrase();
        });
        gui.text(figure, base.inset(space::small, space::hair), style);
    };
    return {.draw = draw, .label = [=](ui::Column& column) {
                const ui::Canvas::Passage told_with_figure = column.gui().unsaid();
                column.text(label, ui::paragraph(ui::type::body));
            }};
}

std::vector<Exhibit> rivals(const Progress& progress) {
    std::vector<Exhibit> all;
    for (const nim::Opponent opponent : nim::all_opponents) {
        if (opponent != nim::Opponent::human) {
            const auto result = progress.results.find(opponent);
            all.push_back(rival(opponent, result == progress.results.end() ? Tally{} : result->second));
        }
    }
    return all;
}

std::vector<Exhibit> awards(const App& app) {
    const Progress& progress = app.progress.get();
    const auto score = [](auto earned, auto total) {
        return tr("{earned} / {total}").with("earned", earned).with("total", total);
    };
    const std::ptrdiff_t labs =
        std::ranges::count_if(nim::all_skills, [&](nim::Skill skill) { return app.content.has_lab(skill); });
    return {award("heart", score(progress.total_hearts(), app.content.most_hearts()),
                  tr("under a score such as 5 / 75", "hearts earned")),
            award("flask", score(progress.labs_done.size(), labs), tr("under a score such as 5 / 75", "labs done")),
            award("diploma", progress.diploma ? tr("diploma", "Earned") : tr("diploma", "Not yet"),
                  tr("under Earned or Not yet", "diploma"), progress.diploma),
            award("flame", numeral(progress.best_streak), tr("best streak")),
            award("puzzle", numeral(progress.puzzles_solved),
                  trn("under a number", "puzzle solved", "puzzles solved", progress.puzzles_solved)),
            award("gauge", numeral(progress.puzzles.rating.value), tr("puzzle rating"),
                  progress.puzzles.rating.answers > 0),
            award("stopwatch", numeral(progress.puzzles.best_rush), tr("best rush")),
            award("calendar", numeral(days_solved(progress)),
                  trn("under a number", "daily set", "daily sets", days_solved(progress))),
            award("moon", numeral(progress.shift.wins),
                  trn("under a number", "shift won", "shifts won", progress.shift.wins))};
}

void draw_shelf_of(ui::Column& column, std::span<const Exhibit> exhibits, float width, float height) {
    ui::Gui& gui = column.gui();
    float words = 0;
    for (const Exhibit& exhibit : exhibits) {
        words = std::max(words, ui::height_of(gui, width - space::small, exhibit.label));
    }
    ui::Rect row = column.take(height + trophy_shelf_thickness + space::small + words);
    ui::draw_shelf(gui, {row.x - space::small, row.y + height - ui::line::usual, row.w + 2 * space::small,
                         trophy_shelf_thickness});
    row = row.centred({width * static_cast<float>(exhibits.size()), row.h});
    for (const Exhibit& exhibit : exhibits) {
        ui::Rect place = row.cut_left(width).inset(space::hair, 0);
        exhibit.draw(gui, place.cut_top(height));
        place.cut_top(trophy_shelf_thickness + space::small);
        ui::Column label(gui, place.origin(), place.w);
        exhibit.label(label);
    }
}

/// On as few shelves as give each exhibit room for its words.
void draw_shelves(ui::Column& column, std::span<const Exhibit> exhibits, float height) {
    const float least_width = 150 * column.gui().text_scale();
    const std::size_t fitting = std::max<std::size_t>(1, static_cast<std::size_t>(column.width() / least_width));
    const std::size_t shelves = core::divided_up(exhibits.size(), fitting);
    const std::size_t across = core::divided_up(exhibits.size(), shelves);
    for (std::size_t first = 0; first < exhibits.size(); first += across) {
        draw_shelf_of(column, exhibits.subspan(first, std::min(across, exhibits.size() - first)),
                      column.width() / static_cast<float>(across), height);
    }
}

void draw_cabinet(ui::Column& column, const App& app) {
    constexpr float portrait_height = 104;
    constexpr float award_height = 78;
    const float scale = column.gui().is_tall() ? 1.15F : 1;
    draw_shelves(column, rivals(app.progress.get()), portrait_height * scale);
    draw_shelves(column, awards(app), award_height * scale);
}

} // namespace

ScenePtr records_scene(App& app) {
    return ui::page_scene("records",
                          {.title = tr("Records"), .prop = ui::Prop::cabinet, .width = ui::dialog_width::broad},
                          [&app](ui::Column& column) { draw_cabinet(column, app); });
}

} // namespace nim_game
