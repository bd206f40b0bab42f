#include "nim_game/result/explanation.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <span>

namespace nim_game {
namespace {

using Figures = std::span<const Explanation::Figure>;

constexpr float gap = ui::space::medium;
constexpr float two_lines = 54;
/// Of a sketch's comfortable size.
constexpr float least_scale = 0.45F;
constexpr float greatest_scale = 1.3F;

ui::TextStyle caption_style() {
    return ui::paragraph(ui::type::body, ui::palette::soft);
}

/// One height for all, so that boards side by side are level.
float caption_height(const ui::Canvas& canvas, float width, Figures figures) {
    float height = 0;
    for (const Explanation::Figure& figure : figures) {
        if (!figure.caption.empty()) {
            height = std::max(height,
                              canvas.measure(figure.caption, {width, two_lines}, caption_style()).h + ui::space::hair);
        }
    }
    return height;
}

float scale_in(const ui::Canvas& canvas, const ui::Rect& place, Figures figures) {
    const ui::Size wanted = sketch_size(figures.back().sketch);
    return std::min(place.w / wanted.w, (place.h - caption_height(canvas, place.w, figures)) / wanted.h);
}

/// One above the other in a tall window, or else side by side, or else one place.
std::vector<ui::Rect> places_for(const ui::Canvas& canvas, const ui::Rect& area, Figures figures) {
    if (std::vector<ui::Rect> rows = area.rows(figures.size(), gap);
        canvas.is_tall() && scale_in(canvas, rows.front(), figures) >= least_scale) {
        return rows;
    }
    const std::vector<ui::Rect> columns = area.columns(figures.size(), gap);
    return scale_in(canvas, columns.front(), figures) >= least_scale ? columns : std::vector{area};
}

} // namespace

float figures_height(const ui::Canvas& canvas, float width, const Explanation& explanation) {
    const Figures figures = explanation.figures;
    const float count = static_cast<float>(figures.size());
    const float board = sketch_size(figures.back().sketch).h;
    if (canvas.is_tall()) {
        return count * (caption_height(canvas, width, figures) + board + gap) - gap;
    }
    return caption_height(canvas, (width + gap) / count - gap, figures) + board;
}

void draw_figures(ui::Gui& gui, const ui::Rect& area, const Explanation& explanation) {
    const ui::Canvas::Passage picture = gui.picture(area, [&explanation](ui::Reading reading) {
        const Explanation::Figure& last = explanation.figures.back();
        if (reading == ui::Reading::detail) {
            return reading_of(last.sketch, reading);
        }
        return reading == ui::Reading::last_move ? last.caption : explanation.figures_words();
    });
    const std::vector<ui::Rect> places = places_for(gui, area, explanation.figures);
    const Figures figures = Figures(explanation.figures).last(places.size());
    const float caption = caption_height(gui, places.front().w, figures);
    for (std::size_t index = 0; index < places.size(); ++index) {
        ui::Rect place = places[index];
        if (caption > 0) {
            gui.text(figures[index].caption, place.cut_top(caption - ui::space::hair), caption_style());
            place.cut_top(ui::space::hair);
        }
        draw_sketch(gui, place, figures[index].sketch);
    }
}

void draw_explanation(ui::Gui& gui, const ui::Rect& area, const Explanation& explanation) {
    const ui::TextStyle style = ui::paragraph(ui::type::body);
    const ui::Size padding{ui::space::medium, gui.is_small() ? ui::space::small : ui::space::medium};
    ui::Rect inside = area.inset(padding.w, padding.h);
    const float words = gui.measure(explanation.reason, {inside.w, inside.h / 4}, style).h;
    const float wanted = greatest_scale * figures_height(gui, inside.w, explanation);
    inside = inside.centred({inside.w, std::min(inside.h, wanted + padding.h + words)});
    ui::panel(gui, inside.inset(-padding.w, -padding.h));
    gui.text(explanation.reason, inside.cut_bottom(words), style);
    inside.cut_bottom(padding.h);
    draw_figures(gui, inside, explanation);
}

} // namespace nim_game
