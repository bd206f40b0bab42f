#pragma once

#include <hpdf.h>

#include <set>
#include <string>
#include <string_view>

namespace paper {

/// Throws core::FileError if libharu has failed at anything so far.
void check(HPDF_Doc pdf);

/// A font in a document of libharu's, which owns it and must use UTF-8.
/// This goes beneath libharu's usual calls. Those open fonts by narrow paths, which fail on Windows, and bring in the
/// tables of fourteen other fonts and thirty encodings, which a browser would have to download.
class TrueType {
public:
    TrueType(HPDF_Doc pdf, std::string_view bytes);

    /// Whether it has every letter, and they all run from left to right.
    bool can_set(std::string_view word) const;
    /// At size 1.
    float width(std::string_view word) const;
    /// On a page that is taking text. The first time, this puts the font into the document.
    void show(HPDF_Page page, const std::string& text, float size);
    /// Before the document is saved.
    void finish() const;

private:
    HPDF_Doc pdf_;
    HPDF_FontDef definition_;
    HPDF_Font font_ = nullptr;
    std::set<HPDF_UINT16> shown_; ///< Code points.
};

} // namespace paper
