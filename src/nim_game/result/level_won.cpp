#include "nim_game/outfits.hpp"
#include "nim_game/result/level_result.hpp"
#include "nim_game/standing.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace nim_game {
namespace {

constexpr std::size_t goal_count = 3;
constexpr float goal_height = 30;
constexpr float note_height = 54;
constexpr float prize_height = 44;

std::string told_key(const Outfit& outfit) {
    return "told-of-" + std::string(outfit.id);
}

/// The dearest thing to wear that the player has neither seen nor been told of; null if there is none.
const Outfit* take_prize(App& app) {
    const Outfit* prize = nullptr;
    for (const Outfit& outfit : all_outfits()) {
        if (is_new(outfit, app.progress.get()) && is_first_sight(app.progress, told_key(outfit))) {
            prize = &outfit;
        }
    }
    return prize;
}

class LevelWon final : public LevelResult {
public:
    LevelWon(App& app, std::size_t index) : LevelResult(app, index), prize_(is_warm_up() ? nullptr : take_prize(app)) {
        lesson_ = explain_win(game_.match, skill_for(app, game_.match, game_.origin));
        // The level's own words quote its own board.
        if (game_.origin.mode == Mode::level) {
            lesson_.figures.front().sketch.skill = level().skill;
            lesson_.reason = core::authored(level().idea);
        }
        open(core::joined({lesson_.spoken(), note(), prize_words()}, "\n"));
        lesson_.figures.front().caption = {};
    }

    void tick() override {
        sound_hearts();
        LevelResult::tick();
    }

private:
    bool is_warm_up() const { return game_.origin.mode == Mode::warm_up; }
    ui::Seconds heart_time(std::size_t index) const { return start_ + 0.5 + 0.3 * static_cast<double>(index); }

    std::array<bool, goal_count> earned() const {
        const Hearts hearts = app_->progress.get().hearts_of(level().id);
        return {hearts.won, hearts.unaided, hearts.practised};
    }

    /// Each heart that is earned rings as it grows.
    void sound_hearts() {
        if (!is_warm_up() && hearts_sounded_ < goal_count && app_->context.now() >= heart_time(hearts_sounded_)) {
            if (earned().at(hearts_sounded_)) {
                app_->context.play("award", 2 * static_cast<int>(hearts_sounded_));
            }
            ++hearts_sounded_;
        }
    }

    Phrase note() const {
        if (is_warm_up()) {
            return tr("You are warmed up. The same idea wins the level!");
        }
        return level().xray.strongest == nim::XrayStrength::full ? tr("Help is a hint, an undo or the X-ray's verdict.")
                                                                 : tr("Help is a hint or an undo.");
    }

    Phrase prize_words() const {
        // Translators: {outfit} is the name of a hat or the like.
        return prize_ == nullptr ? Phrase() : tr("New to wear: {outfit}").with("outfit", prize_->name);
    }

    void write_footer(ui::Column& column) const override {
        if (!is_warm_up()) {
            write_goals(column);
            column.gap(ui::space::hair);
        }
        write_text(column, note(), note_height, is_warm_up() ? ui::palette::mint : ui::palette::soft);
        if (prize_ != nullptr) {
            draw_prize(column.gui(), column.take(prize_height));
        }
    }

    void draw_prize(ui::Gui& gui, ui::Rect line) const {
        gui.fill(line, ui::palette::raised, ui::radius::control);
        line = line.inset(ui::space::small, ui::line::fine);
        gui.sprite(art_of(*prize_), picture_filling(*prize_, line.cut_left(prize_height)));
        line.cut_left(ui::space::small);
        gui.text(prize_words(), line, ui::caption(ui::type::body, ui::palette::focus, ui::Align::start));
    }

    void write_goals(ui::Column& column) const {
        const std::array<Phrase, goal_count> goals{tr("Win the level"), tr("Win it without help"),
                                                   tr("Win the bonus board without help")};
        ui::Gui& gui = column.gui();
        for (std::size_t index = 0; index < goal_count; ++index) {
            const bool is_earned = earned().at(index);
            const ui::TextStyle style =
                ui::paragraph(ui::type::body, is_earned ? ui::palette::cream : ui::palette::soft, ui::Align::start);
            const ui::Size room{column.width() - goal_height - ui::space::small, goal_height};
            ui::Rect line = column.take(std::max(goal_height, gui.measure(goals.at(index), room, style).h));
            column.gap(ui::line::fine);
            const ui::Canvas::Passage picture = gui.picture(line, [&](ui::Reading reading) {
                // Translators: {goal} is such as "Win it without help".
                Phrase standing = is_earned ? tr("{goal}: heart earned.") : tr("{goal}: not yet.");
                return reading == ui::Reading::screen ? std::move(standing).with("goal", goals.at(index)) : Phrase();
            });
            const ui::Rect place = line.cut_left(goal_height).centred({goal_height, goal_height});
            ui::icon(gui, "heart-empty", place);
            const float grown = gui.animation(heart_time(index), 0.35);
            if (is_earned && grown > 0) {
                ui::icon(gui, "heart", place.scaled(ui::stepped(ui::overshoot(grown), 0.1F), place.centre()));
            }
            gui.text(goals.at(index), line.cut_right(room.w), style);
        }
    }

    std::vector<ui::Button> ways_on() override {
        const auto again = [this] { brief(level().setup, Mode::level); };
        if (is_warm_up()) {
            return {{"next", tr("Back to the level"), again}};
        }
        const bool is_last = index_ + 1 == app_->content.campaign.levels.size();
        return {
            {"next", is_last ? tr("The ending") : tr("Next level"), [this] { replace(after_level(*app_, index_)); }},
            {"bonus", tr("Bonus board"), [this] { brief(nim::practice_setup(level(), app_->random), Mode::practice); }},
            {"again", tr("level", "Replay"), again}};
    }

    const Outfit* prize_;
    std::size_t hearts_sounded_ = 0;
};

} // namespace

ScenePtr level_won(App& app, std::size_t level) {
    return std::make_unique<LevelWon>(app, level);
}

} // namespace nim_game
