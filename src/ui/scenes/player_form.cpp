#include "core/error.hpp"
#include "ui/objection.hpp"
#include "ui/scenes/players.hpp"
#include "ui/text_field.hpp"

namespace ui {
namespace {

constexpr float picture_side = 104;

Phrase name_of_picture(std::string_view picture) {
    const std::array<Phrase, core::player_pictures.size()> names{
        tr("picture", "Star"),    tr("picture", "Heart"), tr("picture", "Frog"),   tr("picture", "Cat"),
        tr("picture", "Owl"),     tr("picture", "Fox"),   tr("picture", "Robot"),  tr("picture", "Panda"),
        tr("picture", "Octopus"), tr("picture", "Bee"),   tr("picture", "Dragon"), tr("picture", "Rocket")};
    return names.at(
        static_cast<std::size_t>(std::ranges::find(core::player_pictures, picture) - core::player_pictures.begin()));
}

/// One that nobody has yet, if there is one.
std::string spare_picture(const std::vector<table::Player>& players) {
    return std::string(std::ranges::min(core::player_pictures, {}, [&players](std::string_view picture) {
        return std::ranges::count(players, picture, &table::Player::picture);
    }));
}

class PlayerFormScene : public Scene {
public:
    PlayerFormScene(Application& app, std::optional<table::Player> player,
                    std::function<void(const table::Player&)> take_new)
        : app_(&app), player_(std::move(player)), take_new_(std::move(take_new)),
          picture_(player_ ? player_->picture : spare_picture(app.players.all())),
          name_(app.context, *this,
                {.id = "name",
                 .label = tr("Your name"),
                 .most_letters = core::max_name_letters,
                 .on_change = [this] { look_at_name(); },
                 .on_enter = [this] { save(); }}) {
        name_.set_text(player_ ? player_->name : "");
        set_focus("name");
    }

    std::string_view name() const override { return "player-form"; }
    bool is_overlay() const override { return true; }

    void draw(Gui& gui) override {
        const Button keep{.id = "save",
                          .label = tr("Save"),
                          .on_press = [this] { save(); },
                          .look = Look::primary,
                          .least_width = 220};
        dialog(gui, {.title = player_ ? tr("Name and picture") : tr("New player"), .buttons = {cancel_button(), keep}},
               [this](Column& column) { draw_form(column); });
    }

private:
    void draw_form(Column& column) {
        Gui& gui = column.gui();
        const float side = gui.is_small() ? extent::big_control : 120;
        column.beside(
            {side, side}, [&](Rect rect) { draw_player_picture(gui, rect, picture_); },
            [&](Column& rest) { name_.draw(gui, rest.take(extent::control + space::small)); });
        if (warning_.empty()) {
            column.text(advice(), paragraph(type::body, gui.skin().soft));
        } else {
            column.text(warning_, paragraph(type::body, gui.skin().accent));
        }
        const std::vector<Rect> places =
            column.grid(core::player_pictures.size(),
                        {picture_side, gui.form() == Form::low ? extent::big_control : picture_side}, space::small);
        for (std::size_t index = 0; index < places.size(); ++index) {
            draw_choice(gui, places[index].fitted({1, 1}), std::string(core::player_pictures.at(index)));
        }
    }

    Phrase advice() const {
        if (app_->context.device == Device::touch) {
            return tr("Tap the box to write a name. Then choose a picture.");
        }
        return tr("Type a name, or press the little keyboard. Then choose a picture.");
    }

    void warn(Phrase warning) {
        if (std::exchange(warning_, warning) != warning) {
            app_->context.announce(Topic::notice, std::move(warning));
        }
    }

    void look_at_name() {
        warn(app_->context.devices.typesetter.can_set(name_.text())
                 ? Phrase()
                 : tr("This computer has no font for some of those letters. They are kept, but show as boxes here."));
    }

    void draw_choice(Gui& gui, const Rect& rect, const std::string& picture) {
        const auto choose = [this, picture] {
            picture_ = picture;
            app_->context.play("select");
        };
        if (gui.control({.id = "picture-" + picture,
                         .rect = rect,
                         .role = Role::item,
                         .name = name_of_picture(picture),
                         .state = {.selected = picture == picture_},
                         .on_press = choose})
                .focused) {
            focus_ring(gui, rect.inset(line::fine), rect.h / 2);
        }
        draw_player_picture(gui, rect, picture);
        if (picture == picture_) {
            const Rect mark = Rect::around(rect.at(0.82F, 0.82F), {space::huge, space::huge});
            gui.box(mark, mark.h / 2, palette::cream, {palette::ink, line::thin});
            icon(gui, "tick", mark.inset(line::thick));
        }
    }

    void save() {
        try {
            if (player_) {
                app_->players.change(player_->id, name_.text(), picture_);
            } else if (const std::optional<table::Player> added = app_->players.add(name_.text(), picture_)) {
                take_new_(*added);
            }
            pop();
        } catch (const core::InputError& error) {
            warning_ = objection_to(error);
            app_->context.refuse_aloud(warning_);
            set_focus("name");
        }
    }

    Application* app_;
    std::optional<table::Player> player_;
    std::function<void(const table::Player&)> take_new_;
    std::string picture_;
    TextField name_;
    Phrase warning_;
};

} // namespace

std::unique_ptr<Scene> player_form_scene(Application& app, std::optional<table::Player> player) {
    return std::make_unique<PlayerFormScene>(app, std::move(player),
                                             [&app](const table::Player& added) { app.choose_player(added.id); });
}

std::unique_ptr<Scene> new_player_scene(Application& app, std::function<void(const table::Player&)> take) {
    return std::make_unique<PlayerFormScene>(app, std::nullopt, std::move(take));
}

} // namespace ui
