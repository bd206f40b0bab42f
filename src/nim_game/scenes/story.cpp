#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenery/finale.hpp"
#include "nim_game/scenes.hpp"
#include "ui/widgets.hpp"

namespace nim_game {
namespace {

constexpr ui::Size panel_size{960, 440};
constexpr float ground = 410;

void draw_panel(ui::Gui& gui, const ui::Rect& rect, const StoryPanel& panel) {
    const float scale = rect.w / panel_size.w;
    const auto soles = [&](float x) { return rect.origin() + ui::Point{x, ground} * scale; };
    gui.sprite("story/" + panel.art, rect);
    gui.box(rect.inset(-10), 24 * scale + 10, ui::palette::none, {ui::palette::ink, 13});
    gui.box(rect.inset(-6), 24 * scale + 6, ui::palette::none, {ui::palette::cream, 5});
    if (panel.heart) {
        draw_heart(gui, heart_standing(soles(panel.heart->x), 270 * scale),
                   {panel.heart->face, panel.heart->arms, resting_beat(gui)});
    }
    if (panel.doctor) {
        draw_doctor(gui, doctor_standing(soles(panel.doctor->x), 330 * scale), nim::Opponent::nim,
                    {panel.doctor->face, panel.doctor->arms});
    }
}

class StoryScene : public ui::Scene {
public:
    StoryScene(App& app, Story story, std::size_t page)
        : app_(&app), story_(story), page_(page), start_(app.context.now()) {
        set_focus("next");
    }

    std::string_view name() const override { return story_ == Story::ending ? "ending" : "story"; }
    void enter() override { app_->context.devices.speaker.loop("title"); }

    void draw(ui::Gui& gui) override {
        const Room room(gui);
        draw_room(gui, room);
        const float top = gui.stage().y + 22;
        ui::Rect area{gui.stage().x + 40, top, gui.stage().w - 80, room.bar.y - 18 - top};
        const ui::Rect caption = area.cut_bottom(46 + 60 * gui.text_scale());
        area.cut_bottom(24);
        const ui::Rect picture = area.fitted(panel_size);
        draw_panel(gui, picture, panels()[page_]);
        const ui::Rect card = caption.centred({std::max(picture.w + 8, 1040.F), caption.h});
        ui::panel(gui, card, ui::palette::cream);
        gui.text(panels()[page_].text, card.inset(36, 12), ui::paragraph(25, ui::palette::ink));
        const bool last = page_ + 1 == panels().size();
        const auto previous = [this] { page_ == 0 ? leave() : turn_to(page_ - 1); };
        ui::button_row(
            gui, room.bar,
            {{"previous", tr("Back"), previous},
             {.id = "next",
              .label = last ? tr("Done")
                            : tr("Next ({page} of {total})").with("page", page_ + 1).with("total", panels().size()),
              .on_press = [this, last] { last ? leave() : turn_to(page_ + 1); },
              .look = ui::Look::primary,
              .least_width = 230},
             {"skip", tr("Skip"), [this] { leave(); }, ui::Look::plain, ui::action::back}});
        if (last && story_ == Story::ending) {
            draw_confetti(gui, start_);
        }
    }

private:
    const std::vector<StoryPanel>& panels() const {
        return story_ == Story::ending ? app_->content.ending : app_->content.opening;
    }

    void turn_to(std::size_t page) { replace(std::make_unique<StoryScene>(*app_, story_, page)); }

    void leave() {
        app_->progress.change([](Progress& progress) { progress.seen_story = true; });
        go_home(story_ == Story::opening ? nullptr : map_scene(*app_, app_->next_level()));
    }

    App* app_;
    Story story_;
    std::size_t page_;
    ui::Seconds start_;
};

} // namespace

ScenePtr story_scene(App& app, Story story) {
    return std::make_unique<StoryScene>(app, story, 0);
}

} // namespace nim_game
