#include "nim_game/menus/conditions_form.hpp"

#include "nim/editing.hpp"
#include "nim_game/board/miniature.hpp"
#include "nim_game/scenery/labels.hpp"
#include "nim_game/words/conditions.hpp"
#include "nim_game/words/organs.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

constexpr std::array offered_ailments{nim::Ailment::plain,      nim::Ailment::capped, nim::Ailment::subtract,
                                      nim::Ailment::kayles,     nim::Ailment::dawson, nim::Ailment::grundy,
                                      nim::Ailment::capillaries};
constexpr nim::Count offered_amounts = 7;

class ConditionsForm final : public ui::Scene {
public:
    ConditionsForm(App& app, const nim::Setup& setup, std::function<Phrase(const nim::Setup&)> change)
        : app_(&app), setup_(&setup), change_(std::move(change)) {
        set_focus("condition-1");
    }

    std::string_view name() const override { return "conditions"; }
    bool is_overlay() const override { return true; }

    void draw(ui::Gui& gui) override {
        ui::filled_dialog(
            gui,
            {.title = tr("Conditions"),
             .prop = ui::Prop::clipboard,
             .width = ui::dialog_width::broad,
             .buttons = {done_button()}},
            [&](ui::Rect room) {
                const ui::Rect picture = gui.is_tall() ? room.cut_top(room.h * 0.22F) : room.cut_right(room.w * 0.34F);
                gui.is_tall() ? room.cut_top(ui::space::medium) : room.cut_right(ui::space::large);
                ui::panel(gui, picture);
                const ui::Rect inside = picture.inset(ui::space::medium);
                // Any higher, and long rows would wrap to fill it.
                const float height = 90 * static_cast<float>(setup_->piles.size());
                draw_miniature(gui, inside.centred({inside.w, std::min(inside.h, height)}), nim::Match(*setup_));
                ui::scrolled(gui, "organs", room, [&](ui::Column& column) {
                    for (std::size_t organ = 0; organ < setup_->piles.size(); ++organ) {
                        write_organ(column, organ);
                    }
                });
            });
    }

private:
    nim::Condition condition_at(std::size_t organ) const {
        const std::vector<nim::Condition> conditions = nim::conditions_of(setup_->variant, setup_->piles.size());
        return conditions.empty() ? nim::Condition{} : conditions[organ];
    }

    void write_organ(ui::Column& column, std::size_t organ) {
        ui::Gui& gui = column.gui();
        const nim::Condition condition = condition_at(organ);
        const Phrase name = organ_look(*nim::make_rule(setup_->variant), organ).name;
        ui::chooser(
            gui,
            {.id = fmt::format("condition-{}", organ + 1), .label = name, .rect = column.take(ui::field_height(gui))},
            name_of(condition.ailment), [=, this](int step) {
                const auto place = std::ranges::find(offered_ailments, condition.ailment) - offered_ailments.begin();
                give(organ, nim::usual_condition(offered_ailments.at(
                                ui::cycled(static_cast<std::size_t>(place), step, offered_ailments.size()))));
            });
        column.gap(ui::space::small);
        offer_ailments(column, organ, condition, name);
        if (condition.ailment == nim::Ailment::plain) {
            column.gap(ui::space::large);
            return;
        }
        column.gap(ui::space::hair);
        column.text(condition_words(condition), ui::paragraph(ui::type::body, gui.skin().soft));
        column.gap(ui::space::hair);
        if (condition.ailment == nim::Ailment::capillaries) {
            column.gap(ui::space::small);
            column.buttons({{.id = fmt::format("tree-{}", organ + 1),
                             .label = tr("Grow another tree"),
                             .on_press = [=, this] { give(organ, {.ailment = condition.ailment}); },
                             .icon = "dice"}});
        } else if (!condition.numbers.empty()) {
            offer_amounts(column, organ, condition, name);
        }
        column.gap(ui::space::large);
    }

    /// All that the chooser steps through, at a glance and one press away.
    void offer_ailments(ui::Column& column, std::size_t organ, const nim::Condition& condition, const Phrase& name) {
        const std::vector<ui::Rect> places =
            column.grid(offered_ailments.size(), {ui::extent::control, ui::extent::control}, ui::line::fine);
        for (std::size_t index = 0; index < places.size(); ++index) {
            const nim::Ailment ailment = offered_ailments.at(index);
            ui::button(column.gui(), places[index],
                       {.id = fmt::format("ailment-{}-{}", organ + 1, index + 1),
                        .on_press =
                            [=, this] {
                                if (ailment != condition_at(organ).ailment) {
                                    give(organ, nim::usual_condition(ailment));
                                }
                            },
                        .look = ailment == condition.ailment ? ui::Look::active : ui::Look::plain,
                        .icon = art_of(ailment),
                        .name = core::headed(name, name_of(ailment)),
                        .role = ui::Role::toggle});
        }
    }

    /// A cap is one of them, and a Prescription any.
    void offer_amounts(ui::Column& column, std::size_t organ, const nim::Condition& condition, const Phrase& name) {
        const std::vector<ui::Rect> places =
            column.grid(offered_amounts, {ui::extent::control, ui::extent::control}, ui::line::fine);
        for (nim::Count amount = 1; amount <= offered_amounts; ++amount) {
            const bool is_on = std::ranges::count(condition.numbers, amount) > 0;
            ui::button(column.gui(), places[static_cast<std::size_t>(amount - 1)],
                       {.id = fmt::format("amount-{}-{}", organ + 1, amount),
                        .label = numeral(amount),
                        .on_press = [=, this] { toggle(organ, condition, amount); },
                        .look = is_on ? ui::Look::active : ui::Look::plain,
                        .name = tr("{organ}: take {number}").with("organ", name).with("number", amount),
                        .role = ui::Role::toggle});
        }
    }

    void toggle(std::size_t organ, nim::Condition condition, nim::Count amount) {
        nim::Counts& numbers = condition.numbers;
        if (condition.ailment == nim::Ailment::capped) {
            numbers = {amount};
        } else if (std::erase(numbers, amount) == 0) {
            numbers.insert(std::ranges::lower_bound(numbers, amount), amount);
        }
        if (numbers.empty()) {
            app_->context.refuse(tr("A prescription needs at least one amount."));
        } else {
            give(organ, condition);
        }
    }

    void give(std::size_t organ, const nim::Condition& condition) {
        if (Phrase refusal = change_(nim::with_condition(*setup_, organ, condition, app_->random)); !refusal.empty()) {
            app_->context.notices.answer(std::move(refusal));
        }
    }

    App* app_;
    const nim::Setup* setup_;
    std::function<Phrase(const nim::Setup&)> change_;
};

} // namespace

ScenePtr conditions_form_scene(App& app, const nim::Setup& setup, std::function<Phrase(const nim::Setup&)> change) {
    return std::make_unique<ConditionsForm>(app, setup, std::move(change));
}

} // namespace nim_game
