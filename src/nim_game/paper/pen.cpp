#include "nim_game/paper/pen.hpp"

#include "core/error.hpp"
#include "core/files.hpp"

namespace nim_game {
namespace {

constexpr float printer_margin = 38; ///< A little over half an inch.
constexpr float least_type = 4;
/// Text shrinks by whole units, and a whole point is too coarse a step.
constexpr float steps_in_point = 4;
/// Half the height of a capital, by which a line is centred.
constexpr float half_capital = 0.345F;

std::string font_file(const core::Assets& assets, const std::string& name) {
    const std::filesystem::path file = assets.find("fonts/" + name);
    // A browser fetches them once the game has started. The desktop does not start without them.
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        throw core::FileError(tr("its fonts are still loading, so try again in a moment"));
    }
    return core::read_file(file);
}

float share_before(ui::Align align) {
    if (align == ui::Align::centre) {
        return 0.5F;
    }
    return align == ui::Align::end ? 1 : 0;
}

} // namespace

Pen::Pen(const Stationery& stationery, const Phrase& title)
    : catalogue_(&stationery.catalogue), format_(stationery.format), document_(catalogue_->word(title)) {
    const paper::Font lilita = document_.add_font(font_file(stationery.assets, "LilitaOne-Regular.ttf"));
    const paper::Font atkinson = document_.add_font(font_file(stationery.assets, "AtkinsonHyperlegible-Bold.ttf"));
    const paper::Font rubik = document_.add_font(font_file(stationery.assets, "Rubik-Bold.ttf"));
    families_ = {{{lilita, rubik, atkinson}, {atkinson, rubik, lilita}, {rubik, atkinson, lilita}}};
}

ui::Rect Pen::begin_page(paper::Orientation orientation) {
    const paper::Point corner = document_.add_page(format_, orientation);
    return ui::Rect{0, 0, corner.x, corner.y}.inset(printer_margin);
}

void Pen::line(ui::Point from, ui::Point to, const paper::Paint& paint) {
    draw(paper::Path().move_to(on_paper(from)).line_to(on_paper(to)), paint);
}

void Pen::box(const ui::Rect& rect, float radius, const paper::Paint& paint) {
    draw(paper::Path::rounded_box(on_paper(rect.origin()), on_paper(rect.at(1, 1)), radius), paint);
}

void Pen::circle(ui::Point centre, float radius, const paper::Paint& paint) {
    box(ui::Rect::around(centre, {2 * radius, 2 * radius}), radius, paint);
}

bool Pen::can_set(std::string_view text) {
    return document_.can_set(text, family_of(ui::Face::body));
}

float Pen::width(std::string_view text, ui::Face face) {
    return document_.width(text, family_of(face));
}

ui::TextBlock Pen::set(const Phrase& text, ui::Size room, const Lettering& lettering) {
    const std::string words = catalogue_->word(text);
    ui::TextBlock block = ui::set_text(*this, {.text = words,
                                               .face = lettering.face,
                                               .size = lettering.size * steps_in_point,
                                               .least_size = least_type * steps_in_point,
                                               .room = room * steps_in_point,
                                               .wrap = true});
    block.size /= steps_in_point;
    block.line_height /= steps_in_point;
    for (ui::TextLine& line : block.lines) {
        line.width /= steps_in_point;
    }
    return block;
}

ui::Size Pen::measure(const Phrase& text, ui::Size room, const Lettering& lettering) {
    return set(text, room, lettering).extent();
}

void Pen::text(const Phrase& text, const ui::Rect& rect, const Lettering& lettering) {
    const ui::TextBlock block = set(text, rect.size(), lettering);
    float top = rect.y + (rect.h - block.extent().h) * share_before(lettering.valign);
    for (const ui::TextLine& line : block.lines) {
        const paper::Point baseline{rect.x + (rect.w - line.width) * share_before(lettering.align),
                                    top + block.line_height / 2 + block.size * half_capital};
        document_.write(line.text, family_of(block.face), block.size, baseline, lettering.ink);
        top += block.line_height;
    }
}

} // namespace nim_game
