#include "nim_game/board/vessels.hpp"

#include "nim/position.hpp"
#include "nim/tree.hpp"
#include "nim_game/board/tree_layout.hpp"
#include "nim_game/scenery/cast.hpp"
#include "ui/canvas.hpp"
#include "ui/color.hpp"
#include "ui/drawing.hpp"
#include "ui/geometry.hpp"
#include "ui/gui.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

namespace nim_game {
namespace {

struct VesselColors {
    ui::Color wall;
    ui::Color gleam;
};

constexpr VesselColors artery{{0xc22a5c}, {0xff9ab8}};
constexpr VesselColors water_pipe{{0x2f86d6}, {0xb5e6ff}};
constexpr VesselColors filmed{{0x2c6ba3}, {0x9be3ff}};
constexpr VesselColors chosen_vessel{{0xffb020}, {0xfff0b8}};
constexpr VesselColors pointed_vessel{{0xf58aa8}, {0xfff4e0}};

bool lists(const nim::Counts& places, std::size_t place) {
    return std::ranges::count(places, nim::Count{place}) > 0;
}

ui::Point unit(ui::Point way) {
    return way * (1 / std::max(distance(way, {}), 0.001F));
}

ui::Point heading_at(const ui::Curve& curve, float amount) {
    return unit(curve.at(std::min(amount + 0.02F, 1.F)) - curve.at(std::max(amount - 0.02F, 0.F)));
}

ui::Point turned(ui::Point way, float angle) {
    return {way.x * std::cos(angle) - way.y * std::sin(angle), way.x * std::sin(angle) + way.y * std::cos(angle)};
}

/// Builds one picture, in layers, so that the ink of one vessel never crosses another at a fork.
class VesselPainter {
public:
    VesselPainter(const TreeLayout& layout, const ui::Rect& rect)
        : layout_(&layout), origin_(rect.origin()), bud_(layout.cells.front().w) {}

    void add_drained(std::size_t index, ui::Color color) {
        glow_ += stroked(layout_->vessel(index), color.faded(0.3F), bud_ * 0.09F);
        glow_ += disc(layout_->vessel(index).end, bud_ * 0.11F, color.faded(0.4F));
    }

    void add_vessel(std::size_t index, const VesselColors& colors) {
        const ui::Curve curve = layout_->vessel(index);
        const float fed = static_cast<float>(nim::end_of_branch(layout_->tree, index) - index);
        const float first = width_for(fed + 1);
        const float last = width_for(fed - 0.6F);
        const float ink = std::clamp(bud_ / 13, 1.F, ui::line::thin);
        glow_ += disc(curve.end, bud_ * 0.86F, colors.wall.faded(0.14F)) +
                 disc(curve.end, bud_ * 0.64F, colors.wall.faded(0.2F));
        add_fronds(index, colors);
        ink_ += tapered(curve, first + 2 * ink, last + 2 * ink, {}, ui::palette::ink);
        walls_ += tapered(curve, first, last, {}, colors.wall);
        gleams_ +=
            tapered(curve, first * 0.24F, last * 0.16F, ui::Point{-1, -1} * (last * 0.2F), colors.gleam.faded(0.75F));
    }

    std::string markup() const { return glow_ + ink_ + walls_ + gleams_; }

private:
    /// As in life, a vessel is as wide as what it feeds.
    float width_for(float drops) const { return bud_ * std::min(0.1F + 0.13F * std::sqrt(drops), 0.56F); }

    /// Hair-fine, so that nobody takes them for vessels to cut.
    void add_fronds(std::size_t index, const VesselColors& colors) {
        const ui::Curve curve = layout_->vessel(index);
        const bool is_tip = nim::end_of_branch(layout_->tree, index) == index + 1;
        const auto sprout = [&](float amount, float angle, float length) {
            const ui::Point start = curve.at(amount);
            const ui::Point way = turned(heading_at(curve, amount), angle) * (bud_ * length);
            const ui::Point end = start + way * 0.7F + turned(way, angle * 0.7F) * 0.35F;
            const ui::Point fork = start + way * 0.55F;
            const ui::Point other = fork + turned(way, -angle * 0.6F) * 0.4F;
            const ui::Color hair = mix(colors.wall, colors.gleam, 0.35F).faded(0.8F);
            glow_ += stroked({start, start + way * 0.4F, start + way * 0.7F, end}, hair, bud_ * 0.05F) +
                     stroked({fork, fork, other, other}, hair, bud_ * 0.035F) + disc(end, bud_ * 0.055F, colors.gleam);
        };
        sprout(0.5F, index % 2 == 0 ? 0.95F : -0.95F, 0.62F);
        for (const float angle : {-0.8F, 0.12F, 0.85F}) {
            if (is_tip) {
                sprout(1, angle, 1.02F);
            }
        }
    }

    std::string point(ui::Point at) const { return fmt::format("{:.1f} {:.1f} ", at.x - origin_.x, at.y - origin_.y); }

    std::string disc(ui::Point centre, float radius, ui::Color color) const {
        return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" {}/>)", centre.x - origin_.x,
                           centre.y - origin_.y, radius, ui::svg_paint("fill", color));
    }

    std::string stroked(const ui::Curve& curve, ui::Color color, float width) const {
        return fmt::format(R"(<path d="M{}C{}{}{}" fill="none" {} stroke-width="{:.1f}" stroke-linecap="round"/>)",
                           point(curve.start), point(curve.first), point(curve.second), point(curve.end),
                           ui::svg_paint("stroke", color), width);
    }

    std::string tapered(const ui::Curve& curve, float first, float last, ui::Point shift, ui::Color color) const {
        constexpr int pieces = 16;
        std::string there;
        std::string back;
        for (int piece = 0; piece <= pieces; ++piece) {
            const float amount = static_cast<float>(piece) / pieces;
            const ui::Point way = heading_at(curve, amount);
            const ui::Point half = ui::Point{-way.y, way.x} * (std::lerp(first, last, amount) / 2);
            there += point(curve.at(amount) + shift + half);
            back.insert(0, point(curve.at(amount) + shift - half));
        }
        return fmt::format(R"(<path d="M{}{}Z" {}/>)", there, back, ui::svg_paint("fill", color));
    }

    const TreeLayout* layout_;
    ui::Point origin_;
    float bud_;
    std::string glow_;
    std::string ink_;
    std::string walls_;
    std::string gleams_;
};

void draw_pulse(ui::Gui& gui, const TreeLayout& layout, const nim::Counts& places, ui::Color color) {
    constexpr double depths_per_beat = 4;
    const double front = std::fmod(gui.idle_time() * resting_pulse * depths_per_beat, 2 * depths_per_beat);
    for (const nim::Count place : places) {
        const std::size_t index = static_cast<std::size_t>(place);
        const float amount = static_cast<float>(front + 1) - static_cast<float>(layout.tree[index]);
        if (amount > 0 && amount < 1) {
            const float side = layout.cells[index].w * 0.22F;
            gui.fill(ui::Rect::around(layout.vessel(index).at(amount), {side, side}), color, side / 2);
        }
    }
}

} // namespace

void draw_vessels(ui::Gui& gui, const TreeLayout& layout, const VesselStates& states) {
    if (layout.empty()) {
        return;
    }
    const float bud = layout.cells.front().w;
    const VesselColors& living = gui.has_art_theme() ? water_pipe : artery;
    const VesselColors& usual = states.is_on_film ? filmed : living;
    const ui::Rect rect = layout.bounds.inset(-bud / 2);
    VesselPainter painter(layout, rect);
    for (std::size_t index = 0; index < layout.tree.size(); ++index) {
        if (lists(states.marked, index)) {
            painter.add_vessel(index, chosen_vessel);
        } else if (lists(states.full, index)) {
            painter.add_vessel(index, lists(states.pointed_at, index) ? pointed_vessel : usual);
        } else {
            painter.add_drained(index, usual.gleam);
        }
    }
    gui.add(ui::Figure{rect, painter.markup(), fmt::format("tree at {:.0f} {:.0f}", rect.x, rect.y)});
    if (states.is_alive) {
        draw_pulse(gui, layout, states.full, usual.gleam);
    }
    ui::icon(gui, "heart", ui::Rect::around(layout.heart, ui::Size{1.2F, 1.2F} * bud));
}

void draw_scissors(ui::Canvas& canvas, const TreeLayout& layout, nim::Count place) {
    const std::size_t index = static_cast<std::size_t>(place);
    const float side = std::max(layout.cells[index].w * 1.05F, ui::space::large);
    ui::icon(canvas, "scissors", ui::Rect::around(layout.vessel(index).at(0.42F), {side, side}));
}

} // namespace nim_game
