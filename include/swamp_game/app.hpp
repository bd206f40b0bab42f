#pragma once

#include "swamp_game/batches.hpp"
#include "swamp_game/command_line.hpp"
#include "swamp_game/content.hpp"
#include "swamp_game/progress.hpp"
#include "swamp_game/table.hpp"
#include "ui/application.hpp"

namespace swamp_game {

/// All that outlives a scene.
class App : public ui::Application {
public:
    App(const ui::Surroundings& surroundings, const Launch& launch);

    const ui::Theme& theme() const override { return theme_; }
    table::AnyTable& any_table() override { return table; }
    std::unique_ptr<ui::Scene> table_scene() override;
    std::unique_ptr<ui::Scene> hosting_setup_scene() override;
    std::optional<ui::SeatMark> mark_of(std::size_t seat) const override;

    /// Short enough to read out to a friend.
    std::uint64_t fresh_seed();
    /// Gives whoever is playing the first of the people's seats in `setup`, unless they have one.
    void seat_current_player();
    /// `origin`, as it suits the seats of `setup`.
    Origin agreed_origin() const;
    /// Keeps the facts that the moves of a match from `first` on have found, and gives the last that is new.
    const Fact* collect_facts(const swamp::Match& match, std::size_t first);

    Content content;
    core::Ledger<Progress> progress;
    Table table;
    Batches batches;
    swamp::Setup setup; ///< This and `origin` are what New game offers.
    Origin origin;
    bool shows_threats = false;
    bool is_retry = false; ///< The game that ended last had ended before, and so was not counted.

private:
    void load_progress() override;
    void offer_last_seats();
    void count_result(const Record& record);

    ui::Theme theme_;
};

} // namespace swamp_game
