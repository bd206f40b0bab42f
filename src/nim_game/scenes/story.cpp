#include "nim_game/menus/wall.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenery/finale.hpp"
#include "nim_game/scenes.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <vector>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

// In the units of a panel's picture.
constexpr ui::Size panel_size{960, 440};
constexpr float panel_corner = 24;
constexpr float ground = 410;
constexpr float heart_height = 270;
constexpr float doctor_height = 330;

constexpr float frame_width = 10;
constexpr float next_width = 230;

struct Arrangement {
    ui::Rect picture;
    ui::Rect close_ups; ///< Of no height, unless the window is tall.
    ui::Rect caption;
    ui::Rect bar;
};

ui::TextStyle caption_style() {
    return ui::paragraph(ui::type::label, palette::ink);
}

/// The caption is as tall as the story's longest, so that nothing shifts from page to page.
Arrangement arranged(const ui::Gui& gui, const std::vector<StoryPanel>& panels,
                     const std::vector<ui::Button>& buttons) {
    constexpr float widest_caption = 1040;
    constexpr float caption_share = 0.3F;
    const float gap = gui.form() == ui::Form::low ? space::small : space::medium;
    Arrangement places;
    ui::Rect room = gui.stage().inset(space::medium);
    places.bar = room.cut_bottom(ui::button_bar_height(gui, room.w, buttons));
    room.cut_bottom(space::medium);
    const float width = std::min(room.w, widest_caption);
    float words = 0;
    for (const StoryPanel& panel : panels) {
        words = std::max(words, gui.height_of(panel.text, width - 2 * space::large, caption_style()));
    }
    const float height = std::min(words + 2 * space::medium, room.h * caption_share);
    places.caption = room.cut_bottom(height).centred({width, height});
    room.cut_bottom(gap);
    room = room.inset(frame_width);
    if (gui.is_tall()) {
        places.picture = room.cut_top(room.w * panel_size.h / panel_size.w);
        room.cut_top(2 * frame_width + gap);
        places.close_ups = room;
    } else {
        places.picture = room.fitted(panel_size);
    }
    return places;
}

void draw_frame(ui::Canvas& canvas, const ui::Rect& rect, float corner) {
    canvas.box(rect.inset(-frame_width), corner + frame_width, palette::none,
               {palette::ink, frame_width + ui::line::thin});
    canvas.box(rect.inset(-ui::line::thick), corner + ui::line::thick, palette::none,
               {palette::cream, ui::line::thick - 1});
}

void draw_actors(ui::Gui& gui, const ui::Rect& rect, const StoryPanel& panel) {
    const float scale = rect.w / panel_size.w;
    const auto soles = [&](float x) { return rect.origin() + ui::Point{x, ground} * scale; };
    if (panel.heart) {
        draw_heart(gui, heart_standing(soles(panel.heart->x), heart_height * scale),
                   {panel.heart->face, panel.heart->arms, resting_beat(gui)});
    }
    if (panel.doctor) {
        draw_doctor(gui, doctor_standing(soles(panel.doctor->x), doctor_height * scale), nim::Opponent::nim,
                    {panel.doctor->face, panel.doctor->arms});
    }
}

void draw_panel(ui::Gui& gui, const ui::Rect& rect, const StoryPanel& panel) {
    gui.sprite("story/" + panel.art, rect);
    draw_frame(gui, rect, panel_corner * rect.w / panel_size.w);
    draw_actors(gui, rect, panel);
}

/// What the close-ups show: each actor, and whatever the heart points at.
std::vector<ui::Rect> subjects_of(const StoryPanel& panel) {
    constexpr ui::Size actor{330, 260};
    constexpr ui::Rect pointed_at{370, 30, 560, 340};
    std::vector<ui::Rect> subjects;
    if (panel.heart) {
        subjects.push_back({panel.heart->x - actor.w / 2, ground - heart_height, actor.w, actor.h});
    }
    if (panel.doctor) {
        subjects.push_back({panel.doctor->x - actor.w / 2, ground - doctor_height, actor.w, actor.h});
    } else if (!panel.heart || panel.heart->arms == HeartArms::point) {
        subjects.push_back(pointed_at);
    }
    return subjects;
}

/// The part of the panel around `subject`, clear of its round corners.
void draw_close_up(ui::Gui& gui, const ui::Rect& rect, const StoryPanel& panel, const ui::Rect& subject) {
    const ui::Rect usable = ui::Rect{0, 0, panel_size.w, panel_size.h}.inset(panel_corner / 3);
    const float scale =
        std::max({rect.h / usable.h, rect.w / usable.w, std::min(rect.h / subject.h, rect.w / subject.w)});
    const ui::Size shown = rect.size() * (1 / scale);
    const ui::Point corner{std::max(usable.x, std::min(subject.centre().x - shown.w / 2, usable.right() - shown.w)),
                           std::max(usable.y, std::min(subject.y, usable.bottom() - shown.h))};
    const ui::Rect whole{rect.x - corner.x * scale, rect.y - corner.y * scale, panel_size.w * scale,
                         panel_size.h * scale};
    gui.clipped(rect, [&] {
        gui.sprite("story/" + panel.art, whole);
        draw_actors(gui, whole, panel);
    });
    draw_frame(gui, rect, ui::radius::small);
}

/// As on a comic's page, in frames below the whole picture.
void draw_close_ups(ui::Gui& gui, const ui::Rect& area, const StoryPanel& panel) {
    const std::vector<ui::Rect> subjects = subjects_of(panel);
    const float gap = 2 * frame_width + space::small;
    const std::vector<ui::Rect> frames =
        area.h > area.w ? area.rows(subjects.size(), gap) : area.columns(subjects.size(), gap);
    for (std::size_t index = 0; index < subjects.size(); ++index) {
        draw_close_up(gui, frames[index], panel, subjects[index]);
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
        const Arrangement places = arranged(gui, panels(), buttons());
        const StoryPanel& panel = panels()[page_];
        draw_bare_room(gui, places.caption.centre().y);
        draw_panel(gui, places.picture, panel);
        if (places.close_ups.h > 0) {
            draw_close_ups(gui, places.close_ups, panel);
        }
        ui::panel(gui, places.caption, palette::cream);
        gui.text(panel.text, places.caption.inset(space::large, space::small), caption_style());
        ui::button_bar(gui, places.bar, buttons());
        if (is_last() && story_ == Story::ending) {
            draw_confetti(gui, start_);
        }
    }

private:
    bool is_last() const { return page_ + 1 == panels().size(); }

    std::vector<ui::Button> buttons() {
        const Phrase next = tr("Next ({page} of {total})").with("page", page_ + 1).with("total", panels().size());
        return {
            {.id = "previous", .label = tr("Back"), .on_press = [this] { page_ == 0 ? leave() : turn_to(page_ - 1); }},
            {.id = "next",
             .label = is_last() ? tr("Done") : next,
             .on_press = [this] { is_last() ? leave() : turn_to(page_ + 1); },
             .look = ui::Look::primary,
             .least_width = next_width},
            {.id = "skip", .label = tr("Skip"), .on_press = [this] { leave(); }, .action = ui::action::back}};
    }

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
