#include "nim_game/exam/stamps.hpp"

#include "nim_game/exam/sitting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

/// No hand stamps two alike.
constexpr std::array<int, nim::exam_length> tilts{-12, 9, -5, 14, -9};

void draw_stamp(ui::Canvas& canvas, const ui::Rect& rect, bool won, int tilt) {
    const ui::Color ink = won ? green_ink : palette::red_ink;
    canvas.add(ui::Figure{
        rect, fmt::format(R"svg(<g transform="scale({}) translate(50 50) rotate({})" fill="none" {} )svg"
                          R"svg(stroke-linecap="round" stroke-linejoin="round"><circle r="45" stroke-width="6" {}/>)svg"
                          R"svg(<circle r="36" stroke-width="2.5" stroke-dasharray="3 6.42"/>)svg"
                          R"svg(<path d="{}" stroke-width="11"/></g>)svg",
                          rect.w / 100, tilt, ui::svg_paint("stroke", ink),
                          ui::svg_paint("fill", mix(ink, palette::white, 0.86F)),
                          won ? "M-19 2L-6 16L20-15" : "M-15-15L15 15M15-15L-15 15")});
}

} // namespace

void draw_exam_boxes(ui::Gui& gui, const ui::Rect& rect, const Sitting& sitting, ui::Seconds stamped_at) {
    const float gap = gui.is_tall() ? space::small : space::large;
    const float count = static_cast<float>(nim::exam_length);
    const float side = std::min(rect.h, (rect.w + gap) / count - gap);
    const std::vector<ui::Rect> boxes = rect.centred({(side + gap) * count - gap, side}).columns(nim::exam_length, gap);
    const ui::Canvas::Passage picture = gui.picture(rect, [&sitting](ui::Reading reading) {
        const std::ptrdiff_t won = std::ranges::count(sitting.marks, true, [](const auto& mark) { return mark.won; });
        return reading != ui::Reading::screen || sitting.marks.empty()
                   ? Phrase()
                   : tr("Boards won: {number} of {total}.").with("number", won).with("total", sitting.marks.size());
    });
    const bool is_open = standing_of(sitting) == nim::ExamStanding::open;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const ui::Rect& box = boxes[index];
        const bool is_next = is_open && index == sitting.marks.size();
        const bool is_needed = is_open || index < sitting.marks.size();
        gui.box(box, ui::radius::small, is_next ? palette::focus : (is_needed ? palette::white : gui.skin().raised),
                {palette::ink, is_next ? ui::line::usual : ui::line::thin});
        float fallen = index < sitting.marks.size() ? 1 : 0;
        if (index + 1 == sitting.marks.size()) {
            fallen = gui.animation(stamped_at, stamp_fall_length);
        }
        if (fallen > 0) {
            const float swell = ui::stepped(1 - fallen * fallen, 0.25F);
            draw_stamp(gui, box.inset(ui::line::thick).scaled(1 + swell, box.centre()), sitting.marks[index].won,
                       tilts.at(index));
        } else {
            gui.text(numeral(index + 1), box.inset(space::small),
                     ui::heading(ui::type::display, is_next ? palette::ink : gui.skin().soft));
        }
    }
}

} // namespace nim_game
