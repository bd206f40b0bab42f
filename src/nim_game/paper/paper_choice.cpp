#include "nim_game/paper/paper_choice.hpp"

#include "core/fields.hpp"
#include "ui/fields.hpp"

#include <nlohmann/json.hpp>

namespace nim_game {
namespace {

core::Document paper_file(const App& app) {
    return {std::string(app.program()) + "/paper"};
}

} // namespace

PaperChoice::PaperChoice(App& app) : app_(&app) {
    app.store.load(paper_file(app), [this](const core::Json& file) {
        if (const core::Fields fields{file, verbatim("the file")}; fields.has("size")) {
            format_ = fields.choice("size", paper::all_formats);
        }
    });
}

void PaperChoice::draw(ui::Gui& gui, const ui::Rect& rect) {
    ui::either(gui, {.id = "paper", .rect = rect, .name = tr("Paper size")},
               {tr("paper size", "A4 paper"), tr("paper size", "Letter paper")}, format_ == paper::Format::letter,
               [this](bool is_letter) { choose(is_letter ? paper::Format::letter : paper::Format::a4); });
}

Stationery PaperChoice::stationery() const {
    return {app_->assets, app_->context.language.catalogue(app_->theme().name), format_};
}

void PaperChoice::choose(paper::Format format) {
    format_ = format;
    app_->store.update(
        paper_file(*app_), [](const core::Json& /*file*/) {},
        [format](core::Json& file) { file["size"] = key_of(format); });
}

std::vector<ui::Button> pdf_buttons(ui::Button done, std::function<void()> save, bool is_ready) {
    done.look = ui::Look::plain;
    return {std::move(done),
            {.id = "save",
             .label = tr("Save as PDF"),
             .on_press = std::move(save),
             .look = is_ready ? ui::Look::primary : ui::Look::dormant,
             .icon = "printer"}};
}

} // namespace nim_game
