#pragma once

#include "nim_game/sketch/slate.hpp"

#include <functional>

namespace nim_game {

struct BunchStyle {
    /// The name of a drop's picture, where it is not the usual one.
    std::function<std::string_view(const nim::Spot&)> drop_art;
    /// Whether a bag is written as a 1.
    std::function<bool(const nim::Bunch&)> is_digit;
    bool glides = false; ///< Drops fly to new places. Only one slate of a screen may ask for that.
};

void draw_slate(ui::Canvas& canvas, const ui::Rect& rect);
/// The slate with its columns and its organs, which go by their drops.
void draw_slate(ui::Gui& gui, const Slate& slate, const nim::Rule& rule, const nim::Counts& drops);
void draw_count(ui::Canvas& canvas, const Slate& slate, std::size_t organ, nim::Count count,
                ui::Color color = ui::palette::cream);
/// The lines between twins, the holders, and their drops.
void draw_bunches(ui::Gui& gui, const Slate& slate, const nim::Grouping& grouping, const BunchStyle& style = {});
/// A 0 in each cell that has no bag.
void draw_zeros(ui::Canvas& canvas, const Slate& slate, const nim::Grouping& grouping);
void draw_holder(ui::Canvas& canvas, const ui::Rect& rect, bool lonely = false);
void draw_tie(ui::Canvas& canvas, const ui::Curve& curve, float width, ui::Color color = ui::palette::mint);
/// With a head at its end.
void draw_arrow(ui::Canvas& canvas, const ui::Curve& curve, ui::Color color);
/// A drop in its place.
ui::Rect drop_at(const ui::Rect& place);

void draw_verdict(ui::Canvas& canvas, const ui::Rect& rect, bool safe);

/// A picture that `words` tell, and that has no moves to tell.
ui::Canvas::Passage still_picture(ui::Gui& gui, const ui::Rect& area, const std::function<Phrase()>& words);

} // namespace nim_game
