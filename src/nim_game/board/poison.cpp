#include "nim_game/board/poison.hpp"

#include "nim_game/scenery/cast.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace nim_game {
namespace {

std::optional<nim::Spot> last_drop_of(const nim::Position& position) {
    const auto has_drops = [](const nim::Pile& pile) { return pile.drops > 0; };
    if (std::ranges::count_if(position, has_drops) != 1) {
        return std::nullopt;
    }
    return nim::Spot{.organ = std::ranges::find_if(position, has_drops)->organ};
}

} // namespace

std::optional<nim::Spot> poisoned_spot(const BoardLayout& layout, const BoardView& view) {
    if (!view.match.setup().variant.misere) {
        return std::nullopt;
    }
    const nim::Position left = view.left();
    if (layout.is_bagged() && view.match.rule().is_reversed(left)) {
        const nim::Xray xray = nim::xray(view.match.rule(), left, left);
        if (const std::optional<std::size_t> organ = xray.columns.back().lonely()) {
            return nim::Spot{.organ = *organ, .place = nim::organ_counts(left)[*organ] - 1};
        }
    }
    return last_drop_of(nim::is_empty(left) ? view.position() : left);
}

void draw_poison_badge(ui::Canvas& canvas, const ui::Rect& rect) {
    canvas.box(rect, rect.h / 2, ui::palette::ink, {poison_color::bright, std::min(ui::line::thin, rect.h / 12)});
    draw_drop(canvas, "poison", rect.inset(rect.h / 10).fitted(drop_size).moved({0, -rect.h / 30}));
}

void draw_poison_warning(ui::Canvas& canvas, const BoardLayout& layout) {
    constexpr ui::Size badge{52, 52};
    constexpr float widest_ribbon = 470;
    if (layout.ribbon.h == 0) {
        const ui::Point place{layout.ribbon.x - ui::space::small, layout.bounds().bottom() - ui::space::large};
        draw_poison_badge(canvas, ui::Rect::around(place, badge * 0.7F));
        return;
    }
    const ui::Rect ribbon =
        layout.ribbon.centred({std::min(layout.ribbon.w - badge.w, widest_ribbon), layout.ribbon.h}).moved({0, -2});
    canvas.box(ribbon, ui::radius::small, poison_color::bright, {ui::palette::ink, ui::line::thin});
    ui::write_what_fits(canvas, {tr("Poison! The last drop loses."), tr("Poison!")},
                        ribbon.inset(badge.w / 2 + ui::space::hair, ui::line::thin),
                        ui::heading(ui::type::label, ui::palette::ink));
    for (const float end : {0.F, 1.F}) {
        draw_poison_badge(canvas,
                          ui::Rect::around(ribbon.at(end, 0.5F), ui::Size{1, 1} * (ribbon.h + ui::space::medium)));
    }
}

} // namespace nim_game
