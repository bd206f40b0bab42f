#include "nim_game/menus/drop_steppers.hpp"

#include "nim/setup.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenery/labels.hpp"
#include "nim_game/sketch/row_keys.hpp"
#include "nim_game/words/organs.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

/// Few drops are big drops. Filling a tube's last place makes room for the rest.
constexpr nim::Count few_places = 11;
constexpr float organ_width = 58;
constexpr float count_width = 34;
constexpr float key_side = 44;

struct Parts {
    ui::Rect organ;
    ui::Rect count;
    ui::Rect minus; ///< As far as it takes a press.
    ui::Rect tube;
    ui::Rect plus;
};

Parts parts_of(ui::Rect row) {
    Parts parts;
    parts.organ = row.cut_left(organ_width + space::hair).inset(0, space::hair).moved({space::hair, 0});
    parts.count = row.cut_left(count_width).moved({space::hair + ui::line::fine, 0});
    parts.minus = row.cut_left(ui::extent::control);
    parts.plus = row.cut_right(ui::extent::control);
    parts.tube = row.inset(0, space::hair);
    return parts;
}

void draw_key(ui::Canvas& canvas, const ui::Rect& place, bool is_plus, bool is_live) {
    const float side = std::min(key_side, place.h - space::medium);
    const ui::Rect key = place.centred({side, side});
    canvas.box(key, ui::radius::small, is_live ? palette::cream : palette::dormant, {palette::ink, ui::line::thin});
    draw_step_sign(canvas, key, is_plus);
}

/// Many drops zigzag, so that each is still further along than the last.
ui::Rect place_in(const ui::Rect& tube, nim::Count place, nim::Count places) {
    const float pitch = tube.w / static_cast<float>(places);
    const float x = tube.x + pitch * (static_cast<float>(place) + 0.5F);
    if (places == few_places) {
        return ui::Rect::around({x, tube.centre().y}, {pitch, tube.h}).fitted(drop_size);
    }
    const float y = tube.at(0, place % 2 == 0 ? 0.26F : 0.74F).y;
    return ui::Rect::around({x, y}, {2 * pitch, tube.h / 2}).fitted(drop_size);
}

void draw_tube(ui::Canvas& canvas, const ui::Rect& tube, nim::Count drops, nim::Count places) {
    canvas.fill(tube.inset(-space::hair, -ui::line::fine / 2), palette::raised, ui::radius::small);
    for (nim::Count place = 0; place < places; ++place) {
        const ui::Rect rect = place_in(tube, place, places);
        if (place < drops) {
            draw_drop(canvas, "full", rect);
        } else {
            canvas.fill(rect.centred({space::hair, space::hair}), palette::soft.faded(0.5F), ui::line::fine);
        }
    }
}

} // namespace

void DropSteppers::draw(ui::Gui& gui, const ui::Rect& row, const nim::Rule& rule, const nim::Counts& piles,
                        std::size_t organ, const std::function<void(nim::Count)>& set) {
    const Parts parts = parts_of(row);
    const OrganLook look = organ_look(rule, organ);
    const nim::Count drops = piles[organ];
    const nim::Count needed = std::ranges::max(piles) < few_places ? few_places : nim::max_drops;
    const nim::Count places = held_places_.value_or(needed);
    const auto choose = [set, drops, &context = gui.context()](int wanted) {
        const nim::Count held = static_cast<nim::Count>(std::clamp(wanted, 0, static_cast<int>(nim::max_drops)));
        if (held != drops) {
            set(held);
            context.play("select");
        }
    };
    const auto adjust = [this, choose, drops](int step) {
        held_places_.reset();
        choose(static_cast<int>(drops) + step);
    };
    const auto drag = [this, choose, tube = parts.tube](ui::Point at) {
        if (held_places_) {
            const float along = std::min(1.0F, (at.x - tube.x) / tube.w);
            choose(static_cast<int>(std::ceil(along * static_cast<float>(*held_places_))));
        }
    };
    const auto point = [this, adjust, drag, parts, needed](ui::Point at) {
        held_places_.reset();
        if (at.x >= parts.plus.x) {
            adjust(1);
        } else if (at.x >= parts.tube.x) {
            held_places_ = needed;
            drag(at);
        } else if (at.x >= parts.minus.x) {
            adjust(-1);
        }
    };
    const std::string id = fmt::format("drops-{}", organ + 1);
    const ui::Interaction state = gui.control({.id = id,
                                               .rect = row,
                                               .role = ui::Role::slider,
                                               .name = look.name,
                                               .value = numeral(drops),
                                               .reach = ui::Reach::list,
                                               .on_adjust = adjust,
                                               .on_point = point,
                                               .on_drag = drag,
                                               .on_drop = [this](std::optional<ui::Point>) { held_places_.reset(); }});
    if (state.focused) {
        ui::focus_ring(gui, row.inset(ui::line::fine), ui::radius::control - ui::line::fine);
    }
    gui.box(row, ui::radius::control, palette::panel, {palette::ink, ui::line::thin});
    draw_organ(gui, parts.organ, look.art, drops == 0 ? "drained" : "content", organ);
    draw_condition_badge(gui, parts.organ, rule, organ);
    gui.text(numeral(drops), parts.count, ui::heading(ui::type::label));
    draw_key(gui, parts.minus, false, drops > 0);
    draw_tube(gui, parts.tube.inset(0, ui::line::fine), drops, places);
    draw_key(gui, parts.plus, true, drops < nim::max_drops);
}

void draw_missing_organ(ui::Gui& gui, const ui::Rect& row, const nim::Rule& rule, std::size_t organ) {
    const ui::Skin& skin = gui.skin();
    gui.box(row, ui::radius::control, palette::none, {skin.raised, ui::line::thin});
    draw_organ(gui, parts_of(row).organ, organ_look(rule, organ).art, "blink", organ,
               ui::Duotone{mix(skin.raised, skin.soft, 0.3F), skin.panel});
}

} // namespace nim_game
