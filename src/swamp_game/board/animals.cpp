#include "swamp_game/board/animals.hpp"

#include "swamp_game/scenery.hpp"

namespace swamp_game {
namespace {

using swamp::Area;
using swamp::Verb;

constexpr ui::Color tongue{0xff7fa0};

class Troupe {
public:
    Troupe(ui::Gui& gui, const BoardLayout& layout, const swamp::Match& match, const swamp::Position& position)
        : gui_(&gui), layout_(&layout), match_(&match), position_(position) {}

    void stand(swamp::AreaSet but = {}) const {
        for (const Area area : position_.state.occupied() - but) {
            draw(area, layout_->anchor_of(area));
        }
    }

    /// Draws the animal of an area anywhere.
    void draw(Area area, ui::Point at, float scale = 1) const {
        const swamp::Animal animal = position_.state.at(area).value();
        const std::string_view pose =
            !animal.spent && blinks(*gui_, index_of(area)) ? "blink" : pose_of(position_, area);
        gui_->sprite(token_art(match_->seat_of(animal.owner), animal.kind, pose),
                     layout_->token_at(at, ui::stepped(scale, 0.1F)));
    }

    void travel(const swamp::Action& action, float amount) {
        if (action.verb == Verb::eat) {
            lick(action, amount);
        } else if (action.verb == Verb::displace) {
            displace(action, amount);
        } else if (action.verb == Verb::double_up) {
            stand();
            draw(action.from, between(action.from, action.to(), ui::ease_out(amount)), 0.5F + amount / 2);
        } else {
            stand(swamp::AreaSet(action.from));
            walk(action, amount);
        }
    }

private:
    ui::Point between(Area from, Area to, float amount) const {
        return lerp(layout_->anchor_of(from), layout_->anchor_of(to), amount);
    }

    void walk(const swamp::Action& action, float amount) const {
        if (position_.state.of(swamp::Kind::snake).contains(action.from) && action.steps > 0) {
            const float steps = ui::ease_in_out(amount) * action.steps;
            const std::size_t step = std::min<std::size_t>(static_cast<std::size_t>(steps), action.steps - 1U);
            const Area from = step == 0 ? action.from : action.path.at(step - 1);
            draw(action.from, between(from, action.path.at(step), steps - static_cast<float>(step)), 1.1F);
            return;
        }
        const float height = ui::hump(amount) * (action.steps > 1 ? 0.55F : 0.2F);
        draw(action.from, between(action.from, action.to(), amount) - ui::Point{0, height * layout_->radius()},
             1 + height / 2);
    }

    void lick(const swamp::Action& action, float amount) const {
        const swamp::AreaSet victims = swamp::victims_of(layout_->board(), position_.state, action);
        const float reach = 1 - std::abs(2 * amount - 1);
        stand(victims | swamp::AreaSet(action.from));
        for (const Area victim : victims) {
            const std::array<ui::Point, 2> line{layout_->anchor_of(action.from), between(action.from, victim, reach)};
            gui_->polyline(line, {ui::palette::ink, 12});
            gui_->polyline(line, {tongue, 7});
            draw(victim, amount < 0.5F ? layout_->anchor_of(victim) : line[1], amount < 0.5F ? 1 : 0.5F + reach / 2);
        }
        draw(action.from, layout_->anchor_of(action.from), 1.1F);
    }

    void displace(const swamp::Action& action, float amount) {
        Area snake = action.from;
        for (std::size_t step = 0; step < action.steps; ++step) {
            const Area next = action.path.at(step);
            const std::optional<Area> push = action.pushes.at(step);
            const float part = amount * action.steps - static_cast<float>(step);
            if (part < 1) {
                stand(swamp::AreaSet(snake) | swamp::AreaSet(next));
                if (position_.state.at(next)) {
                    draw(next, between(next, push.value_or(next), ui::ease_out(part)), push ? 1 : 1 - part / 2);
                }
                draw(snake, between(snake, next, part), 1.1F);
                return;
            }
            if (push) {
                carry(next, *push);
            }
            carry(std::exchange(snake, next), next);
        }
        stand();
    }

    void carry(Area from, Area to) {
        const swamp::Animal animal = position_.state.at(from).value();
        position_.state.remove(from);
        position_.state.remove(to);
        position_.state.put(to, animal);
        position_.stunned -= swamp::AreaSet(from) | swamp::AreaSet(to);
    }

    ui::Gui* gui_;
    const BoardLayout* layout_;
    const swamp::Match* match_;
    swamp::Position position_;
};

void burst(ui::Gui& gui, const BoardLayout& layout, swamp::AreaSet areas, std::string_view art, float amount) {
    for (const Area area : areas) {
        gui.add(ui::Sprite{.rect = layout.token_of(area, ui::stepped(1 + ui::ease_out(amount) * 0.8F, 0.2F)),
                           .art = "fx/" + std::string(art),
                           .opacity = 1 - amount * amount * 0.9F});
    }
}

} // namespace

void draw_animals(ui::Gui& gui, const BoardLayout& layout, const swamp::Match& match, const swamp::Position& position,
                  std::optional<Area> picked) {
    const Troupe troupe(gui, layout, match, position);
    troupe.stand(picked ? swamp::AreaSet(*picked) : swamp::AreaSet());
    if (picked) {
        troupe.draw(*picked, layout.anchor_of(*picked) - ui::Point{0, 3 + 3 * ui::wave(gui.idle_time(), 0.9)}, 1.2F);
    }
}

void draw_carrying(ui::Gui& gui, const BoardLayout& layout, const swamp::Match& match, const swamp::Position& position,
                   Area lifted, ui::Point pointer) {
    const Troupe troupe(gui, layout, match, position);
    troupe.stand(swamp::AreaSet(lifted));
    // Large enough to show round a fingertip.
    troupe.draw(lifted, pointer, gui.context().device == ui::Device::touch ? 2 : 1.3F);
}

void draw_move(ui::Gui& gui, const BoardLayout& layout, const swamp::Match& match, std::size_t move, float amount) {
    const swamp::Position& before = match.position_at(move);
    const swamp::Position& after = match.position_at(move + 1);
    const swamp::Action* action = std::get_if<swamp::Action>(&match.moves()[move]);
    if (action != nullptr && amount < landing) {
        Troupe(gui, layout, match, before).travel(*action, amount / landing);
        return;
    }
    draw_animals(gui, layout, match, after);
    const float settled = action == nullptr ? amount : ui::progress(amount, landing, 1);
    if (action == nullptr) {
        const swamp::AreaSet placed = after.state.occupied() - before.state.occupied();
        const swamp::AreaSet shrunk = before.state.of(swamp::Kind::snake) - after.state.of(swamp::Kind::snake);
        burst(gui, layout, before.state.occupied() - after.state.occupied(), "puff", settled);
        burst(gui, layout, placed | shrunk, "sparkle", settled);
        return;
    }
    const swamp::Kind kind = before.state.at(action->from).value().kind;
    if (action->verb != Verb::eat) {
        burst(gui, layout, swamp::victims_of(match.board(), before.state, *action), "puff", settled);
    }
    if (swamp::kind_after(kind, action->verb).value_or(kind) != kind) {
        burst(gui, layout, swamp::AreaSet(action->to()), "sparkle", settled);
    }
}

} // namespace swamp_game
