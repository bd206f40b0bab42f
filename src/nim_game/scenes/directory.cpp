#include "nim_game/classroom/scenes.hpp"
#include "nim_game/notebook.hpp"
#include "nim_game/puzzles/scenes.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/shift/scenes.hpp"
#include "ui/scenes/settings.hpp"
#include "ui/web_buttons.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

/// A place in the hospital, and the organ that shows the way there.
struct Department {
    std::string id;
    Phrase name;
    std::string icon;
    std::string_view usher; ///< Empty for the heart.
    ui::Color color;
    std::function<void()> visit;
};

ui::TextStyle name_style() {
    ui::TextStyle style = ui::heading(ui::type::label, palette::ink);
    style.wrap = true;
    return style;
}

float picture_height(const ui::Canvas& canvas) {
    switch (canvas.form()) {
    case ui::Form::low: return 64;
    case ui::Form::tall: return 96;
    case ui::Form::wide: break;
    }
    return 130;
}

void draw_sign(ui::Gui& gui, const ui::Rect& rect, float name_height, const Department& department, std::size_t seat) {
    const ui::Interaction state =
        gui.control({.id = department.id, .rect = rect, .name = department.name, .on_press = department.visit});
    if (state.focused) {
        ui::focus_ring(gui, rect, ui::radius::control);
    }
    const bool is_lit = state.focused || state.hovered;
    ui::Rect picture = rect.moved({0, state.down ? ui::line::thin : 0});
    gui.box(picture, ui::radius::control, mix(department.color, palette::white, is_lit ? 0.2F : 0),
            {palette::ink, ui::line::usual});
    const ui::Rect plate = picture.cut_bottom(name_height);
    picture = picture.inset(space::medium, space::small).moved({0, ui::line::fine});
    const float side = std::min(picture.h, picture.w * 0.52F);
    picture = picture.centred({std::min(picture.w, 2 * side), side});
    const ui::Rect badge = picture.cut_right(side).inset(ui::line::fine);
    gui.fill(badge, mix(department.color, palette::cream, 0.6F), side / 2);
    ui::icon(gui, department.icon, badge.inset(side / 8));
    if (department.usher.empty()) {
        draw_heart(gui, picture.inset(-space::small).fitted(heart_size),
                   {is_lit ? HeartFace::cheer : HeartFace::ready});
    } else {
        draw_organ(gui, picture.inset(-space::hair), department.usher, is_lit ? "cheer" : "content", seat);
    }
    gui.box(plate, ui::radius::control, palette::cream, {palette::ink, ui::line::usual});
    gui.text(department.name, plate.inset(space::hair, space::small), name_style());
}

/// The hospital's directory: all that the title leaves out.
class DirectoryScene : public ui::Scene {
public:
    explicit DirectoryScene(App& app) : app_(&app) { set_focus("puzzles"); }

    std::string_view name() const override { return "directory"; }
    bool is_overlay() const override { return true; }

    void enter() override {
        app_->context.devices.speaker.loop("title");
        app_->bookmark.clear();
    }

    void draw(ui::Gui& gui) override {
        ui::dialog(gui,
                   {.title = tr("Hospital directory"),
                    .prop = ui::Prop::machine,
                    .width = ui::dialog_width::broad,
                    .buttons = {way_back(), ui::leaving_button(app_->context, [this] { quit(); })}},
                   [this](ui::Column& column) { draw_signs(column); });
    }

private:
    std::vector<Department> departments() {
        const auto to = [this](std::function<ScenePtr()> make) {
            return [this, make = std::move(make)] { push(make()); };
        };
        App& app = *app_;
        return {
            {"puzzles", tr("Puzzles"), "puzzle", "brain", {0x3f8fd0}, to([&app] { return puzzle_menu_scene(app); })},
            {"night-shift", tr("Night Shift"), "moon", "", {0x4a4fb0}, to([&app] { return shift_lobby_scene(app); })},
            {"online", tr("Play online"), "globe", "lungs", {0x2aa0b8}, to([&app] { return ui::online_scene(app); })},
            {"custom", tr("Custom game"), "sliders", "stomach", {0x2fa58a}, to([&app] { return custom_scene(app); })},
            {"classroom", tr("Classroom"), "school", "spleen", {0x3f9a62}, to([&app] { return classroom_scene(app); })},
            {"notebook", tr("Notebook"), "notebook", "chamber", {0xd98a3d}, to([&app] { return notebook_scene(app); })},
            {"wardrobe", tr("Wardrobe"), "hat", "", {0x6a6fd0}, to([&app] { return wardrobe_scene(app); })},
            {"records", tr("Records"), "medal", "liver", {0xe0a93b}, to([&app] { return records_scene(app); })},
            {"how-to-play", tr("How to play"), "question", "lungs", {0x8a5cc7}, to(how_to_play_scene)},
            {"story", tr("The tale"), "film", "vein", {0xe8805f}, to([&app] {
                 return story_scene(app, Story::opening);
             })},
            {"settings", tr("Settings"), "gear", "guts", {0x5d7f9c}, to([&app] {
                 return ui::settings_scene(app.context);
             })},
            {"credits", tr("Credits"), "scroll", "kidneys", {0x74a83f}, to(credits_scene)}};
    }

    void draw_signs(ui::Column& column) {
        ui::Gui& gui = column.gui();
        const std::vector<Department> signs = departments();
        const float across = gui.is_tall() ? 3 : gui.is_small() ? 4 : 6;
        const float width = std::floor((column.width() + space::medium) / across - space::medium) - 1;
        float name_height = 0;
        for (const Department& department : signs) {
            name_height = std::max(name_height, gui.height_of(department.name, width - 2 * space::hair, name_style()));
        }
        name_height += 2 * space::small;
        const std::vector<ui::Rect> places = column.grid(signs.size(), {width, picture_height(gui) + name_height});
        for (std::size_t index = 0; index < signs.size(); ++index) {
            draw_sign(gui, places[index], name_height, signs[index], index);
        }
    }

    App* app_;
};

} // namespace

ScenePtr directory_scene(App& app) {
    return std::make_unique<DirectoryScene>(app);
}

} // namespace nim_game
