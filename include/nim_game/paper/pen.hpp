#pragma once

#include "core/assets.hpp"
#include "core/catalogue.hpp"
#include "paper/document.hpp"
#include "ui/drawing.hpp"
#include "ui/text_layout.hpp"

#include <vector>

namespace nim_game {

/// What anything is printed with.
struct Stationery {
    const core::Assets& assets; ///< For the fonts.
    const core::Catalogue& catalogue;
    paper::Format format = paper::Format::a4;
};

struct Lettering {
    ui::Face face = ui::Face::body;
    float size = 10; ///< It wraps, and then shrinks, to fit.
    ui::Align align = ui::Align::centre;
    ui::Align valign = ui::Align::centre;
    paper::Ink ink = paper::Ink::black;
};

namespace paints {
inline constexpr paper::Paint solid{.fill = paper::Ink::black};
inline constexpr paper::Paint blank{.fill = paper::Ink::white};
inline constexpr paper::Paint fine{.line_width = 0.6F};
inline constexpr paper::Paint usual{.line_width = 1.1F};
/// Hides what is behind it.
inline constexpr paper::Paint outlined{.fill = paper::Ink::white, .line_width = 1.1F};
} // namespace paints

inline paper::Point on_paper(ui::Point point) {
    return {point.x, point.y};
}

/// Draws a PDF as a canvas draws a screen, but in points. All of it may throw core::FileError.
class Pen : private ui::Typesetter {
public:
    /// The stationery's catalogue must outlive it.
    Pen(const Stationery& stationery, const Phrase& title);

    /// Returns the part of the page that any printer reaches.
    ui::Rect begin_page(paper::Orientation orientation);

    void draw(const paper::Path& path, const paper::Paint& paint) { document_.draw(path, paint); }
    void line(ui::Point from, ui::Point to, const paper::Paint& paint);
    void box(const ui::Rect& rect, float radius, const paper::Paint& paint);
    void circle(ui::Point centre, float radius, const paper::Paint& paint);

    bool can_set(std::string_view text) override;
    /// The room that the text would use in `room`.
    ui::Size measure(const Phrase& text, ui::Size room, const Lettering& lettering);
    void text(const Phrase& text, const ui::Rect& rect, const Lettering& lettering);

    std::string bytes() { return document_.bytes(); }

private:
    float width(std::string_view text, ui::Face face) override;
    paper::Family family_of(ui::Face face) const { return families_.at(static_cast<std::size_t>(face)); }
    ui::TextBlock set(const Phrase& text, ui::Size room, const Lettering& lettering);

    const core::Catalogue* catalogue_;
    paper::Format format_;
    paper::Document document_;
    std::array<std::vector<paper::Font>, 3> families_; ///< By face.
};

} // namespace nim_game
