#include "nim_game/shift/pictures.hpp"

#include "nim_game/board/placard.hpp"
#include "nim_game/scenery/cast.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

constexpr ui::Color night_panel{0x1b1f4d};
constexpr ui::Color empty_bed{0x303677};
constexpr float rounds_line = 68;

void draw_bed(ui::Gui& gui, const ui::Rect& rect, const nim::Shift& shift, std::size_t step) {
    const std::vector<nim::Shift::Visit>& visits = shift.visits();
    const auto visit = std::ranges::find(visits.rbegin(), visits.rend(), step, &nim::Shift::Visit::step);
    const bool is_next = step == shift.step() && shift.stage() == nim::Shift::Stage::choosing;
    if (visit != visits.rend() && !is_next) {
        draw_patient(gui, rect, visit->face, visit->is_won, case_color(visit->is_critical));
        ui::icon(gui, visit->is_won ? "tick" : "cross", ui::Rect::around(rect.at(0.82F, 0.8F), rect.size() * 0.48F));
        return;
    }
    gui.box(rect, rect.h / 2, is_next ? palette::cream : empty_bed,
            {is_next ? palette::focus : palette::ink, ui::line::thin});
    if (step + 1 == nim::shift_length) {
        draw_portrait(gui, rect, nim::Opponent::nim);
    } else {
        const ui::Canvas::Passage number = gui.unsaid();
        gui.text(numeral(step + 1), rect, ui::heading(ui::type::body, is_next ? palette::ink : palette::cream));
    }
}

void draw_lives(ui::Canvas& canvas, const ui::Rect& rect, int lives, int grade) {
    const int places = std::max(lives, nim::terms_of(grade).lives);
    const float side = std::min(rect.h, rect.w / static_cast<float>(places));
    ui::Rect row = rect.centred({side * static_cast<float>(places), side});
    for (int life = 0; life < places; ++life) {
        ui::icon(canvas, life < lives ? "heart" : "heart-empty", row.cut_left(side));
    }
}

} // namespace

std::string art_of(nim::Tool tool) {
    return tool == nim::Tool::opinion ? "icon/bulb" : fmt::format("kit/{}", key_of(tool));
}

std::string art_of(const nim::Reward& reward) {
    if (reward.tool) {
        return art_of(*reward.tool);
    }
    return reward.life ? "icon/heart" : "icon/star";
}

void draw_patient(ui::Canvas& canvas, const ui::Rect& rect, std::size_t face, bool is_well, ui::Color ground) {
    constexpr std::array<std::string_view, nim::Shift::face_count> names{"pirate", "granny", "knight", "astronaut",
                                                                         "chef",   "clown",  "diver",  "wizard",
                                                                         "dancer", "farmer", "yeti",   "queen"};
    const ui::Rect frame = rect.fitted({1, 1});
    const ui::Stroke edge{palette::ink, std::clamp(frame.h / 24, ui::line::fine, ui::line::thick)};
    canvas.fill(frame, ground, frame.h / 6);
    canvas.sprite(fmt::format("patient/{}-{}", names.at(face), is_well ? "well" : "ill"), frame.inset(edge.width / 2));
    canvas.box(frame, frame.h / 6, palette::none, edge);
}

ui::Color case_color(bool is_critical) {
    return is_critical ? ui::Color{0xffb347} : ui::Color{0x8fdcd0};
}

float rounds_height(const ui::Canvas& canvas) {
    return canvas.is_tall() ? rounds_line + ui::extent::icon + space::small
                            : rounds_line + (canvas.is_small() ? 0 : space::medium);
}

void draw_rounds(ui::Gui& gui, const ui::Rect& rect, const nim::Shift& shift) {
    constexpr float standing_width = 300;
    ui::panel(gui, rect, night_panel);
    ui::Rect room = rect.inset(space::medium, space::small);
    const std::vector<ui::Rect> standing =
        (gui.is_tall() ? room.cut_bottom(ui::extent::icon + space::hair) : room.cut_right(standing_width))
            .columns(2, space::small);
    draw_lives(gui, standing[0].centred({standing[0].w, ui::extent::icon + space::hair}), shift.lives(),
               shift.log().grade);
    gui.text(trn("{count} point", "{count} points", shift.score()), standing[1],
             ui::heading(ui::type::label, palette::focus));
    const std::vector<ui::Rect> floors =
        room.columns(nim::shift_length / nim::patients_per_floor, gui.is_tall() ? space::medium : space::large);
    for (std::size_t step = 0; step < nim::shift_length; ++step) {
        const ui::Rect& floor = floors[step / nim::patients_per_floor];
        const std::vector<ui::Rect> beds = floor.columns(nim::patients_per_floor, space::hair);
        if (step % nim::patients_per_floor == 0) {
            gui.fill(floor.centred({beds.back().x - floor.x, ui::line::thick}), empty_bed);
        }
        draw_bed(gui, beds[step % nim::patients_per_floor].fitted({1, 1}), shift, step);
    }
}

void draw_bed_card(ui::Gui& gui, const ui::Rect& room, const nim::Shift& shift, int lives) {
    const ui::Rect inside = draw_placard(gui, room, night_panel, 0.38F, [&](const ui::Rect& rect) {
        draw_patient(gui, rect, shift.face(), false, case_color(shift.patient().is_critical));
    });
    const std::vector<ui::Rect> lines = inside.rows(2, 0);
    gui.text(tr("{number} of {total}").with("number", shift.step() + 1).with("total", nim::shift_length), lines[0],
             ui::heading(ui::type::label));
    draw_lives(gui, lines[1].inset(0, ui::line::fine), lives, shift.log().grade);
}

} // namespace nim_game
