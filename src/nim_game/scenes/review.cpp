#include "nim/review.hpp"
#include "nim_game/board/adviser.hpp"
#include "nim_game/board/bar.hpp"
#include "nim_game/board/xray_view.hpp"
#include "nim_game/result/explanation.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/sides.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <optional>

namespace nim_game {
namespace {

constexpr float timeline_height = 72;
constexpr ui::Size stop_size{52, 52};
constexpr float least_stop_pitch = 58;
constexpr float widest_stop_pitch = 90;
constexpr float follow_up_width = 220;

/// Under the board, but in a low window where the doctor would speak.
ui::Rect cut_timeline(const ui::Canvas& canvas, const Room& room, ui::Rect& board) {
    if (canvas.form() == ui::Form::low) {
        return room.doctor_speech.centred({room.doctor_speech.w, timeline_height});
    }
    const ui::Rect timeline = board.cut_bottom(timeline_height);
    board.cut_bottom(ui::space::small);
    return timeline;
}

/// Any step from an explanation shows the board.
void foresee_organs(ui::Gui& gui, const BoardLayout& layout, const nim::Rule& rule) {
    gui.set_layer(ui::Layer::foreseen);
    for (std::size_t organ = 0; organ < layout.rows.size(); ++organ) {
        draw_organ(gui, layout.rows[organ].organ, organ_look(rule, organ).art, "content", organ);
    }
    gui.set_layer(ui::Layer::content);
}

class ReviewScene : public ui::Scene {
public:
    ReviewScene(App& app, Record game, std::vector<nim::Match> parts)
        : app_(&app), game_(std::move(game)), parts_(std::move(parts)) {
        const auto erring =
            std::ranges::find_if(parts_, [](const nim::Match& part) { return !nim::review(part).mistakes.empty(); });
        open_part(erring == parts_.end() ? 0 : static_cast<std::size_t>(erring - parts_.begin()));
        shown_ = review_.mistakes.empty() ? 0 : review_.mistakes.front() + 1;
        why_ = explanation();
        set_focus("timeline");
        announce();
    }

    std::string_view name() const override { return "review"; }
    void enter() override { app_->context.devices.speaker.loop(music_of(app_->ward_of(game_.origin))); }

    void draw(ui::Gui& gui) override {
        const Thought thought{.text = comment()};
        const Room room(gui, thought, app_->ward_of(game_.origin));
        const nim::Match& match = game_.match;
        const BoardView view{.match = match, .shown = shown_, .outline_last = shown_ > 0};
        ui::Rect area = room.centre;
        const ui::Rect timeline = cut_timeline(gui, room, area);
        const BoardLayout layout = lay_out_board(gui, match, area, xray_ ? BoardMode::xray : BoardMode::bare);
        const bool ahead = review_.holders[shown_] == nim::Side::player;
        const float beat = resting_beat(gui);
        draw_room(gui, room);
        {
            // The timeline says the same.
            const ui::Canvas::Passage place = gui.aside();
            draw_monitor(gui, room, banner(), beat, ui::palette::sky);
        }
        const bool explains = why_ && !xray_;
        if (!explains) {
            draw_veins(gui, layout, room, view);
        }
        draw_corner(gui, room, tr("Review"), match.setup().variant);
        draw_heart(gui, room.heart,
                   {ahead ? HeartFace::ready : HeartFace::sad, ahead ? HeartArms::flex : HeartArms::droop, beat});
        if (explains) {
            draw_explanation(gui, area, *why_);
            foresee_organs(gui, layout, match.rule());
        } else {
            draw_board(gui, layout, room, view);
        }
        if (xray_ && !gui.is_small()) {
            draw_xray_sentence(gui, layout, room, view, Reader::onlooker);
        }
        draw_doctor(gui, room, match.setup().opponent,
                    ahead ? DoctorPose{DoctorFace::think, DoctorArm::think} : DoctorPose{DoctorFace::gloat});
        draw_thought(gui, room, thought);
        draw_timeline(gui, timeline);
        draw_bar(gui, room, buttons(gui));
    }

private:
    bool is_mistake(std::size_t shown) const {
        return shown > 0 && std::ranges::find(review_.mistakes, shown - 1) != review_.mistakes.end();
    }

    bool was_lost_by_start() const {
        return part_ == 0 && review_.lost_by_start && parts_.back().winner() != nim::Side::player;
    }

    void open_part(std::size_t part) {
        part_ = part;
        game_.match = parts_[part];
        review_ = nim::review(game_.match);
    }

    bool is_part_end(int by) const { return shown_ == (by > 0 ? game_.match.moves().size() : 0); }
    bool can_step(int by) const { return !is_part_end(by) || part_ != (by > 0 ? parts_.size() - 1 : 0); }

    /// None where the game did not turn.
    std::optional<Explanation> explanation() const {
        const nim::Skill known = skill_for(*app_, game_.match, game_.origin);
        if (is_mistake(shown_)) {
            return explain_mistake(game_.match, shown_ - 1, known);
        }
        return shown_ == 0 && was_lost_by_start() ? std::optional(explain_win(game_.match, known)) : std::nullopt;
    }

    Phrase banner() const {
        if (shown_ == 0) {
            return part_ == 0 ? tr("THE START") : tr("AFTER THE TOOL");
        }
        return tr("MOVE {number} OF {total}").with("number", shown_).with("total", game_.match.moves().size());
    }

    Phrase holder() const { return holder_words(who_is(game_.match.setup(), review_.holders[shown_])); }

    Phrase comment() const {
        const Phrase sequel = is_part_end(1) && can_step(1) ? tr("Next comes your tool.") : Phrase();
        if (shown_ == 0) {
            return part_ == 0 && (sequel.empty() || was_lost_by_start()) ? opening_comment()
                                                                         : core::joined({holder(), sequel});
        }
        return core::joined({move_words(game_.match, shown_ - 1), is_mistake(shown_) ? tr("That threw the win away!")
                                                                  : sequel.empty()   ? holder()
                                                                                     : sequel});
    }

    Phrase opening_comment() const {
        const nim::Match& match = game_.match;
        if (was_lost_by_start()) {
            if (match.setup().starter == nim::Side::player) {
                return tr("The choice of who starts lost this game. On this board, go second!");
            }
            return tr("The choice of who starts lost this game. On this board, go first!");
        }
        if (review_.mistakes.empty() && match.winner() == nim::Side::player) {
            return core::joined({holder(), tr("No win was thrown away. Step through and enjoy it!")});
        }
        return core::joined({holder(), tr("Step through the game.")});
    }

    /// One stop for each position, with the face of whoever holds the win there. A long game scrolls.
    void draw_timeline(ui::Gui& gui, const ui::Rect& rect) {
        ui::Rect room = rect.inset(ui::space::medium, ui::line::thick);
        const ui::Rect label = room.cut_left(gui.is_small() ? 2 * stop_size.w : 1.6F * stop_size.w);
        const std::size_t total = review_.holders.size();
        const std::size_t count = std::min(total, static_cast<std::size_t>(room.w / least_stop_pitch));
        const std::size_t first = std::min(shown_ - std::min(shown_, count / 2), total - count);
        const std::vector<ui::Rect> stops =
            room.centred({std::min(room.w, widest_stop_pitch * static_cast<float>(count)), room.h}).columns(count, 0);
        const auto point = [this, stops, first](ui::Point at) {
            for (std::size_t index = 0; index < stops.size(); ++index) {
                if (at.x >= stops[index].x && at.x < stops[index].right() && first + index != shown_) {
                    show(first + index);
                }
            }
        };
        // The stops of a long game slide to follow the pointer, which would run away with a drag.
        const std::function<void(ui::Point)> scrub = count == total ? point : std::function<void(ui::Point)>();
        const ui::Interaction state = gui.control({.id = "timeline",
                                                   .rect = rect,
                                                   .role = ui::Role::slider,
                                                   .name = tr("The moves of the game"),
                                                   .value = banner(),
                                                   .on_press = [this] { follow_up(); },
                                                   .on_adjust = [this](int by) { step(by); },
                                                   .on_point = point,
                                                   .on_drag = scrub});
        ui::panel(gui, rect, ui::palette::panel,
                  {state.focused ? ui::palette::focus : ui::palette::ink, ui::line::usual});
        ui::write_what_fits(gui, {tr("Who holds the win")}, label, ui::paragraph(ui::type::note, ui::palette::soft));
        gui.fill({stops.front().centre().x, room.centre().y - ui::line::thin, stops.back().x - stops.front().x,
                  ui::line::thick},
                 ui::palette::ink);
        for (std::size_t index = 0; index < count; ++index) {
            draw_stop(gui, stops[index].centred(stop_size), first + index);
        }
    }

    void draw_stop(ui::Gui& gui, const ui::Rect& rect, std::size_t shown) const {
        const bool current = shown == shown_;
        gui.box(rect, rect.w / 2, current ? ui::palette::cream : ui::palette::raised,
                {current ? ui::palette::focus : ui::palette::ink, current ? ui::line::usual : ui::line::thin});
        if (review_.holders[shown] == nim::Side::player) {
            ui::icon(gui, "heart", rect.inset(ui::space::small));
        } else {
            draw_portrait(gui, rect.inset(ui::line::fine), game_.match.setup().opponent);
        }
        if (is_mistake(shown)) {
            ui::icon(gui, "cross", ui::Rect::around(rect.at(0.1F, 0.15F), rect.size() * 0.5F));
        }
    }

    ui::Button step_button(const ui::Canvas& canvas, int by) {

        ui::Button button{.id = by > 0 ? "next" : "previous",
                          .label = by > 0 ? tr("move", "Next") : tr("move", "Previous"),
                          .on_press = [this, by] { step(by); },
                          .look = can_step(by) ? ui::Look::plain : ui::Look::dormant};
        if (canvas.is_tall() && !review_.mistakes.empty()) {
            button.name = std::exchange(button.label, {});
            button.icon = by > 0 ? "right" : "left";
        }
        return button;
    }

    Bar buttons(const ui::Canvas& canvas) {
        Bar bar{.before = {done_button()},
                .main = {step_button(canvas, -1), step_button(canvas, 1)},
                .after = {xray_button(app_->context, xray_, ui::Reach::focus)}};
        bar.before.front().look = ui::Look::plain;
        if (!review_.mistakes.empty()) {
            bar.main.push_back({.id = "try-again",
                                .label = is_mistake(shown_) ? tr("Try again") : tr("To the mistake"),
                                .on_press = [this] { follow_up(); },
                                .look = ui::Look::primary,
                                .least_width = follow_up_width});
        }
        return bar;
    }

    void follow_up() {
        if (is_mistake(shown_)) {
            push(retry_scene(*app_, game_, shown_ - 1));
        } else if (!review_.mistakes.empty()) {
            const auto later = std::ranges::lower_bound(review_.mistakes, shown_);
            show((later == review_.mistakes.end() ? review_.mistakes.front() : *later) + 1);
        }
    }

    void step(int by) {
        if (!is_part_end(by)) {
            show(by > 0 ? shown_ + 1 : shown_ - 1);
        } else if (can_step(by)) {
            open_part(by > 0 ? part_ + 1 : part_ - 1);
            show(by > 0 ? 0 : game_.match.moves().size());
        }
    }

    void show(std::size_t shown) {
        shown_ = shown;
        why_ = explanation();
        app_->context.play("page");
        announce();
    }

    void announce() const {
        const Phrase board = why_ ? why_->spoken() : board_words(game_.match.rule(), game_.match.position_at(shown_));
        app_->context.announce(ui::Topic::move, core::joined({comment(), board}));
    }

    App* app_;
    Record game_; ///< With the part that is on show.
    std::vector<nim::Match> parts_;
    std::size_t part_ = 0;
    nim::Review review_;
    std::size_t shown_ = 0;
    std::optional<Explanation> why_; ///< Shown in place of the board, unless the X-ray is on.
    bool xray_ = false;
};

} // namespace

ScenePtr review_scene(App& app, Record game) {
    std::vector whole{game.match};
    return std::make_unique<ReviewScene>(app, std::move(game), std::move(whole));
}

ScenePtr shift_review_scene(App& app, std::vector<nim::Match> stretches) {
    Record game{{stretches.front(), {}}, {Mode::shift}};
    return std::make_unique<ReviewScene>(app, std::move(game), std::move(stretches));
}

} // namespace nim_game
