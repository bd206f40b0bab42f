#include "nim_game/actions.hpp"
#include "nim_game/board/help_pages.hpp"
#include "nim_game/board/miniature.hpp"
#include "nim_game/charts/cards.hpp"
#include "nim_game/menus/art_sizes.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/organs.hpp"
#include "ui/scenes/page.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

constexpr ui::Size picture_size{300, 190};
constexpr ui::Color snapshot_ground{0x1d5f66};
constexpr ui::Color tape = palette::focus.faded(0.8F);
constexpr ui::Size tape_size{70, 18};

/// A small organ's row, with one letter for each drop: full, marked or ghost.
void draw_sample(ui::Gui& gui, ui::Rect rect, std::string_view organ, std::string_view drops) {
    const bool marked = drops.find('m') != std::string_view::npos;
    gui.box(rect, ui::radius::control, palette::panel, {marked ? palette::focus : palette::ink, ui::line::thin});
    rect = rect.inset(space::hair + ui::line::fine);
    draw_organ(gui, rect.cut_left(rect.h * organ_size.w / organ_size.h), organ, "content", 0);
    const std::vector<ui::Rect> cells = rect.inset(ui::line::fine, space::hair).columns(5, ui::line::fine);
    for (std::size_t index = 0; index < drops.size(); ++index) {
        const ui::Rect place = cells[index].fitted(drop_size);
        if (drops[index] == 'm') {
            draw_drop(gui, "marked", place.moved({0, -space::hair}));
        } else {
            draw_drop(gui, drops[index] == 'f' ? "full" : "ghost", place);
        }
    }
}

/// A move that the rule allows in an organ, with `letter` for each drop that it takes.
std::string sample_move(const nim::Grip& grip, std::size_t drops, std::size_t take, char letter) {
    take = static_cast<std::size_t>(std::min<nim::Count>(take, grip.anywhere ? 2 : grip.most.value_or(take)));
    return std::string(drops, 'f').replace(drops - take - (grip.anywhere ? 1 : 0), take, take, letter);
}

void draw_marking(ui::Gui& gui, const ui::Rect& area, const nim::Rule& rule) {
    const std::vector<ui::Rect> rows = area.rows(2, space::small);
    const nim::Grip grip = rule.grip(0);
    draw_sample(gui, rows[0], organ_look(rule, 0).art, sample_move(grip, 5, 3, 'm'));
    draw_sample(gui, rows[1], organ_look(rule, 1).art, sample_move(grip, 4, grip.both ? 3 : 0, 'm'));
    const ui::Point tip = rows[0].at(0.64F, 0.68F) + ui::Point{0, 3 * ui::wave(gui.idle_time(), 0.9)};
    const float side = rows[0].h * 0.6F;
    gui.sprite("icon/hand", {tip.x - side * 0.4F, tip.y, side, side});
}

void draw_answer(ui::Gui& gui, const ui::Rect& area, const nim::Rule& rule, nim::Opponent opponent) {
    const std::vector<ui::Rect> rows = area.rows(2, space::small);
    draw_portrait(gui, rows[0].inset(0, -space::small), opponent, DoctorFace::gloat);
    draw_sample(gui, rows[1], organ_look(rule, 1).art, sample_move(rule.grip(1), 4, 2, 'g'));
}

void draw_winning(ui::Gui& gui, const ui::Rect& area) {
    draw_heart(gui, heart_standing(area.at(0.33F, 0.97F), area.h * 1.05F),
               {HeartFace::cheer, HeartArms::cheer, resting_beat(gui)});
    gui.sprite("prop/trophy", ui::Rect::around(area.at(0.8F, 0.66F), {area.w, area.h * 0.66F}).fitted(trophy_size));
}

void draw_losing(ui::Gui& gui, const ui::Rect& area) {
    draw_heart(gui, heart_standing(area.at(0.33F, 0.97F), area.h * 1.05F),
               {HeartFace::worried, HeartArms::ready, resting_beat(gui)});
    draw_drop(gui, "poison", ui::Rect::around(area.at(0.8F, 0.6F), {area.w, area.h * 0.66F}).fitted(drop_size));
}

struct Step {
    Phrase title;
    Phrase text;
    std::function<void(ui::Gui&, const ui::Rect&)> illustrate;
};

using Steps = std::array<Step, 3>;

Phrase marking_words(const nim::Variant& variant) {
    switch (variant.kind) {
    case nim::RuleKind::staircase: return tr("Mark drops in one chamber. They are pumped one up, or out of the top.");
    case nim::RuleKind::wythoff: return tr("Mark any number in one organ, or the same number in both.");
    case nim::RuleKind::kayles: return tr("Mark one drop, or two side by side. They can be anywhere.");
    case nim::RuleKind::mixed:
        return tr("Pick one organ. Take any number from the first, up to 3 from the second, or 1 or 2 side by side "
                  "from the third.");
    default: break;
    }
    if (variant.max_take) {
        return trn("Mark at most {count}, in one organ. Then end your turn.",
                   "Mark at most {count}, all in one organ. Then end your turn.", *variant.max_take);
    }
    return tr("Mark as many as you like, all in one organ. Then end your turn.");
}

Step ending_step(const nim::Variant& variant) {
    if (variant.misere) {
        return {tr("3. Last drop loses"), tr("It is poisoned! Make the other side take it."), draw_losing};
    }
    return {variant.kind == nim::RuleKind::staircase ? tr("3. Last pump wins") : tr("3. Last drop wins"),
            tr("There is a trick. Story mode will teach it to you."), draw_winning};
}

Steps steps_of(const nim::Setup& setup) {
    const std::shared_ptr<const nim::Rule> rule = nim::make_rule(setup.variant);
    return {{{tr("1. Rescue drops"), marking_words(setup.variant),
              [rule](ui::Gui& gui, const ui::Rect& area) { draw_marking(gui, area, *rule); }},
             {tr("2. Take turns"), tr("The other side plays by the same rule."),
              [rule, opponent = setup.opponent](ui::Gui& gui, const ui::Rect& area) {
                  draw_answer(gui, area, *rule, opponent);
              }},
             ending_step(setup.variant)}};
}

Phrase controls(const ui::Gui& gui) {
    const auto key = [&](std::string_view action) { return gui.hint(action).name; };
    if (gui.context().device == ui::Device::touch) {
        return tr("Tap a drop to mark it and all after it, or drag across drops. Tap the first marked drop to put it "
                  "back. Then tap the button below the board to end the turn.");
    }
    if (gui.context().device == ui::Device::pad) {
        return tr("Up and Down choose an organ. Left marks a drop, Right puts one back. {button} ends the turn.")
            .with("button", key(action::end_turn));
    }
    // Translators: each placeholder is the name of a key.
    return tr("Click a drop to mark it and all after it; right-click to put one back. Or press the organ's key "
              "({first}, {second}, {third}...) to mark, {back} to put back and {end} to end the turn.")
        .with("first", key(action::organs[0]))
        .with("second", key(action::organs[1]))
        .with("third", key(action::organs[2]))
        .with("back", key(action::fewer))
        .with("end", key(action::end_turn));
}

/// A photograph, taped to the page.
void draw_snapshot(ui::Gui& gui, const ui::Rect& rect, const Step& step) {
    gui.box(rect, ui::radius::small, snapshot_ground, {palette::ink, ui::line::usual});
    step.illustrate(gui, rect.inset(space::medium));
    gui.fill(ui::Rect::around(rect.at(0.5F, 0), tape_size), tape, ui::line::fine);
}

void write_step(ui::Column& column, const Step& step, ui::Align align) {
    const ui::Skin& skin = column.gui().skin();
    column.text(step.title, ui::heading(ui::type::label, skin.accent, align));
    column.gap(0);
    column.text(step.text, ui::paragraph(ui::type::body, skin.text, align));
}

void draw_steps_down(ui::Column& column, const Steps& all) {
    const ui::Size picture = picture_size * std::min(1.0F, column.width() / 2 / picture_size.w);
    for (const Step& step : all) {
        column.beside(
            picture, [&](ui::Rect rect) { draw_snapshot(column.gui(), rect, step); },
            [&](ui::Column& rest) { write_step(rest, step, ui::Align::start); });
        column.gap(space::large);
    }
}

void draw_steps_across(ui::Column& column, const Steps& all) {
    ui::Gui& gui = column.gui();
    const ui::Size picture = picture_size * (gui.is_small() ? 0.76F : 1.12F);
    const auto draw_step = [&](ui::Column& own, const Step& step) {
        draw_snapshot(gui, own.take(picture.h).centred(picture), step);
        own.gap(space::small);
        write_step(own, step, ui::Align::centre);
    };
    const float width = (column.width() - 2 * space::large) / 3;
    float height = 0;
    for (const Step& step : all) {
        height = std::max(height, ui::height_of(gui, width, [&](ui::Column& own) { draw_step(own, step); }));
    }
    const std::vector<ui::Rect> places = column.take(height).columns(all.size(), space::large);
    for (std::size_t index = 0; index < all.size(); ++index) {
        ui::Column own(gui, places[index].origin(), width);
        draw_step(own, all.at(index));
    }
}

/// Each organ has a rule of its own, so the page has a card for each.
void draw_conditions_page(ui::Column& column, const nim::Setup& setup) {
    ui::Gui& gui = column.gui();
    const bool is_sum = setup.variant.kind == nim::RuleKind::conditions;
    column.text(is_sum
                    ? tr("Take turns to make one move in one organ. Whoever cannot move loses, even if drops are left.")
                    : tr("Take turns. The last drop wins."),
                ui::paragraph(ui::type::label, gui.skin().text));
    for (ConditionCard card : cards_of(setup)) {
        card.method = {};
        write_condition(column, card);
    }
    column.text(gui.context().device == ui::Device::pad
                    ? tr("Up and Down choose an organ. Left and Right step through its moves.")
                    : tr("Pick a drop to mark a move, or press the organ again and again to step through its moves."),
                ui::paragraph(ui::type::body, gui.skin().soft));
}

std::string_view icon_of(ui::Device device) {
    return device == ui::Device::touch || device == ui::Device::pad ? "hand" : "keyboard";
}

void draw_page(ui::Column& column, const Steps& steps, bool in_veins) {
    ui::Gui& gui = column.gui();
    column.gap(space::hair);
    if (gui.is_tall()) {
        draw_steps_down(column, steps);
    } else {
        draw_steps_across(column, steps);
    }
    // In a vein a press marks only one drop, as the sentence under its board says.
    if (in_veins) {
        return;
    }
    column.gap(space::small);
    gui.fill(column.take(ui::line::thin), gui.skin().raised);
    column.gap(space::small);
    column.beside(
        {ui::extent::control, ui::type::display},
        [&](ui::Rect rect) { ui::icon(gui, icon_of(gui.context().device), rect.inset(0, -space::small)); },
        [&](ui::Column& rest) {
            rest.text(controls(gui), ui::paragraph(ui::type::body, gui.skin().soft, ui::Align::start));
        });
}

} // namespace

ScenePtr rules_scene(const nim::Setup& setup) {
    if (nim::is_rare(setup.variant)) {
        return ui::page_scene("how-to-play", {.title = tr("How to play"), .prop = ui::Prop::notebook},
                              [setup](ui::Column& column) { draw_conditions_page(column, setup); });
    }
    return ui::page_scene("how-to-play",
                          {.title = tr("How to play"), .prop = ui::Prop::notebook, .width = ui::dialog_width::broad},
                          [steps = steps_of(setup), in_veins = setup.variant.kind == nim::RuleKind::kayles](
                              ui::Column& column) { draw_page(column, steps, in_veins); });
}

ScenePtr how_to_play_scene() {
    return rules_scene({});
}

ScenePtr task_scene(Phrase task, const nim::Setup& setup) {
    const auto content = [task = std::move(task), opening = nim::Match(setup)](ui::Column& column) {
        ui::Gui& gui = column.gui();
        const Step picture{
            .illustrate = [&](ui::Gui& own, const ui::Rect& area) { draw_miniature(own, area, opening); }};
        column.gap(space::medium);
        column.illustrated(
            picture_size, [&](ui::Rect rect) { draw_snapshot(gui, rect, picture); },
            [&](ui::Column& rest) {
                rest.text(task, ui::paragraph(ui::type::label, gui.skin().text, ui::Align::start));
            });
    };
    return ui::page_scene("task", {.title = tr("What to do"), .prop = ui::Prop::clipboard}, content);
}

} // namespace nim_game
