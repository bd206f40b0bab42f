#include "nim_game/sketch/sketch.hpp"

#include "nim_game/board/vessels.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenery/labels.hpp"
#include "nim_game/sketch/slate_drawing.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/pictures.hpp"
#include "nim_game/words/rules.hpp"

#include <algorithm>

namespace nim_game {
namespace {

nim::Grouping grouping_of(const nim::Rule& rule, const nim::Position& left, const Sketch& sketch) {
    if (sketch.is_bare) {
        return nim::ungrouped(rule, left);
    }
    const nim::Grouping grouping =
        nim::group(rule, left, sketch.skill, sketch.frame.empty() ? sketch.position : sketch.frame);
    return sketch.joined ? grouping : nim::unjoined(grouping);
}

/// How many of a pile's own drops go into bags, if the picture has any, and so take no place in the line.
nim::Count bagged_drops(const nim::Rule& rule, const nim::Pile& pile) {
    const nim::Lens lens = rule.lens_on(pile);
    return lens.bags_drops() || lens.counting == nim::Counting::remainders ? rule.value(pile).value_or(0) : 0;
}

SlateNeeds needs_of(const nim::Rule& rule, const nim::Position& left, const nim::Grouping& grouping,
                    const Sketch& sketch) {
    SlateNeeds needs{.organs = left.back().organ + 1,
                     .bags = grouping.bags,
                     .verdict = sketch.verdict,
                     .is_touched = sketch.is_toy,
                     .may_lie_flat = sketch.is_huge};
    for (const nim::Position* position : {&sketch.position, &sketch.frame, &left}) {
        for (const nim::Pile& pile : *position) {
            const nim::Count in_bags = grouping.bags.empty() ? 0 : bagged_drops(rule, pile);
            if (const nim::Grip grip = rule.grip(pile.organ); grip.is_tree && pile.drops > 0) {
                constexpr nim::Count places_per_depth = 2;
                needs.trees.resize(needs.organs);
                nim::Counts& tree = needs.trees[pile.organ];
                const nim::Tree part =
                    grip.tree.first(std::max(tree.size(), static_cast<std::size_t>(nim::places_of(pile).back()) + 1));
                tree.assign(part.begin(), part.end());
                needs.places = std::max(needs.places, places_per_depth * (std::ranges::max(tree) + 1));
            } else {
                needs.places = std::max(needs.places, pile.start + pile.drops - in_bags);
            }
        }
    }
    for (const nim::Bunch& bag : grouping.bunches) {
        const std::ptrdiff_t alike = std::ranges::count_if(grouping.bunches, [&](const nim::Bunch& other) {
            return other.is_bag() && other.organ == bag.organ && other.drops == bag.drops;
        });
        needs.stack = std::max(needs.stack, static_cast<std::size_t>(alike));
    }
    return needs;
}

/// In their places; or where those are bags, which have been packed anew, as a number on the organ.
void draw_taken(ui::Gui& gui, const SketchPlan& plan, const Sketch& sketch, const nim::Move& move) {
    const nim::Pile& pile = sketch.position[move.pile];
    const nim::Counting counting = plan.rule->lens_on(pile).counting;
    if (plan.grouping.bags.empty() || (counting != nim::Counting::drops && counting != nim::Counting::remainders)) {
        const bool is_poison = sketch.variant.misere && nim::is_empty(plan.left);
        for (const nim::Spot& spot : nim::spots_of(sketch.position, move)) {
            draw_drop(gui, is_poison ? "poison" : "ghost",
                      drop_at(plan.slate.place(spot).centred(plan.slate.pitch_in(spot.organ))));
        }
        return;
    }
    constexpr ui::Size badge{44, 28};
    const Slate::Row& row = plan.slate.rows[pile.organ];
    if (row.organ.w >= badge.w * 0.8F && row.organ.h >= badge.h) {
        const ui::Rect rect = ui::Rect::around(
            row.organ.centre() + ui::Point{0, std::min(row.organ.w / 3, (row.organ.h - badge.h) / 2)}, badge);
        gui.box(rect, ui::radius::small, ui::palette::focus, {ui::palette::ink, ui::line::fine});
        gui.text(verbatim("-" + std::to_string(move.take)), rect, ui::heading(ui::type::body, ui::palette::ink));
    }
}

void draw_trees(ui::Gui& gui, const SketchPlan& plan, const Sketch& sketch) {
    for (const nim::Pile& pile : plan.left) {
        VesselStates states{.full = nim::places_of(pile)};
        for (const nim::Spot& spot : sketch.lit) {
            if (spot.organ == pile.organ) {
                states.marked.push_back(spot.place);
            }
        }
        draw_vessels(gui, plan.slate.rows[pile.organ].tree, states);
    }
}

/// The worths of a tree's branches; and on a toy, the amounts that may be taken.
void draw_labels(ui::Gui& gui, const SketchPlan& plan, const Sketch& sketch) {
    for (const nim::Pile& pile : plan.left) {
        if (const TreeLayout& tree = plan.slate.rows[pile.organ].tree; !tree.empty() && !sketch.is_bare) {
            draw_branch_worths(gui, tree, pile, nim::places_of(pile));
        } else if (sketch.is_toy) {
            draw_amounts(gui, *plan.rule, pile, [&](nim::Count place) {
                return drop_at(plan.place({pile.organ, place}).centred(plan.slate.pitch));
            });
        }
    }
}

} // namespace

SketchPlan::SketchPlan(const ui::Canvas& canvas, const ui::Rect& rect, const Sketch& sketch)
    : rule(nim::make_rule(sketch.variant)), left(sketch.left(*rule)), grouping(grouping_of(*rule, left, sketch)),
      slate(canvas, rect, needs_of(*rule, left, grouping, sketch)) {}

ui::Rect SketchPlan::place(const nim::Spot& spot) const {
    for (std::size_t index = 0; index < grouping.bunches.size(); ++index) {
        const nim::Bunch& bunch = grouping.bunches[index];
        if (bunch.holder == nim::Holder::bag && bunch.organ == spot.organ && spot.place >= bunch.first &&
            spot.place < bunch.first + bunch.drops) {
            return slate.place(grouping, index, spot.place - bunch.first);
        }
    }
    return slate.place(spot);
}

ui::Size sketch_size(const Sketch& sketch) {
    const std::shared_ptr<const nim::Rule> rule = nim::make_rule(sketch.variant);
    const nim::Position left = sketch.left(*rule);
    return slate_size(needs_of(*rule, left, grouping_of(*rule, left, sketch), sketch));
}

Phrase reading_of(const Sketch& sketch, ui::Reading reading) {
    const std::shared_ptr<const nim::Rule> rule = nim::make_rule(sketch.variant);
    const nim::Position left = sketch.left(*rule);
    Phrase taken =
        sketch.move ? tr("Played: {move}.").with("move", move_gist(*rule, sketch.position, *sketch.move)) : Phrase();
    if (reading == ui::Reading::last_move) {
        return taken;
    }
    return core::joined(
        {reading == ui::Reading::screen ? taken : Phrase(), board_words(*rule, left),
         reading == ui::Reading::detail ? grouping_words(*rule, grouping_of(*rule, left, sketch)) : Phrase(),
         sketch.verdict ? verdict_words(rule->is_safe(left)) : Phrase()});
}

SketchLayout draw_sketch(ui::Gui& gui, const ui::Rect& rect, const Sketch& sketch) {
    const SketchPlan plan(gui, rect, sketch);
    const ui::Canvas::Passage picture =
        gui.picture(rect, [&](ui::Reading reading) { return reading_of(sketch, reading); });
    const nim::Counts drops = nim::organ_counts(plan.left);
    draw_slate(gui, plan.slate, *plan.rule, drops);
    draw_trees(gui, plan, sketch);
    if (sketch.move) {
        draw_taken(gui, plan, sketch, *sketch.move);
    }
    const bool is_poison = sketch.variant.misere && nim::total_drops(plan.left) == 1;
    const bool in_digits = sketch.in_digits || (sketch.skill == nim::Skill::binary && !plan.grouping.in_line);

    const auto art = [&](const nim::Spot& spot) -> std::string_view {
        if (std::ranges::find(sketch.lit, spot) != sketch.lit.end()) {
            return is_poison ? "poison-hover" : "marked";
        }
        return is_poison ? "poison" : "";
    };
    draw_bunches(
        gui, plan.slate, plan.grouping,
        {.drop_art = art, .is_digit = [in_digits](const nim::Bunch&) { return in_digits; }, .glides = sketch.is_toy});
    draw_labels(gui, plan, sketch);
    if (in_digits) {
        draw_zeros(gui, plan.slate, plan.grouping);
    }
    SketchLayout layout;
    for (std::size_t organ = 0; organ < drops.size(); ++organ) {
        draw_count(gui, plan.slate, organ, drops[organ]);
        layout.rows.push_back(plan.slate.rows[organ].whole);
    }
    if (sketch.verdict) {
        draw_verdict(gui, plan.slate.verdict, plan.rule->is_safe(plan.left));
    }
    return layout;
}

} // namespace nim_game
