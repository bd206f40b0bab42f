// Loose drops are gathered: in twos, and in bags.

#include "core/numbers.hpp"
#include "nim_game/labs/bench.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/sketch/slate_drawing.hpp"
#include "nim_game/words/labs.hpp"
#include "nim_game/words/organs.hpp"

#include <algorithm>
#include <cmath>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

constexpr float drop_shape = drop_size.h / drop_size.w;

/// Places for so many drops, no wider than `widest`, in as many lines as makes them largest.
std::vector<ui::Rect> places_in(const ui::Rect& room, nim::Count count, float widest) {
    float width = 0;
    nim::Count across = 1;
    for (nim::Count lines = 1; lines <= count; lines *= 2) {
        const nim::Count each = core::divided_up(count, lines);
        const float fitting =
            std::min({room.w / static_cast<float>(each), room.h / static_cast<float>(lines) / drop_shape, widest});
        if (fitting > width) {
            width = fitting;
            across = each;
        }
    }
    const nim::Count lines = core::divided_up(count, across);
    const ui::Size size{width, width * drop_shape};
    const ui::Point corner =
        room.centred({size.w * static_cast<float>(across), size.h * static_cast<float>(lines)}).origin();
    std::vector<ui::Rect> places;
    for (nim::Count index = 0; index < count; ++index) {
        const nim::Count line = index / across;
        places.push_back({corner.x + size.w * static_cast<float>(index % across),
                          corner.y + size.h * static_cast<float>(line), size.w, size.h});
    }
    return places;
}

/// Where the parts of one bag are: its size above, and below a 1 or a 0 if the lab is of binary.
struct Sack {
    nim::Count size = 0;
    ui::Rect whole;
    ui::Rect label;
    ui::Rect body;
    ui::Rect digit;
};

std::vector<Sack> sacks_in(ui::Rect room, const nim::Counts& sizes, bool has_digits) {
    constexpr float strip = 44;
    const auto share = [](nim::Count size) { return std::sqrt(static_cast<float>(size)) + 1.6F; };
    float shares = 0;
    for (const nim::Count size : sizes) {
        shares += share(size);
    }
    const float unit = room.w / shares;
    std::vector<Sack> sacks;
    for (const nim::Count size : sizes) {
        const ui::Rect whole = room.cut_left(unit * share(size));
        ui::Rect rest = whole.inset(ui::line::thick);
        const ui::Rect digit = rest.cut_bottom(has_digits ? strip : 0);
        const ui::Rect label = rest.cut_top(strip);
        sacks.push_back({size, whole, label, rest, digit});
    }
    return sacks;
}

void draw_sack(ui::Gui& gui, const Sack& sack, bool is_full) {
    gui.box({sack.body.x, sack.label.centre().y, sack.body.w, sack.body.bottom() - sack.label.centre().y},
            ui::radius::control, is_full ? slate_color::bag : slate_color::lane,
            {is_full ? palette::sky : slate_color::faint.faded(0.5F), is_full ? ui::line::usual : ui::line::fine});
    const ui::Rect tag = sack.label.centred({std::min(sack.label.w - space::small, 56.F), sack.label.h - space::hair});
    gui.box(tag, ui::radius::small, is_full ? palette::mint : palette::cream, {palette::ink, ui::line::thin});
    gui.text(numeral(sack.size), tag, ui::heading(ui::type::label, palette::ink));
    if (sack.digit.h > 0) {
        gui.text(numeral(is_full ? 1 : 0), sack.digit,
                 ui::heading(ui::type::title, is_full ? palette::cream : slate_color::faint));
    }
}

} // namespace

void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Bundle& toy) {
    ui::Rect area = bench.area;
    draw_instruction(gui, bench, area, tr("Pick two drops that stand side by side."));
    const std::shared_ptr<const nim::Rule> rule = nim::make_rule(bench.variant);
    const ui::Canvas::Passage picture = picture_of_groups(gui, bench, area, toy.piles(), toy.grouping());
    const Slate slate(gui, area, {.organs = toy.piles().size(), .places = std::ranges::max(toy.piles())});
    draw_slate(gui, slate, *rule, toy.piles());
    draw_bunches(gui, slate, toy.grouping());
    for (std::size_t organ = 0; organ < toy.piles().size(); ++organ) {
        if (const nim::Count twos = toy.twos_in(organ); twos > 0) {
            draw_count(gui, slate, organ, twos, palette::mint);
        }
    }
    for (const nim::Try& tried : bench.tries) {
        const ui::Rect first = slate.place({tried.row, tried.amount});
        const ui::Rect both{first.x, first.y, 2 * first.w, first.h};
        offer(gui, bench, tried, both.inset(0, -first.h * 0.15F),
              tr("{organ}, drops {first} and {second}")
                  .with("organ", organ_look(*rule, tried.row).name)
                  .with("first", tried.amount + 1)
                  .with("second", tried.amount + 2));
    }
}

void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Pack& toy) {
    constexpr float widest_loose = 56;
    constexpr float tallest = 440;
    const ui::Canvas::Passage picture = still_picture(gui, bench.area, [&] { return loose_drops_words(toy); });
    draw_slate(gui, bench.area);
    ui::Rect room = bench.area.inset(space::medium);
    room = room.centred({room.w, std::min(room.h, tallest)});
    const std::optional<nim::Try> mistake = bench.mistake();
    const bool overfills = mistake && bench.reaction->remark == nim::Remark::too_few;
    const nim::Count full = mistake && !overfills ? toy.packed_with(mistake->amount) : toy.packed();
    const ui::Rect sum = room.cut_bottom(ui::type::display + space::small);
    gui.text(packing_words(toy.drops(), full), sum,
             ui::heading(ui::type::title, toy.is_done() ? palette::mint : palette::cream));
    const std::vector<ui::Rect> loose = places_in(room.cut_top(room.h * 0.3F), toy.drops(), widest_loose);
    room.cut_top(space::small);
    const std::vector<Sack> sacks = sacks_in(room, toy.sizes(), bench.skill == nim::Skill::binary);
    float pitch = widest_loose;
    for (const Sack& sack : sacks) {
        pitch = std::min(pitch, places_in(sack.body.inset(space::hair), sack.size, pitch).front().w);
    }
    // The last drops go into the biggest bag, so that none changes bags as the smaller ones are filled.
    std::vector<ui::Rect> places = loose;
    std::size_t left = places.size();
    for (const Sack& sack : sacks) {
        const bool is_full = (full & sack.size) != 0;
        draw_sack(gui, sack, is_full);
        for (const ui::Rect& place : places_in(sack.body.inset(space::hair), sack.size, pitch)) {
            draw_drop(gui, "ghost", drop_at(place));
        }
    }
    for (const bool is_tried : {false, true}) {
        for (const Sack& sack : sacks) {
            const bool takes = is_tried ? overfills && mistake->amount == sack.size : (full & sack.size) != 0;
            for (const ui::Rect& place : places_in(sack.body.inset(space::hair), sack.size, pitch)) {
                if (takes && left > 0) {
                    places[--left] = place;
                }
            }
        }
    }
    for (std::size_t drop = 0; drop < places.size(); ++drop) {
        if (mistake && drop < left) {
            draw_holder(gui, loose[drop], true);
        }
        const ui::Rect rect = drop_at(places[drop]);
        draw_drop(gui, "full", gui.glide(static_cast<int>(drop), rect).centred(rect.size()));
    }
    for (const Sack& sack : sacks) {
        offer(gui, bench, {.amount = sack.size}, sack.whole, bag_words(sack.size));
    }
}

} // namespace nim_game
