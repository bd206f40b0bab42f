#include "paper/document.hpp"

#include "core/error.hpp"
#include "paper/true_type.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <vector>

namespace paper {
namespace {

constexpr Point a4_corner{595.276F, 841.89F};
constexpr Point letter_corner{612, 792};

/// Words, each with the space that follows it.
std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        words.push_back(text.substr(0, std::min(text.find(' '), text.size() - 1) + 1));
        text.remove_prefix(words.back().size());
    }
    return words;
}

float brightness_of(Ink ink) {
    return ink == Ink::white ? 1 : 0;
}

/// The type of a dash's length differs between releases of libharu.
template <typename Length, typename Phase>
void set_dash(HPDF_STATUS (*set)(HPDF_Page, const Length*, HPDF_UINT, Phase), HPDF_Page page, float dash) {
    const std::array lengths{static_cast<Length>(dash), static_cast<Length>(dash)};
    set(page, lengths.data(), dash > 0 ? 2 : 0, 0);
}

} // namespace

struct Document::Haru {
    /// Neighbouring words in one font.
    struct Run {
        TrueType* font = nullptr;
        std::string text;
    };

    TrueType* font_for(std::string_view word, Family family) {
        for (const Font font : family) {
            if (TrueType& candidate = fonts.at(static_cast<std::size_t>(font)); candidate.can_set(word)) {
                return &candidate;
            }
        }
        return nullptr;
    }

    std::vector<Run> runs_of(std::string_view text, Family family) {
        std::vector<Run> runs;
        for (const std::string_view word : words_of(text)) {
            TrueType* const font = font_for(word, family);
            if (font == nullptr) {
                throw core::FileError(tr("the fonts cannot print {word}").with("word", verbatim(word)));
            }
            if (runs.empty() || runs.back().font != font) {
                runs.push_back({font});
            }
            runs.back().text += word;
        }
        return runs;
    }

    void trace(const Path& path) const {
        for (const auto& [verb, points] : path.steps()) {
            const auto [first, second, end] = points;
            if (verb == Path::Verb::move) {
                HPDF_Page_MoveTo(page, end.x, height - end.y);
            } else if (verb == Path::Verb::line) {
                HPDF_Page_LineTo(page, end.x, height - end.y);
            } else if (verb == Path::Verb::curve) {
                HPDF_Page_CurveTo(page, first.x, height - first.y, second.x, height - second.y, end.x, height - end.y);
            } else {
                HPDF_Page_ClosePath(page);
            }
        }
    }

    std::unique_ptr<std::remove_pointer_t<HPDF_Doc>, void (*)(HPDF_Doc)> pdf{HPDF_New(nullptr, nullptr), HPDF_Free};
    std::vector<TrueType> fonts;
    HPDF_Page page = nullptr;
    float height = 0; ///< Of the page, since a PDF measures from the bottom.
};

Document::Document(const std::string& title) : haru_(std::make_unique<Haru>()) {
    HPDF_Doc pdf = haru_->pdf.get();
    if (pdf == nullptr) {
        throw std::bad_alloc();
    }
    HPDF_UseUTFEncodings(pdf);
    // HPDF_SetCurrentEncoder would bring in all the other encodings.
    pdf->cur_encoder = HPDF_Doc_FindEncoder(pdf, "UTF-8");
    HPDF_SetInfoAttr(pdf, HPDF_INFO_TITLE, title.c_str());
    check(pdf);
}

Document::~Document() = default;

Font Document::add_font(std::string_view bytes) {
    haru_->fonts.emplace_back(haru_->pdf.get(), bytes);
    return Font{haru_->fonts.size() - 1};
}

Point Document::add_page(Format format, Orientation orientation) {
    Point corner = format == Format::a4 ? a4_corner : letter_corner;
    if (orientation == Orientation::landscape) {
        std::swap(corner.x, corner.y);
    }
    HPDF_Page page = HPDF_AddPage(haru_->pdf.get());
    HPDF_Page_SetWidth(page, corner.x);
    HPDF_Page_SetHeight(page, corner.y);
    HPDF_Page_SetLineCap(page, HPDF_ROUND_END);
    HPDF_Page_SetLineJoin(page, HPDF_ROUND_JOIN);
    check(haru_->pdf.get());
    haru_->page = page;
    haru_->height = corner.y;
    return corner;
}

void Document::draw(const Path& path, const Paint& paint) {
    HPDF_Page page = haru_->page;
    HPDF_Page_SetGrayFill(page, brightness_of(paint.fill.value_or(Ink::black)));
    HPDF_Page_SetGrayStroke(page, brightness_of(paint.line));
    HPDF_Page_SetLineWidth(page, paint.line_width);
    set_dash(HPDF_Page_SetDash, page, paint.dash);
    haru_->trace(path);
    if (paint.line_width > 0) {
        (paint.fill ? HPDF_Page_FillStroke : HPDF_Page_Stroke)(page);
    } else {
        (paint.fill ? HPDF_Page_Fill : HPDF_Page_EndPath)(page);
    }
    check(haru_->pdf.get());
}

bool Document::can_set(std::string_view text, Family family) const {
    return std::ranges::all_of(words_of(text),
                               [&](std::string_view word) { return haru_->font_for(word, family) != nullptr; });
}

float Document::width(std::string_view text, Family family) const {
    float width = 0;
    for (const Haru::Run& run : haru_->runs_of(text, family)) {
        width += run.font->width(run.text);
    }
    return width;
}

void Document::write(std::string_view text, Family family, float size, Point baseline, Ink ink) {
    HPDF_Page page = haru_->page;
    HPDF_Page_SetGrayFill(page, brightness_of(ink));
    HPDF_Page_BeginText(page);
    HPDF_Page_MoveTextPos(page, baseline.x, haru_->height - baseline.y);
    for (const Haru::Run& run : haru_->runs_of(text, family)) {
        run.font->show(page, run.text, size);
    }
    HPDF_Page_EndText(page);
    check(haru_->pdf.get());
}

// Nothing is compressed, so that a browser need not download zlib.
std::string Document::bytes() {
    HPDF_Doc pdf = haru_->pdf.get();
    for (const TrueType& font : haru_->fonts) {
        font.finish();
    }
    HPDF_SaveToStream(pdf);
    check(pdf);
    HPDF_UINT32 size = HPDF_GetStreamSize(pdf);
    std::string bytes(size, '\0');
    HPDF_ReadFromStream(pdf, reinterpret_cast<HPDF_BYTE*>(bytes.data()), &size);
    check(pdf);
    return bytes;
}

} // namespace paper
