#pragma once

#include "ui/application.hpp"
#include "ui/scenes/pause.hpp"

namespace ui {

/// What a board's scene does because the others are far away. For a game at one screen it does nothing.
class Company {
public:
    /// Both must outlive this.
    Company(Application& app, Scene& owner);

    bool is_distant() const { return app_->any_table().membership() != nullptr; }
    bool is_seated() const { return is_distant() && member().ticket.seat.has_value(); }
    bool is_conceded() const;

    /// Opens whatever needs the player's attention, once the board `is_settled`.
    void tick(bool is_settled);
    /// Takes React, for a screen that has no room for its button. True if it did.
    bool act(std::string_view action);
    /// Empty while no other seat is waited for.
    Phrase waiting_words() const;
    std::vector<Button> menu_deeds();
    /// Asks for it, or says why not.
    void take_back(std::optional<std::size_t> undo_point = std::nullopt);
    /// With the aids on it is Undo, back to after so many moves if `undo_point` says.
    Button take_back_button(std::optional<std::size_t> undo_point = std::nullopt);
    Button react_button();
    Button seats_button();

private:
    const online::Membership& member() const { return *app_->any_table().membership(); }
    /// Empty if nothing is in the way.
    Phrase obstacle_to_take_back() const;

    Application* app_;
    Scene* owner_;
    std::function<std::unique_ptr<Scene>()> next_; ///< For when the board is on top again.
    std::optional<std::uint64_t> asked_;           ///< The take-back that the player was last asked about.
};

/// Puts the news of the table's distant game into notices, but for what the board is about to open a dialog for.
void tell_news(Application& app, const table::News& news, bool is_board_covered);

} // namespace ui
