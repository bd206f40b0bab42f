#include "ui/text_layout.hpp"

#include "core/letters.hpp"

#include <algorithm>

namespace ui {
namespace {

constexpr float body_leading = 1.24F;
constexpr float heading_leading = 1.08F;
constexpr std::string_view doctors_title = "Dr. ";

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

Face face_for(const TextRequest& request) {
    // In UTF-8 every Cyrillic letter starts with one of these bytes.
    const std::ptrdiff_t cyrillic =
        std::ranges::count_if(request.text, [](char byte) { return byte >= '\xd0' && byte <= '\xd3'; });
    const std::ptrdiff_t latin =
        std::ranges::count_if(request.text, [](char byte) { return byte >= 'a' && byte <= 'z'; });
    return cyrillic > latin && !request.keeps_face ? Face::cyrillic : request.face;
}

/// Breaks text into lines no wider than `room`, all measured at size 1.
class Wrapper {
public:
    Wrapper(Typesetter& typesetter, Face face, float room)
        : typesetter_(&typesetter), face_(face), room_(room), space_(typesetter.width(" ", face)) {}

    std::vector<TextLine> wrap(std::string_view text) {
        lines_.assign(1, {});
        while (!text.empty()) {
            // The doctor is not parted from his title.
            const std::size_t from = text.starts_with(doctors_title) ? doctors_title.size() : 0;
            const std::size_t end = std::min(text.find_first_of(" \n", from), text.size());
            add(text.substr(0, end));
            if (end < text.size() && text[end] == '\n') {
                lines_.emplace_back();
            }
            text.remove_prefix(std::min(end + 1, text.size()));
        }
        return lines_;
    }

private:
    void add(std::string_view word) {
        // A file's path can be longer than any line.
        while (typesetter_->width(word, face_) > room_ && word.size() > 24) {
            const std::size_t length = fitting_length(word);
            place(word.substr(0, length));
            word.remove_prefix(length);
        }
        place(word);
    }

    std::size_t fitting_length(std::string_view word) const {
        std::size_t length = 0;
        for (std::size_t end = 1; end < word.size(); ++end) {
            if (continues_character(word[end])) {
                continue;
            }
            if (length > 0 && typesetter_->width(word.substr(0, end), face_) > room_) {
                break;
            }
            length = end;
        }
        return length > 0 ? length : word.size();
    }

    void place(std::string_view word) {
        const float width = typesetter_->width(word, face_);
        TextLine& line = lines_.back();
        if (line.text.empty()) {
            line = {std::string(word), width};
        } else if (line.width + space_ + width <= room_) {
            line.text.append(" ").append(word);
            line.width += space_ + width;
        } else {
            lines_.push_back({std::string(word), width});
        }
    }

    Typesetter* typesetter_;
    Face face_;
    float room_;
    float space_;
    std::vector<TextLine> lines_;
};

TextBlock set_at(Typesetter& typesetter, const TextRequest& request, float size) {
    const float leading = request.face == Face::heading ? heading_leading : body_leading;
    TextBlock block{.size = size, .line_height = request.wrap ? size * leading : size, .face = face_for(request)};
    if (request.wrap) {
        block.lines = Wrapper(typesetter, block.face, request.room.w / size).wrap(request.text);
    } else {
        block.lines = {{std::string(request.text), typesetter.width(request.text, block.face)}};
    }
    for (TextLine& line : block.lines) {
        line.width *= size;
    }
    const Size extent = block.extent();
    block.fits = extent.w <= request.room.w + 0.5F && extent.h <= request.room.h + 0.5F;
    return block;
}

/// The same number of lines in the least width, so that no word is left alone on the last.
TextBlock balanced(Typesetter& typesetter, TextRequest request, TextBlock block) {
    while (block.lines.size() > 1 && block.lines.back().width < 0.5F * block.extent().w) {
        request.room.w = block.extent().w - 1;
        TextBlock narrower = set_at(typesetter, request, block.size);
        if (!narrower.fits || narrower.lines.size() > block.lines.size() || narrower.extent().w > request.room.w) {
            break;
        }
        block = std::move(narrower);
    }
    return block;
}

} // namespace

Size TextBlock::extent() const {
    float width = 0;
    for (const TextLine& line : lines) {
        width = std::max(width, line.width);
    }
    return {width, line_height * static_cast<float>(lines.size())};
}

TextBlock set_text(Typesetter& typesetter, const TextRequest& request) {
    TextBlock block = set_at(typesetter, request, request.size);
    while (!block.fits && block.size > request.least_size) {
        block = set_at(typesetter, request, std::max(block.size - 1, request.least_size));
    }
    return block.fits ? balanced(typesetter, request, std::move(block)) : block;
}

TextBlock set_shortened(Typesetter& typesetter, const TextRequest& request) {
    TextBlock block = set_text(typesetter, request);
    if (block.fits) {
        return block;
    }
    const auto up_to = [&](std::size_t end) {
        const std::string start = std::string(request.text.substr(0, end)) + "...";
        TextRequest shorter = request;
        shorter.text = start;
        return set_at(typesetter, shorter, request.least_size);
    };
    const std::vector<std::size_t> bounds = core::letter_bounds(request.text);
    return up_to(*(
        std::partition_point(bounds.begin() + 1, bounds.end(), [&](std::size_t end) { return up_to(end).fits; }) - 1));
}

} // namespace ui
