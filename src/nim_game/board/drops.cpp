#include "nim_game/board/conditions.hpp"
#include "nim_game/board/poison.hpp"
#include "nim_game/board/view.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/words/organs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace nim_game {
namespace {

bool has(const std::vector<nim::Spot>& spots, const nim::Spot& spot) {
    return std::ranges::find(spots, spot) != spots.end();
}

std::vector<nim::Spot> spots_in(const nim::Position& position) {
    std::vector<nim::Spot> spots;
    for (const nim::Pile& pile : position) {
        for (const nim::Count place : nim::places_of(pile)) {
            spots.push_back({pile.organ, place});
        }
    }
    return spots;
}

/// Of a drop that the position has.
const nim::Pile& pile_at(const nim::Position& position, const nim::Spot& spot) {
    return *std::find_if(position.rbegin(), position.rend(), [&spot](const nim::Pile& pile) {
        return pile.organ == spot.organ && pile.start <= spot.place;
    });
}

Phrase drop_name(const nim::Rule& rule, const nim::Spot& spot) {
    return tr("{organ}, drop {number}").with("organ", organ_look(rule, spot.organ).name).with("number", spot.place + 1);
}

class DropPainter {
public:
    DropPainter(ui::Gui& gui, const BoardLayout& layout, const BoardView& view)
        : gui_(&gui), layout_(&layout), view_(&view), left_(view.left()), kept_(nim::organ_counts(left_)),
          present_(spots_in(view.position())), poisoned_(poisoned_spot(layout, view)) {
        if (view.marked) {
            marked_ = nim::marked_spots(view.position(), *view.marked);
        }
    }

    /// Each drop is a control, and the one under the pointer shows what a click would mark.
    void add_controls(const BoardInput& input) {
        for (const nim::Spot& spot : present_) {
            const bool in_tray = layout_->rows[spot.organ].is_bagged && has(marked_, spot);
            // The drop that is held keeps its control, or the drag would end as the drop went into the tray.
            const bool is_held = input.sweep && input.sweep->began_on(spot);
            if (in_tray && spot.place != kept_[spot.organ] && !is_held) {
                continue;
            }
            ui::Control control = board_control(input, spot.organ, spot.place);
            control.rect = cell(spot);
            control.name = drop_name(view_->match.rule(), spot);
            control.state = {.selected = has(marked_, spot), .disabled = input.marking.is_locked(spot.organ)};
            if (gui_->control(std::move(control)).hovered && !input.sweep) {
                preview(input.marking,
                        layout_->aimed_at(view_->match, spot, gui_->pointer().value_or(cell(spot).centre())));
            }
        }
    }

    /// Drops that are gone wait unseen where they went, so that after an undo they fly back. In a review, where no
    /// move is played out, this is also how they are seen to leave.
    void park_taken(const Room& room) {
        std::vector<nim::Spot> placed = present_;
        for (std::size_t move = view_->shown; move-- > 0;) {
            for (const nim::Spot& spot : taken_by(move)) {
                if (has(placed, spot)) {
                    continue;
                }
                placed.push_back(spot);
                const ui::Point home = destination(room, move, spot);
                const ui::Rect rect = gui_->glide(glide_key(spot), ui::Rect::around(home, drop_in(cell(spot)).size()));
                if (!view_->landing && move + 1 == view_->shown && distance(rect.centre(), home) > 30) {
                    draw_drop(*gui_, "full", rect);
                }
            }
        }
    }

    const std::vector<nim::Spot>& previewed() const { return previewed_; }

    void draw_outlines() {
        if (view_->outline_last) {
            for (const nim::Spot& spot : taken_by(view_->shown - 1)) {
                draw_drop(*gui_, "ghost", drop_in(cell(spot)));
            }
        }
        // Where marked drops would land.
        for (const nim::Spot& spot : view_->marked ? spots_in(left_) : std::vector<nim::Spot>{}) {
            if (!has(present_, spot)) {
                draw_drop(*gui_, "marked", drop_in(cell(spot)), 0.45F);
            }
        }
    }

    void draw_present() {
        const std::vector<nim::Spot> landed =
            view_->landing ? spots_in(view_->match.position_at(view_->shown - 1)) : present_;
        for (const nim::Spot& spot : present_) {
            const bool marked = has(marked_, spot);
            const nim::Grip grip = view_->match.rule().grip(spot.organ);
            const ui::Rect home =
                grip.divides ? huddled(*layout_, pile_at(left_, spot), drop_in(cell(spot))) : drop_in(cell(spot));
            const bool rises = marked && !grip.divides && !grip.is_tree;
            const ui::Rect rect = gui_->glide(glide_key(spot), home.moved({0, rises ? -home.h * 0.18F : 0}));
            if (spot == poisoned_) {
                draw_drop(*gui_, marked || has(previewed_, spot) ? "poison-hover" : "poison", rect);
            } else if (marked) {
                draw_drop(*gui_, "marked", rect);
            } else if (!view_->landing || has(landed, spot)) {
                draw_drop(*gui_, has(previewed_, spot) ? "hover" : "full", rect,
                          is_discounted(spot) || !grip.can_move(pile_at(view_->position(), spot)) ? 0.6F : 1);
            }
        }
    }

private:
    ui::Rect cell(const nim::Spot& spot) const { return layout_->cell(spot, kept_[spot.organ]); }

    void preview(nim::Marking trial, const nim::Spot& spot) {
        const std::optional<Bag> bag = layout_->bag_of(spot, kept_[spot.organ]);
        if (bag && trial.add(spot.organ, bag->size) == nim::MarkResult::changed) {
            for (nim::Count place = bag->first; place < bag->first + bag->size; ++place) {
                previewed_.push_back({spot.organ, place});
            }
        } else if (!bag && trial.touch(spot) == nim::MarkResult::changed && trial.move()) {
            previewed_ = nim::marked_spots(view_->position(), trial.move().value());
        }
    }

    ui::Point destination(const Room& room, std::size_t move, const nim::Spot& spot) const {
        if (const std::optional<std::size_t> next = view_->match.rule().grip(spot.organ).flows_to) {
            return cell({*next, nim::organ_counts(view_->match.position_at(move))[*next]}).centre();
        }
        return view_->match.mover_at(move) == nim::Side::player ? room.heart_inlet() : room.doctor.at(0.18F, 0.36F);
    }

    std::vector<nim::Spot> taken_by(std::size_t move) const {
        return nim::spots_of(view_->match.position_at(move), view_->match.moves()[move]);
    }

    /// Under the X-ray, the drops that add nothing to their pile's value fade.
    bool is_discounted(const nim::Spot& spot) const {
        const nim::Rule& rule = view_->match.rule();
        if (!layout_->xray || layout_->xray->is_scratch() || rule.grip(spot.organ).is_listed ||
            rule.grip(spot.organ).is_tree) {
            return false;
        }
        const nim::Pile& pile = nim::first_pile_in(left_, spot.organ);
        return spot.place + rule.value(pile).value_or(pile.drops) < pile.drops;
    }

    ui::Gui* gui_;
    const BoardLayout* layout_;
    const BoardView* view_;
    nim::Position left_;
    nim::Counts kept_;
    std::vector<nim::Spot> present_;
    std::optional<nim::Spot> poisoned_;
    std::vector<nim::Spot> marked_;
    std::vector<nim::Spot> previewed_;
};

} // namespace

ui::Control board_control(const BoardInput& input, std::size_t organ, std::optional<nim::Count> place) {
    return {
        .id = place ? fmt::format("drop-{}-{}", organ + 1, *place + 1) : fmt::format("organ-{}", organ + 1),
        .role = ui::Role::place,
        .reach = ui::Reach::pointer,
        .is_spare = place.has_value(),
        .on_adjust = [more = input.more, fewer = input.fewer, organ](int step) { step > 0 ? more(organ) : fewer(); },
        .on_point = [press = input.press, organ, place](ui::Point at) { press(organ, place, at); },
        .on_drag = input.drag,
        .on_drop = input.release};
}

void draw_drops(ui::Gui& gui, const BoardLayout& layout, const Room& room, const BoardView& view,
                const BoardInput* input) {
    DropPainter painter(gui, layout, view);
    if (input != nullptr) {
        painter.add_controls(*input);
    }
    draw_conditions(gui, layout, view, painter.previewed());
    painter.park_taken(room);
    painter.draw_outlines();
    painter.draw_present();
    draw_condition_labels(gui, layout, view);
}

} // namespace nim_game
