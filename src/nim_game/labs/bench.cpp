#include "nim_game/labs/bench.hpp"

#include "core/numbers.hpp"
#include "nim_game/sketch/slate_drawing.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/pictures.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace nim_game {

std::optional<nim::Try> Bench::mistake() const {
    return reaction != nullptr && !reaction->right ? std::optional(reaction->tried) : std::nullopt;
}

Sketch Bench::sketch_of(nim::Position position) const {
    return {.variant = variant, .position = std::move(position), .skill = skill, .is_toy = true};
}

std::optional<Sketch> Bench::playing() const {
    if (reaction == nullptr || reaction->from.empty()) {
        return std::nullopt;
    }
    const std::shared_ptr<const nim::Rule> rule = nim::make_rule(variant);
    Sketch sketch = sketch_of(reaction->from);
    sketch.frame = reaction->from;
    for (std::size_t index = 0; index < shown; ++index) {
        if (sketch.move) {
            sketch.position = rule->after(sketch.position, *sketch.move);
        }
        sketch.move = reaction->moves[index];
    }
    return sketch;
}

ui::Canvas::Passage picture_of_groups(ui::Gui& gui, const Bench& bench, const ui::Rect& area, const nim::Counts& piles,
                                      const nim::Grouping& grouping) {
    return still_picture(gui, area, [&] {
        const std::shared_ptr<const nim::Rule> rule = nim::make_rule(bench.variant);
        return core::joined({board_words(*rule, nim::position_of(piles)), grouping_words(*rule, grouping)});
    });
}

std::string id_of(const nim::Try& tried) {
    return fmt::format("try-{}-{}-{}", tried.row, tried.amount, tried.after);
}

std::optional<ui::Control> control_of(const Bench& bench, const nim::Try& tried, const ui::Rect& rect, Phrase name) {
    if (std::ranges::count(bench.tries, tried) == 0) {
        return std::nullopt;
    }
    return ui::Control{.id = id_of(tried),
                       .rect = rect,
                       .role = ui::Role::place,
                       .name = std::move(name),
                       .on_press = [on_try = bench.on_try, tried] { on_try(tried); }};
}

bool offer(ui::Gui& gui, std::optional<ui::Control> control, const ui::Rect& ring) {
    if (!control) {
        return false;
    }
    const ui::Interaction state = gui.control(std::move(*control));
    // To someone with a mouse, a ring on the first try would look like advice.
    const bool is_pointed_at =
        state.hovered || state.down || (state.focused && gui.context().device != ui::Device::pointer);
    if (is_pointed_at) {
        gui.box(ring, ui::radius::control, ui::palette::white.faded(0.12F), {ui::palette::white, ui::line::thin});
    }
    return is_pointed_at;
}

bool offer(ui::Gui& gui, const Bench& bench, const nim::Try& tried, const ui::Rect& rect, Phrase name) {
    return offer(gui, control_of(bench, tried, rect, std::move(name)), rect.inset(ui::line::fine));
}

void offer_button(ui::Gui& gui, const Bench& bench, const nim::Try& tried, const ui::Rect& rect, Phrase label,
                  std::string icon) {
    ui::button(gui, rect.moved(shake(gui, bench, tried)),
               {.id = id_of(tried),
                .label = std::move(label),
                .on_press = [on_try = bench.on_try, tried] { on_try(tried); },
                .look = bench.tries.empty() ? ui::Look::dormant : ui::Look::plain,
                .icon = std::move(icon)});
}

ui::Point shake(ui::Gui& gui, const Bench& bench, const nim::Try& tried) {
    if (bench.mistake() != tried) {
        return {};
    }
    const float amount = gui.animation(bench.tried_at, 0.35);
    return {ui::line::thick * (1 - amount) * ui::hump(amount * 5), 0};
}

void draw_instruction(ui::Gui& gui, const Bench& bench, ui::Rect& area, const Phrase& text) {
    if (bench.is_praised) {
        return;
    }
    constexpr float two_lines = 60;
    const ui::TextStyle style = ui::paragraph(ui::type::body, ui::palette::sky);
    const float width = area.w - 2 * ui::space::medium;
    const ui::Rect strip =
        area.cut_bottom(gui.measure(text, {width, two_lines}, style).h + ui::space::small + ui::space::hair);
    area.cut_bottom(ui::space::hair);
    if (bench.tries.empty()) {
        return;
    }
    ui::panel(gui, strip, slate_color::ground, {ui::palette::ink, ui::line::thin});
    gui.text(text, strip.inset(ui::space::medium, ui::space::hair), style);
}

std::vector<ui::Rect> cut_answers(ui::Rect& area, std::size_t count) {
    const std::size_t down = static_cast<float>(count) * (ui::extent::control + ui::space::small) > area.w ? 2 : 1;
    const std::size_t across = core::divided_up(count, down);
    const ui::Rect foot =
        area.cut_bottom(static_cast<float>(down) * (ui::extent::control + ui::space::small) - ui::space::small);
    area.cut_bottom(ui::space::small);
    std::vector<ui::Rect> places = foot.grid(down, across, ui::space::small);
    places.resize(count);
    return places;
}

} // namespace nim_game
