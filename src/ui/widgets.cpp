#include "ui/widgets.hpp"

#include <array>

namespace ui {
namespace {

constexpr float keycap_side = 27;

/// From the side of the body that faces the tip.
void draw_tail(Canvas& canvas, const Rect& body, Point tip, Color fill) {
    const bool is_sideways = tip.y > body.y && tip.y < body.bottom();
    const Rect edges = body.inset(line::fine);
    const Rect straight = body.inset(std::min(space::huge, body.w / 2), std::min(space::huge, body.h / 2));
    const Point root = is_sideways ? Point{std::clamp(tip.x, edges.x, edges.right()),
                                           std::min(std::max(tip.y, straight.y), straight.bottom())}
                                   : Point{std::min(std::max(tip.x, straight.x), straight.right()),
                                           std::clamp(tip.y, edges.y, edges.bottom())};
    const Point half = is_sideways ? Point{0, space::small + 2} : Point{space::medium, 0};
    canvas.polyline(std::array<Point, 3>{{root - half, tip, root + half}}, {palette::ink, line::usual}, fill);
    // Opens the body's outline where the tail meets it.
    const Size opening = is_sideways ? Size{line::thick, 1.4F * half.y} : Size{1.5F * half.x, line::thick};
    canvas.fill(Rect::around(root, opening), fill.faded(0.999F));
}

} // namespace

void panel(Canvas& canvas, const Rect& rect, Color fill, Stroke edge) {
    canvas.box(rect, std::min(radius::panel, rect.h * 0.3F), fill, edge);
}

// Edged with ink, so that it shows on paper too.
void focus_ring(Canvas& canvas, const Rect& rect, float radius) {
    const float out = line::thick + line::fine;
    canvas.box(rect.inset(-out), radius + out, palette::none, {palette::ink, out});
    canvas.box(rect.inset(-line::thick), radius + line::thick, palette::none, {palette::focus, line::thick - 1});
}

void icon(Canvas& canvas, std::string_view name, const Rect& rect) {
    const std::string folder = name.find('/') == std::string_view::npos ? "icon/" : "";
    canvas.sprite(folder + std::string(name), rect.fitted({1, 1}));
}

void tag_under(Canvas& canvas, const Rect& rect, const Phrase& text) {
    constexpr float height = 30;
    const Rect tag = Rect::around({rect.centre().x, rect.bottom() + space::hair}, {rect.w, height});
    canvas.box(tag, tag.h / 2, palette::mint, {palette::ink, line::thin});
    canvas.text(text, tag.inset(space::small, space::hair), caption(type::note, palette::ink));
}

void keycap(Canvas& canvas, const KeyHint& key, const Rect& rect, Color color) {
    const Canvas::Passage key_alone = canvas.unsaid();
    const float height = std::max(type::note, canvas.least_text_size()) * canvas.text_scale() + 11;
    const Rect cap = rect.centred({std::min(rect.w, keycap_width(canvas, key)), std::min(rect.h, height)});
    if (key.symbol.empty()) {
        canvas.box(cap, radius::small, palette::none, {color, line::fine});
        canvas.text(key.name, cap.inset(space::hair, line::fine), caption(type::note, color));
    } else {
        icon(canvas, key.symbol, cap);
    }
}

float keycap_width(const Canvas& canvas, const KeyHint& key) {
    if (!key.symbol.empty()) {
        return keycap_side;
    }
    return std::max(keycap_side, canvas.text_width(key.name, caption(type::note)) + space::medium);
}

Rect bubble(Canvas& canvas, const Phrase& text, const Rect& room, Point tip, Color fill, float extra, float size) {
    const TextStyle style = paragraph(size, palette::ink);
    const Size inside{room.w - 2 * space::medium, room.h - 2 * space::medium - extra};
    const float height = canvas.measure(text, inside, style).h + 2 * space::medium + extra;
    const float top = std::min(std::max(tip.y - height / 2, room.y), room.bottom() - height);
    const Rect body{room.x, top, room.w, height};
    canvas.box(body, radius::control + space::hair, fill, {palette::ink, line::usual});
    draw_tail(canvas, body, tip, fill);
    Rect content = body.inset(space::medium);
    const Rect below = content.cut_bottom(extra);
    canvas.text(text, content, style);
    return below;
}

void write_what_fits(Canvas& canvas, std::initializer_list<Phrase> wordings, const Rect& box, const TextStyle& style) {
    for (const Phrase& wording : wordings) {
        if (canvas.fits(wording, box.size(), style)) {
            canvas.text(wording, box, style);
            return;
        }
    }
}

} // namespace ui
