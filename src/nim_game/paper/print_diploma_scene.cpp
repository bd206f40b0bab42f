#include "core/error.hpp"
#include "nim_game/paper/diploma_pdf.hpp"
#include "nim_game/paper/paper_choice.hpp"
#include "nim_game/paper/scenes.hpp"
#include "ui/fields.hpp"
#include "ui/saving.hpp"

namespace nim_game {
namespace {

class PrintDiplomaScene : public ui::Scene {
public:
    explicit PrintDiplomaScene(App& app) : app_(&app), paper_(app) {
        set_focus("save");
        look_at_name();
    }

    std::string_view name() const override { return "print-diploma"; }
    bool is_overlay() const override { return true; }

    void draw(ui::Gui& gui) override {
        const std::vector<ui::Button> foot = pdf_buttons(done_button(), [this] { save(); });
        ui::dialog(gui, {.title = tr("Print the diploma"), .prop = ui::Prop::clipboard, .width = 640, .buttons = foot},
                   [&](ui::Column& column) {
                       column.text(core::joined({tr("Save it, then open the file and print it."), about_name_}),
                                   ui::paragraph(ui::type::body, gui.skin().text));
                       paper_.draw(gui, column.take(ui::field_height(gui)));
                   });
    }

private:
    const std::string& holder() const { return app_->players.current().name; }

    void look_at_name() {
        try {
            if (holder().empty()) {
                about_name_ = tr("It has a line to write your name on.");
            } else if (!Pen(paper_.stationery(), {}).can_set(holder())) {
                about_name_ = tr("Our fonts cannot print your name, so it has a line to write it on.");
            }
        } catch (const core::FileError&) {
            // Saving says what is wrong with the fonts, and looks again.
            about_name_ = {};
        }
    }

    void save() {
        look_at_name();
        ui::save_file(*app_, *this, {.stem = "diploma", .ending = ".pdf", .make = [this] {
                                         return diploma_pdf(holder(), app_->progress.get().diploma_date,
                                                            paper_.stationery());
                                     }});
    }

    App* app_;
    PaperChoice paper_;
    Phrase about_name_; ///< Empty if it will be printed.
};

} // namespace

ScenePtr print_diploma_scene(App& app) {
    return std::make_unique<PrintDiplomaScene>(app);
}

} // namespace nim_game
