#include "nim_game/classroom/tiles.hpp"
#include "nim_game/gradebook/scenes.hpp"
#include "nim_game/words/classroom.hpp"
#include "online/code.hpp"
#include "ui/dialog.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

class ResultsScene final : public ui::Scene {
public:
    explicit ResultsScene(App& app) : app_(&app) { set_fallback_focus("class-1"); }

    std::string_view name() const override { return "results"; }
    bool is_overlay() const override { return true; }

    void enter() override {
        tiles_.clear();
        for (const school::TaughtClass& taught : app_->progress.get().school.classes) {
            tiles_.push_back({.id = fmt::format("class-{}", tiles_.size() + 1),
                              .icon = "people",
                              .name = title_in(app_->content, taught.line),
                              .note = tr("Class {code}, {date}")
                                          .with("code", verbatim(online::spaced(taught.ticket.code)))
                                          .with("date", verbatim(taught.date)),
                              .on_press = [this, ticket = taught.ticket] { push(live_class_scene(*app_, ticket)); }});
        }
        tiles_.push_back({.id = "local",
                          .icon = "folder",
                          .name = tr("This computer"),
                          .note = tr("Its players, and files handed in"),
                          .on_press = [this] { push(local_results_scene(*app_)); }});
    }

    void draw(ui::Gui& gui) override {
        ui::dialog(gui, {.title = tr("Whose results?"), .prop = ui::Prop::cabinet, .buttons = {done_button()}},
                   [this](ui::Column& column) { draw_tiles(column, tiles_, column.width()); });
    }

private:
    App* app_;
    std::vector<Tile> tiles_;
};

} // namespace

ScenePtr results_scene(App& app) {
    if (app.progress.get().school.classes.empty()) {
        return local_results_scene(app);
    }
    return std::make_unique<ResultsScene>(app);
}

} // namespace nim_game
