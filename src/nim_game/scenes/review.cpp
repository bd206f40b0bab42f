#include "nim/review.hpp"
#include "nim_game/board/adviser.hpp"
#include "nim_game/board/board_scene.hpp"
#include "nim_game/board/xray_view.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/sides.hpp"

namespace nim_game {
namespace {

constexpr float stop_width = 58;

class ReviewScene : public ui::Scene {
public:
    ReviewScene(App& app, Record game) : app_(&app), game_(std::move(game)), review_(nim::review(game_.match)) {
        shown_ = review_.mistakes.empty() ? 0 : review_.mistakes.front() + 1;
        set_focus("timeline");
    }

    std::string_view name() const override { return "review"; }
    void enter() override { app_->context.devices.speaker.loop("play"); }

    void draw(ui::Gui& gui) override {
        const Room room(gui);
        const nim::Match& match = game_.match;
        const BoardView view{.match = match, .shown = shown_, .outline_last = shown_ > 0};
        ui::Rect area = room.centre;
        const ui::Rect timeline = area.cut_bottom(72);
        area.cut_bottom(8);
        const BoardLayout layout =
            lay_out_board(match, area, xray_ ? BoardMode::xray : BoardMode::bare, gui.text_scale());
        const bool ahead = review_.holders[shown_] == nim::Side::player;
        const float beat = resting_beat(gui);
        draw_room(gui, room);
        draw_monitor(gui, room, banner(), beat, ui::palette::sky);
        draw_corner(gui, room, tr("Review"), match.setup().variant);
        draw_veins(gui, layout, room, view);
        draw_heart(gui, room.heart,
                   {ahead ? HeartFace::ready : HeartFace::sad, ahead ? HeartArms::flex : HeartArms::droop, beat});
        draw_board(gui, layout, room, view);
        if (xray_) {
            draw_strip(gui, layout, xray_sentence(view, Reader::onlooker), ui::palette::cream);
        }
        draw_doctor(gui, room.doctor, match.setup().opponent,
                    ahead ? DoctorPose{DoctorFace::think, DoctorArm::think} : DoctorPose{DoctorFace::gloat});
        draw_thought(gui, room, comment());
        draw_timeline(gui, timeline);
        ui::button_row(gui, room.bar, buttons());
    }

private:
    bool is_mistake(std::size_t shown) const {
        return shown > 0 && std::ranges::find(review_.mistakes, shown - 1) != review_.mistakes.end();
    }

    Phrase banner() const {
        if (shown_ == 0) {
            return tr("THE START");
        }
        return tr("MOVE {number} OF {total}").with("number", shown_).with("total", game_.match.moves().size());
    }

    Phrase holder() const { return holder_words(who_is(game_.match.setup(), review_.holders[shown_])); }

    Phrase comment() const {
        if (shown_ == 0) {
            return opening_comment();
        }
        return core::joined(
            {move_words(game_.match, shown_ - 1), is_mistake(shown_) ? tr("That threw the win away!") : holder()});
    }

    Phrase opening_comment() const {
        const nim::Match& match = game_.match;
        if (review_.lost_by_start && match.winner() == nim::Side::opponent) {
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
        ui::Rect room = rect.inset(12, 6);
        const ui::Rect label = room.cut_left(84);
        const std::size_t total = review_.holders.size();
        const std::size_t count = std::min(total, static_cast<std::size_t>(room.w / stop_width));
        const std::size_t first = std::min(shown_ - std::min(shown_, count / 2), total - count);
        const std::vector<ui::Rect> stops =
            room.centred({std::min(room.w, 90 * static_cast<float>(count)), room.h}).columns(count, 0);
        const auto point = [this, stops, first](ui::Point at) {
            for (std::size_t index = 0; index < stops.size(); ++index) {
                if (at.x >= stops[index].x && at.x < stops[index].right()) {
                    show(first + index);
                }
            }
        };
        const ui::Interaction state = gui.control({.id = "timeline",
                                                   .rect = rect,
                                                   .role = ui::Role::slider,
                                                   .name = tr("The moves of the game"),
                                                   .value = banner(),
                                                   .on_press = [this] { follow_up(); },
                                                   .on_adjust = [this](int by) { step(by); },
                                                   .on_point = point});
        ui::panel(gui, rect, ui::palette::panel, {state.focused ? ui::palette::focus : ui::palette::ink, 4});
        gui.text(tr("Who holds the win"), label, ui::paragraph(16, ui::palette::soft));
        gui.fill({stops.front().centre().x, room.centre().y - 3, stops.back().x - stops.front().x, 6},
                 ui::palette::ink);
        for (std::size_t index = 0; index < count; ++index) {
            draw_stop(gui, stops[index].centred({52, 52}), first + index);
        }
    }

    void draw_stop(ui::Gui& gui, const ui::Rect& rect, std::size_t shown) const {
        const bool current = shown == shown_;
        gui.box(rect, 26, current ? ui::palette::cream : ui::palette::raised,
                {current ? ui::palette::focus : ui::palette::ink, current ? 4.F : 3.F});
        if (review_.holders[shown] == nim::Side::player) {
            ui::icon(gui, "heart", rect.inset(8));
        } else {
            draw_portrait(gui, rect.inset(2), game_.match.setup().opponent);
        }
        if (is_mistake(shown)) {
            ui::icon(gui, "cross", {rect.x - 8, rect.y - 5, 26, 26});
        }
    }

    std::vector<ui::Button> buttons() {
        const auto look = [](bool ready) { return ready ? ui::Look::plain : ui::Look::dormant; };
        std::vector<ui::Button> row{
            {"done", tr("Done"), [this] { pop(); }, ui::Look::plain, ui::action::back},
            {"previous", tr("move", "Previous"), [this] { step(-1); }, look(shown_ > 0)},
            {"next", tr("move", "Next"), [this] { step(1); }, look(shown_ + 1 < review_.holders.size())}};
        if (!review_.mistakes.empty()) {
            row.push_back({.id = "try-again",
                           .label = is_mistake(shown_) ? tr("Try again") : tr("To the mistake"),
                           .on_press = [this] { follow_up(); },
                           .look = ui::Look::primary,
                           .least_width = 220});
        }
        row.push_back(xray_button(app_->context, xray_, ui::Reach::focus));
        return row;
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
        if (by > 0 ? shown_ + 1 < review_.holders.size() : shown_ > 0) {
            show(by > 0 ? shown_ + 1 : shown_ - 1);
        }
    }

    void show(std::size_t shown) {
        shown_ = shown;
        app_->context.play("page");
        app_->context.announce(ui::Topic::move, core::joined({comment(), board_words(game_.match.rule(),
                                                                                     game_.match.position_at(shown))}));
    }

    App* app_;
    Record game_;
    nim::Review review_;
    std::size_t shown_ = 0;
    bool xray_ = false;
};

} // namespace

ScenePtr review_scene(App& app, Record game) {
    return std::make_unique<ReviewScene>(app, std::move(game));
}

} // namespace nim_game
