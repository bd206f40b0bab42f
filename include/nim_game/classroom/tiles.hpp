#pragma once

#include "school/assignment.hpp"
#include "school/marks.hpp"
#include "ui/column.hpp"
#include "ui/widgets.hpp"

namespace nim_game {

/// One of a list: a picture, a name and a note.
struct Tile {
    std::string id{};
    std::string icon;
    Phrase name;
    Phrase note{};
    std::optional<school::Mark> mark{};
    std::function<void()> on_press{}; ///< Without it, it is no control.
};

float tile_height(const ui::Canvas& canvas);
void draw_tile(ui::Gui& gui, const ui::Rect& rect, const Tile& tile);
/// In as many columns as fit, read down each.
void draw_tiles(ui::Column& column, const std::vector<Tile>& tiles, float least_width = 340);

/// A button beside what it is for.
void write_explained_button(ui::Column& column, float width, const ui::Button& button, const Phrase& text);

/// A square in a colour and with a sign of its own for each way that a task can stand.
void draw_mark(ui::Canvas& canvas, const ui::Rect& rect, const school::Mark& mark);

std::string icon_of(school::TaskKind kind);

} // namespace nim_game
