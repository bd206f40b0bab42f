#pragma once

#include "core/json.hpp"
#include "ui/description.hpp"

namespace browser {

/// `scale` makes the page's points of units.
core::Json rect_json(const ui::Rect& rect, float scale);
/// A `Description` of src/browser/page/protocol.js.
core::Json description_json(const ui::Description& description, std::string_view scene, float scale);

} // namespace browser
