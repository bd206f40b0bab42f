#include "nim_game/menus/board_form.hpp"

#include "core/error.hpp"
#include "nim/boards.hpp"
#include "nim/editing.hpp"
#include "nim/setup_line.hpp"
#include "nim_game/menus/conditions_form.hpp"
#include "nim_game/setups.hpp"
#include "nim_game/words/rules.hpp"
#include "ui/fields.hpp"

#include <algorithm>
#include <optional>

namespace nim_game {
namespace {

namespace space = ui::space;

constexpr std::size_t rule_rows = 7;
constexpr float row_gap = 6;
constexpr float least_wide_row = 50;
constexpr float start_width = 180;
constexpr float preset_width = 122;
constexpr nim::Count most_offered_cap = 15;
constexpr std::size_t most_line_letters = 1024;

/// A wide window shows the whole chart at once, in rows that need not be a finger's height.
float row_height(const ui::Canvas& canvas, float room) {
    if (canvas.is_small()) {
        return ui::field_height(canvas);
    }
    return std::max(least_wide_row, (room + row_gap) / (nim::max_organs + 1) - row_gap);
}

std::vector<ui::Rect> take_rows(ui::Column& column, std::size_t count, float height) {
    return column.take(static_cast<float>(count) * (height + row_gap) - row_gap).rows(count, row_gap);
}

} // namespace

BoardForm::BoardForm(App& app, nim::Setup setup, Phrase title, Phrase line_caption)
    : app_(&app), setup_(std::move(setup)), title_(std::move(title)), line_caption_(std::move(line_caption)),
      line_(app.context, *this,
            {.id = "line",
             .label = tr("A board, such as 3-5-7"),
             .content = ui::TextField::Content::setup,
             .most_letters = most_line_letters,
             .on_change = [this] { read_line(); },
             .on_enter = [this] { start(); }}) {
    line_.set_text(nim::setup_line(setup_));
    set_focus("start");
}

void BoardForm::draw(ui::Gui& gui) {
    ui::filled_dialog(
        gui, {.title = title_, .prop = ui::Prop::clipboard, .width = ui::dialog_width::broad, .buttons = buttons()},
        [&](ui::Rect room) {
            draw_verdict(gui, room);
            ui::scrolled(gui, "chart", room, [&](ui::Column& column) { draw_chart(column, room.h); });
        });
}

ui::Button BoardForm::start_button(Phrase label) {
    return {.id = "start",
            .label = std::move(label),
            .on_press = [this] { start(); },
            .look = line_is_bad_ ? ui::Look::dormant : ui::Look::primary,
            .least_width = start_width};
}

/// Cut from the foot of `room`, where it never scrolls away.
void BoardForm::draw_verdict(ui::Gui& gui, ui::Rect& room) const {
    const Phrase text = refusal_.empty() ? rule_summary(setup_.variant) : refusal_;
    const ui::TextStyle style = ui::paragraph(ui::type::body, refusal_.empty() ? gui.skin().text : gui.skin().accent);
    gui.text(text, room.cut_bottom(std::min(gui.height_of(text, room.w, style), room.h * 0.4F)), style);
    room.cut_bottom(space::medium);
}

/// The board beside its rules, or in a tall window above them.
void BoardForm::draw_chart(ui::Column& column, float room) {
    ui::Gui& gui = column.gui();
    const float height = row_height(gui, room);
    const std::size_t all_rows = 1 + nim::max_organs;
    if (gui.is_tall()) {
        draw_presets(column, height);
        // Organs that the board lacks are sketched in what room is left over.
        const float spare = room - column.height() - space::medium;
        const std::size_t fitting = static_cast<std::size_t>(std::max(0.0F, spare / (height + row_gap)));
        const std::size_t rows = std::clamp(fitting, 1 + setup_.piles.size() + rule_rows, all_rows + rule_rows);
        draw_organs(gui, take_rows(column, rows - rule_rows, height));
        column.gap(space::medium);
        draw_rules(gui, take_rows(column, rule_rows, height));
        return;
    }
    const std::vector<ui::Rect> halves = column.take(0).columns(2, space::large);
    ui::Column board(gui, halves[0].origin(), halves[0].w);
    ui::Column rules(gui, halves[1].origin(), halves[1].w);
    draw_organs(gui, take_rows(board, all_rows, height));
    draw_presets(rules, height);
    draw_rules(gui, take_rows(rules, rule_rows, height));
    column.gap(0);
    column.take(std::max(board.height(), rules.height()));
}

void BoardForm::draw_organs(ui::Gui& gui, const std::vector<ui::Rect>& rows) {
    const std::shared_ptr<const nim::Rule> rule = nim::make_rule(setup_.variant);
    ui::Rect head = rows[0];
    const ui::Rect conditions = head.cut_right(head.w * 0.42F);
    head.cut_right(row_gap);
    ui::chooser(gui, {.id = "organs", .rect = head, .name = tr("Organs")},
                trn("{count} organ", "{count} organs", setup_.piles.size()), [this](int step) {
                    change([step](nim::Setup& setup) {
                        nim::Counts piles = setup.piles;
                        piles.resize(ui::cycled(piles.size() - 1, step, nim::max_organs) + 1, 3);
                        setup = nim::with_piles(setup, std::move(piles));
                    });
                });
    ui::button(gui, conditions,
               {.id = "conditions",
                .label = tr("Conditions"),
                .on_press = [this] { open_conditions(); },
                .reach = ui::Reach::list,
                .size = ui::type::body});
    for (std::size_t organ = 0; organ + 1 < rows.size(); ++organ) {
        if (organ < setup_.piles.size()) {
            steppers_.draw(gui, rows[organ + 1], *rule, setup_.piles, organ, [this, organ](nim::Count drops) {
                nim::Counts piles = setup_.piles;
                piles[organ] = drops;
                change([&](nim::Setup& setup) { setup = nim::with_piles(setup, piles); });
            });
        } else {
            draw_missing_organ(gui, rows[organ + 1], *rule, organ);
        }
    }
}

void BoardForm::draw_rules(ui::Gui& gui, const std::vector<ui::Rect>& rows) {
    const nim::Variant& variant = setup_.variant;
    ui::chooser(gui, {.id = "rule", .label = tr("Rule"), .rect = rows[0]}, nim::make_rule(nim::bare(variant))->name(),
                [this](int step) { change_rule(step); });
    ui::toggle(gui, {.id = "misere", .label = tr("Poisoned Drop: the last drop loses"), .rect = rows[1]},
               variant.misere, [this](bool on) { change([on](nim::Setup& setup) { setup.variant.misere = on; }); });
    ui::chooser(gui, {.id = "cap", .label = tr("Take at most"), .rect = rows[2]},
                variant.max_take ? numeral(*variant.max_take) : tr("Any number"),
                [this](int step) { change_cap(step); });
    draw_players(gui, rows[3], rows[4]);
    ui::TextStyle style = ui::paragraph(ui::type::body, gui.skin().soft, ui::Align::start);
    style.valign = ui::Align::end;
    gui.text(line_caption_, rows[5].inset(space::small, ui::line::thin), style);
    line_.draw(gui, rows[6]);
}

void BoardForm::draw_starter(ui::Gui& gui, const ui::Rect& row) {
    ui::either(gui, {.id = "starter", .rect = row, .name = tr("Who starts")}, {tr("Go first"), tr("Go second")},
               setup_.starter == nim::Side::opponent, [this](bool later) {
                   change(
                       [later](nim::Setup& setup) { setup.starter = later ? nim::Side::opponent : nim::Side::player; });
               });
}

void BoardForm::draw_presets(ui::Column& column, float height) {
    const auto preset = [this](std::string id, Phrase label, const nim::Counts& piles, bool misere) {
        const auto apply = [this, piles, misere] {
            app_->context.play("select");
            change([&](nim::Setup& setup) {
                setup.piles = piles.empty() ? nim::random_board(setup.variant, app_->random) : piles;
                setup.variant = piles.empty() ? nim::with_trees(setup.variant, setup.piles, app_->random)
                                              : nim::Variant{.misere = misere};
            });
        };
        return ui::Button{.id = std::move(id),
                          .label = std::move(label),
                          .on_press = apply,
                          .size = ui::type::body,
                          .least_width = preset_width};
    };
    const std::vector<ui::Button> presets{preset("classic", tr("board", "Classic"), nim::Setup{}.piles, false),
                                          preset("3-5-7", pattern_words({3, 5, 7}), {3, 5, 7}, false),
                                          preset("marienbad", tr("board", "Marienbad"), {1, 3, 5, 7}, true),
                                          preset("random", tr("board", "Random"), {}, false)};
    const float needed = ui::button_bar_height(column.gui(), column.width(), presets);
    ui::button_bar(column.gui(), column.take(needed > ui::extent::control ? needed : height), presets);
    column.gap(row_gap);
}

// The form's own refusal would be hidden behind that page.
void BoardForm::open_conditions() {
    push(conditions_form_scene(*app_, setup_, [this](const nim::Setup& changed) {
        change([&](nim::Setup& setup) { setup = changed; });
        return refusal_;
    }));
}

// A rule may cut the board down or send the opponent away, which those that come after it need not.
void BoardForm::change_rule(int step) {
    const nim::Setup first = before_browsing_.value_or(setup_);
    change([&](nim::Setup& setup) {
        setup.piles = first.piles;
        setup.opponent = first.opponent;
        setup = nim::with_next_rule(setup, step);
    });
    before_browsing_ = first;
}

void BoardForm::change_cap(int step) {
    const std::size_t now = static_cast<std::size_t>(std::min(setup_.variant.max_take.value_or(0), most_offered_cap));
    const nim::Count cap = ui::cycled(now, step, most_offered_cap + 1);
    change([cap](nim::Setup& setup) { setup.variant.max_take = cap == 0 ? std::nullopt : std::optional(cap); });
}

void BoardForm::change(const std::function<void(nim::Setup&)>& edit) {
    nim::Setup changed = setup_;
    edit(changed);
    if (const std::optional<Phrase> fault = fault_in(changed)) {
        refuse(tr("That cannot be played: {cause}.").with("cause", *fault));
        return;
    }
    adopt(changed);
    line_.set_text(nim::setup_line(changed));
}

void BoardForm::adopt(const nim::Setup& board) {
    setup_ = suited(board);
    before_browsing_.reset();
    refusal_ = {};
    line_is_bad_ = false;
    adopted();
}

/// The form follows the line as it is typed, and waits while that is no board.
void BoardForm::read_line() {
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

void BoardForm::refuse(Phrase why) {
    app_->context.announce(ui::Topic::refusal, why);
    if (why != refusal_) {
        app_->context.play("refuse");
    }
    refusal_ = std::move(why);
}

void BoardForm::start() {
    if (line_is_bad_) {
        read_line();
        app_->context.refuse_aloud(refusal_);
        set_focus("line");
        return;
    }
    finish();
}

} // namespace nim_game
