#include "swamp_game/actions.hpp"
#include "swamp_game/panels/diagram.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/controls_page.hpp"
#include "ui/fields.hpp"

namespace swamp_game {
namespace {

class RuleBookScene : public ui::Scene {
public:
    RuleBookScene(App& app, std::optional<swamp::Kind> kind) : app_(&app) {
        const std::vector<RulePage>& pages = app.content.rule_book;
        const auto found = std::ranges::find(pages, kind, &RulePage::kind);
        page_ = found == pages.end() ? 0 : static_cast<std::size_t>(found - pages.begin());
        set_focus("page");
    }

    std::string_view name() const override { return "rule-book"; }
    bool is_overlay() const override { return true; }

    void act(std::string_view action) override {
        if (action == action::rules) {
            pop();
        }
    }

    void draw(ui::Gui& gui) override {
        const RulePage page = open_page();
        ui::Rect room = ui::dialog(gui, gui.stage().centred({1220, 706}), page.title);
        ui::Rect bar = room.cut_bottom(60).centred({640, 60});
        room.cut_bottom(14);
        const std::vector<ui::Rect> rows = room.rows(page.rules.size(), 8);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            draw_rule(gui, rows[index], page.rules[index]);
        }
        const ui::Rect done = bar.cut_right(200);
        bar.cut_right(20);
        ui::chooser(gui, {.id = "page", .rect = bar, .name = tr("Rule book")},
                    tr("Page {number} of {total}").with("number", page_ + 1).with("total", page_count()),
                    [this](int step) { turn(step); });
        ui::button(gui, done, {"done", tr("Done"), [this] { pop(); }, ui::Look::primary, ui::action::back});
    }

private:
    std::size_t page_count() const { return app_->content.rule_book.size() + 1; }

    RulePage open_page() const {
        const std::vector<RulePage>& pages = app_->content.rule_book;
        return page_ < pages.size() ? pages[page_] : controls_page(app_->context);
    }

    void turn(int step) {
        page_ = ui::cycled(page_, step, page_count());
        app_->context.announce(ui::Topic::notice, open_page().title);
    }

    static void draw_rule(ui::Gui& gui, const ui::Rect& rect, const Rule& rule) {
        gui.fill(rect, skin.raised, 18);
        ui::Rect room = rect.inset(14, 7);
        draw_diagram(gui, room.cut_right(520), rule.diagram);
        gui.sprite(rule.icon, room.cut_left(64).fitted({1, 1}));
        room = room.inset(14, 0);
        gui.text(rule.title, room.cut_top(34), ui::heading(26, ui::palette::focus, ui::Align::start));
        gui.text(rule.text, room, ui::paragraph(20, ui::palette::cream, ui::Align::start));
    }

    App* app_;
    std::size_t page_ = 0;
};

} // namespace

ScenePtr rule_book_scene(App& app, std::optional<swamp::Kind> kind) {
    return std::make_unique<RuleBookScene>(app, kind);
}

} // namespace swamp_game
