#pragma once

#include "paper/format.hpp"
#include "paper/path.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace paper {

/// There are no greys, which a photocopier would lose.
enum class Ink { black, white };

struct Paint {
    std::optional<Ink> fill;
    float line_width = 0; ///< None draws no line.
    Ink line = Ink::black;
    float dash = 0; ///< The length of each dash and gap; none draws a solid line.
};

/// A font of one document.
enum class Font : std::size_t {};

/// Each word is set in the first of these that has all its letters.
using Family = std::span<const Font>;

/// A PDF in black and white, made by libharu. The same calls give the same bytes. All of them may throw
/// core::FileError, after which the document is of no use.
class Document {
public:
    explicit Document(const std::string& title);
    ~Document();

    /// From the bytes of a TrueType file. Only the letters that are used are embedded.
    Font add_font(std::string_view bytes);
    /// What follows is drawn on it. Returns its bottom right corner.
    Point add_page(Format format, Orientation orientation);

    void draw(const Path& path, const Paint& paint);

    // Text is one line of UTF-8.

    /// False if it has a letter that the fonts lack, or one that runs from right to left.
    bool can_set(std::string_view text, Family family) const;
    /// At size 1, of text that can be set.
    float width(std::string_view text, Family family) const;
    void write(std::string_view text, Family family, float size, Point baseline, Ink ink);

    std::string bytes();

private:
    struct Haru;
    std::unique_ptr<Haru> haru_;
};

} // namespace paper
