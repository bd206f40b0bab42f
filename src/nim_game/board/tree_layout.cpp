#include "nim_game/board/tree_layout.hpp"

#include "nim/position.hpp"
#include "nim/tree.hpp"
#include "ui/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace nim_game {
namespace {

constexpr float bud_shape = 1.3F; ///< Height over width.

/// How far a branch reaches to either side, at each depth from its own.
using Outline = std::vector<std::pair<float, float>>;

/// Sets the branches from `first` to `end` side by side about 0, as close as their outlines allow.
Outline pack_branches(nim::Tree tree, std::size_t first, std::size_t end, std::vector<float>& lanes) {
    const auto shift = [&lanes](Outline& outline, std::size_t from, std::size_t to, float by) {
        for (std::size_t vessel = from; vessel < to; ++vessel) {
            lanes[vessel] += by;
        }
        for (auto& [left, right] : outline) {
            left += by;
            right += by;
        }
    };
    Outline all;
    for (std::size_t branch = first; branch < end; branch = nim::end_of_branch(tree, branch)) {
        const std::size_t after = nim::end_of_branch(tree, branch);
        Outline own = pack_branches(tree, branch + 1, after, lanes);
        own.insert(own.begin(), {0, 0});
        float clear = 0;
        for (std::size_t level = 0; level < std::min(all.size(), own.size()); ++level) {
            clear = std::max(clear, all[level].second + 1 - own[level].first);
        }
        shift(own, branch, after, clear);
        for (std::size_t level = 0; level < own.size(); ++level) {
            (level < all.size() ? all[level] : all.emplace_back(own[level])).second = own[level].second;
        }
    }
    if (!all.empty()) {
        shift(all, first, end, -all.front().second / 2);
    }
    return all;
}

/// Each vessel's place across the tree, in drops from its trunk.
std::vector<float> lanes_in(nim::Tree tree) {
    std::vector<float> lanes(tree.size());
    pack_branches(tree, 0, tree.size(), lanes);
    return lanes;
}

} // namespace

float lanes_of(nim::Tree tree) {
    const std::vector<float> lanes = lanes_in(tree);
    return lanes.empty() ? 1 : std::ranges::max(lanes) - std::ranges::min(lanes) + 1;
}

TreeLayout::TreeLayout(nim::Tree whole, nim::Count vessels, const ui::Rect& room)
    : tree(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(vessels)), bounds(room) {
    constexpr float widest_bud = 46;
    constexpr float ample_bud = 27;
    if (tree.empty()) {
        return;
    }
    const std::vector<float> lanes = lanes_in(tree);
    const float width = lanes_of(tree);
    const float middle = (std::ranges::max(lanes) + std::ranges::min(lanes)) / 2;
    // With room for the heart at one end, and for fronds at the other.
    const float height = static_cast<float>(std::ranges::max(tree)) + 1;
    const float upright = std::min(room.h / height / bud_shape / 1.3F, room.w / width / 1.3F);
    const float sideways = std::min(room.w / height / 1.5F, room.h / width / bud_shape);
    const bool is_upright = upright >= std::min(ample_bud, sideways);
    const float bud = std::min(is_upright ? upright : sideways, widest_bud);
    const float along = std::min((is_upright ? room.h : room.w) / height, 4 * bud);
    const float across = std::min((is_upright ? room.w : room.h) / width, 3.6F * bud);
    const float sway = std::clamp((across - bud * (is_upright ? 1 : bud_shape)) / 2.5F, 0.F, 0.45F * bud);
    growth = is_upright ? ui::Point{0, -1} : ui::Point{1, 0};
    const ui::Point side{-growth.y, growth.x};
    const ui::Point foot = is_upright ? room.centre() - growth * (along * height / 2) : room.at(0, 0.5F);
    heart = foot + growth * (along * 0.4F) - side * (middle * across);
    for (std::size_t index = 0; index < tree.size(); ++index) {
        const float depth = static_cast<float>(tree[index]);
        const float lean = sway * std::sin(2.3F * depth + 1.7F * lanes[index]);
        const ui::Point centre = heart + growth * (along * depth) + side * (across * lanes[index] + lean);
        cells.push_back(ui::Rect::around(centre, {bud, bud * bud_shape}));
    }
}

ui::Curve TreeLayout::vessel(std::size_t index) const {
    const std::optional<std::size_t> feeder = nim::feeder_of(tree, index);
    // A drop's weight is below its middle.
    const ui::Point start = feeder ? cells[*feeder].at(0.5F, 0.6F) : heart;
    const ui::Point end = cells[index].at(0.5F, 0.6F);
    const float reach = (end.x - start.x) * growth.x + (end.y - start.y) * growth.y;
    return {start, lerp(start + growth * (reach * 0.5F), end, 0.12F), lerp(end - growth * (reach * 0.6F), start, 0.1F),
            end};
}

std::optional<nim::Count> TreeLayout::nearest(const nim::Pile& pile, ui::Point point) const {
    std::optional<nim::Count> best;
    float least = std::numeric_limits<float>::infinity();
    for (const nim::Count place : nim::places_of(pile)) {
        const ui::Curve curve = vessel(static_cast<std::size_t>(place));
        for (const float amount : {0.35F, 0.55F, 0.75F, 1.F}) {
            if (const float way = distance(curve.at(amount), point); way < least) {
                least = way;
                best = place;
            }
        }
    }
    return best;
}

} // namespace nim_game
