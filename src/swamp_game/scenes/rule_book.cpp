#include "swamp_game/actions.hpp"
#include "swamp_game/panels/diagram.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/controls_page.hpp"
#include "ui/fields.hpp"

namespace swamp_game {
namespace {

constexpr float diagram_height = 112;

void write_rule(ui::Column& column, const Rule& rule) {
    ui::Gui& gui = column.gui();
    const ui::Size icon = ui::Size{1, 1} * (gui.is_small() ? 48 : ui::extent::control);
    column.beside(
        icon, [&](ui::Rect rect) { gui.sprite(rule.icon, rect); },
        [&](ui::Column& words) {
            words.text(rule.title, ui::heading(ui::type::label, gui.skin().accent, ui::Align::start));
            words.gap(0);
            words.text(rule.text, ui::paragraph(ui::type::body, gui.skin().text, ui::Align::start));
        });
}

/// The diagram is beside the words, or in a tall window below them.
void draw_rule(ui::Column& column, const Rule& rule, float least_height) {
    ui::Gui& gui = column.gui();
    const bool has_diagram = rule.diagram.has_value();
    const float inner = column.width() - 2 * ui::space::medium;
    const float beside = has_diagram && !gui.is_tall() ? inner * 0.44F : 0;
    const float below = has_diagram && gui.is_tall() ? diagram_height + ui::space::small : 0;
    const float width = inner - beside - (beside > 0 ? ui::space::medium : 0);
    const float height = ui::height_of(gui, width, [&](ui::Column& trial) { write_rule(trial, rule); });
    const ui::Rect rect =
        column.take(std::max(least_height, std::max(height + below + 2 * ui::space::small,
                                                    beside > 0 ? diagram_height + ui::space::hair : 0)));
    gui.fill(rect, gui.skin().raised, ui::radius::control);
    ui::Rect room = rect.centred({inner, height + below});
    if (has_diagram) {
        draw_diagram(gui,
                     gui.is_tall() ? room.cut_bottom(diagram_height)
                                   : room.cut_right(beside).centred({beside, diagram_height}),
                     *rule.diagram);
    }
    ui::Column words(gui, room.origin(), width);
    write_rule(words, rule);
}

class RuleBookScene : public ui::Scene {
public:
    RuleBookScene(App& app, const swamp::Format& format, std::optional<swamp::Kind> kind) : app_(&app) {
        const std::vector<RulePage>& pages = app.content.rule_book;
        const auto found = kind || format == swamp::Format() ? std::ranges::find(pages, kind, &RulePage::kind)
                                                             : std::ranges::find_if(pages, &RulePage::is_of_formats);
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
        ui::filled_dialog(gui, {.title = page.title, .prop = ui::Prop::notebook, .width = ui::dialog_width::broad},
                          [&](ui::Rect room) {
                              draw_bar(gui, room.cut_bottom(ui::extent::control));
                              room.cut_bottom(ui::space::large);
                              // Each page keeps its own place.
                              ui::scrolled(gui, "page-" + std::to_string(page_ + 1), room, [&](ui::Column& column) {
                                  for (const Rule& rule : page.rules) {
                                      draw_rule(column, rule,
                                                room.h / static_cast<float>(page.rules.size()) - ui::space::small);
                                      column.gap(ui::space::small);
                                  }
                              });
                          });
    }

private:
    void draw_bar(ui::Gui& gui, ui::Rect bar) {
        bar = bar.centred({std::min(bar.w, 640.F), bar.h});
        const ui::Rect done = bar.cut_right(bar.w * 0.34F);
        bar.cut_right(ui::space::medium);
        ui::chooser(gui, {.id = "page", .rect = bar, .name = tr("Rule book")},
                    tr("Page {number} of {total}").with("number", page_ + 1).with("total", page_count()),
                    [this](int step) { turn(step); });
        ui::button(gui, done, done_button());
    }

    std::size_t page_count() const { return app_->content.rule_book.size() + 1; }

    RulePage open_page() const {
        const std::vector<RulePage>& pages = app_->content.rule_book;
        return page_ < pages.size() ? pages[page_] : controls_page(app_->context);
    }

    void turn(int step) {
        page_ = ui::cycled(page_, step, page_count());
        app_->context.announce(ui::Topic::notice, open_page().title);
    }

    App* app_;
    std::size_t page_ = 0;
};

} // namespace

ScenePtr rule_book_scene(App& app, const swamp::Format& format, std::optional<swamp::Kind> kind) {
    return std::make_unique<RuleBookScene>(app, format, kind);
}

} // namespace swamp_game
