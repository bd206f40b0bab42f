#include "nim_game/scenery/labels.hpp"

#include "nim/condition.hpp"
#include "nim/grip.hpp"
#include "nim/position.hpp"
#include "nim/rule.hpp"
#include "nim/tree.hpp"
#include "nim/variant.hpp"
#include "nim_game/board/tree_layout.hpp"
#include "nim_game/scenery/cast.hpp"
#include "ui/canvas.hpp"
#include "ui/color.hpp"
#include "ui/geometry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>

namespace nim_game {
namespace {

bool is_lone_trunk(const TreeLayout& layout, std::size_t vessel, float clearance) {
    for (std::size_t other = 0; other < layout.tree.size(); ++other) {
        if (other != vessel && layout.tree[other] == 1 &&
            distance(layout.cells[other].centre(), layout.cells[vessel].centre()) < clearance) {
            return false;
        }
    }
    return layout.tree[vessel] == 1;
}

} // namespace

std::string condition_art(const nim::Rule& rule, std::size_t organ) {
    const nim::Variant variant = rule.variant();
    if (variant.kind == nim::RuleKind::fibonacci) {
        return "condition/fibonacci";
    }
    if (variant.kind != nim::RuleKind::conditions) {
        return {};
    }
    const nim::Ailment ailment = variant.conditions[std::min(organ, variant.conditions.size() - 1)].ailment;
    return ailment == nim::Ailment::plain ? "" : art_of(ailment);
}

std::string art_of(nim::Ailment ailment) {
    return fmt::format("condition/{}", ailment == nim::Ailment::capped ? "capped" : key_of(ailment));
}

void draw_condition_badge(ui::Canvas& canvas, const ui::Rect& picture, const nim::Rule& rule, std::size_t organ) {
    constexpr float largest = 54;
    if (const std::string art = condition_art(rule, organ); !art.empty()) {
        const ui::Rect body = picture.fitted(organ_size);
        const float side = std::min(largest, body.h * 0.6F);
        const ui::Rect badge{body.right() - side * 0.9F, body.bottom() - side, side, side};
        canvas.box(badge, side / 2, ui::palette::cream, {ui::palette::ink, std::min(ui::line::thin, side / 14)});
        canvas.sprite(art, badge.inset(side / 10));
    }
}

void draw_number_plate(ui::Canvas& canvas, ui::Point centre, const Phrase& number, ui::Color color) {
    const float size = std::max(canvas.least_text_size(), ui::type::note);
    const ui::TextStyle style = ui::heading(size, ui::palette::ink);
    const ui::Size words = canvas.measure(number, {3 * size, 1.25F * size}, style);
    const ui::Rect plate = ui::Rect::around(centre, {std::max(words.w + ui::space::small, 1.1F * size), 1.25F * size});
    canvas.box(plate, ui::radius::small, color, {ui::palette::ink, 1});
    canvas.text(number, plate, style);
}

void draw_amounts(ui::Canvas& canvas, const nim::Rule& rule, const nim::Pile& pile,
                  const std::function<ui::Rect(nim::Count)>& drop_at_place) {
    constexpr ui::Color pill{0xffd9a0};
    const nim::Grip grip = rule.grip(pile.organ);
    if (!grip.counts_from_end() || condition_art(rule, pile.organ).empty()) {
        return;
    }
    for (const nim::Count amount : grip.is_listed ? grip.amounts() : nim::Counts{grip.most_from(pile)}) {
        if (amount == 0 || amount > pile.drops) {
            continue;
        }
        const ui::Rect drop = drop_at_place(pile.drops - amount);
        const float needed = canvas.least_text_size() * (amount > 9 && grip.is_listed ? 1.5F : 1.05F);
        if (drop.w >= needed) {
            draw_number_plate(canvas, drop.at(0.5F, 0.66F), numeral(amount), pill);
        } else {
            canvas.box(ui::Rect::around(drop.at(0.5F, 0.66F), {drop.w * 0.7F, drop.w * 0.7F}), drop.w / 3, pill,
                       {ui::palette::ink, 1});
        }
    }
}

void draw_branch_worths(ui::Canvas& canvas, const TreeLayout& layout, const nim::Pile& pile,
                        const nim::Counts& places) {
    const nim::Counts worths = nim::branch_worths(layout.tree, pile);
    const float size = std::max(canvas.least_text_size(), ui::type::note);
    for (const nim::Count place : places) {
        const std::size_t index = static_cast<std::size_t>(place);
        const ui::Rect& cell = layout.cells[index];
        // The trunks, whose worths matter most, keep theirs longest.
        if (cell.w >= size || (cell.w >= 0.8F * size && is_lone_trunk(layout, index, 1.3F * size))) {
            draw_number_plate(canvas, cell.at(0.5F, 0.64F), numeral(worths[index]), ui::palette::sky);
        }
    }
}

} // namespace nim_game
