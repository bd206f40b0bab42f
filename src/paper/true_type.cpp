#include "paper/true_type.hpp"

#include "core/error.hpp"
#include "core/letters.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <string>

namespace paper {
namespace {

constexpr char32_t last_code = 0xFFFE; ///< That libharu can encode.
constexpr float units_in_size = 1000;

constexpr const char* unicode_map_start = R"(/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
)";
constexpr const char* unicode_map_end = "endcmap CMapName currentdict /CMap defineresource pop end end\n";

bool runs_leftwards(char32_t code) {
    const int direction = utf8proc_get_property(static_cast<utf8proc_int32_t>(code))->bidi_class;
    return direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL;
}

void append(HPDF_Stream stream, std::string_view bytes) {
    HPDF_Stream_Write(stream, reinterpret_cast<const HPDF_BYTE*>(bytes.data()), static_cast<HPDF_UINT>(bytes.size()));
}

void replace_content(HPDF_Dict object, std::string_view bytes) {
    HPDF_MemStream_FreeData(object->stream);
    append(object->stream, bytes);
}

HPDF_FontDef load_definition(HPDF_Doc pdf, std::string_view bytes) {
    HPDF_Stream stream = HPDF_MemStream_New(pdf->mmgr, static_cast<HPDF_UINT>(bytes.size()));
    check(pdf);
    append(stream, bytes);
    // It owns the stream from here on, even if it fails.
    HPDF_FontDef definition = HPDF_TTFontDef_Load(pdf->mmgr, stream, HPDF_TRUE);
    if (definition == nullptr) {
        throw core::FileError(tr("a font is damaged"));
    }
    // The name of a font with letters left out starts with six capitals.
    std::string tag = "SUBSET";
    HPDF_TTFontDef_SetTagName(definition, tag.data());
    HPDF_List_Add(pdf->fontdef_list, definition);
    check(pdf);
    return definition;
}

} // namespace

void check(HPDF_Doc pdf) {
    if (const HPDF_STATUS status = HPDF_GetError(pdf); status != HPDF_OK) {
        throw core::FileError(
            tr("the PDF library failed with error {code}").with("code", verbatim(fmt::format("{:#x}", status))));
    }
}

TrueType::TrueType(HPDF_Doc pdf, std::string_view bytes) : pdf_(pdf), definition_(load_definition(pdf, bytes)) {}

bool TrueType::can_set(std::string_view word) const {
    return std::ranges::all_of(core::decoded(word), [this](char32_t code) {
        return code <= last_code && code != core::replacement_character && !runs_leftwards(code) &&
               HPDF_TTFontDef_GetGlyphid(definition_, static_cast<HPDF_UINT16>(code)) != 0;
    });
}

float TrueType::width(std::string_view word) const {
    int units = 0;
    for (const char32_t code : core::decoded(word)) {
        units += HPDF_TTFontDef_GetCharWidth(definition_, static_cast<HPDF_UINT16>(code));
    }
    return static_cast<float>(units) / units_in_size;
}

void TrueType::show(HPDF_Page page, const std::string& text, float size) {
    if (font_ == nullptr) {
        font_ = HPDF_Type0Font_New(pdf_->mmgr, definition_, pdf_->cur_encoder, pdf_->xref);
        check(pdf_);
    }
    for (const char32_t code : core::decoded(text)) {
        shown_.insert(static_cast<HPDF_UINT16>(code));
    }
    HPDF_Page_SetFontAndSize(page, font_, size);
    HPDF_Page_ShowText(page, text.c_str());
}

// libharu's own map to Unicode is malformed, so that readers complain and may not search or speak the text. Its map to
// glyphs takes 128 kB, whatever is shown.
void TrueType::finish() const {
    if (shown_.empty()) {
        return;
    }
    std::string letters;
    std::string glyphs(2 * (std::size_t{*shown_.rbegin()} + 1), '\0');
    for (const HPDF_UINT16 code : shown_) {
        letters += fmt::format("1 beginbfchar <{0:04X}> <{0:04X}> endbfchar\n", code);
        const HPDF_UINT16 glyph = HPDF_TTFontDef_GetGlyphid(definition_, code);
        glyphs[2 * std::size_t{code}] = static_cast<char>(glyph >> 8U);
        glyphs[2 * std::size_t{code} + 1] = static_cast<char>(glyph & 0xFFU);
    }
    const auto* parts = static_cast<HPDF_FontAttr>(font_->attr);
    replace_content(parts->cmap_stream, unicode_map_start + letters + unicode_map_end);
    replace_content(parts->map_stream, glyphs);
    check(pdf_);
}

} // namespace paper
