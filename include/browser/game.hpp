#pragma once

#include "browser/link.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "ui/shell.hpp"

#include <sstream>

namespace browser {

/// How the player has come to the page.
struct Visit {
    Query query;
    /// On a reload after a game was begun: the id of the one that was on the table, or empty.
    std::optional<std::string> saved_game;
    std::string bookmark{};
};

/// One run of either game.
struct Game {
    std::shared_ptr<void> session;
    ui::Application* app = nullptr;
    ui::Shell* shell = nullptr;
};

struct Program {
    const char* asset_folder; ///< Its own, in assets/.
    Game (*open)(const ui::Surroundings& surroundings, const Visit& visit);
};

/// Tells the player what is wrong with the link, in the command line's words.
void tell_of_link(ui::Context& context, const std::string& cause, bool is_refused);

/// Opens a `Session` where the link asks, or at the title if the link is bad.
template <typename Session, typename Launch, cli::CommandLine<Launch> Read>
Game open_game(const ui::Surroundings& surroundings, const Visit& visit) {
    std::istringstream no_input;
    std::ostringstream no_output;
    std::ostringstream complaints;
    const cli::Streams streams{no_input, no_output, complaints};
    const Launch plain = std::get<Launch>(Read({}, streams));
    const std::variant<Launch, cli::Finished> request = Read(arguments_of(visit.query), streams);
    bool is_refused = !std::holds_alternative<Launch>(request);
    std::string cause = about_link(complaints.str());
    Launch launch = is_refused ? plain : std::get<Launch>(request);
    if (visit.saved_game) {
        // The link has started its game already, and must not start another.
        const core::Launch lasting{.saved_game = *visit.saved_game,
                                   .bookmark = visit.bookmark,
                                   .server = launch.server,
                                   .mute = launch.mute,
                                   .language = launch.language,
                                   .speak = launch.speak};
        launch = plain;
        static_cast<core::Launch&>(launch) = lasting;
        cause.clear();
    }
    std::shared_ptr<Session> session;
    try {
        session = std::make_shared<Session>(surroundings, launch);
    } catch (const core::InputError& error) {
        is_refused = true;
        cause = error.what();
        session = std::make_shared<Session>(surroundings, plain);
    }
    if (!cause.empty()) {
        tell_of_link(session->app.context, cause, is_refused);
    }
    return {session, &session->app, &session->shell};
}

} // namespace browser
