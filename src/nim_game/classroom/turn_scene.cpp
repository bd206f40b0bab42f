#include "core/person.hpp"
#include "nim_game/classroom/scenes.hpp"
#include "nim_game/classroom/tiles.hpp"
#include "ui/dialog.hpp"
#include "ui/scenes/players.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

/// The players of this computer, with none of the means to change or delete one.
class TurnScene final : public ui::Scene {
public:
    TurnScene(App& app, std::function<ScenePtr()> then) : app_(&app), then_(std::move(then)) {
        tiles_.push_back(
            {.id = "new-pupil", .icon = "plus", .name = tr("A new pupil"), .on_press = [this] {
                 push(ui::new_player_scene(*app_, [this](const table::Player& player) { newcomer_ = player.id; }));
             }});
        const std::string& host = then_ ? app.players.current().id : app.desk.host();
        for (const table::Player& player : app.players.all()) {
            tiles_.push_back({.id = fmt::format("player-{}", tiles_.size()),
                              .icon = core::picture_art(player.picture),
                              .name = ui::name_of(player),
                              .note = player.id == host ? tr("The teacher") : Phrase(),
                              .on_press = [this, id = player.id] { seat(id); }});
        }
        set_focus("new-pupil");
    }

    std::string_view name() const override { return "whose-turn"; }
    bool is_overlay() const override { return true; }

    void enter() override {
        if (!newcomer_.empty()) {
            seat(newcomer_);
        }
    }

    void draw(ui::Gui& gui) override {
        ui::dialog(gui,
                   {.title = tr("Who is next?"),
                    .prop = ui::Prop::pinboard,
                    .width = ui::dialog_width::broad,
                    .buttons = {cancel_button()}},
                   [this](ui::Column& column) { draw_tiles(column, tiles_, 250); });
    }

private:
    void seat(const std::string& player) {
        if (then_) {
            app_->desk.lend();
        }
        app_->choose_player(player);
        ScenePtr next = then_ ? then_() : nullptr;
        next ? replace(std::move(next)) : pop();
    }

    App* app_;
    std::function<ScenePtr()> then_;
    std::vector<Tile> tiles_;
    std::string newcomer_;
};

} // namespace

ScenePtr turn_scene(App& app, std::function<ScenePtr()> then) {
    return std::make_unique<TurnScene>(app, std::move(then));
}

} // namespace nim_game
