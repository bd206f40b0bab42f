#include "nim_game/board/view.hpp"

#include "nim_game/actions.hpp"
#include "nim_game/board/conditions.hpp"
#include "nim_game/board/pipes.hpp"
#include "nim_game/board/poison.hpp"
#include "nim_game/board/xray_view.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenery/labels.hpp"
#include "nim_game/words/conditions.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/rules.hpp"
#include "nim_game/words/sides.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

struct PanelColors {
    ui::Color panel;
    ui::Color hovered;
    ui::Color marked;
    ui::Color glass;
    ui::Color marked_glass;
};

constexpr PanelColors usual_colors{palette::panel, {0x48203f}, palette::raised, {0x542343}, {0x7d2b4f}};
constexpr PanelColors poisoned_colors{poison_color::panel, poison_color::lit_panel, poison_color::lit_panel,
                                      poison_color::glass, poison_color::lit_glass};
constexpr ui::Duotone dimmed_organ{xray_color::organ.dark, {0x4a6c94}};
constexpr float large_count = 54;
constexpr float largest_hand = 54;

std::string_view mood_of(nim::Count drops, nim::Count at_first) {
    if (drops == 0) {
        return "drained";
    }
    return drops * 2 <= at_first ? "worried" : "content";
}

Phrase marked_note(const RowFacts& facts, bool pumps, bool roomy) {
    if (!roomy) {
        return pumps ? trn("Pumping {count}", "Pumping {count}", facts.marked)
                     : trn("Taking {count}", "Taking {count}", facts.marked);
    }
    if (pumps) {
        return trn("Pumping {count} of {total}", "Pumping {count} of {total}", facts.marked).with("total", facts.drops);
    }
    return trn("Taking {count} of {total}", "Taking {count} of {total}", facts.marked).with("total", facts.drops);
}

Phrase outlined_note(const BoardView& view, nim::Count drops, bool pumps, bool roomy) {
    if (!roomy) {
        return pumps ? trn("{count} pumped", "{count} pumped", drops) : trn("{count} taken", "{count} taken", drops);
    }
    const Party who = who_is(view.match.setup(), view.match.mover_at(view.shown - 1));
    return pumps ? pumping_note(who, drops) : taking_note(who, drops);
}

/// An organ's own rule. Empty if it is the usual one.
Phrase rule_note(const BoardView& view, const nim::Grip& grip, bool roomy) {
    if (grip.anywhere) {
        return grip.takes_pairs() ? tr("2 together") : tr("1, or 2 together");
    }
    if (grip.divides) {
        return roomy ? tr("Split unequally") : tr("organ's rule", "Split");
    }
    if (grip.is_listed) {
        return roomy ? grip_words(grip) : pattern_words(grip.amounts());
    }
    if (grip.rises) {
        return trn("At most {count}", "At most {count}", grip.most_from(view.position().front()));
    }
    return grip.most ? trn("At most {count}", "At most {count}", std::min(*grip.most, nim::max_drops)) : Phrase();
}

/// The longer wording where there is room for it.
Phrase note_of(const BoardView& view, const RowFacts& facts, const nim::Grip& grip, bool roomy) {
    if (facts.marked > 0) {
        return marked_note(facts, grip.pumps, roomy);
    }
    if (facts.is_marked) {
        return tr("organ", "Splitting");
    }
    // Under the rare rules the sentence below the board tells the last move, and the rule is needed here.
    if (facts.outlined > 0 && !nim::is_rare(view.match.setup().variant)) {
        return outlined_note(view, facts.outlined, grip.pumps, roomy);
    }
    if (facts.left > facts.drops) {
        return trn("Gets {count}", "Gets {count}", facts.left - facts.drops);
    }
    if (facts.drops == 0) {
        return tr("organ", "Empty");
    }
    if (facts.is_stuck) {
        return tr("organ", "No move left");
    }
    return facts.locked ? tr("organ", "Locked") : rule_note(view, grip, roomy);
}

void draw_key(ui::Gui& gui, std::size_t organ, ui::Rect room, ui::Color color) {
    const ui::KeyHint key = gui.hint(action::organs.at(organ));
    // To someone with a mouse it would read as a count. A long name, such as Backspace, has no room here.
    if (gui.context().device != ui::Device::pointer && !key.empty() && ui::keycap_width(gui, key) <= room.w) {
        ui::keycap(gui, key, room.cut_left(ui::keycap_width(gui, key)), color);
    }
}

class RowPainter {
public:
    RowPainter(ui::Gui& gui, const BoardLayout& layout, const BoardView& view, const BoardInput* input)
        : gui_(&gui), layout_(&layout), view_(&view), input_(input), facts_(row_facts(view, input)) {}

    void draw(std::size_t organ) {
        const RowLayout& row = layout_->rows[organ];
        const RowFacts& facts = facts_[organ];
        const bool hovered = add_control(organ);
        const bool lit = facts.is_marked || view_->chosen == organ;
        const float shaken = view_->refused == organ ? gui_->animation(view_->refused_at, 0.35) : 1;
        const ui::Point shake{7 * ui::hump(shaken * 5) * (1 - shaken), 0};
        if (layout_->xray) {
            draw_on_film(organ, lit);
        } else {
            draw_panel(organ, lit, hovered, shake);
        }
        const bool is_dimmed = layout_->is_bagged() && !row.is_bagged;
        const ui::Duotone tone = is_dimmed ? dimmed_organ : xray_color::organ;
        draw_organ(*gui_, row.organ.moved(shake), organ_look(view_->match.rule(), organ).art, facts.mood, organ,
                   layout_->xray ? std::optional(tone) : std::nullopt);
        draw_condition_badge(*gui_, row.organ.moved(shake), view_->match.rule(), organ);
        const ui::Color steady = is_dimmed ? xray_color::faint : palette::cream;
        const bool is_large = row.roomy || (!layout_->xray && row.count.h > 2 * large_count);
        gui_->text(numeral(facts.left), row.count,
                   ui::heading(is_large ? large_count : ui::type::display,
                               facts.left == facts.drops ? steady : palette::focus));
        if (view_->hinted == organ) {
            draw_hand(row.organ);
        }
    }

private:
    bool add_control(std::size_t organ) {
        if (input_ == nullptr) {
            return false;
        }
        const RowFacts& facts = facts_[organ];
        const nim::Rule& rule = view_->match.rule();
        const Phrase marks = facts.marked > 0 ? trn("{count} marked", "{count} marked", facts.marked) : Phrase();
        ui::Control control = board_control(*input_, organ, std::nullopt);
        control.rect = layout_->rows[organ].panel;
        control.name = organ_look(rule, organ).name;
        control.value = core::joined({contents_words(rule, view_->position(), organ), marks}, ", ");
        control.state = {.selected = facts.is_marked, .disabled = facts.locked || facts.drops == 0 || facts.is_stuck};
        return gui_->control(std::move(control)).hovered;
    }

    void draw_panel(std::size_t organ, bool lit, bool hovered, ui::Point shake) {
        const RowLayout& row = layout_->rows[organ];
        const RowFacts& facts = facts_[organ];
        const bool open = !facts.locked && facts.drops > 0 && !facts.is_stuck;
        const PanelColors& colors = view_->match.setup().variant.misere ? poisoned_colors : usual_colors;
        ui::Color fill = hovered && open ? colors.hovered : colors.panel;
        fill = facts.is_marked ? colors.marked : fill;
        const ui::Color glass =
            condition_glass(view_->match.rule(), organ).value_or(facts.is_marked ? colors.marked_glass : colors.glass);
        ui::panel(*gui_, row.panel.moved(shake), fill, {lit ? palette::focus : palette::ink, ui::line::usual});
        gui_->box(row.tube, std::min(row.tube.h * 0.3F, ui::radius::panel), glass, {palette::ink, ui::line::thin});
        if (row.note.w == 0) {
            draw_caption(organ);
        } else {
            draw_words(organ);
        }
    }

    /// With room for one word, the picture can stand for the name, but not for an organ's own rule.
    void draw_caption(std::size_t organ) {
        const nim::Rule& rule = view_->match.rule();
        const Phrase name = organ_look(rule, organ).name;
        const Phrase note = nim::is_rare(rule.variant()) ? rule_note(*view_, rule.grip(organ), false) : Phrase();
        ui::write_what_fits(*gui_, {note.empty() ? name : note, name}, layout_->rows[organ].name,
                            ui::heading(ui::type::body));
    }

    void draw_words(std::size_t organ) {
        const RowLayout& row = layout_->rows[organ];
        const RowFacts& facts = facts_[organ];
        ui::Rect name = row.name;
        const ui::Size room{name.w - (gui_->is_small() ? 0 : ui::extent::icon), name.h};
        const ui::Rect taken = gui_->text(organ_look(view_->match.rule(), organ).name, {name.x, name.y, room.w, room.h},
                                          ui::heading(ui::type::label, palette::cream, ui::Align::start));
        name.cut_left(taken.w + (row.roomy ? space::medium : space::hair));
        if (input_ != nullptr) {
            draw_key(*gui_, organ, name, palette::soft);
        }
        const nim::Grip grip = view_->match.rule().grip(organ);
        ui::write_what_fits(*gui_, {note_of(*view_, facts, grip, true), note_of(*view_, facts, grip, false)}, row.note,
                            ui::caption(row.roomy ? ui::type::body : ui::type::note,
                                        facts.left != facts.drops ? palette::focus : palette::soft,
                                        row.roomy ? ui::Align::end : ui::Align::start));
    }

    void draw_on_film(std::size_t organ, bool lit) {
        const RowLayout& row = layout_->rows[organ];
        const RowFacts& facts = facts_[organ];
        if (lit) {
            ui::Rect lit_part{row.panel.x, row.panel.y, row.organ.right() + ui::line::fine - row.panel.x, row.panel.h};
            lit_part.h = row.organ.x < row.tube.x ? lit_part.h : row.tube.y - lit_part.y;
            gui_->box(lit_part.inset(0, 1), ui::radius::small, palette::none, {palette::focus, ui::line::thin});
        }
        if (input_ != nullptr) {
            draw_key(*gui_, organ, row.name, xray_color::faint);
        }
        const nim::Count moved = facts.marked > 0 ? facts.marked : facts.outlined;
        if (row.is_bagged && moved > 0) {
            ui::Rect tray = row.note;
            gui_->text(
                verbatim(fmt::format("-{}", moved)), tray.cut_right(tray.w * 0.56F),
                ui::heading(ui::type::body, facts.marked > 0 ? palette::focus : palette::soft, ui::Align::start));
        }
    }

    /// A hint's hand stays within the organ's picture, which has words on every side.
    void draw_hand(const ui::Rect& picture) {
        const float side = std::min(largest_hand, 0.75F * std::min(picture.w, picture.h));
        const float nudge = side / 2 + ui::line::fine * (1 + ui::wave(gui_->idle_time(), 0.9));
        gui_->add(
            ui::Sprite{ui::Rect::around(picture.at(1, 1) - ui::Point{nudge, nudge}, {side, side}), "icon/hand", -45});
    }

    ui::Gui* gui_;
    const BoardLayout* layout_;
    const BoardView* view_;
    const BoardInput* input_;
    std::vector<RowFacts> facts_;
};

} // namespace

std::vector<RowFacts> row_facts(const BoardView& view, const BoardInput* input) {
    const nim::Counts drops = nim::organ_counts(view.position());
    const nim::Counts left = nim::organ_counts(view.left());
    const nim::Counts before = nim::organ_counts(view.match.position_at(view.shown - (view.outline_last ? 1 : 0)));
    const auto is_in = [](std::size_t organ, const nim::Position& position, const nim::Move& move) {
        return position[move.pile].organ == organ;
    };

    std::vector<RowFacts> facts;
    for (std::size_t organ = 0; organ < drops.size(); ++organ) {
        const auto can_move = [&](const nim::Pile& pile) {
            return pile.organ == organ && view.match.rule().grip(organ).can_move(pile);
        };
        facts.push_back({.drops = drops[organ],
                         .left = left[organ],
                         .marked = drops[organ] - std::min(drops[organ], left[organ]),
                         .outlined = before[organ] - std::min(before[organ], drops[organ]),
                         .is_marked = view.marked && (view.marked->both || is_in(organ, view.position(), *view.marked)),

                         .is_stuck = drops[organ] > 0 && std::ranges::none_of(view.position(), can_move),
                         .locked = input != nullptr && input->marking.is_locked(organ),
                         .mood = mood_of(drops[organ], view.match.setup().piles[organ])});
    }
    return facts;
}

void draw_board(ui::Gui& gui, const BoardLayout& layout, const Room& room, const BoardView& view,
                const BoardInput* input) {
    const ui::Canvas::Passage picture =
        gui.picture(layout.bounds(), [&](ui::Reading reading) { return reading_of(layout, view, reading); });
    if (layout.xray) {
        draw_xray(gui, layout, view);
    } else if (layout.link.w > 0) {
        const ui::Point middle = layout.link.centre();
        const ui::Point half{0, layout.link.h};
        draw_vein(gui, {middle - half, middle, middle, middle + half}, view.marked && view.marked->both);
    }
    RowPainter painter(gui, layout, view, input);
    for (std::size_t organ = 0; organ < layout.rows.size(); ++organ) {
        painter.draw(organ);
    }
    draw_pipes(gui, layout, view);
    if (view.match.setup().variant.misere) {
        draw_poison_warning(gui, layout);
    }
    draw_drops(gui, layout, room, view, input);
}

} // namespace nim_game
