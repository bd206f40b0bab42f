#include "nim_game/exam/hall.hpp"

#include "nim_game/scenery/cast.hpp"

#include <algorithm>

namespace nim_game {
namespace {

namespace space = ui::space;

struct Poses {
    HeartPose heart;
    DoctorPose doctor;
};

Poses poses_for(nim::ExamStanding standing, float beat) {
    switch (standing) {
    case nim::ExamStanding::passed: return {heart_after(true, beat), doctor_after(true)};
    case nim::ExamStanding::failed: return {{HeartFace::ready, HeartArms::flex, beat}, {}};
    case nim::ExamStanding::open: break;
    }
    return {{.beat = beat}, {DoctorFace::think, DoctorArm::think}};
}

/// They look over the paper's top edge.
ui::Rect draw_figures_above(ui::Gui& gui, ui::Rect paper, const Poses& poses) {
    constexpr float least_paper = 820;
    constexpr float tallest_figure = 270;
    const ui::Rect top = paper.cut_top(std::min(paper.h - least_paper, tallest_figure));
    draw_heart(gui, heart_standing({top.at(0.24F, 0).x, top.bottom() + top.h * 0.22F}, top.h), poses.heart);
    draw_doctor(gui, doctor_standing({top.at(0.77F, 0).x, top.y + top.h * 1.5F}, top.h * 1.55F), nim::Opponent::nim,
                poses.doctor);
    return paper;
}

ui::Rect draw_figures_beside(ui::Gui& gui, const ui::Rect& stage, float floor, const Poses& poses) {
    constexpr ui::Size largest_paper{820, 760};
    const float side = std::min((stage.w - largest_paper.w) / 2, heart_size.w);
    const float away = (largest_paper.w + side) / 2;
    const float soles = floor + space::large;
    draw_heart(gui, heart_standing({stage.centre().x - away, soles}, side * 1.1F), poses.heart);
    draw_doctor(gui, doctor_standing({stage.centre().x + away + side / 16, soles}, side * 1.45F), nim::Opponent::nim,
                poses.doctor);
    return stage.centred({largest_paper.w, std::min(stage.h, largest_paper.h)});
}

} // namespace

std::string_view exam_ward(const App& app) {
    return app.ward_of({Mode::exam});
}

ui::Rect draw_exam_hall(ui::Gui& gui, const App& app, nim::ExamStanding standing) {
    const Room room(gui, {}, exam_ward(app));
    draw_room(gui, room);
    const ui::Rect stage = gui.stage().inset(space::small, gui.is_small() ? space::small : space::medium);
    if (gui.form() == ui::Form::low) {
        return stage.inset(stage.w / 20, 0);
    }
    const Poses poses = poses_for(standing, resting_beat(gui));
    return gui.is_tall() ? draw_figures_above(gui, stage, poses) : draw_figures_beside(gui, stage, room.floor, poses);
}

} // namespace nim_game
