#pragma once

#include "support/rig.hpp"
#include "swamp/names.hpp"
#include "swamp_game/board/layout.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/session.hpp"

/// Swamp with a home folder of its own, started by a command line. Its computers think by a small work budget.
class SwampRig : public Rig {
public:
    using Game = swamp::Game;

    explicit SwampRig(const std::string& arguments = "") : Rig("swamp") { launch(arguments); }

    void launch(const std::string& arguments = "") final {
        session_.reset();
        session_ = std::make_unique<swamp_game::Session>(
            surroundings(), std::get<swamp_game::Launch>(swamp_game::run_command_line(command_line(arguments))));
        app().table.effort = {.work = 60, .threads = 1};
        shell().resize(view);
    }

    ui::Shell& shell() final { return session_->shell; }
    swamp_game::App& app() { return session_->app; }
    const swamp_game::Record* game() { return latest_game(app().table, loaded_); }
    const swamp::Match& match() { return game()->match; }

    /// With the mouse or a finger, as `by_touch` says. So do all the `click_` functions below.
    void press_at(ui::Point point) { by_touch ? tap_at(point) : click_at(point); }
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

    /// By the card only where the board offers no way.
    void click_action(const swamp::Board& board, const swamp::Action& action) {
        press_at(point_of(board, action.from));
        if (action.steps == 0 || action.verb == swamp::Verb::displace) {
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
        } else if (action.verb != swamp::Verb::eat && action.verb != swamp::Verb::no_action) {
            press_at(point_of(board, action.to()));
            if (const std::string option = "option-" + std::string(swamp::key_of(action.verb)); has(option)) {
                press(option);
            }
        }
    }

    void click_move(const swamp::Board& board, const swamp::Move& move) {
        if (const auto* action = std::get_if<swamp::Action>(&move)) {
            click_action(board, *action);
        } else if (const auto* place = std::get_if<swamp::PlaceFly>(&move)) {
            press_at(point_of(board, place->area));
        } else if (const auto* take = std::get_if<swamp::TakeHome>(&move)) {
            press_at(point_of(board, board.areas_of(swamp::cells_of(take->home)[1]).first()));
        } else {
            press("end-turn");
        }
    }

    /// Plays a person's turn by clicks, as Medium would, and checks that each move has the effect that was meant.
    void click_turn() {
        for (const swamp::Move& move : swamp::plan(match(), swamp::Strength::medium, {}, match().moves().size())) {
            swamp::Match meant = match();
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

    static std::vector<std::string> board_parts() { return {"board", "card", "area-", "option-"}; }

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

    bool by_touch = false;

private:
    std::optional<swamp_game::Record> loaded_;
    std::unique_ptr<swamp_game::Session> session_;
};
