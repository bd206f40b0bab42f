#include "nim_game/charts/scenes.hpp"
#include "nim_game/labs/scenes.hpp"
#include "nim_game/notebook.hpp"
#include "nim_game/notebook/index.hpp"
#include "nim_game/notebook/toy_board.hpp"

#include <algorithm>
#include <utility>
#include <variant>
#include <vector>

namespace nim_game {
namespace {

namespace space = ui::space;

class NotebookScene : public ui::Scene {
public:
    explicit NotebookScene(App& app) : app_(&app), board_(app.content.lesson(app.known_skill()), app.context) {
        set_fallback_focus("drops-1");
    }

    std::string_view name() const override { return "notebook"; }
    bool is_overlay() const override { return true; }

    void enter() override { announce_page(); }

    bool intercept(const ui::Event& event) override {
        // The wheel is left to the organ under the pointer.
        const int step = ui::page_step(event);
        if (step != 0) {
            turn(step);
        }
        return step != 0;
    }

    void draw(ui::Gui& gui) override {
        ui::filled_dialog(gui,
                          {.title = core::authored(board_.lesson().name),
                           .prop = ui::Prop::notebook,
                           .width = ui::dialog_width::broad,
                           .buttons = foot_buttons()},
                          [&](ui::Rect room) { gui.is_tall() ? draw_upright(gui, room) : draw_across(gui, room); });
    }

private:
    nim::Skill skill() const { return board_.lesson().skill; }
    int page() const { return static_cast<int>(skill()); }
    int page_count() const { return static_cast<int>(last_notebook_page(*app_)) + 1; }
    bool can_turn(int step) const { return page() + step >= 0 && page() + step < page_count(); }

    void draw_across(ui::Gui& gui, ui::Rect room) {
        const bool is_low = gui.is_small();
        ui::Rect side = room.cut_left(room.w * (is_low ? 0.36F : 0.32F));
        room.cut_left(is_low ? space::medium : space::large);
        board_.draw(gui, room);
        const std::vector<ui::Button> buttons = page_buttons();
        const ui::Rect bar = side.cut_bottom(ui::button_bar_height(gui, side.w, buttons));
        write_note(gui, side.cut_bottom(is_low ? 84 : 120));
        write_idea(gui, side, is_low ? ui::type::label : ui::type::title);
        ui::button_bar(gui, bar, buttons);
    }

    void draw_upright(ui::Gui& gui, ui::Rect room) {
        const ui::Rect bar = room.cut_bottom(ui::extent::control);
        const float organs = static_cast<float>(board_.lesson().piles.size());
        const float board_height = std::min(room.h * 0.64F, 110 + 110 * organs);
        write_idea(gui, room.cut_top((room.h - board_height) * 0.62F).inset(0, space::hair), ui::type::title);
        board_.draw(gui, room.cut_top(board_height));
        write_note(gui, room);
        ui::button_row(gui, bar, page_buttons());
    }

    void write_idea(ui::Canvas& canvas, const ui::Rect& rect, float size) const {
        canvas.text(core::authored(board_.lesson().idea), rect, ui::paragraph(size, canvas.skin().text));
    }

    void write_note(ui::Canvas& canvas, const ui::Rect& rect) const {
        Phrase news = board_.mend_words();
        if (news.empty() && board_.needs_later_idea()) {
            news = tr("A later idea shows why this is safe to leave.");
        }
        canvas.text(news.empty() ? tr("Try it! Add drops, or take some away.") : news, rect.inset(0, space::hair),
                    ui::paragraph(ui::type::body, news.empty() ? canvas.skin().soft : canvas.skin().accent));
    }

    /// One id for both, so that the focus stays on it.
    ui::Button board_button() {
        if (!board_.is_changed() && board_.can_be_mended()) {
            return {.id = "put-back", .label = tr("Show me"), .on_press = [this] { board_.mend(); }, .icon = "bulb"};
        }
        return {.id = "put-back",
                .label = tr("Put back"),
                .on_press = [this] { board_.put_back(); },
                .look = board_.is_changed() ? ui::Look::plain : ui::Look::dormant,
                .icon = "undo"};
    }

    std::vector<ui::Button> page_buttons() {
        std::vector<ui::Button> buttons{board_button()};
        if (app_->content.has_lab(skill())) {
            buttons.push_back(link("lab", tr("Do the lab"), "flask", [this] { return lab_scene(*app_, skill(), {}); }));
        }
        return buttons;
    }

    ui::Button turn_button(int step) {
        return {.id = step < 0 ? "previous" : "next",
                .on_press = [this, step] { turn(step); },
                .look = can_turn(step) ? ui::Look::plain : ui::Look::dormant,
                .icon = step < 0 ? "left" : "right",
                .name = step < 0 ? tr("Previous page") : tr("Next page")};
    }

    std::vector<ui::Button> foot_buttons() {
        const auto index = [this] {
            return notebook_index_scene(*app_, skill(), [this](nim::Skill chosen) { open_page(chosen); });
        };
        std::vector<ui::Button> buttons{turn_button(-1), link("index", tr("notebook", "Index"), "notebook", index),
                                        turn_button(1), done_button()};
        if (last_notebook_page(*app_) >= nim::Skill::worths || !app_->progress.get().charts.empty()) {
            buttons.insert(buttons.end() - 1,
                           link("charts", tr("Charts"), "chart", [this] { return notebook_charts_scene(*app_); }));
        }
        return buttons;
    }

    void turn(int step) {
        if (!can_turn(step)) {
            app_->context.refuse(step < 0 ? tr("This is the first page.") : tr("This is the last page so far."));
            return;
        }
        open_page(static_cast<nim::Skill>(page() + step));
        app_->context.play("page");
        announce_page();
    }

    void open_page(nim::Skill chosen) {
        board_ = ToyBoard(app_->content.lesson(chosen), app_->context);
        memory().glides.clear();
    }

    void announce_page() const {
        app_->context.announce(ui::Topic::notice, core::joined({core::authored(board_.lesson().idea), board_.words()}));
    }

    App* app_;
    ToyBoard board_;
};

} // namespace

ScenePtr notebook_scene(App& app) {
    return std::make_unique<NotebookScene>(app);
}

} // namespace nim_game
