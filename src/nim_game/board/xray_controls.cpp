#include "nim_game/board/xray_controls.hpp"

#include "nim_game/actions.hpp"
#include "nim_game/board/bar.hpp"
#include "nim_game/board/xray_chooser.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/rules.hpp"

#include <algorithm>
#include <utility>

namespace nim_game {
namespace {

XraySwitch opening_switch(const App& app, const Origin& origin) {
    const nim::XrayTerms terms = app.xray_terms(origin);
    const bool is_on = terms.at_first != nim::XrayStrength::none;
    XraySwitch xray{.on = is_on, .strength = is_on ? terms.at_first : terms.strongest};
    // A verdict costs a level's heart or a task's star, so the switch alone never brings one.
    if (!xray.on && (app.level_of(origin) != nullptr || origin.mode == Mode::task)) {
        xray.strength = std::min(xray.strength, nim::XrayStrength::bags);
    }
    return xray;
}

} // namespace

void reset_xray(App& app, const Origin& origin) {
    app.xray = opening_switch(app, origin);
}

XrayControls::XrayControls(App& app, const Origin& origin, const nim::Match& match, std::function<void()> on_change)
    : app_(&app), match_(&match), strongest_(app.xray_terms(origin).strongest),
      usual_(opening_switch(app, origin).strength), on_change_(std::move(on_change)),
      seen_(nim::organ_counts(match.position())) {}

nim::XrayStrength XrayControls::shown() const {
    return std::min(app_->xray.shown(), strongest_);
}

Phrase XrayControls::finding(const nim::Position& position) const {
    if (shown() < nim::XrayStrength::bags) {
        return {};
    }
    return finding_words(nim::xray(match_->rule(), position, position), position);
}

void XrayControls::show_bags() {
    app_->xray.on = app_->xray.on || std::min(app_->xray.strength, strongest_) >= nim::XrayStrength::bags;
}

std::vector<ui::Button> XrayControls::buttons(const ui::Canvas& canvas, ui::Scene& scene, ui::Reach reach) {
    if (!is_offered()) {
        return {};
    }
    ui::Button power = xray_button(app_->context, app_->xray.on, reach);
    power.on_press = [this, flip = power.on_press] {
        flip();
        app_->xray.strength = app_->xray.strength == nim::XrayStrength::none ? usual_ : app_->xray.strength;
        changed();
    };
    const auto open_chooser = [this, &scene] {
        XrayChoice choice{.strongest = strongest_, .shown = shown(), .choose = [this](nim::XrayStrength strength) {
                              choose(strength);
                          }};
        if (!app_->xray.marks.empty()) {
            choice.rub_out = [this] {
                app_->xray.rub_out();
                app_->context.play("unmark");
            };
        }
        scene.push(xray_chooser_scene(std::move(choice)));
    };
    return {std::move(power),
            {.id = "strength",
             .label = canvas.is_small() ? Phrase() : tr("X-ray", "Strength"),
             .on_press = open_chooser,
             .action = action::strength,
             .icon = "sliders",
             .reach = reach,
             .name = tr("X-ray strength")}};
}

Scratch XrayControls::scratch(ui::Reach reach) {
    return {.marks = app_->xray.marks,
            .rebuilt = app_->xray.rebuilt,
            .toggle = [this](ScratchMarks::value_type cell) { toggle(cell); },
            .reach = reach};
}

void XrayControls::follow(const nim::Position& position) {
    const nim::Counts drops = nim::organ_counts(position);
    // A map's marks are squares, which hold for the whole game.
    if (drops == seen_ || match_->rule().lens().counting == nim::Counting::pairs) {
        return;
    }
    const ScratchMarks before = app_->xray.marks;
    std::erase_if(app_->xray.marks, [&](const ScratchMarks::value_type& cell) {
        const std::size_t organ = static_cast<std::size_t>(cell.first);
        return drops[organ] != seen_[organ] && drops[organ] != scratch_sum(before, organ);
    });
    app_->xray.rebuilt.reset();
    seen_ = drops;
}

void XrayControls::choose(nim::XrayStrength strength) {
    app_->xray.strength = strength;
    app_->xray.on = strength != nim::XrayStrength::none;
    app_->context.play(app_->xray.on ? "xray" : "back");
    changed();
}

void XrayControls::toggle(ScratchMarks::value_type cell) {
    ScratchMarks& marks = app_->xray.marks;
    const std::size_t organ = static_cast<std::size_t>(cell.first);
    const bool was_right = organ < seen_.size() && scratch_sum(marks, organ) == seen_[organ];
    app_->xray.rebuilt = was_right || app_->xray.rebuilt == organ ? std::optional(organ) : std::nullopt;
    const bool is_filled = marks.erase(cell) == 0;
    if (is_filled) {
        marks.insert(cell);
    }
    app_->context.play(is_filled ? "zip" : "unmark");
    if (match_->rule().lens().counting != nim::Counting::pairs) {
        app_->context.announce(ui::Topic::notice, trn("{organ}: the bags hold {count}.",
                                                      "{organ}: the bags hold {count}.", scratch_sum(marks, organ))
                                                      .with("organ", organ_look(match_->rule(), organ).name));
    }
}

void XrayControls::changed() {
    if (const Phrase found = finding(match_->position()); !found.empty()) {
        app_->context.announce(ui::Topic::notice, core::headed(tr("X-ray", "Now"), found));
    }
    on_change_();
}

} // namespace nim_game
