#include "nim/charts.hpp"
#include "nim_game/actions.hpp"
#include "nim_game/board/help_pages.hpp"
#include "nim_game/charts/cells.hpp"
#include "nim_game/charts/notes.hpp"
#include "nim_game/charts/scenes.hpp"
#include "nim_game/labs/scenes.hpp"
#include "nim_game/words/conditions.hpp"
#include "ui/dialog.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

class ChartsScene final : public ui::Scene {
public:
    ChartsScene(App& app, Phrase advice, std::function<std::vector<ConditionCard>()> deal)
        : app_(&app), advice_(std::move(advice)), deal_(std::move(deal)) {
        set_fallback_focus("done");
    }

    std::string_view name() const override { return "charts"; }
    bool is_overlay() const override { return true; }

    void enter() override {
        cards_ = deal_();
        const auto wanting = std::ranges::find_if(cards_, [](const ConditionCard& card) {
            return can_grow(card) && card.why_shut.empty() && card.worths.size() <= card.needed;
        });
        if (wanting != cards_.end()) {
            set_focus(fill_id(static_cast<std::size_t>(wanting - cards_.begin())));
        } else if (memory().focus.empty() || (!cards_.empty() && cards_.front().needed > 0)) {
            set_focus("done");
        }
    }

    void draw(ui::Gui& gui) override {
        ui::dialog(gui,
                   {.title = tr("Worth charts"),
                    .prop = ui::Prop::notebook,
                    .width = ui::dialog_width::broad,
                    .buttons = {link("glossary", tr("Words"), "question", glossary_scene), done_button()}},
                   [this](ui::Column& column) {
                       column.text(advice_, ui::paragraph(ui::type::body, column.gui().skin().text));
                       for (std::size_t index = 0; index < cards_.size(); ++index) {
                           column.gap(ui::space::small);
                           column.gui().fill(column.take(ui::line::thin), column.gui().skin().raised);
                           column.gap(ui::space::small);
                           write_card(column, index);
                       }
                   });
    }

private:
    static std::string fill_id(std::size_t index) { return fmt::format("fill-{}", index + 1); }

    static bool can_grow(const ConditionCard& card) {
        return std::max<std::size_t>(card.worths.size(), 1) <= nim::whole_chart(card.condition);
    }

    /// Its buttons are beside its words, or in a tall window below them.
    void write_card(ui::Column& column, std::size_t index) {
        constexpr float buttons_width = 380;
        ui::Gui& gui = column.gui();
        const ConditionCard& card = cards_[index];
        const ui::Column::Content words = [&](ui::Column& own) { write_condition(own, card); };
        if (gui.is_tall()) {
            words(column);
            column.gap(ui::space::small);
            ui::button_row(gui, column.take(ui::extent::control), buttons(index));
        } else {
            ui::Rect row = column.take(ui::height_of(gui, column.width() - buttons_width, words));
            const ui::Rect side = row.cut_right(buttons_width);
            ui::Column left(gui, row.origin(), row.w);
            words(left);
            ui::button_row(gui, side.centred({side.w - ui::space::medium, ui::extent::control}), buttons(index));
        }
        write_chart(column, card.worths);
        if (!card.worths.empty() && !can_grow(card)) {
            column.gap(ui::space::hair);
            column.text(whole_chart_words(card.condition),
                        ui::paragraph(ui::type::body, gui.skin().soft, ui::Align::start));
        }
    }

    std::vector<ui::Button> buttons(std::size_t index) {
        const ConditionCard& card = cards_[index];
        std::vector<ui::Button> row;
        if (can_grow(card)) {
            const ui::Look look = card.worths.size() <= card.needed ? ui::Look::primary : ui::Look::plain;
            row.push_back({.id = fill_id(index),
                           .label = tr("chart", "Fill in"),
                           .on_press = [this, card] { fill(card); },
                           .look = card.why_shut.empty() ? look : ui::Look::dormant,
                           .icon = "pencil",
                           .name = tr("Fill in the chart of {condition}").with("condition", card.title)});
        }
        row.push_back(link(fmt::format("lab-{}", index + 1), tr("Lab"), "flask",
                           [this, skill = card.skill] { return lab_scene(*app_, skill, {}); }));
        row.back().name = tr("Lab: {name}").with("name", card.title);
        return row;
    }

    void fill(const ConditionCard& card) {
        if (!card.why_shut.empty()) {
            app_->context.refuse(card.why_shut);
        } else if (!card.on_open || card.on_open()) {
            push(chart_scene(*app_, card.condition, card.needed));
        } else {
            pop();
        }
    }

    App* app_;
    Phrase advice_;
    std::function<std::vector<ConditionCard>()> deal_;
    std::vector<ConditionCard> cards_;
};

} // namespace

ScenePtr charts_scene(App& app, Phrase advice, std::function<std::vector<ConditionCard>()> deal) {
    return std::make_unique<ChartsScene>(app, std::move(advice), std::move(deal));
}

ScenePtr board_charts_scene(App& app, const nim::Setup& setup) {
    return charts_scene(app, charts_advice(),
                        [&app, setup] { return with_notes(cards_of(setup), app.progress.get()); });
}

ScenePtr notebook_charts_scene(App& app) {
    return charts_scene(app, charts_advice(), [&app] {
        std::vector<ConditionCard> cards;
        for (const nim::Condition& condition : notebook_conditions(app.progress.get())) {
            cards.push_back(card_of(condition));
            cards.back().method = {};
        }
        return with_notes(std::move(cards), app.progress.get());
    });
}

ui::Button charts_button(std::function<void()> open, ui::Reach reach) {
    return {.id = "charts",
            .label = tr("Charts"),
            .on_press = std::move(open),
            .action = action::xray,
            .icon = "chart",
            .reach = reach};
}

} // namespace nim_game
