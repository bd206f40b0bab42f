#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "nim_game/paper/paper_choice.hpp"
#include "nim_game/paper/scenes.hpp"
#include "nim_game/paper/worksheet_pdf.hpp"
#include "nim_game/sketch/sketch.hpp"
#include "nim_game/words/worksheet.hpp"
#include "ui/fields.hpp"
#include "ui/saving.hpp"
#include "ui/text_field.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

class WorksheetScene : public ui::Scene {
public:
    WorksheetScene(App& app, nim::Topic topic)
        : app_(&app), paper_(app), sheet_(nim::make_worksheet(topic, new_sheet_number(app.random))),
          number_(app.context, *this,
                  {.id = "number",
                   .label = tr("Sheet number"),
                   .content = ui::TextField::Content::number,
                   .most_letters = 20,
                   .on_change = [this] { follow_number(); },
                   .on_enter = [this] { save(); }}) {
        number_.set_text(std::to_string(sheet_.seed));
        set_focus("save");
        set_fallback_focus("save");
    }

    std::string_view name() const override { return "worksheet"; }
    bool is_overlay() const override { return true; }

    void draw(ui::Gui& gui) override {
        const std::vector<ui::Button> foot = pdf_buttons(
            done_button(), [this] { save(); }, !fault_);
        ui::dialog(gui, {.title = tr("Worksheet"), .prop = ui::Prop::clipboard, .buttons = foot},
                   [this](ui::Column& column) {
                       draw_choices(column);
                       draw_preview(column);
                   });
    }

private:
    void draw_choices(ui::Column& column) {
        ui::Gui& gui = column.gui();
        const ui::Size cell{360, ui::field_height(gui)};
        const std::vector<ui::Rect> places = column.grid(4, cell, ui::space::small);
        ui::chooser(gui, {.id = "topic", .label = tr("Topic"), .rect = places[0]}, worksheet_words(sheet_.topic).name,
                    [this](int step) { turn_topic(step); });
        paper_.draw(gui, places[1]);
        ui::Rect typed = places[2];
        gui.text(tr("Sheet number"), typed.cut_left(typed.w * 0.42F).inset(ui::space::small, 0),
                 ui::paragraph(ui::type::body, gui.skin().text, ui::Align::start));
        number_.draw(gui, typed);
        ui::button(gui, places[3],
                   {.id = "another", .label = tr("Another sheet"), .on_press = [this] { deal(); }, .icon = "dice"});
    }

    /// Boards from the start, the middle and the end of the sheet.
    void draw_preview(ui::Column& column) const {
        ui::Gui& gui = column.gui();
        const ui::Canvas::Passage preview = gui.unsaid();
        const std::size_t last = sheet_.exercises.size() - 1;
        const std::vector<std::size_t> shown =
            gui.is_tall() ? std::vector<std::size_t>{0, last} : std::vector<std::size_t>{0, last / 2, last};
        const std::vector<ui::Rect> places =
            column.take(gui.is_small() && !gui.is_tall() ? 110 : 160).columns(shown.size(), ui::space::small);
        for (std::size_t place = 0; place < shown.size(); ++place) {
            draw_sketch(gui, places[place],
                        {.variant = sheet_.variant,
                         .position = nim::position_of(sheet_.exercises[shown[place]].rows),
                         .joined = false});
        }
        column.text(fault_.value_or(summary()), ui::paragraph(ui::type::body, gui.skin().text));
    }

    Phrase summary() const {
        return core::joined({worksheet_words(sheet_.topic).age,
                             trn("Page 1 has {count} board, and page 2 the answers.",
                                 "Page 1 has {count} boards, and page 2 the answers.", sheet_.exercises.size()),
                             tr("The same number gives the same sheet.")});
    }

    void turn_topic(int step) {
        const std::size_t next = ui::cycled(static_cast<std::size_t>(sheet_.topic), step, nim::all_topics.size());
        sheet_ = nim::make_worksheet(nim::all_topics.at(next), sheet_.seed);
    }

    void deal() {
        number_.set_text(std::to_string(new_sheet_number(app_->random)));
        follow_number();
        app_->context.announce(ui::Topic::result, tr("Sheet {number}.").with("number", sheet_.seed));
    }

    void follow_number() {
        const std::string typed(core::trimmed(core::plain_text(number_.text())));
        try {
            sheet_ = nim::make_worksheet(sheet_.topic, core::parse_number(typed, tr("Sheet number")));
            fault_.reset();
        } catch (const core::InputError&) {
            fault_ = tr("Type a whole number, such as {number}.").with("number", sheet_.seed);
        }
    }

    void save() {
        if (fault_) {
            app_->context.refuse(*fault_);
            set_focus("number");
            return;
        }
        ui::save_file(*app_, *this,
                      {.stem = fmt::format("worksheet-{}-{}", key_of(sheet_.topic), sheet_.seed),
                       .ending = ".pdf",
                       .make = [this] { return worksheet_pdf(sheet_, paper_.stationery()); }});
    }

    App* app_;
    PaperChoice paper_;
    nim::Worksheet sheet_; ///< Of the last number that could be read.
    ui::TextField number_;
    std::optional<Phrase> fault_; ///< In the number as it is typed now.
};

} // namespace

ScenePtr worksheet_scene(App& app, nim::Topic topic) {
    return std::make_unique<WorksheetScene>(app, topic);
}

} // namespace nim_game
