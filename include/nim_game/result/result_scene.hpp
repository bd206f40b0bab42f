#pragma once

#include "nim_game/scenery/room.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/sides.hpp"
#include "ui/column.hpp"
#include "ui/scenes/ending.hpp"

#include <vector>

namespace nim_game {

/// The end of the game on the table: a card, the finale, and what to do next.
class ResultScene : public ui::EndingScene {
public:
    std::string status() const override;
    void tick() override;
    void act(std::string_view action) override;
    void draw(ui::Gui& gui) override;

protected:
    explicit ResultScene(App& app);

    /// The first is the one that is suggested.
    virtual std::vector<ui::Button> buttons() = 0;
    /// It should keep within `height`, and scrolls if it cannot.
    virtual void write_card(ui::Column& column, float height) = 0;
    /// How many the card holds, for which the finale gives way.
    virtual std::size_t boards_shown() const { return 0; }
    /// What the Restart key does.
    virtual void play_again() { start(setup()); }

    /// Tells the result and takes the focus. A scene calls it once it is whole.
    void open(const Phrase& account, bool names_winner = false);
    static void write_title(ui::Column& column, const Phrase& title);
    /// Large text shrinks to keep within `height`.
    static void write_text(ui::Column& column, const Phrase& text, float height, ui::Color color = ui::palette::cream);

    ui::Button review_button();
    /// Of two at one screen, with this game.
    std::array<std::size_t, 2> score() const;
    void start(const nim::Setup& next);
    void undo();
    /// Back to the board, once moves have been taken back.
    void resume();

    const nim::Setup& setup() const { return game_.match.setup(); }
    /// Neither side is "you".
    bool is_duel() const { return who_is(setup(), nim::Side::player) != Who::you; }

    App* app_;
    Record game_; ///< As it ended, since the table moves on while this scene slides away.
    bool won_;
    ui::Seconds start_;

private:
    Phrase banner() const;
    void draw_opponent(ui::Gui& gui, const Room& room) const;
    float card_height(ui::Gui& gui, ui::Size most);
    void draw_card(ui::Gui& gui, const ui::Rect& space);
};

/// Of a game that belongs to no level.
ScenePtr free_result(App& app);
/// Of a level, or of its bonus or warm-up board.
ScenePtr level_won(App& app, std::size_t level);
ScenePtr level_lost(App& app, std::size_t level);

} // namespace nim_game
