#include "ui/scenes/title.hpp"

#include "ui/scenes/my_games.hpp"
#include "ui/scenes/players.hpp"

namespace ui {

TitleScene::TitleScene(Application& app, std::function<std::unique_ptr<Scene>()> make_play, CardMaker make_card)
    : application_(&app), make_play_(std::move(make_play)), make_card_(std::move(make_card)) {}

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
}

void TitleScene::continue_game() {
    if (application_->resume_game()) {
        push(make_play_());
    } else {
        look_again();
    }
}

void TitleScene::draw_corners(Gui& gui) {
    constexpr Size corner{224, 56};
    Rect top = gui.stage().inset(16, 14).cut_top(corner.h);
    const Rect chip = top.cut_left(corner.w);
    Button players = link("players", "", "", [this] { return players_scene(*application_); });
    players.look = Look::quiet;
    players.reach = Reach::corner;
    button(gui, chip, std::move(players));
    Rect face = chip.inset(12, 8).moved({0, -3});
    const table::Player& player = application_->players.current();
    draw_player_picture(gui, face.cut_left(face.h), player.picture);
    draw_player_name(gui, face.inset(4, 0), player, heading(21));

    Button games = link("my-games", "My games", "games", [this] { return my_games_scene(*application_, make_card_); });
    games.look = Look::quiet;
    games.reach = Reach::corner;
    games.size = 21;
    button(gui, top.cut_right(corner.w), std::move(games));
}

} // namespace ui
