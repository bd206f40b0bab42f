#include "swamp/review.hpp"
#include "swamp/turns.hpp"
#include "swamp_game/words/review.hpp"
#include "ui/widgets.hpp"

#include "swamp_game/actions.hpp"
#include "swamp_game/board/marks.hpp"
#include "swamp_game/board/watch_scene.hpp"
#include "swamp_game/panels/parts.hpp"
#include "swamp_game/review/chart.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/accounts.hpp"
#include "ui/fields.hpp"

#include <fmt/format.h>

#include <array>

namespace swamp_game {
namespace {

class ReviewScene : public WatchScene {
public:
    ReviewScene(App& app, swamp::Match match, Origin origin)
        : WatchScene(app), reviewer_(*app.jobs, match, app.table.effort), origin_(std::move(origin)),
          shown_(std::move(match)) {
        show(reviewer_.turns().size() - 1, false);
        set_focus("next-swing");
        set_fallback_focus("next-swing");
    }

    std::string_view name() const override { return "review"; }

    void come_to_rest() override { may_think_ = true; }

    void tick() override {
        if (!may_think_) {
            return;
        }
        const bool was_done = reviewer_.is_done();
        const std::size_t appraised = reviewer_.appraisals().size();
        reviewer_.tick();
        if (reviewer_.appraisals().size() != appraised) {
            word_outcomes();
        }
        if (!was_done && reviewer_.is_done() && !has_chosen_) {
            open_first_swing();
        }
        playback_.tick(shown_, target_, app_->context);
    }

    void draw(ui::Gui& gui) override {
        const ScreenLayout screen = draw_frame(gui, reviewer_.match(), true);
        draw_board(gui, screen.board, shown_, target_, [&](const BoardLayout& layout) {
            const ui::Color color = shows_better_ ? ui::palette::mint : ui::palette::cream;
            if (const std::optional<swamp::Home> home = shown_.position().homes.at(index_of(turn().player));
                turn().round == 0) {
                light_home(gui, layout, home.value(), color);
            } else if (playback_.done() < target_) {
                draw_plan(gui, layout, playback_.position(shown_).state,
                          std::span(shown_.moves()).subspan(playback_.done(), 1), color);
            } else if (target_ == turn().first) {
                draw_plan(gui, layout, playback_.position(shown_).state, differences(), color);
            }
        });
        draw_banner(gui, screen.banner, shown_.seat_of(turn().player), name_of(shown_, turn()));
        draw_note(gui, screen.prompt, verdict_);
        draw_story(gui, screen.story);
        draw_versions(gui, screen.card);
        draw_tools(gui, screen.tools, tools());
        ui::button(gui, screen.button,
                   {.id = "play-from-here",
                    .label = tr("Play from here"),
                    .on_press = [this] { play_from_here(); },
                    .look = ui::Look::primary});
        if (!reviewer_.is_done()) {
            gui.wake_at(gui.now() + 2 * ui::tick_length);
        }
    }

private:
    const swamp::Turn& turn() const { return reviewer_.turns().at(selected_); }

    std::span<const swamp::Move> version(bool is_better) const {
        if (!is_better) {
            return std::span(reviewer_.match().moves()).subspan(turn().first, turn().end - turn().first);
        }
        return selected_ < reviewer_.appraisals().size() ? reviewer_.appraisals()[selected_].better
                                                         : std::span<const swamp::Move>();
    }

    /// What the version that is shown does and the other does not.
    std::vector<swamp::Move> differences() const {
        std::vector<swamp::Move> moves;
        for (std::size_t index = turn().first; index < shown_.moves().size(); ++index) {
            const swamp::Move& move = shown_.moves()[index];
            if (swamp::is_eventful(shown_, index) &&
                std::ranges::none_of(version(!shows_better_),
                                     [&move](const swamp::Move& other) { return swamp::do_alike(move, other); })) {
                moves.push_back(move);
            }
        }
        return moves;
    }

    bool has_arrows() const {
        const auto is_action = [](const swamp::Move& move) { return std::holds_alternative<swamp::Action>(move); };
        return target_ == turn().first && std::ranges::any_of(differences(), is_action);
    }

    Outcome outcome(bool is_better) const {
        const bool is_appraised = selected_ < reviewer_.appraisals().size();
        if (is_better && version(true).empty()) {
            return {.future = is_appraised ? tr("a better turn", "None was found.") : Phrase()};
        }
        // So early, a count says something only beside another.
        const bool looks_ahead = is_appraised && (turn().round > 0 || !version(true).empty());
        return outcome_of(swamp::branch_of(reviewer_.match(), turn().first, version(is_better)), turn().first,
                          looks_ahead ? sequel_of(reviewer_.appraisals()[selected_], is_better) : Phrase());
    }

    /// Each takes a copy of the match, which is too much for every frame.
    void word_outcomes() {
        outcomes_ = {outcome(false), outcome(true)};
        verdict_ = verdict();
    }

    Phrase verdict() const {
        if (selected_ >= reviewer_.appraisals().size()) {
            return tr("Looking for the turns that swung the game...");
        }
        return verdict_on(reviewer_.match(), turn(), reviewer_.appraisals()[selected_]);
    }

    /// A turn that has a better one is shown from before it, with arrows; a setup, and any other turn, as it ended.
    void show(std::size_t index, bool is_better) {
        selected_ = index;
        shows_better_ = is_better && !version(true).empty();
        shown_ = swamp::branch_of(reviewer_.match(), turn().first, version(shows_better_));
        target_ = version(true).empty() || turn().round == 0 ? shown_.moves().size() : turn().first;
        playback_.jump_to(target_);
        word_outcomes();
    }

    void choose(std::size_t index, bool is_better) {
        has_chosen_ = true;
        show(index, is_better);
        app_->context.announce(
            ui::Topic::notice,
            core::joined({name_of(shown_, turn()), verdict_, outcomes_.at(shows_better_ ? 1 : 0).whole()}, "\n"));
    }

    void open_first_swing() {
        const std::vector<std::size_t>& swings = reviewer_.swings();
        const auto own = std::ranges::find_if(
            swings, [this](std::size_t index) { return shown_.is_played_here(reviewer_.turns()[index].player); });
        if (!swings.empty()) {
            choose(own == swings.end() ? swings.front() : *own, true);
        }
    }

    /// To the next swing that way, going round the ends; or by one turn unless there are several.
    void step(int by) {
        std::size_t index = selected_;
        do {
            index = ui::cycled(index, by, reviewer_.turns().size());
        } while (reviewer_.swings().size() > 1 && std::ranges::count(reviewer_.swings(), index) == 0);
        app_->context.play("page");
        choose(index, true);
    }

    void watch() {
        has_chosen_ = true;
        target_ = shown_.moves().size();
        playback_.jump_to(turn().first);
    }

    /// A person's turn that could be better is theirs to play again, with the better one on offer if that is shown.
    /// From any other the game goes on, unless that has ended it.
    void play_from_here() {
        const bool is_theirs = shown_.is_played_here(turn().player);
        const bool goes_back = shown_.state().is_over() || (is_theirs && !version(true).empty());
        Record record{{swamp::branch_of(shown_, goes_back ? turn().first : shown_.moves().size()), {}}, origin_};
        // A game that is known so far earns nothing.
        record.played = record.helped = record.recorded = true;
        app_->table.start(std::move(record));
        const std::span<const swamp::Move> offer =
            is_theirs && shows_better_ ? version(true) : std::span<const swamp::Move>();
        go_home(play_scene(*app_, {offer.begin(), offer.end()}));
    }

    void draw_story(ui::Gui& gui, ui::Rect room) {
        constexpr float tallest_chart = 236;
        const ui::Rect chart = room.cut_top(gui.is_small() ? std::min(room.h, room.w) : tallest_chart);
        draw_chart(gui, chart, reviewer_, selected_, [this](std::size_t index) {
            if (index != selected_) {
                choose(index, false);
            }
        });
        for (const std::size_t index : gui.is_small() ? std::vector<std::size_t>() : reviewer_.swings()) {
            room.cut_top(gutter);
            ui::button(gui, room.cut_top(ui::extent::control - ui::space::small),
                       {.id = fmt::format("swing-{}", index + 1),
                        .label = name_of(shown_, reviewer_.turns()[index]),
                        .on_press = [this, index] { choose(index, true); },
                        .look = index == selected_ ? ui::Look::active : ui::Look::quiet,
                        .icon = "bulb",
                        .size = ui::type::body});
        }
    }

    /// The turn as it was played and the better one, each a control that shows it.
    void draw_versions(ui::Gui& gui, const ui::Rect& room) {
        const bool has_better = !version(true).empty();
        const std::vector<ui::Rect> places = gui.is_tall() ? room.columns(2, gutter) : room.rows(2, gutter);
        for (const bool is_better : {false, true}) {
            const ui::Rect& place = places.at(is_better ? 1 : 0);
            const Phrase title = is_better ? tr("A better turn") : tr("a turn", "As played");
            const Outcome& words = outcomes_.at(is_better ? 1 : 0);
            const bool is_shown = is_better == shows_better_;
            const ui::Interaction state =
                gui.control({.id = is_better ? "better" : "played",
                             .rect = place,
                             .role = ui::Role::item,
                             .name = title,
                             .value = words.whole(),
                             .state = {.selected = is_shown, .disabled = is_better && !has_better},
                             .action = is_shown ? std::string_view() : ui::action::hint,
                             .on_press = [this, is_better] { choose(selected_, is_better); }});
            const ui::Color lit = is_better ? ui::palette::mint : ui::palette::cream;
            const ui::Color ink = is_shown ? ui::palette::ink : ui::palette::cream;
            gui.box(place, ui::radius::control, is_shown ? lit : skin.panel,
                    {state.focused ? ui::palette::focus : ui::palette::ink, ui::line::usual});
            ui::Rect inside = place.inset(ui::space::small + 2, ui::space::small);
            ui::Rect head = inside.cut_top(ui::extent::icon - ui::space::hair);
            if (is_shown) {
                ui::icon(gui, "tool/eye", head.cut_right(head.h));
            }
            ui::write_what_fits(gui, {title}, head, ui::heading(ui::type::label, ink, ui::Align::start));
            ui::TextStyle style = ui::paragraph(ui::type::body, ink, ui::Align::start);
            style.valign = ui::Align::start;
            const Phrase key = is_shown && has_arrows() ? tr("Arrows show only what differs.") : Phrase();
            ui::write_what_fits(gui,
                                {core::joined({words.whole(), key}), words.whole(),
                                 core::joined({words.danger, words.future}), words.future},
                                inside, style);
        }
    }

    std::vector<ui::Button> tools() {
        return {{.id = "previous-swing",
                 .label = tr("to the turn before", "Back"),
                 .on_press = [this] { step(-1); },
                 .action = ui::action::undo,
                 .icon = "left",
                 .name = tr("The swing before")},
                {.id = "watch",
                 .label = tr("a replay", "Watch"),
                 .on_press = [this] { watch(); },
                 .action = action::end_turn,
                 .icon = "play"},
                {.id = "next-swing",
                 .label = tr("turn", "Next"),
                 .on_press = [this] { step(1); },
                 .action = ui::action::redo,
                 .icon = "right",
                 .name = tr("The next swing")}};
    }

    Reviewer reviewer_;
    Origin origin_;
    swamp::Match shown_;              ///< As far as the end of the selected turn, in the version that is shown.
    std::array<Outcome, 2> outcomes_; ///< Of the selected turn as played, and of the better one.
    Phrase verdict_;
    std::size_t selected_ = 0;
    std::size_t target_ = 0;
    bool shows_better_ = false;
    bool may_think_ = false;
    bool has_chosen_ = false;
};

} // namespace

ScenePtr review_scene(App& app, swamp::Match match, Origin origin) {
    return std::make_unique<ReviewScene>(app, std::move(match), std::move(origin));
}

} // namespace swamp_game
