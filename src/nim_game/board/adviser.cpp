#include "nim_game/board/adviser.hpp"

#include "nim/review.hpp"
#include "nim_game/board/xray_view.hpp"
#include "nim_game/words/hints.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <bit>

namespace nim_game {
namespace {

constexpr ui::Size digit_size{40, 62};
constexpr ui::Color thought_color{0xd9f5ff};

std::size_t digit_count(const nim::Win& win) {
    return static_cast<std::size_t>(std::bit_width(win.value_before | win.value_after));
}

/// The value in binary, whose digits turn over one by one into those of the value to leave.
void draw_digits(ui::Gui& gui, const ui::Rect& area, const nim::Win& win, ui::Seconds start) {
    const std::size_t count = digit_count(win);
    const ui::Rect strip = area.centred({std::min(area.w, digit_size.w * static_cast<float>(count)), area.h});
    const float amount = gui.animation(start, 2);
    nim::Count bag = nim::Count{1} << count;
    double delay = 0.25;
    for (ui::Rect tile : strip.columns(count, ui::space::hair)) {
        bag >>= 1U;
        gui.text(numeral(bag), tile.cut_top(ui::space::large), ui::caption(ui::type::note, ui::palette::ink));
        const bool flips = ((win.value_before ^ win.value_after) & bag) != 0;
        const float turned = flips ? ui::progress(amount, delay, delay + 0.2) : 0;
        delay += flips ? 0.13 : 0;
        const ui::Rect face = tile.centred({tile.w, tile.h * std::max(0.2F, std::abs(1 - 2 * turned))});
        gui.box(face, ui::radius::small, turned > 0.5F ? ui::palette::focus : xray_color::film,
                {ui::palette::ink, ui::line::fine});
        if (face.h > 30) {
            const nim::Count value = turned > 0.5F ? win.value_after : win.value_before;
            gui.text(numeral((value & bag) != 0 ? 1 : 0), tile,
                     ui::heading(ui::type::label, turned > 0.5F ? ui::palette::ink : ui::palette::sky));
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

void Adviser::next(const nim::Match& match, nim::Skill known, ui::Seconds now) {
    if (!hint_) {
        hint_ = nim::hint(match.rule(), match.position(), known);
        step_ = 0;
    } else if (has_more()) {
        ++step_;
    }
    words_ = hint_words(match.rule(), match.position(), *hint_, hint_->steps.at(step_));
    if (says_lost()) {
        words_ = core::joined({words_, way_back(match)});
    }
    told_at_ = now;
}

void Adviser::describe(BoardView& view) const {
    if (const nim::HintStep* told = step()) {
        view.hinted = told->organ;
        view.hinted_bag = told->bag;
    }
}

Thought Adviser::thought() const {
    const nim::HintStep* told = step();
    if (told == nullptr) {
        return {};
    }
    if (!told->shows_digits) {
        return {.text = words_};
    }
    const float width = digit_size.w * static_cast<float>(digit_count(hint_->win)) + ui::space::large;
    return {.text = words_, .picture = {width, digit_size.h}};
}

void Adviser::draw(ui::Gui& gui, const Room& room) const {
    if (hint_) {
        const Thought hint = thought();
        const ui::Rect place = draw_thought(gui, room, hint);
        if (hint.picture.h > 0) {
            const ui::Canvas::Passage digits = gui.unsaid();
            draw_digits(gui, place, hint_->win, told_at_);
        }
    }
}

ui::Rect draw_thought(ui::Gui& gui, const Room& room, const Thought& thought) {
    ui::Rect area = room.heart_speech;
    if (gui.form() == ui::Form::low) {
        ui::Rect card = area.cut_right(thought.picture.w);
        if (card.w > 0) {
            card.cut_left(ui::space::small);
            ui::panel(gui, card, thought_color);
        }
        ui::bubble(gui, thought.text, area, {area.x - ui::space::large, area.centre().y}, thought_color);
        return card.centred({card.w - ui::space::medium, thought.picture.h});
    }
    if (!gui.is_small()) {
        // It may cover the heart's pipes, but never its face.
        area.h += std::max(thought.picture.h, ui::space::large);
    }
    const ui::Point tip{room.heart.at(gui.is_tall() ? 0.4F : 0.22F, 0).x, area.bottom() + ui::space::large};
    return ui::bubble(gui, thought.text, area, tip, thought_color, thought.picture.h);
}

} // namespace nim_game
