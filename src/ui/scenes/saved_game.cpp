#include "ui/clipboard.hpp"
#include "ui/scenes/my_games.hpp"
#include "ui/scenes/question.hpp"
#include "ui/web_buttons.hpp"

namespace ui {
namespace {

class SavedGameScene : public Scene {
public:
    SavedGameScene(Application& app, std::string id, GameCard card)
        : app_(&app), id_(std::move(id)), card_(std::move(card)) {
        set_focus(card_.openings.front().id);
    }

    std::string_view name() const override { return "saved-game"; }
    bool is_overlay() const override { return true; }
    void enter() override { app_->context.devices.speaker.loop("title"); }

    bool intercept(const Event& event) override {
        const KeyPress* key = std::get_if<KeyPress>(&event);
        const bool copies = key != nullptr && is_copy_key(*key);
        if (copies) {
            copy_text(app_->context, card_.line());
        }
        return copies;
    }

    void draw(Gui& gui) override {
        const std::vector<Button> tools =
            quiet(with_link_button({way_back(),
                                    {.id = "copy",
                                     .label = tr("Copy as text"),
                                     .on_press = [this] { copy_text(app_->context, card_.line()); },
                                     .icon = "copy"},
                                    link("delete", tr("Delete"), "bin", [this] { return deletion(); })},
                                   app_->context, card_.line));
        dialog(gui, {.title = tr("Saved game"), .prop = Prop::pinboard, .buttons = tools}, [&](Column& column) {
            draw_game_card(gui, column.take(gui.is_small() ? 250 : 340), card_, false);
            column.gap(space::large);
            column.buttons(opening_buttons());
        });
    }

private:
    std::vector<Button> opening_buttons() {
        std::vector<Button> row;
        for (const GameCard::Opening& opening : card_.openings) {
            row.push_back({.id = opening.id,
                           .label = opening.label,
                           .on_press = [this, &opening] { open(opening); },
                           .look = row.empty() ? Look::primary : Look::plain,
                           .icon = opening.icon});
        }
        return row;
    }

    void open(const GameCard::Opening& opening) {
        std::unique_ptr<Scene> scene = opening.make();
        if (!scene) {
            app_->context.refuse(tr("That game is no longer there."));
            pop();
        } else if (opening.returns) {
            push(std::move(scene));
        } else {
            go_home(std::move(scene));
        }
    }

    std::unique_ptr<Scene> deletion() {
        const auto erase = [this] {
            app_->any_table().library().erase(id_);
            pop();
        };
        return question_scene(
            {.name = "delete-game",
             .title = tr("Delete this game?"),
             .text = tr("Its moves will be gone for good. Your other games, and all that you have earned, stay."),
             .draw_picture =
                 [this](Gui& gui, Rect rect) {
                     draw_game_picture(gui, rect.fitted({1, 1}), card_);
                 },
             .safe = {"keep", tr("Keep it")},
             .other = {.id = "delete", .label = tr("Delete"), .on_press = erase, .icon = "bin"}});
    }

    Application* app_;
    std::string id_;
    GameCard card_;
};

} // namespace

std::unique_ptr<Scene> saved_game_scene(Application& app, std::string id, GameCard card) {
    return std::make_unique<SavedGameScene>(app, std::move(id), std::move(card));
}

} // namespace ui
