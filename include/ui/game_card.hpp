#pragma once

#include "table/distant_table.hpp"
#include "ui/scene.hpp"

#include <chrono>

namespace ui {

/// A saved game as My games shows it. Each program says what is on it.
struct GameCard {
    /// A way into the game.
    struct Opening {
        std::string id;
        Phrase label;
        std::string icon;
        /// Null if the game has gone meanwhile.
        std::function<std::unique_ptr<Scene>()> make;
        bool returns = false; ///< It only shows the game, and comes back to the list.
    };

    Phrase title;    ///< "Classic", "Board 7".
    Phrase players;  ///< "vs Nurse".
    Phrase standing; ///< "Your turn, move 3", "Red won".
    std::chrono::sys_seconds saved_at;
    std::function<void(Gui&, Rect)> draw_board;
    std::function<void(Gui&, Rect)> draw_rival; ///< A face for whom it is played against.
    std::function<std::string()> line;
    std::vector<Opening> openings; ///< The likeliest first.
    bool is_distant = false;
    bool is_own_turn = false; ///< In a distant game.
};

/// Says who else is in a distant game, and whom it waits for.
void describe_distant(GameCard& card, const online::Membership& member, const table::Standing& standing);

/// The card of the game with an id; none if it cannot be read.
using CardMaker = std::function<std::optional<GameCard>(const std::string&)>;

/// The board on its dark ground.
void draw_game_picture(Gui& gui, const Rect& rect, const GameCard& card);
/// A sheet of paper under a pin, with the board beside the words.
void draw_game_card(Gui& gui, const Rect& rect, const GameCard& card, bool is_lit);

} // namespace ui
