#include "ui/scenes/my_games.hpp"
#include "ui/scenes/question.hpp"
#include "ui/text_field.hpp"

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
        Rect room = dialog(gui, gui.stage().centred({960, 690}), "Saved game");
        const Rect tools = room.cut_bottom(56);
        room.cut_bottom(14);
        const Rect ways = room.cut_bottom(70);
        draw_game_card(gui, room.inset(40, 20).moved({0, 2}), card_, false);
        std::vector<Button> row;
        for (const GameCard::Opening& opening : card_.openings) {
            row.push_back({.id = opening.id,
                           .label = opening.label,
                           .on_press = [this, &opening] { open(opening); },
                           .look = row.empty() ? Look::primary : Look::plain,
                           .icon = opening.icon,
                           .size = 27});
        }
        button_row(gui, ways, std::move(row));
        link_row(gui, tools,
                 {{.id = "back", .label = "Back", .on_press = [this] { pop(); }, .action = action::back},
                  {.id = "copy",
                   .label = "Copy as text",
                   .on_press = [this] { copy_text(app_->context, card_.line()); },
                   .icon = "copy"},
                  link("delete", "Delete", "bin", [this] { return deletion(); })});
    }

private:
    void open(const GameCard::Opening& opening) {
        std::unique_ptr<Scene> scene = opening.make();
        if (!scene) {
            app_->context.refuse("That game is no longer there.");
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
             .title = "Delete this game?",
             .text = "Its moves will be gone for good. Your other games, and all that you have earned, stay.",
             .draw_picture =
                 [this](Gui& gui, Rect rect) {
                     draw_game_picture(gui, rect.fitted({1, 1}), card_);
                 },
             .safe = {"keep", "Keep it"},
             .other = {.id = "delete", .label = "Delete", .on_press = erase, .icon = "bin"}});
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
