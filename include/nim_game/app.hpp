#pragma once

#include "nim_game/banter.hpp"
#include "nim_game/board/xray_switch.hpp"
#include "nim_game/classroom/desk.hpp"
#include "nim_game/command_line.hpp"
#include "nim_game/progress.hpp"
#include "nim_game/standing.hpp"
#include "nim_game/table.hpp"
#include "ui/application.hpp"

#include <chrono>

namespace nim_game {

using Calendar = std::function<std::chrono::year_month_day()>;

/// All that outlives a scene.
class App : public ui::Application {
public:
    App(const ui::Surroundings& surroundings, const Launch& launch, Calendar calendar);

    const ui::Theme& theme() const override;
    table::AnyTable& any_table() override { return table; }
    std::unique_ptr<ui::Scene> table_scene() override;
    std::unique_ptr<ui::Scene> hosting_setup_scene() override;
    bool tick() override { return desk.tick(); }

    bool has_classroom_theme() const;
    /// Of the doctor, as he takes drops.
    std::string_view drawing_sound() const { return has_classroom_theme() ? "straw" : "syringe"; }

    /// The setup with a new seed, for a game that begins now, and which the opponent greets.
    nim::Setup greeted(nim::Setup setup);
    /// The title's game. The easier opponents get varied boards, since twins alone win the Classic one.
    nim::Setup quick_setup();

    bool is_open(std::size_t level) const;
    std::size_t next_level() const { return nim_game::next_level(content, progress.get()); }
    nim::Skill known_skill() const { return nim_game::known_skill(content, progress.get()); }

    /// Null for a game that belongs to no level.
    const nim::Level* level_of(const Origin& origin) const;
    nim::XrayTerms xray_terms(const Origin& origin) const;
    /// The id of the chapter in whose room a game is played; empty for the operating theatre.
    std::string_view ward_of(const Origin& origin) const;

    core::Assets assets;
    Content content;
    core::Ledger<Progress> progress;
    Table table;
    Banter banter;
    nim::Setup quick; ///< The title's choices.
    XraySwitch xray;
    Calendar today;
    Desk desk{*this};
    int open_classrooms = 0; ///< A teacher's screens have the Classroom theme, whatever the setting.

private:
    void load_progress() override;
    void offer_last_opponent();
    table::Aids aids_for(const Origin& origin) const;
    void reward(const Record& game);

    mutable ui::Theme theme_;
};

} // namespace nim_game
