#include "nim_game/board/pipes.hpp"
#include "nim_game/board/playback.hpp"

namespace nim_game {
namespace {

/// Along the row to its end, and then down the vein.
ui::Point rescue_path(ui::Point from, const ui::Curve& vein, float amount) {
    constexpr float in_row = 0.55F;
    if (amount < in_row) {
        return ui::Curve::arc(from, vein.start, 14).at(amount / in_row);
    }
    return vein.at(ui::progress(amount, in_row, 1));
}

/// Along the row, round the pipe, and back along the row above.
ui::Point pumped_path(ui::Point from, const ui::Curve& pipe, ui::Point to, float amount) {
    constexpr float in_row = 0.35F;
    if (amount < in_row) {
        return lerp(from, pipe.start, amount / in_row);
    }
    return amount < 1 - in_row ? pipe.at(ui::progress(amount, in_row, 1 - in_row))
                               : lerp(pipe.end, to, ui::progress(amount, 1 - in_row, 1));
}

} // namespace

ui::Point syringe_target(const BoardLayout& layout, const nim::Match& match, std::size_t move) {
    const nim::Position& before = match.position_at(move);
    const nim::Move& made = match.moves()[move];
    const std::vector<nim::Spot> spots = nim::marked_spots(before, made);
    // A cut or a split is made where its drops begin.
    const bool cuts = made.take == 0 || match.rule().grip(spots.front().organ).is_tree;
    const nim::Spot last = cuts ? spots.front() : spots.back();
    return layout.cell(last, nim::organ_counts(before)[last.organ]).at(0.8F, 0.4F);
}

void draw_flights(ui::Gui& gui, const BoardLayout& layout, const Room& room, const nim::Match& match, std::size_t move,
                  float amount) {
    const nim::Side mover = match.mover_at(move);
    const bool rescued = mover == nim::Side::player;
    const nim::Counts before = nim::organ_counts(match.position_at(move));
    // A person's drops start from where they were marked.
    const nim::Counts kept = match.is_computer(mover) ? before : nim::organ_counts(match.position_at(move + 1));
    const std::vector<nim::Spot> spots = nim::spots_of(match.position_at(move), match.moves()[move]);
    const float spread = std::min(0.07F * static_cast<float>(spots.size() - 1), 0.4F);
    const ui::Point needle = syringe_target(layout, match, move);
    for (std::size_t index = 0; index < spots.size(); ++index) {
        const nim::Spot& spot = spots[index];
        const std::size_t turn = rescued ? index : spots.size() - 1 - index;
        const float delay = spread * static_cast<float>(turn) / static_cast<float>(spots.size());
        const float along = ui::ease_in_out(ui::progress(amount, delay, delay + 1 - spread));
        const ui::Rect start = drop_in(layout.cell(spot, kept[spot.organ]));
        const float shrunk = 1 - ui::stepped(ui::progress(along, 0.6, 1), 0.25F) * 0.6F;
        if (const std::optional<std::size_t> next = match.rule().grip(spot.organ).flows_to) {
            const ui::Point end = layout.cell({*next, before[*next] + index}, before[*next] + spots.size()).centre();
            const ui::Point place = pumped_path(start.centre(), pipe_of(layout, match.rule(), spot.organ), end, along);
            draw_drop(gui, "full", ui::Rect::around(place, start.size()));
        } else if (along < 1) {
            const ui::Point place = rescued ? rescue_path(start.centre(), vein_of(layout, room, spot.organ), along)
                                            : ui::Curve::arc(start.centre(), needle, 16).at(along);
            draw_drop(gui, "full", ui::Rect::around(place, start.size() * shrunk));
        }
    }
}

} // namespace nim_game
