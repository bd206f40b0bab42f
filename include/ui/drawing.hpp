#pragma once

#include "ui/color.hpp"
#include "ui/metrics.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ui {

struct Box {
    Rect rect;
    float radius = 0;
    Color fill = palette::none;
    Color edge = palette::none;
    float edge_width = 0; ///< Inside the rectangle.
};

enum class Face {
    heading,
    body,
    cyrillic ///< For both, whose own fonts lack those letters, and whose spaces and digits would look odd among them.
};
enum class Align { start, centre, end };

/// Of the spare room, how much goes before what is aligned.
constexpr float share_of(Align align) {
    return static_cast<float>(align) / 2;
}

/// One line of text.
struct Label {
    Rect rect; ///< As measured; the alignment says which side holds if the drawn width differs.
    std::string text;
    Face face = Face::body;
    float size = 0;
    Color color;
    Align align = Align::start;
    float outline = 0;
    bool overflows = false; ///< It did not fit its box even at the least size.
    bool is_typed = false;  ///< It is in a text field.
};

/// Repaints a picture in the shades between two colours.
struct Duotone {
    Color dark;
    Color light;
};

/// A file of an art folder in assets/, named without ".svg", with its view box stretched over `rect`.
struct Sprite {
    Rect rect;
    std::string art;
    float degrees = 0; ///< Clockwise, about the pivot.
    Point pivot{0.5F, 0.5F};
    float opacity = 1;
    std::optional<Duotone> tone;
};

/// SVG elements in units, measured from the corner of `rect`.
struct Figure {
    Rect rect;
    std::string markup;
    std::string subject{}; ///< If it has one, the last figure of that subject can stand in for it for a frame or two.
};

using Shape = std::variant<Box, Label, Sprite, Figure>;

enum class Layer {
    backdrop, ///< Holds still while scenes slide.
    content,
    floating, ///< May cover other things, as a notice does.
    foreseen  ///< Not shown: pictures to get ready for the scene that is likely to come next.
};

struct Item {
    Shape shape;
    Layer layer = Layer::content;
    std::optional<Rect> clip;
    bool is_arriving = false; ///< Its scene is still sliding in, so a picture may come a few frames late.
};

/// A frame as a value, back to front. The platform paints it, and tests read it.
struct Drawing {
    std::vector<Item> items;
    std::string art_theme; ///< A folder of the game's art whose files stand in for those of the same name.
    Size view = least_wide_view;
};

} // namespace ui
