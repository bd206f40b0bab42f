#include "swamp_game/panels/coach.hpp"

#include "swamp_game/board/screen.hpp"
#include "swamp_game/panels/race.hpp"
#include "swamp_game/scenery.hpp"
#include "ui/column.hpp"

#include <algorithm>
#include <array>

namespace swamp_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;
namespace type = ui::type;
using swamp::Verdict;

struct CoachPlaces {
    ui::Rect text;
    ui::Rect speech;
    ui::Rect frog;
    ui::Point mouth;
};

/// Of a bubble of this width. Enlarged type gives way, to leave room for the text.
float height_of_speech(const ui::Canvas& canvas, const Phrase& speech, float width) {
    const float inside = width - 2 * space::medium;
    const ui::TextStyle style = ui::paragraph(type::body);
    const float most = canvas.height_of(speech, inside, style);
    float height = canvas.text_scale() > 1 ? 0 : most;
    while (height < most && !canvas.fits(speech, {inside, height}, style)) {
        height += type::label;
    }
    return height + 2 * space::medium;
}

/// The frog sits beside its bubble, under the text.
CoachPlaces strip_places(const ui::Canvas& canvas, ui::Rect room, const Phrase& speech) {
    constexpr float frog_size = 76;
    const float height = height_of_speech(canvas, speech, room.w - frog_size - gutter);
    ui::Rect foot = room.cut_bottom(std::max(frog_size, height));
    room.cut_bottom(gutter);
    const ui::Rect frog = foot.cut_left(frog_size).fitted({1, 1});
    foot.cut_left(gutter);
    return {.text = room, .speech = foot, .frog = frog, .mouth = frog.at(0.92F, 0.5F)};
}

/// The frog sits under its bubble, and is as large as the text allows.
CoachPlaces column_places(const ui::Canvas& canvas, ui::Rect room, const Phrase& speech) {
    const float frog_size = canvas.is_small() ? ui::extent::control : 176;
    const ui::Rect frog = room.cut_bottom(frog_size).fitted({1, 1});
    room.cut_bottom(gutter);
    const float least = height_of_speech(canvas, speech, room.w);
    const ui::Rect bubble = room.cut_bottom(canvas.is_small() ? least : std::max(least, room.h / 3));
    room.cut_bottom(gutter);
    return {.text = room, .speech = bubble, .frog = frog, .mouth = frog.at(0.66F, 0.08F)};
}

void draw_text(ui::Gui& gui, const ui::Rect& rect, const LessonWords& lesson, const Race& race) {
    const Phrase& title = lesson.title;
    const Phrase& text = lesson.text;
    const bool counts = lesson.counts_areas;
    const ui::TextStyle title_style = ui::heading(type::label, palette::focus);
    const ui::TextStyle style = ui::paragraph(type::body);
    draw_panel(gui, rect);
    // Smaller type is better than scrolling, which takes the arrow keys from the board.
    ui::Rect body = rect.inset(space::medium, space::small + 2);
    ui::Rect head = body.cut_top(gui.is_small() ? type::label + space::hair : space::huge);
    ui::Rect bar;
    if (counts) {
        bar = gui.is_tall() ? head.cut_right(head.w / 2) : body.cut_bottom(type::label);
    }
    if (gui.fits(title, head.size(), title_style) && gui.fits(text, body.size(), style)) {
        gui.text(title, head, title_style);
        gui.text(text, body, style);
        if (counts) {
            draw_race(gui, bar, swamp::Seat{}, race);
        }
        return;
    }
    ui::scrolled(gui, "lesson", rect.inset(space::medium + 2, space::medium), [&](ui::Column& column) {
        column.text(title, title_style);
        column.gap(space::hair);
        column.text(text, style);
        if (counts) {
            draw_race(gui, column.take(type::label), swamp::Seat{}, race);
        }
    });
}

} // namespace

void draw_lesson(ui::Gui& gui, ui::Rect room, const LessonWords& lesson, Verdict verdict, const Race& race) {
    constexpr std::array<std::string_view, 3> poses{"idle", "cheer", "sad"};
    const bool solved = verdict == Verdict::solved;
    const Phrase& speech = solved ? lesson.praise : lesson.task;
    const CoachPlaces places = (gui.is_tall() ? strip_places : column_places)(gui, room, speech);
    draw_text(gui, places.text, lesson, race);
    draw_hero(gui, places.frog, swamp::Kind::frog, poses.at(static_cast<std::size_t>(verdict)));
    ui::bubble(gui, speech, places.speech, places.mouth, solved ? palette::mint : palette::focus);
}

} // namespace swamp_game
