#pragma once

#include "ui/application.hpp"
#include "ui/game_card.hpp"

namespace ui {

/// What every game's title does: Continue, and the corners for the player and their games.
class TitleScene : public Scene {
public:
    std::string_view name() const override { return "title"; }
    void enter() override;
    void look_again() override;

protected:
    TitleScene(Application& app, CardMaker make_card);

    bool can_continue() const { return can_continue_; }
    void continue_game();
    /// Returns the strip across the top of the stage that they are in.
    Rect draw_corners(Gui& gui);

private:
    /// As the games were last saved, since the title asks no server. Empty if none is unfinished.
    Phrase online_news() const;

    Application* application_;
    CardMaker make_card_;
    std::string player_; ///< The id of who was playing when the title was last shown.
    bool can_continue_ = false;
    Phrase online_news_;
};

} // namespace ui
