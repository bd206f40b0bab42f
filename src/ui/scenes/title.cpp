#include "ui/scenes/title.hpp"

#include "table/ids.hpp"
#include "ui/scenes/my_games.hpp"
#include "ui/scenes/players.hpp"
#include "ui/widgets.hpp"

namespace ui {

TitleScene::TitleScene(Application& app, CardMaker make_card) : application_(&app), make_card_(std::move(make_card)) {}

void TitleScene::enter() {
    application_->any_table().leave();
    application_->context.devices.speaker.loop("title");
    // Whoever has just sat down starts where a launch would.
    if (const std::string& player = application_->players.current().id; std::exchange(player_, player) != player) {
        set_focus({});
    }
    look_again();
}

void TitleScene::look_again() {
    can_continue_ = application_->any_table().can_resume();
    online_news_ = can_continue_ ? online_news() : Phrase();
}

Phrase TitleScene::online_news() const {
    // A game comes to the front when it is the player's turn, so the first few tell.
    int left_to_read = 3;
    Phrase news;
    for (const std::string& id : application_->any_table().library().to_continue()) {
        const std::optional<GameCard> card =
            table::is_distant_id(id) && left_to_read-- > 0 ? make_card_(id) : std::nullopt;
        if (card && card->is_own_turn) {
            return tr("Your turn!");
        }
        news = card ? tr("in online games", "Any news?") : news;
    }
    return news;
}

void TitleScene::continue_game() {
    if (application_->resume_game()) {
        push(application_->table_scene());
    } else {
        look_again();
    }
}

Rect TitleScene::draw_corners(Gui& gui) {
    const Rect strip = gui.stage().inset(space::medium).cut_top(extent::control);
    const float width = std::min(gui.is_tall() ? 250.F : 224.F, (strip.w - space::medium) / 2);
    const table::Player& player = application_->players.current();
    std::vector<Button> buttons = quiet(
        {link("players", {}, "", [this] { return players_scene(*application_); }),
         link("my-games", tr("My games"), "games", [this] { return my_games_scene(*application_, make_card_); })});
    buttons[0].name = tr("Players. {player} is playing.").with("player", name_of(player));
    buttons[1].name = core::joined({buttons[1].label, online_news_}, ", ");
    buttons[0].reach = buttons[1].reach = Reach::corner;

    const Rect chip = Rect(strip).cut_left(width);
    button(gui, chip, buttons[0]);
    Rect face = chip.inset(space::medium, space::small + 2).moved({0, -line::thin});
    draw_player_picture(gui, face.cut_left(face.h), player.picture);
    gui.text(name_of(player), face.inset(space::hair, 0), shortened(heading(type::body)));
    const Rect games = Rect(strip).cut_right(width);
    button(gui, games, buttons[1]);
    if (!online_news_.empty()) {
        tag_under(gui, games.inset(space::large, 0), online_news_);
    }
    return strip;
}

} // namespace ui
