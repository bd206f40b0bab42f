#include "nim_game/board/adviser.hpp"

#include "nim/review.hpp"
#include "nim_game/board/xray_view.hpp"
#include "nim_game/words/hints.hpp"
#include "ui/widgets.hpp"

#include <bit>

namespace nim_game {
namespace {

constexpr float digits_height = 62;

/// The value in binary, whose digits turn over one by one into those of the value to leave.
void draw_digits(ui::Gui& gui, const ui::Rect& area, const nim::HintStep& step, ui::Seconds start) {
    const std::size_t count = static_cast<std::size_t>(std::bit_width(step.value_before | step.value_after));
    const ui::Rect strip = area.centred({std::min(area.w, 44 * static_cast<float>(count)), area.h});
    const float amount = gui.animation(start, 2);
    nim::Count bag = nim::Count{1} << count;
    double delay = 0.25;
    for (ui::Rect tile : strip.columns(count, 4)) {
        bag >>= 1U;
        gui.text(numeral(bag), tile.cut_top(22), ui::caption(15, ui::palette::ink));
        const bool flips = ((step.value_before ^ step.value_after) & bag) != 0;
        const float turned = flips ? ui::progress(amount, delay, delay + 0.2) : 0;
        delay += flips ? 0.13 : 0;
        const ui::Rect face = tile.centred({tile.w, tile.h * std::max(0.2F, std::abs(1 - 2 * turned))});
        gui.box(face, 7, turned > 0.5F ? ui::palette::focus : xray_color::film, {ui::palette::ink, 2});
        if (face.h > 30) {
            const nim::Count value = turned > 0.5F ? step.value_after : step.value_before;
            gui.text(numeral((value & bag) != 0 ? 1 : 0), tile,
                     ui::heading(24, turned > 0.5F ? ui::palette::ink : ui::palette::sky));
        }
    }
}

Phrase way_back(const nim::Match& match) {
    if (nim::last_chance(match, match.to_move())) {
        return tr("Go back to where the win slipped away?");
    }
    return tr("Go back and change who starts?");
}

} // namespace

void Adviser::next(const nim::Match& match, nim::HintStyle style, ui::Seconds now) {
    if (!hint_) {
        hint_ = nim::hint(match.rule(), match.position(), style);
        step_ = 0;
    } else if (has_more()) {
        ++step_;
    }
    words_ = hint_words(match.rule(), match.position(), *hint_, hint_->steps.at(step_));
    if (says_lost()) {
        words_ = core::joined({words_, way_back(match)});
    }
    shows_digits_ = style == nim::HintStyle::columns;
    told_at_ = now;
}

void Adviser::describe(BoardView& view) const {
    if (const nim::HintStep* told = step()) {
        view.hinted = told->organ;
        view.hinted_bag = told->bag;
    }
}

void Adviser::draw(ui::Gui& gui, const Room& room) const {
    const nim::HintStep* told = step();
    if (told == nullptr) {
        return;
    }
    const bool digits = shows_digits_ && told->value_before != told->value_after;
    const ui::Rect below = draw_thought(gui, room, words_, digits ? digits_height : 0);
    if (digits) {
        draw_digits(gui, below, *told, told_at_);
    }
}

ui::Rect draw_thought(ui::Gui& gui, const Room& room, const Phrase& text, float extra) {
    // It may cover the heart's pipes, but never its face.
    ui::Rect area = room.heart_speech;
    area.h += extra > 0 ? 56 : 14;
    return ui::bubble(gui, text, area, {room.heart.at(0.22F, 0).x, area.bottom() + 22}, ui::Color{0xd9f5ff}, extra);
}

} // namespace nim_game
