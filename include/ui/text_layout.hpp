#pragma once

#include "ui/devices.hpp"

#include <string>
#include <vector>

namespace ui {

struct TextLine {
    std::string text;
    float width = 0;
};

struct TextBlock {
    std::vector<TextLine> lines;
    float size = 0;
    float line_height = 0;
    bool fits = true;
    Face face = Face::body; ///< The one asked for, unless the text is in Cyrillic.

    Size extent() const;
};

struct TextRequest {
    std::string_view text;
    Face face = Face::body;
    float size = 0;
    float least_size = 0;
    Size room;
    bool wrap = false;
    bool keeps_face = false; ///< As text must that is measured a piece at a time.
};

/// Sets text as large as fits the room, between the two sizes.
TextBlock set_text(Typesetter& typesetter, const TextRequest& request);

/// The same, with as much of its end left out as it takes.
TextBlock set_shortened(Typesetter& typesetter, const TextRequest& request);

} // namespace ui
