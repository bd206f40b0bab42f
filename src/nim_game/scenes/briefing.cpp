#include "nim_game/board/board_scene.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/titles.hpp"

namespace nim_game {
namespace {

class BriefingScene : public ui::Scene {
public:
    BriefingScene(App& app, std::size_t index, nim::Setup setup, Mode mode)
        : app_(&app), index_(index), level_(&app.content.campaign.levels[index]), board_(std::move(setup)),
          mode_(mode) {
        app.xray = level_->xray == nim::XrayUse::shown;
        set_focus("first");
    }

    std::string_view name() const override { return "briefing"; }

    void enter() override {
        app_->context.devices.speaker.loop("play");
        app_->context.announce(ui::Topic::notice, board_words(board_.rule(), board_.position()));
    }

    void draw(ui::Gui& gui) override {
        const Room room(gui);
        const BoardView view{board_};
        ui::Rect area = room.centre;
        const ui::Rect card = area.cut_bottom(44 + 66 * gui.text_scale());
        area.cut_bottom(10);
        const BoardLayout layout =
            lay_out_board(board_, area, app_->xray ? BoardMode::bare_xray : BoardMode::bare, gui.text_scale());
        const float beat = resting_beat(gui);
        draw_room(gui, room);
        draw_monitor(gui, room, level_title(app_->content, *level_, mode_), beat);
        draw_corner(gui, room, core::authored(app_->content.campaign.chapters[level_->chapter].name),
                    board_.setup().variant);
        draw_veins(gui, layout, room, view);
        draw_heart(gui, room.heart, {HeartFace::ready, HeartArms::point, beat});
        draw_board(gui, layout, room, view);
        draw_doctor(gui, room.doctor, nim::Opponent::nim, {});
        ui::panel(gui, card, ui::palette::cream, {ui::palette::ink, 4});
        gui.text(intro(), card.inset(24, 10), ui::paragraph(21, ui::palette::ink));
        ui::button_row(gui, room.bar, buttons());
    }

private:
    Phrase intro() const {
        if (mode_ == Mode::level) {
            return core::authored(level_->intro);
        }
        return core::joined({tr("A new board that needs the same idea. Win it for the level's third heart."),
                             level_->choose_starter ? tr("Choose with care who starts.") : Phrase()});
    }

    std::vector<ui::Button> buttons() {
        std::vector<ui::Button> row{
            {"map", tr("Map"), [this] { go_home(map_scene(*app_, index_)); }, ui::Look::plain, ui::action::back}};
        if (level_->choose_starter) {
            row.push_back({"first", tr("I go first"), [this] { start(nim::Side::player); }, ui::Look::primary});
            row.push_back({"second", tr("He goes first"), [this] { start(nim::Side::opponent); }, ui::Look::primary});
        } else {
            row.push_back({.id = "first",
                           .label = tr("Start"),
                           .on_press = [this] { start(board_.setup().starter); },
                           .look = ui::Look::primary,
                           .least_width = 220});
        }
        if (level_->xray != nim::XrayUse::hidden) {
            row.push_back(xray_button(app_->context, app_->xray, ui::Reach::focus));
        }
        return row;
    }

    void start(nim::Side starter) {
        nim::Setup setup = board_.setup();
        setup.starter = starter;
        replace(started_game(*app_, setup, {mode_, level_->id}));
    }

    App* app_;
    std::size_t index_;
    const nim::Level* level_;
    nim::Match board_;
    Mode mode_;
};

} // namespace

ScenePtr briefing_scene(App& app, std::size_t level, nim::Setup setup, Mode mode) {
    return std::make_unique<BriefingScene>(app, level, std::move(setup), mode);
}

} // namespace nim_game
