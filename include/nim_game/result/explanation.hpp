#pragma once

#include "nim_game/app.hpp"
#include "nim_game/sketch/sketch.hpp"

#include <vector>

namespace nim_game {

/// Why a game turned as it did: one or two small boards, and a sentence on the last.
struct Explanation {
    struct Figure {
        Sketch sketch;
        Phrase caption;
    };

    std::vector<Figure> figures;
    Phrase reason;

    /// All of it, for someone who cannot see the boards.
    Phrase spoken() const;
    Phrase figures_words() const;
};

/// The latest skill whose words may be used about a game.
nim::Skill skill_for(const App& app, const nim::Match& match, const Origin& origin);

/// The move with this index, which threw a win away, and the answer that wins.
Explanation explain_mistake(const nim::Match& match, std::size_t index, nim::Skill known);
/// The first safe position that the winner of a finished game left, which may be the opening.
Explanation explain_win(const nim::Match& match, nim::Skill known);

/// The player's last mistake, or else that the other side should have started.
Explanation explain_loss(const nim::Match& match, nim::Skill known);

/// The height at which the figures are comfortable.
float figures_height(const ui::Canvas& canvas, float width, const Explanation& explanation);
/// Where two would be too small, only the last is drawn, which starts from what the first leaves.
void draw_figures(ui::Gui& gui, const ui::Rect& area, const Explanation& explanation);
/// The figures and the reason, on a panel in the middle of `area`.
void draw_explanation(ui::Gui& gui, const ui::Rect& area, const Explanation& explanation);

} // namespace nim_game
