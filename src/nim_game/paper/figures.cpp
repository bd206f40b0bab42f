#include "nim_game/paper/figures.hpp"

namespace nim_game {
namespace {

/// From SVG's notation, in which it is 100 tall about its origin.
paper::Path figure_of(std::string_view notation, ui::Point centre, float height) {
    return paper::Path::from_svg(notation).placed(on_paper(centre), height / 100);
}

} // namespace

paper::Path drop_shape(ui::Point centre, float height) {
    return figure_of("M0-50C8-34 35-8 35 15C35 34 19 50 0 50C-19 50-35 34-35 15C-35-8-8-34 0-50Z", centre, height);
}

paper::Path heart_shape(ui::Point centre, float height) {
    return figure_of("M0-28C19-66 62-47 57-14C52 14 24 38 0 52C-24 38-52 14-57-14C-62-47-19-66 0-28Z", centre, height);
}

void print_drop(Pen& pen, ui::Point centre, float height) {
    pen.draw(drop_shape(centre, height), {.line_width = 0.45F + height / 36});
}

void print_smiling_drop(Pen& pen, ui::Point centre, float height) {
    pen.draw(drop_shape(centre, height), {.fill = paper::Ink::white, .line_width = height / 22});
    pen.draw(figure_of("M-14 25Q0 40 14 25M-17-7Q-13-15-8-22", centre, height), {.line_width = height / 28});
    for (const float side : {-1.0F, 1.0F}) {
        const ui::Point eye = centre + ui::Point{0.13F * side, 0.1F} * height;
        pen.circle(eye, height * 0.058F, paints::solid);
        pen.circle(eye + ui::Point{0.018F, -0.018F} * height, height * 0.02F, paints::blank);
    }
}

void print_slash(Pen& pen, ui::Point centre, float height) {
    pen.draw(figure_of("M34-46L-34 62", centre, height), {.line_width = 0.9F + height / 14});
}

void print_tick(Pen& pen, ui::Point centre, float height) {
    pen.draw(figure_of("M-36-4L-8 30L52-56", centre, height), {.line_width = height / 5});
}

} // namespace nim_game
