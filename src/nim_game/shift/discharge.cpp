#include "nim/reasons.hpp"
#include "nim/review.hpp"
#include "nim_game/result/explanation.hpp"
#include "nim_game/scenery/finale.hpp"
#include "nim_game/shift/page.hpp"
#include "nim_game/shift/pictures.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/shift.hpp"

namespace nim_game {
namespace {

namespace space = ui::space;

/// The end of one board: the reward, or what lost it.
class DischargeScene final : public ShiftPage {
public:
    DischargeScene(App& app, const nim::Shift& shift) : ShiftPage(app, shift), start_(app.context.now()) {
        const nim::Match& match = shift.operation().telling_stretch();
        if (const std::optional<std::size_t> mistake = nim::last_chance(match, nim::Side::player);
            !is_saved() && mistake) {
            why_ = explain_mistake(match, *mistake, nim::all_skills.back());
            const nim::Position& position = match.position_at(*mistake);
            const nim::Move win = nim::simplest_win(match.rule(), position).value().move;
            why_->reason = core::joined(
                {why_->reason, tr("A winning move was: {move}.").with("move", move_gist(match.rule(), position, win))});
        } else if (!is_saved() && nim::review(match).lost_by_start) {
            why_ = explain_win(match, nim::all_skills.back());
            why_->reason = core::joined(
                {match.setup().starter == nim::Side::player ? tr("You had to go second.") : tr("You had to go first."),
                 why_->reason});
        }
        app.context.play(is_saved() ? "award" : "loss");
        app.context.announce(ui::Topic::result,
                             core::joined({heading(), why_ ? why_->spoken() : news(), standing_words(shift)}, "\n"));
        set_focus("go-on");
    }

    std::string_view name() const override { return "discharge"; }

private:
    bool is_saved() const { return shift_.visits().back().is_won; }

    Phrase heading() const override {
        const int stake = shift_.patient().stake();
        return (is_saved() ? tr("{patient} is saved!")
                           : trn("{patient} must stay in bed. You lose {count} life.",
                                 "{patient} must stay in bed. You lose {count} lives.", stake))
            .with("patient", patient_name(shift_.face()));
    }

    Phrase news() const {
        return is_saved() ? reward_words(shift_.patient().reward) : tr("No move of yours threw the win away.");
    }

    std::vector<ui::Button> buttons() override {
        const auto review = [this] { return shift_review_scene(*app_, shift_.operation().stretches()); };
        return {menu_button(),
                link("review", tr("Review"), "film", review),
                {.id = "go-on",
                 .label = tr("Go on"),
                 .on_press = [this] { perform({.kind = nim::Deed::Kind::go_on}); },
                 .look = ui::Look::primary,
                 .icon = "play"}};
    }

    void draw_weather(ui::Gui& gui) override {
        if (is_saved()) {
            draw_confetti(gui, start_);
        }
    }

    void draw_body(ui::Gui& gui, ui::Rect room) override {
        constexpr float largest_portrait = 330;
        constexpr float highest_hop = 14;
        const float share = why_ ? (gui.is_tall() ? 0.3F : 0.22F) : 0.46F;
        const ui::Rect place = gui.is_tall() ? room.cut_top(room.h * share) : room.cut_left(room.w * share);
        gui.is_tall() ? room.cut_top(space::medium) : room.cut_left(space::large);
        const float hop = is_saved() ? highest_hop * std::abs(ui::hump(gui.animation(start_, 2) * 5)) : 0;
        const ui::Rect portrait =
            place.centred({std::min(place.w, largest_portrait), std::min(place.h - 2 * highest_hop, largest_portrait)});
        draw_patient(gui, portrait.moved({0, -hop}), shift_.face(), is_saved(),
                     case_color(shift_.patient().is_critical));
        if (why_) {
            draw_explanation(gui, room, *why_);
        } else {
            draw_news(gui, room.centred({std::min(room.w, 520.F), std::min(room.h, largest_portrait)}));
        }
    }

    void draw_news(ui::Gui& gui, const ui::Rect& rect) const {
        const nim::Reward& reward = shift_.patient().reward;
        ui::panel(gui, rect, ui::palette::cream);
        ui::Rect room = rect.inset(space::large, space::medium);
        gui.sprite(is_saved() ? art_of(reward) : "prop/raincloud", room.cut_top(room.h * 0.44F).fitted({1, 1}));
        if (is_saved() && reward.tool) {
            gui.text(tool_words(*reward.tool), room.cut_bottom(room.h / 2),
                     ui::paragraph(ui::type::body, ui::palette::quiet_ink));
        }
        ui::TextStyle style = ui::heading(ui::type::label, ui::palette::ink);
        style.wrap = true;
        gui.text(news(), room, style);
    }

    ui::Seconds start_;
    std::optional<Explanation> why_;
};

} // namespace

ScenePtr discharge_scene(App& app, const nim::Shift& shift) {
    return std::make_unique<DischargeScene>(app, shift);
}

} // namespace nim_game
