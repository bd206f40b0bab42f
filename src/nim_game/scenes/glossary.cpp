// The words of Story mode, for those who came by the method elsewhere.

#include "nim_game/board/help_pages.hpp"
#include "nim_game/sketch/sketch.hpp"
#include "nim_game/standing.hpp"
#include "ui/scenes/page.hpp"

#include <array>
#include <utility>

namespace nim_game {
namespace {

constexpr const char* glossary_key = "glossary";

void write_terms(ui::Column& column) {
    const std::array<std::pair<Phrase, Phrase>, 3> terms{
        {{tr("Safe to leave"), tr("Whoever moves next loses.")},
         {tr("Bags and twins"), tr("Bags are binary digits, and twins cancel. The lonely bags are the nim-sum (XOR).")},
         {tr("Worth"), tr("Under another rule, an organ plays like a plain one of some size. That is its worth.")}}};
    for (const auto& [term, meaning] : terms) {
        column.text(term, ui::heading(ui::type::label, column.gui().skin().accent, ui::Align::start));
        column.gap(0);
        column.text(meaning, ui::paragraph(ui::type::body, column.gui().skin().text, ui::Align::start));
        column.gap(ui::space::small);
    }
}

void draw_glossary(ui::Column& column) {
    constexpr ui::Size picture{380, 280};
    const Sketch example{.position = nim::position_of({3, 5, 6}), .skill = nim::Skill::lonely, .verdict = true};
    column.illustrated(
        picture, [&](ui::Rect rect) { draw_sketch(column.gui(), rect, example); }, write_terms);
}

ScenePtr glossary_page(Phrase title) {
    return ui::page_scene("glossary",
                          {.title = std::move(title), .prop = ui::Prop::notebook, .width = ui::dialog_width::broad},
                          draw_glossary);
}

} // namespace

ScenePtr glossary_scene() {
    return glossary_page(tr("The doctor's words"));
}

ScenePtr first_glossary_scene() {
    return glossary_page(tr("Before you begin"));
}

bool needs_glossary(App& app) {
    return app.known_skill() < nim::Skill::worths && is_first_sight(app.progress, glossary_key);
}

} // namespace nim_game
