#pragma once

#include "cli/standard_streams.hpp"
#include "nim/marking.hpp"
#include "nim_game/session.hpp"
#include "support/rig.hpp"

#include <deque>
#include <set>

/// Dr. NIM with a home folder of its own, started by a command line.
class NimRig : public Rig {
public:
    using Game = nim::Game;

    explicit NimRig(const std::string& arguments = "") : Rig("nim") { launch(arguments); }

    void launch(const std::string& arguments = "") final {
        session_.reset();
        session_ = std::make_unique<nim_game::Session>(surroundings(),
                                                       std::get<nim_game::Launch>(nim_game::run_command_line(
                                                           command_line(arguments), cli::StandardStreams().streams())),
                                                       [this] { return today; });
        shell().resize(view);
    }

    ui::Shell& shell() final { return session_->shell; }
    nim_game::App& app() { return session_->app; }
    const nim_game::Record* game() { return latest_game(app().table, loaded_); }
    const nim::Match& match() { return game()->match; }
    nim::Counts piles() { return nim::counts_of(match().position()); }

    /// What the title lacks is looked for in its directory.
    void click(std::string_view id, float across = 0.5F) {
        if (scene() == "title" && !has(id)) {
            Rig::click("more");
        }
        Rig::click(id, across);
    }

    /// Long enough for a move and its answer to be shown.
    void settle() { wait(2.2); }

    void take(int organ, int drops) {
        key(std::to_string(organ), drops);
        key("Enter");
        settle();
    }

    /// Marks a move by clicks alone, and ends the turn.
    void click_move(const nim::Rule& rule, const nim::Position& position, const nim::Move& move) {
        const std::vector<nim::Spot> spots = nim::marked_spots(position, move);
        const std::string organ = std::to_string(spots[0].organ + 1);
        const nim::Grip grip = rule.grip(spots[0].organ);
        const bool picks_each = grip.anywhere && grip.allows({.drops = 1}, 1, 0);
        if (!grip.is_listed && !grip.is_tree && app().xray.shown() >= nim::XrayStrength::bags) {
            // A click on a drop would take its whole bag, and one on the organ takes one drop.
            if (has("end-turn") && !control("end-turn").state.disabled) {
                click("back");
            }
            for (nim::Count drop = 0; drop < move.take; ++drop) {
                click("organ-" + organ, 0.02F);
            }
        } else {
            for (std::size_t index = 0; index < (picks_each ? spots.size() : 1); ++index) {
                click("drop-" + organ + "-" + std::to_string(spots[index].place + 1));
            }
        }
        if (move.both) {
            click("both");
        }
        click("end-turn");
        settle();
    }

    /// So that no page opens by itself before a puzzle or a shift.
    void know_the_words() {
        app().progress.change([](nim_game::Progress& progress) {
            progress.seen.insert("glossary");
            for (const char* rule : {"misere", "max", "staircase", "wythoff", "kayles", "dawson", "subtract", "grundy",
                                     "fibonacci", "capillaries"}) {
                progress.seen.insert(std::string("rule-") + rule);
            }
        });
    }

    /// The same by any device. Arrows go to the organ, and step through its moves.
    void make_move(ui::Device device, const nim::Rule& rule, const nim::Position& position, const nim::Move& move) {
        const std::size_t organ = position[move.pile].organ;
        if (device == ui::Device::pointer) {
            click_move(rule, position, move);
            return;
        }
        const auto step = [&](ui::PadButton button) {
            device == ui::Device::pad ? pad(button) : key(std::string(ui::name_of(button)));
        };
        const std::string id = "organ-" + std::to_string(organ + 1);
        for (nim::Marking marking(rule, position); marking.move() != nim::Move{move.pile, move.take, move.after};
             marking.more(organ)) {
            device == ui::Device::touch ? tap(id, 0.02F) : step(ui::PadButton::left);
            for (int tries = 0; !control(id).state.selected && tries < 7; ++tries) {
                step(ui::PadButton::right);
                step(ui::PadButton::down);
                step(ui::PadButton::left);
            }
        }
        if (move.both) {
            click("both");
        }
        device == ui::Device::touch ? tap("end-turn")
        : device == ui::Device::pad ? pad(ui::PadButton::a)
                                    : key("Enter");
        settle();
    }

    /// Brings the focus to a control by the fewest arrows, if the device needs that.
    void press(ui::Device device, const std::string& id) {
        if (device == ui::Device::pointer || device == ui::Device::touch) {
            device == ui::Device::pointer ? click(id) : tap(id);
            return;
        }
        if (const std::string_view action = control(id).action; control(id).reach == ui::Reach::pointer) {
            const ui::Keymap& keymap = shell().context().preferences.keymap();
            device == ui::Device::pad ? pad(keymap.button_of(action).value()) : key(keymap.key_of(action));
            return;
        }
        // The first four of both are up, down, left and right.
        for (const ui::Direction direction : way_to(id)) {
            const auto button = static_cast<ui::PadButton>(direction);
            device == ui::Device::pad ? pad(button) : key(std::string(ui::name_of(button)));
        }
        device == ui::Device::pad ? pad(ui::PadButton::a) : key("Enter");
    }
    /// Plays to the end as the doctor would.
    void play_well() {
        settle();
        while (scene() == "play") {
            const nim::Match now = match();
            click_move(now.rule(), now.position(), now.rule().doctor_move(now.position()).value());
            if (match().moves().size() == now.moves().size()) {
                throw std::runtime_error("the move was not made");
            }
        }
    }

    void open_level(int number) {
        set([](ui::Settings& settings) { settings.switches["all_levels"] = true; });
        click("campaign");
        if (scene() == "story") {
            click("skip");
        }
        click("level-" + std::to_string(number));
        skip_labs();
    }

    void skip_labs() {
        while (scene() == "lab") {
            wait(0.4);
            click("skip-lab");
        }
    }

    static std::vector<std::string> board_parts() { return {"organ-", "drop-"}; }

    std::chrono::year_month_day today{std::chrono::year(2026) / 3 / 14};

private:
    std::vector<ui::Direction> way_to(const std::string& id) {
        const std::vector<ui::Control> controls = shell().controls();
        std::set<std::string> seen{focus()};
        for (std::deque<std::pair<std::string, std::vector<ui::Direction>>> open{{focus(), {}}}; !open.empty();
             open.pop_front()) {
            if (open.front().first == id) {
                return open.front().second;
            }
            for (const auto direction :
                 {ui::Direction::up, ui::Direction::down, ui::Direction::left, ui::Direction::right}) {
                const ui::Control* next = ui::neighbour(controls, open.front().first, direction);
                if (next != nullptr && seen.insert(next->id).second) {
                    open.emplace_back(next->id, open.front().second).second.push_back(direction);
                }
            }
        }
        throw std::runtime_error("arrows do not reach " + id);
    }
    std::optional<nim_game::Record> loaded_;
    std::unique_ptr<nim_game::Session> session_;
};
