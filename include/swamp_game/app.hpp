#pragma once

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

    /// Short enough to read out to a friend.
    std::uint64_t fresh_seed();

    Content content;
    core::Ledger<Progress> progress;
    Table table;
    swamp::Setup setup; ///< What New game offers.
    bool shows_threats = false;

private:
    void load_progress() override;
    void offer_last_seats();

    ui::Theme theme_;
};

} // namespace swamp_game
