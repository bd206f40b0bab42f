#include "browser/drawing_lines.hpp"

#include "core/json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace browser {
namespace {

std::string css_color(ui::Color color) {
    return fmt::format(R"("#{:06x}{:02x}")", color.rgb, color.alpha);
}

class LineWriter {
public:
    explicit LineWriter(float pixels_per_unit) : scale_(pixels_per_unit) {}

    std::string line(const ui::Item& item) const {
        return fmt::format("{{{},\"clip\":{}}}\n",
                           std::visit([this](const auto& shape) { return this->fields(shape); }, item.shape),
                           item.clip ? edges(*item.clip) : "null");
    }

private:
    std::string fields(const ui::Box& box) const {
        return fmt::format(R"("kind":"box","rect":{},"radius":{},"fill":{},"edge":{},"edgeWidth":{})", edges(box.rect),
                           pixels(box.radius), css_color(box.fill), css_color(box.edge),
                           box.edge_width > 0 ? std::max(1, pixels(box.edge_width)) : 0);
    }

    std::string fields(const ui::Label& label) const {
        return fmt::format(
            R"("kind":"label","rect":{},"text":{},"face":{},"size":{},"color":{},"align":{},"outline":{},"ink":{})",
            edges(label.rect), core::json_text(label.text), static_cast<int>(label.face), label.size * scale_,
            css_color(label.color), static_cast<int>(label.align), pixels(label.outline),
            css_color({ui::palette::ink.rgb, label.color.alpha}));
    }

    std::string fields(const ui::Sprite& sprite) const {
        const std::string tone =
            sprite.tone ? fmt::format("[{},{}]", sprite.tone->dark.rgb, sprite.tone->light.rgb) : "null";
        return fmt::format(R"("kind":"sprite","rect":{},"art":{},"degrees":{},"pivot":[{},{}],"opacity":{},"tone":{})",
                           sized(sprite.rect), core::json_text(sprite.art), sprite.degrees, sprite.pivot.x,
                           sprite.pivot.y, sprite.opacity, tone);
    }

    std::string fields(const ui::Figure& figure) const {
        return fmt::format(R"("kind":"figure","rect":{},"markup":{},"scale":{})", sized(figure.rect),
                           core::json_text(figure.markup), scale_);
    }

    int pixels(float units) const { return static_cast<int>(std::floor(units * scale_ + 0.5F)); }

    /// Neighbours meet exactly.
    std::string edges(const ui::Rect& rect) const {
        const int x = pixels(rect.x);
        const int y = pixels(rect.y);
        return fmt::format("[{},{},{},{}]", x, y, pixels(rect.right()) - x, pixels(rect.bottom()) - y);
    }

    /// What moves keeps its size, and so its picture.
    std::string sized(const ui::Rect& rect) const {
        return fmt::format("[{},{},{},{}]", pixels(rect.x), pixels(rect.y), pixels(rect.w), pixels(rect.h));
    }

    float scale_;
};

} // namespace

std::string lines_of(const ui::Drawing& drawing, float pixels_per_unit) {
    const LineWriter writer(pixels_per_unit);
    std::string lines;
    for (const ui::Item& item : drawing.items) {
        if (item.layer != ui::Layer::foreseen) {
            lines += writer.line(item);
        }
    }
    return lines;
}

} // namespace browser
