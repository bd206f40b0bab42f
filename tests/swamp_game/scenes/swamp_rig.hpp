#pragma once

#include "cli/standard_streams.hpp"
#include "support/rig.hpp"
#include "swamp/names.hpp"
#include "swamp_game/board/layout.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/session.hpp"
#include "swamp_game/words/names.hpp"

/// Swamp with a home folder of its own, started by a command line. Its computers think by a small work budget.
class SwampRig : public Rig {
public:
    using Game = swamp::Game;

    explicit SwampRig(const std::string& arguments = "") : Rig("swamp") { launch(arguments); }

    void launch(const std::string& arguments = "") final {
        session_.reset();
        session_ = std::make_unique<swamp_game::Session>(
            surroundings(), std::get<swamp_game::Launch>(swamp_game::run_command_line(
                                command_line(arguments), cli::StandardStreams().streams())));
        app().table.effort = {.work = 60, .threads = 1};
        shell().resize(view);
    }

    ui::Shell& shell() final { return session_->shell; }
    swamp_game::App& app() { return session_->app; }
    const swamp_game::Record* game() { return latest_game(app().table, loaded_); }
    const swamp::Match& match() { return game()->match; }

    /// With the mouse or a finger, as `by_touch` says. So do all the `click_` functions below.
    void press_at(ui::Point point) {
        ++inputs;
        by_touch ? tap_at(point) : click_at(point);
    }
    void press(std::string_view id) { press_at(rect_of(id).centre()); }

    /// Until a person may move, or the game's result is shown.
    void settle() {
        for (int step = 0; scene() == "play" && has("skip"); ++step) {
            if (step > 5000) {
                throw std::runtime_error("play is stuck");
            }
            press("skip");
            wait(0.05);
        }
    }

    ui::Point point_of(const swamp::Board& board, swamp::Area area) {
        return swamp_game::BoardLayout(board, rect_of("board")).anchor_of(area);
    }
    void click_area(swamp::Area area) { press_at(point_of(match().board(), area)); }
    void click_verb(swamp::Verb verb) { press("verb-" + std::string(swamp::key_of(verb))); }

    /// Whether the picked animal would do this on an area.
    bool is_likeliest(const swamp::Board& board, swamp::Area area, swamp::Verb verb) {
        const std::string id = "area-" + board.name_of(area);
        return has(id) && control(id).value.english().starts_with(swamp_game::name_of(verb).english());
    }

    /// By the card only where the board offers no way.
    void click_action(const swamp::Board& board, const swamp::Action& action) {
        press_at(point_of(board, action.from));
        const bool by_card =
            action.steps == 0 || action.verb == swamp::Verb::displace || !is_likeliest(board, action.to(), action.verb);
        if (by_card) {
            click_verb(action.verb);
        }
        if (action.verb == swamp::Verb::displace) {
            for (std::size_t step = 0; step < action.steps; ++step) {
                press_at(point_of(board, action.path[step]));
                if (action.pushes[step]) {
                    press_at(point_of(board, *action.pushes[step]));
                }
            }
            if (has("verb-displace")) {
                press("end-turn");
            }
        } else if (action.steps > 0 || (action.verb == swamp::Verb::devolve && has("verb-displace"))) {
            press_at(point_of(board, action.to()));
        }
    }

    void click_move(const swamp::Board& board, const swamp::Move& move) {
        if (const auto* action = std::get_if<swamp::Action>(&move)) {
            click_action(board, *action);
        } else if (const auto* place = std::get_if<swamp::PlaceFly>(&move)) {
            press_at(point_of(board, place->area));
        } else if (const auto* take = std::get_if<swamp::TakeHome>(&move)) {
            press_at(point_of(board, board.areas_of(board.cells_of(take->home)[1]).first()));
        } else {
            press("end-turn");
            key("E", scene() == "snake-warning" ? 1 : 0);
        }
    }

    /// Plays a person's turn by clicks, as Medium would, and checks that each move has the effect that was meant.
    void click_turn() {
        for (const swamp::Move& move : swamp::plan(match(), swamp::Strength::medium, {}, match().moves().size())) {
            if (std::holds_alternative<swamp::TakeHome>(move) && match().last_home()) {
                continue;
            }
            swamp::Match meant = match();
            if (const std::optional<swamp::Home> home = meant.last_home()) {
                meant.play(swamp::TakeHome{*home});
            }
            meant.play(move);
            click_move(meant.board(), move);
            // A computer may have answered already.
            if (match().moves().size() < meant.moves().size() ||
                match().position_at(meant.moves().size()) != meant.position()) {
                throw std::runtime_error("the clicks made another move, at " + std::to_string(meant.moves().size()));
            }
        }
        settle();
    }

    void play_out() {
        settle();
        while (scene() == "play") {
            click_turn();
        }
        wait(1);
    }

    static std::vector<std::string> board_parts() { return {"board", "card", "area-", "enemy-"}; }

    /// Opens the position of the lesson on an action as an ordinary game between two people, and gives that action.
    swamp::Action open_position(swamp::Kind kind, swamp::Verb verb) {
        for (const swamp::Lesson& lesson : app().content.lessons) {
            if (lesson.goal.kind == kind && lesson.goal.verb == verb && lesson.goal.ending == swamp::Ending::none) {
                shell().open(swamp_game::started_game(app(), swamp::Match(lesson.board, lesson.state)));
                return std::get<swamp::Action>(lesson.solution.front());
            }
        }
        throw std::runtime_error("no such lesson");
    }

    /// Opens a set position on the lessons' board as a game between two people: "J0:0f J2:1g K2:1s" has a fly of
    /// Red's, and a frog and a snake of Blue's.
    void open_animals(const std::string& animals) {
        const swamp::Board& board = app().content.lessons.front().board;
        swamp::State state;
        std::istringstream words(animals);
        for (std::string word; words >> word;) {
            state.put(board.area_named(word.substr(0, 2)).value(),
                      {static_cast<swamp::Player>(word[3] - '0'),
                       static_cast<swamp::Kind>(std::string("fgs").find(word[4]))});
        }
        shell().open(swamp_game::started_game(app(), swamp::Match(board, state)));
    }
    swamp::Area area(const std::string& name) { return match().board().area_named(name).value(); }

    /// A game that Mediums have played for everyone until this round, or to its end.
    static swamp::Match played_until(const swamp::Setup& setup, int round) {
        swamp::Match played(setup);
        while (!played.state().is_over() && (played.position().phase < swamp::Phase::play ||
                                             played.state().round < round || played.level_of(played.state().to_move))) {
            const swamp::Strength level = played.level_of(played.state().to_move).value_or(swamp::Strength::medium);
            for (const swamp::Move& move : swamp::plan(played, level, {.work = 20}, setup.seed)) {
                played.play(move);
            }
        }
        return played;
    }
    void open_at_round(const swamp::Setup& setup, int round) {
        shell().open(swamp_game::started_game(app(), played_until(setup, round)));
    }

    int inputs = 0;
    bool by_touch = false;

private:
    std::optional<swamp_game::Record> loaded_;
    std::unique_ptr<swamp_game::Session> session_;
};
