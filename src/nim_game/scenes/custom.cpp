#include "core/error.hpp"
#include "nim/boards.hpp"
#include "nim/names.hpp"
#include "nim/notation.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words.hpp"
#include "ui/fields.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

constexpr std::size_t form_rows = nim::max_organs + 1;
constexpr nim::Count most_offered_cap = 15;

/// The form only ever holds a playable setup: a change that would spoil it is refused, with the reason.
class CustomScene : public ui::Scene {
public:
    explicit CustomScene(App& app) : app_(&app), setup_(app.progress.get().custom) { set_focus("start"); }

    std::string_view name() const override { return "custom"; }
    bool is_overlay() const override { return true; }

    bool intercept(const ui::Event& event) override {
        const ui::KeyPress* press = std::get_if<ui::KeyPress>(&event);
        if (press == nullptr || (press->chord() != "Ctrl+C" && press->chord() != "Ctrl+V")) {
            return false;
        }
        press->key == "C" ? copy() : paste();
        return true;
    }

    void draw(ui::Gui& gui) override {
        ui::Rect room = ui::dialog(gui, gui.stage().centred({1220, 706}), "Custom game");
        const ui::Rect bar = room.cut_bottom(60);
        ui::TextStyle style = ui::paragraph(20, is_refusal_ ? ui::Color{0xffb3a7} : ui::palette::mint);
        style.verbatim = is_quoted_;
        gui.text(message_.empty() ? nim::make_rule(setup_.variant)->summary() : message_,
                 room.cut_bottom(58).inset(0, 3), style);
        const std::vector<ui::Rect> columns = room.columns(2, 24);
        draw_organs(gui, columns[0].rows(form_rows, 6));
        draw_rules(gui, columns[1].rows(form_rows, 6));
        ui::button_row(gui, bar,
                       {{"back", "Back", [this] { pop(); }, ui::Look::plain, ui::action::back},
                        {.id = "start",
                         .label = "Start",
                         .on_press = [this] { start(); },
                         .look = ui::Look::primary,
                         .least_width = 240},
                        {.id = "copy", .label = "Copy", .on_press = [this] { copy(); }, .icon = "copy"},
                        {.id = "paste", .label = "Paste", .on_press = [this] { paste(); }, .icon = "paste"}});
    }

private:
    void draw_organs(ui::Gui& gui, const std::vector<ui::Rect>& rows) {
        const std::shared_ptr<const nim::Rule> rule = nim::make_rule(setup_.variant);
        ui::chooser(gui, {"organs", "Organs", rows[0]}, std::to_string(setup_.piles.size()), [this](int step) {
            change([step](nim::Setup& setup) {
                setup.piles.resize(ui::cycled(setup.piles.size() - 1, step, nim::max_organs) + 1, 3);
            });
        });
        for (std::size_t organ = 0; organ < nim::max_organs; ++organ) {
            ui::Rect row = rows[organ + 1];
            const ui::Rect picture = row.cut_left(68);
            const OrganLook look = organ_look(*rule, organ);
            if (organ >= setup_.piles.size()) {
                draw_organ(gui, picture, look.art, "blink", organ, ui::Duotone{{0x2e142b}, {0x572345}});
                gui.box(row, 15, ui::palette::none, {ui::palette::raised, 3});
                continue;
            }
            draw_organ(gui, picture, look.art, setup_.piles[organ] == 0 ? "drained" : "content", organ);
            const auto set = [this, organ](int drops) {
                change([=](nim::Setup& setup) { setup.piles[organ] = static_cast<nim::Count>(drops); });
            };
            ui::slider(gui, {fmt::format("drops-{}", organ + 1), look.name, row}, static_cast<int>(setup_.piles[organ]),
                       {0, static_cast<int>(nim::max_drops), 1}, set, "");
        }
    }

    void draw_rules(ui::Gui& gui, const std::vector<ui::Rect>& rows) {
        const nim::Variant& variant = setup_.variant;
        draw_presets(gui, rows[0]);
        ui::chooser(gui, {"rule", "Rule", rows[1]}, nim::make_rule({variant.kind})->name(),
                    [this](int step) { change_rule(step); });
        ui::toggle(gui, {"misere", "Poisoned Drop: the last drop loses", rows[2]}, variant.misere,
                   [this](bool on) { change([on](nim::Setup& setup) { setup.variant.misere = on; }); });
        ui::chooser(gui, {"cap", "Take at most", rows[3]},
                    variant.max_take ? std::to_string(*variant.max_take) : "Any number",
                    [this](int step) { change_cap(step); });
        ui::chooser(gui, {"opponent", "Opponent", rows[4]}, opponent_name(setup_.opponent), [this](int step) {
            change([step](nim::Setup& setup) { setup.opponent = next_opponent(setup, step); });
        });
        draw_portrait(gui, ui::Rect::around(rows[4].at(0.33F, 0.48F), {58, rows[4].h - 4}), setup_.opponent);
        ui::either(
            gui, {"starter", "", rows[5]}, {"Go first", "Go second"}, setup_.starter == nim::Side::opponent,
            [this](bool later) {
                change([later](nim::Setup& setup) { setup.starter = later ? nim::Side::opponent : nim::Side::player; });
            });
        ui::Rect line{rows[6].x, rows[6].y + 4, rows[6].w, rows[7].bottom() - rows[6].y - 4};
        gui.box(line, 15, ui::Color{0x0a211f}, {ui::palette::ink, 3});
        line = line.inset(16, 8);
        gui.text("Copy this line to share the board", line.cut_top(30), ui::caption(17, ui::Color{0xb9e0de}));
        ui::TextStyle style = ui::paragraph(24, ui::palette::mint);
        style.verbatim = true;
        gui.text(nim::setup_line(setup_), line, style);
    }

    void draw_presets(ui::Gui& gui, const ui::Rect& row) {
        const auto preset = [this](std::string id, std::string label, const nim::Counts& piles, bool misere) {
            const auto apply = [this, piles, misere] {
                app_->context.play("select");
                change([&](nim::Setup& setup) {
                    setup.piles = piles.empty() ? nim::random_board(setup.variant, app_->random) : piles;
                    setup.variant = piles.empty() ? setup.variant : nim::Variant{.misere = misere};
                });
            };
            return ui::Button{.id = std::move(id),
                              .label = std::move(label),
                              .on_press = apply,
                              .reach = ui::Reach::list,
                              .size = 21,
                              .least_width = 126};
        };
        ui::button_row(gui, row,
                       {preset("classic", "Classic", nim::Setup{}.piles, false),
                        preset("3-5-7", "3-5-7", {3, 5, 7}, false),
                        preset("marienbad", "Marienbad", {1, 3, 5, 7}, true), preset("random", "Random", {}, false)});
    }

    /// The rest of the form gives way to a new rule.
    void change_rule(int step) {
        const auto place =
            std::ranges::find(nim::selectable_rules, setup_.variant.kind) - nim::selectable_rules.begin();
        const nim::RuleKind kind =
            nim::selectable_rules.at(ui::cycled(static_cast<std::size_t>(place), step, nim::selectable_rules.size()));
        change([kind](nim::Setup& setup) {
            setup.variant = {kind};
            setup.piles = nim::fitted_board(setup.piles, setup.variant);
            setup.opponent = fault_in(setup) ? nim::Opponent::nim : setup.opponent;
        });
    }

    void change_cap(int step) {
        const std::size_t now =
            static_cast<std::size_t>(std::min(setup_.variant.max_take.value_or(0), most_offered_cap));
        const nim::Count cap = ui::cycled(now, step, most_offered_cap + 1);
        change([cap](nim::Setup& setup) { setup.variant.max_take = cap == 0 ? std::nullopt : std::optional(cap); });
    }

    void change(const std::function<void(nim::Setup&)>& edit) {
        nim::Setup changed = setup_;
        edit(changed);
        if (const std::optional<std::string> fault = fault_in(changed)) {
            refuse("That cannot be played: " + *fault + ".", false);
            return;
        }
        setup_ = changed;
        tell("");
        app_->progress.change([changed](Progress& progress) { progress.custom = changed; });
    }

    void copy() {
        if (app_->context.devices.clipboard.set_text(nim::setup_line(setup_))) {
            tell("Copied. Anyone can paste that line here to get the same board.");
            app_->context.play("select");
        } else {
            refuse("The clipboard is not available. The line can be copied by hand.", false);
        }
    }

    void paste() {
        try {
            const nim::Setup pasted = nim::parse_setup_line(app_->context.devices.clipboard.text());
            change([&](nim::Setup& setup) { setup = pasted; });
            tell("Pasted.");
            app_->context.play("select");
        } catch (const core::InputError& error) {
            refuse(fmt::format("That is not a board: {}.", error.what()), true);
        }
    }

    void tell(std::string message) {
        message_ = std::move(message);
        is_refusal_ = false;
        is_quoted_ = false;
    }

    void refuse(std::string message, bool quotes_the_player) {
        if (message != message_) {
            app_->context.play("refuse");
        }
        message_ = std::move(message);
        is_refusal_ = true;
        is_quoted_ = quotes_the_player;
    }

    void start() {
        app_->xray = false;
        replace(play_scene(*app_, app_->new_game(setup_, Mode::custom)));
    }

    App* app_;
    nim::Setup setup_;
    std::string message_;
    bool is_refusal_ = false;
    bool is_quoted_ = false;
};

} // namespace

ScenePtr custom_scene(App& app) {
    return std::make_unique<CustomScene>(app);
}

} // namespace nim_game
