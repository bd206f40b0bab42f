#include "core/error.hpp"
#include "nim/boards.hpp"
#include "nim/names.hpp"
#include "nim/notation.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/rules.hpp"
#include "nim_game/words/sides.hpp"
#include "ui/fields.hpp"
#include "ui/text_field.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

constexpr std::size_t form_rows = nim::max_organs + 1;
constexpr nim::Count most_offered_cap = 15;
constexpr std::size_t most_line_letters = 1024;

/// The form only ever holds a playable setup: a change that would spoil it is refused, with the reason.
class CustomScene : public ui::Scene {
public:
    explicit CustomScene(App& app)
        : app_(&app), setup_(app.progress.get().custom), line_(app.context, *this,
                                                               {.id = "line",
                                                                .label = tr("A board, such as 3-5-7"),
                                                                .content = ui::TextField::Content::setup,
                                                                .most_letters = most_line_letters,
                                                                .on_change = [this] { read_line(); },
                                                                .on_enter = [this] { start(); }}) {
        line_.set_text(nim::setup_line(setup_));
        set_focus("start");
    }

    std::string_view name() const override { return "custom"; }
    bool is_overlay() const override { return true; }

    void draw(ui::Gui& gui) override {
        ui::Rect room = ui::dialog(gui, gui.stage().centred({1220, 706}), tr("Custom game"));
        const ui::Rect bar = room.cut_bottom(60);
        ui::TextStyle style = ui::paragraph(20, refusal_.empty() ? ui::palette::mint : ui::palette::refusal);
        gui.text(refusal_.empty() ? rule_summary(setup_.variant) : refusal_, room.cut_bottom(58).inset(0, 3), style);
        const std::vector<ui::Rect> columns = room.columns(2, 24);
        draw_organs(gui, columns[0].rows(form_rows, 6));
        draw_rules(gui, columns[1].rows(form_rows, 6));
        ui::button_row(gui, bar,
                       {{"back", tr("Back"), [this] { pop(); }, ui::Look::plain, ui::action::back},
                        {.id = "start",
                         .label = tr("Start"),
                         .on_press = [this] { start(); },
                         .look = line_is_bad_ ? ui::Look::dormant : ui::Look::primary,
                         .least_width = 240},
                        line_.copy_button(),
                        line_.paste_button()});
    }

private:
    void draw_organs(ui::Gui& gui, const std::vector<ui::Rect>& rows) {
        const std::shared_ptr<const nim::Rule> rule = nim::make_rule(setup_.variant);
        ui::chooser(gui, {"organs", tr("Organs"), rows[0]}, numeral(setup_.piles.size()), [this](int step) {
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
                       {0, static_cast<int>(nim::max_drops), 1}, set, ui::Unit::none);
        }
    }

    void draw_rules(ui::Gui& gui, const std::vector<ui::Rect>& rows) {
        const nim::Variant& variant = setup_.variant;
        draw_presets(gui, rows[0]);
        ui::chooser(gui, {"rule", tr("Rule"), rows[1]}, nim::make_rule({variant.kind})->name(),
                    [this](int step) { change_rule(step); });
        ui::toggle(gui, {"misere", tr("Poisoned Drop: the last drop loses"), rows[2]}, variant.misere,
                   [this](bool on) { change([on](nim::Setup& setup) { setup.variant.misere = on; }); });
        ui::chooser(gui, {"cap", tr("Take at most"), rows[3]},
                    variant.max_take ? numeral(*variant.max_take) : tr("Any number"),
                    [this](int step) { change_cap(step); });
        ui::chooser(gui, {"opponent", tr("Opponent"), rows[4]}, name_of(who_is(setup_.opponent)), [this](int step) {
            change([step](nim::Setup& setup) { setup.opponent = next_opponent(setup, step); });
        });
        draw_portrait(gui, ui::Rect::around(rows[4].at(0.33F, 0.48F), {58, rows[4].h - 4}), setup_.opponent);
        ui::either(
            gui, {.id = "starter", .rect = rows[5], .name = tr("Who starts")}, {tr("Go first"), tr("Go second")},
            setup_.starter == nim::Side::opponent, [this](bool later) {
                change([later](nim::Setup& setup) { setup.starter = later ? nim::Side::opponent : nim::Side::player; });
            });
        ui::Rect line{rows[6].x, rows[6].y, rows[6].w, rows[7].bottom() - rows[6].y};
        line_.draw(gui, line.cut_bottom(62).inset(4, 0));
        gui.text(tr("The board as a line, to type or to share"), line.inset(10, 8).moved({0, -1}),
                 ui::caption(18, ui::palette::soft, ui::Align::start));
    }

    void draw_presets(ui::Gui& gui, const ui::Rect& row) {
        const auto preset = [this](std::string id, Phrase label, const nim::Counts& piles, bool misere) {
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
                       {preset("classic", tr("board", "Classic"), nim::Setup{}.piles, false),
                        preset("3-5-7", pattern_words({3, 5, 7}), {3, 5, 7}, false),
                        preset("marienbad", tr("board", "Marienbad"), {1, 3, 5, 7}, true),
                        preset("random", tr("board", "Random"), {}, false)});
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
        if (const std::optional<Phrase> fault = fault_in(changed)) {
            refuse(tr("That cannot be played: {cause}.").with("cause", *fault));
            return;
        }
        adopt(changed);
        line_.set_text(nim::setup_line(changed));
    }

    void adopt(const nim::Setup& setup) {
        setup_ = setup;
        refusal_ = {};
        line_is_bad_ = false;
        app_->progress.change([setup](Progress& progress) { progress.custom = setup; });
    }

    /// The form follows the line as it is typed, and waits while that is no board.
    void read_line() {
        try {
            adopt(nim::parse_setup_line(line_.text()));
        } catch (const core::InputError& error) {
            refusal_ = tr("That is not a board: {cause}.").with("cause", error.cause());
            if (!line_is_bad_) {
                app_->context.announce(ui::Topic::refusal, refusal_);
            }
            line_is_bad_ = true;
        }
    }

    void refuse(Phrase why) {
        app_->context.announce(ui::Topic::refusal, why);
        if (why != refusal_) {
            app_->context.play("refuse");
        }
        refusal_ = std::move(why);
    }

    void start() {
        if (line_is_bad_) {
            read_line();
            app_->context.announce(ui::Topic::refusal, refusal_);
            app_->context.play("refuse");
            set_focus("line");
            return;
        }
        app_->xray = false;
        replace(started_game(*app_, setup_, {Mode::custom}));
    }

    App* app_;
    nim::Setup setup_;
    ui::TextField line_;
    Phrase refusal_;
    bool line_is_bad_ = false;
};

} // namespace

ScenePtr custom_scene(App& app) {
    return std::make_unique<CustomScene>(app);
}

} // namespace nim_game
