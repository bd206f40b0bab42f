#pragma once

#include "online/sheet.hpp"
#include "ui/application.hpp"
#include "ui/column.hpp"

namespace ui {

/// What can be done about a seat, if anything.
using ChairButton = std::function<std::optional<Button>(std::size_t seat)>;

/// A card for each seat: who has it, and how they are.
void draw_chairs(Column& column, const Application& app, const online::Sheet& sheet, std::optional<std::size_t> own,
                 const ChairButton& button_for = nullptr);

} // namespace ui
