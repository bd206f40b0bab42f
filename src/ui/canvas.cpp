#include "ui/canvas.hpp"

#include <fmt/format.h>

#include <array>

namespace ui {
namespace {

constexpr Size largest_stage{1560, 900};
constexpr Size largest_tall_stage{800, 1300};
constexpr float least_wide_text_size = 14;
constexpr float no_limit = 1e6;
constexpr std::size_t usual_items = 200;

Rect bounds_of(std::span<const Point> points, float margin) {
    Point least = points.front();
    Point most = points.front();
    for (const Point point : points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return Rect{least.x, least.y, most.x - least.x, most.y - least.y}.inset(-margin);
}

std::string coordinates(std::span<const Point> points, Point origin) {
    std::string text;
    for (const Point point : points) {
        text += fmt::format("{:.1f} {:.1f} ", point.x - origin.x, point.y - origin.y);
    }
    return text;
}

std::string path_element(std::string_view data, Stroke stroke, Color fill) {
    return fmt::format(R"(<path d="{}" {} {} stroke-width="{:.1f}" stroke-linecap="round" stroke-linejoin="round"/>)",
                       data, svg_paint("fill", fill), svg_paint("stroke", stroke.color), stroke.width);
}

} // namespace

TextStyle heading(float size, Color color, Align align) {
    return {.face = Face::heading, .size = size, .color = color, .align = align};
}

TextStyle caption(float size, Color color, Align align) {
    return {.size = size, .color = color, .align = align};
}

TextStyle paragraph(float size, Color color, Align align) {
    return {.size = size, .color = color, .align = align, .wrap = true};
}

TextStyle shortened(TextStyle style) {
    style.shortens = true;
    return style;
}

Canvas::Canvas(const Context& context, const Theme& theme, Size view)
    : context_(&context), theme_(&theme), catalogue_(&context.language.catalogue(theme.name)), view_(view),
      skin_(theme.skin), drawing_{.art_theme = theme.name, .view = view} {
    drawing_.items.reserve(usual_items);
}

Rect Canvas::stage() const {
    const Size largest = is_tall() ? largest_tall_stage : largest_stage;
    return view().centred({std::min(view_.w, largest.w), std::min(view_.h, largest.h)});
}

float Canvas::text_scale() const {
    return static_cast<float>(context_->settings().text_size) / 100;
}

float Canvas::least_text_size() const {
    return is_small() ? type::body : least_wide_text_size;
}

void Canvas::clipped(const Rect& window, const std::function<void()>& draw) {
    const std::optional<Rect> outer = std::exchange(clip_, clip_ ? intersection(*clip_, window) : window);
    draw();
    clip_ = outer;
}

void Canvas::enlarged(float factor, Point about, const std::function<void()>& draw) {
    const std::size_t items = drawing_.items.size();
    const std::size_t paragraphs = paragraphs_.size();
    draw();
    for (Item& item : std::span(drawing_.items).subspan(items)) {
        std::visit([&](auto& shape) { shape.rect = shape.rect.scaled(factor, about); }, item.shape);
        if (Box* plate = std::get_if<Box>(&item.shape)) {
            plate->radius *= factor;
            plate->edge_width *= factor;
        } else if (Label* label = std::get_if<Label>(&item.shape)) {
            label->size *= factor;
            label->outline *= factor;
        } else if (Figure* figure = std::get_if<Figure>(&item.shape)) {
            figure->markup = fmt::format(R"svg(<g transform="scale({:.4f})">{}</g>)svg", factor, figure->markup);
        }
    }
    for (Paragraph& words : std::span(paragraphs_).subspan(paragraphs)) {
        words.rect = words.rect.scaled(factor, about);
    }
}

void Canvas::add(Shape shape) {
    // Letters and turned pictures reach a little beyond their rectangles.
    const Rect reach = std::visit([](const auto& kind) { return kind.rect; }, shape).inset(-space::small);
    if (!is_rehearsing_ && (!clip_ || overlap(*clip_, reach))) {
        drawing_.items.push_back({std::move(shape), layer_, clip_});
    }
}

void Canvas::fill(const Rect& rect, Color color, float radius) {
    add(Box{rect, radius, color});
}

void Canvas::box(const Rect& rect, float radius, Color fill, Stroke edge) {
    add(Box{rect, radius, fill, edge.color, edge.width});
}

void Canvas::sprite(std::string art, const Rect& rect) {
    add(Sprite{rect, std::move(art)});
}

void Canvas::curve(const Curve& curve, std::initializer_list<Stroke> strokes) {
    const std::array<Point, 4> points{curve.start, curve.first, curve.second, curve.end};
    Figure figure{bounds_of(points, strokes.begin()->width / 2 + 1)};
    const std::span<const Point> all(points);
    const std::string data =
        "M" + coordinates(all.first(1), figure.rect.origin()) + "C" + coordinates(all.subspan(1), figure.rect.origin());
    for (const Stroke stroke : strokes) {
        figure.markup += path_element(data, stroke, palette::none);
    }
    add(std::move(figure));
}

void Canvas::polyline(std::span<const Point> points, Stroke stroke, Color fill) {
    const Rect bounds = bounds_of(points, stroke.width / 2 + 1);
    add(Figure{bounds, path_element("M" + coordinates(points, bounds.origin()), stroke, fill)});
}

TextBlock Canvas::set(std::string_view text, Size room, const TextStyle& style) const {
    const float size = std::max(style.size, least_text_size());
    const float least = std::clamp(size * 0.6F, least_text_size(), is_small() ? type::body : size);
    const TextRequest request{text,       style.face,    std::round(size * text_scale()), least, room,
                              style.wrap, style.is_typed};
    return (style.shortens ? set_shortened : set_text)(context_->devices.typesetter, request);
}

Rect Canvas::text(const Phrase& text, const Rect& box, const TextStyle& style) {
    std::string words = word(text);
    TextBlock block = set(words, box.size(), style);
    const Size extent = block.extent();
    const float top = box.y + (box.h - extent.h) * share_of(style.valign);
    const auto left_of = [&](float width) { return box.x + (box.w - width) * share_of(style.align); };
    float y = top + (block.line_height - block.size) / 2;
    for (TextLine& line : block.lines) {
        if (!line.text.empty()) {
            add(Label{{left_of(line.width), y, line.width, block.size},
                      std::move(line.text),
                      block.face,
                      block.size,
                      style.color,
                      style.align,
                      style.outline,
                      !block.fits,
                      style.is_typed});
        }
        y += block.line_height;
    }
    const Rect taken{left_of(extent.w), top, extent.w, extent.h};
    if (!words.empty() && is_collecting()) {
        paragraphs_.push_back({taken, std::move(words), clip_, writing_});
    }
    return taken;
}

Canvas::Passage Canvas::picture(const Rect& rect, const std::function<Phrase(Reading)>& words) {
    if (const Phrase told = is_collecting() ? words(reading_.value_or(Reading::screen)) : Phrase(); !told.empty()) {
        paragraphs_.push_back({rect, word(told), clip_, Writing::picture});
    }
    return unsaid();
}

Size Canvas::measure(const Phrase& text, Size room, const TextStyle& style) const {
    return set(word(text), room, style).extent();
}

bool Canvas::fits(const Phrase& text, Size room, const TextStyle& style) const {
    return set(word(text), room, style).fits;
}

float Canvas::height_of(const Phrase& text, float width, const TextStyle& style) const {
    return measure(text, {width, no_limit}, style).h;
}

float Canvas::text_width(const Phrase& text, const TextStyle& style) const {
    return measure(text, {no_limit, no_limit}, style).w;
}

} // namespace ui
