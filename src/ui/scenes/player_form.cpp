#include "core/error.hpp"
#include "ui/scenes/players.hpp"
#include "ui/text_field.hpp"

#include <fmt/format.h>

namespace ui {
namespace {

/// One that nobody has yet, if there is one.
std::string spare_picture(const std::vector<table::Player>& players) {
    return std::string(std::ranges::min(table::player_pictures, {}, [&players](std::string_view picture) {
        return std::ranges::count(players, picture, &table::Player::picture);
    }));
}

class PlayerFormScene : public Scene {
public:
    PlayerFormScene(Application& app, std::optional<table::Player> player)
        : app_(&app), player_(std::move(player)),
          picture_(player_ ? player_->picture : spare_picture(app.players.all())),
          name_(app.context, *this,
                {.id = "name",
                 .label = "Your name",
                 .most_letters = table::max_name_letters,
                 .on_change = [this] { look_at_name(); },
                 .on_enter = [this] { save(); }}) {
        name_.set_text(player_ ? player_->name : "");
        set_focus("name");
    }

    std::string_view name() const override { return "player-form"; }
    bool is_overlay() const override { return true; }

    void draw(Gui& gui) override {
        Rect room = dialog(gui, gui.stage().centred({900, 660}), player_ ? "Name and picture" : "New player");
        const Rect bar = room.cut_bottom(62);
        Rect head = room.cut_top(120);
        draw_player_picture(gui, head.cut_left(head.h), picture_);
        head.cut_left(24);
        name_.draw(gui, head.centred({head.w, 68}));
        TextStyle style = paragraph(21, warning_.empty() ? gui.skin().soft : palette::refusal);
        gui.text(warning_.empty() ? "Type a name, or press the little keyboard. Then choose a picture." : warning_,
                 room.cut_top(60), style);
        room.cut_bottom(18);
        std::size_t index = 0;
        for (const Rect& row : room.rows(2, 12)) {
            for (const Rect& place : row.columns(table::player_pictures.size() / 2, 12)) {
                draw_choice(gui, place.fitted({1, 1}), std::string(table::player_pictures.at(index++)));
            }
        }
        button_row(gui, bar,
                   {{"cancel", "Cancel", [this] { pop(); }, Look::plain, action::back},
                    {.id = "save",
                     .label = "Save",
                     .on_press = [this] { save(); },
                     .look = Look::primary,
                     .least_width = 220}});
    }

private:
    void look_at_name() {
        warning_ = app_->context.devices.typesetter.can_set(name_.text())
                       ? ""
                       : "This computer has no font for some of those letters. They are kept, but show as boxes here.";
    }

    void draw_choice(Gui& gui, const Rect& rect, const std::string& picture) {
        const auto choose = [this, picture] {
            picture_ = picture;
            app_->context.play("select");
        };
        if (gui.control({.id = "picture-" + picture, .rect = rect, .on_press = choose}).focused) {
            focus_ring(gui, rect.inset(2), rect.h / 2);
        }
        draw_player_picture(gui, rect, picture);
        if (picture == picture_) {
            const Rect mark{rect.right() - 40, rect.bottom() - 40, 44, 44};
            gui.box(mark, 22, palette::cream, {palette::ink, 3});
            icon(gui, "tick", mark.inset(7));
        }
    }

    void save() {
        try {
            if (player_) {
                app_->players.change(player_->id, name_.text(), picture_);
            } else if (const std::optional<table::Player> added = app_->players.add(name_.text(), picture_)) {
                app_->choose_player(added->id);
            }
            pop();
        } catch (const core::InputError& error) {
            warning_ = fmt::format("That will not do: {}.", error.what());
            app_->context.play("refuse");
            set_focus("name");
        }
    }

    Application* app_;
    std::optional<table::Player> player_;
    std::string picture_;
    TextField name_;
    std::string warning_;
};

} // namespace

std::unique_ptr<Scene> player_form_scene(Application& app, std::optional<table::Player> player) {
    return std::make_unique<PlayerFormScene>(app, std::move(player));
}

} // namespace ui
