#pragma once

#include "core/assets.hpp"
#include "core/launch.hpp"
#include "core/network.hpp"
#include "core/random.hpp"
#include "table/players.hpp"
#include "table/table.hpp"
#include "ui/context.hpp"

namespace ui {

class Scene;

/// A folder that people know by name.
struct Place {
    Phrase name;
    std::filesystem::path path;
};

/// What a game needs from the world outside it.
struct Surroundings {
    Devices devices;
    core::Assets assets;
    core::Storage& storage;
    core::Jobs& jobs;
    core::Network& network;
    std::function<std::vector<Place>()> places; ///< At least one, the likeliest for a player's file first.
    std::vector<std::string> languages;         ///< Those that the system prefers, the best first.
};

/// How the board tells a seat from the others.
struct SeatMark {
    Phrase name;
    std::string art;
};

/// What outlives a scene in every game.
class Application {
public:
    /// `program` is the name of its folder in the storage.
    Application(const Surroundings& surroundings, const core::Launch& launch, std::string_view program,
                std::vector<Binding> bindings, std::vector<Switch> switches);
    virtual ~Application() = default;
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

    virtual const Theme& theme() const = 0;
    virtual table::AnyTable& any_table() = 0;
    /// For a game that has just been put on the table.
    virtual std::unique_ptr<Scene> table_scene() = 0;
    /// Where the board of an invitation is chosen. It leads on to `hosting_scene`.
    virtual std::unique_ptr<Scene> hosting_setup_scene() = 0;
    virtual std::optional<SeatMark> mark_of(std::size_t /*seat*/) const { return std::nullopt; }
    /// For what goes on whichever scene is on top. True if the screen may have changed.
    virtual bool tick() { return false; }

    std::string_view program() const { return program_; }
    const core::Launch& launch() const { return launch_; }
    /// Tells the server of the distant game on the table.
    void post(online::Deed deed);

    /// Changes to the language of the settings, or has a browser fetch it first.
    void follow_language();
    /// Has the trouble with files shown.
    void pass_on_notices();
    /// Puts the game to continue on the table, or else says that there is none.
    bool resume_game();
    /// Puts the saved or shared game that the launch asks for on the table. False if there is none.
    bool open_launch_game();
    void choose_player(const std::string& id);
    /// Reads the current player's settings, progress and games afresh.
    void load_player();
    /// Of the current player's files.
    std::string folder() const { return table::folder_of(program_, players.current().id); }

    core::Storage* storage;
    core::Jobs* jobs;
    core::Network* network;
    std::string server;   ///< For online games in this run; empty until one is known.
    std::string bookmark; ///< What a page that is reloaded finds in its launch.
    std::function<std::vector<Place>()> places;
    std::filesystem::path last_folder; ///< Where a file was last saved or opened.
    core::Store store;
    table::Players players;
    Context context;
    core::Random random; ///< For play alone, so that decoration never changes a game.

private:
    virtual void load_progress() = 0;
    void obey_launch();

    std::string_view program_;
    core::Launch launch_;
    std::optional<std::string> language_followed_; ///< The setting that is in force.
};

} // namespace ui
