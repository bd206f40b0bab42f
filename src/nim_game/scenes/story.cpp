#include "nim_game/menus/comic.hpp"
#include "nim_game/menus/wall.hpp"
#include "nim_game/scenery/finale.hpp"
#include "nim_game/scenery/room.hpp"
#include "nim_game/scenes.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

constexpr float next_width = 230;

/// Makes the scene that follows. Where there is none, the title does.
using Sequel = std::function<ScenePtr()>;

/// A story, and the occasion on which it is told.
struct Telling {
    std::string_view name;
    const std::vector<StoryPanel>* panels = nullptr;
    std::string_view ward;
    Phrase triumph; ///< What it celebrates, if anything.
    Phrase last_word = tr("Done");
    core::Ledger<Progress>::Edit note_told;
    Sequel before;
    Sequel after;
    Sequel after_skipping;
};

struct StoryParts {
    ui::Rect banner;
    ui::Rect comic;
    ui::Rect caption;
    ui::Rect bar;
};

ui::TextStyle caption_style() {
    return ui::paragraph(ui::type::label, palette::ink);
}

/// The caption is as tall as the story's longest, so that nothing shifts from page to page.
StoryParts story_parts(const ui::Gui& gui, const Telling& telling, const std::vector<ui::Button>& buttons) {
    constexpr float widest_caption = 1040;
    constexpr float caption_share = 0.3F;
    constexpr ui::Size banner_size{520, 56};
    const bool is_low = gui.form() == ui::Form::low;
    const float gap = is_low ? space::small : space::medium;
    StoryParts places;
    ui::Rect room = gui.stage().inset(space::medium);
    places.bar = room.cut_bottom(ui::button_bar_height(gui, room.w, buttons));
    room.cut_bottom(space::medium);
    const float width = std::min(room.w, widest_caption);
    float words = 0;
    for (const StoryPanel& panel : *telling.panels) {
        words = std::max(words, gui.height_of(panel.text, width - 2 * space::large, caption_style()));
    }
    const float height = std::min(words + 2 * space::medium, room.h * caption_share);
    places.caption = room.cut_bottom(height).centred({width, height});
    room.cut_bottom(gap);
    if (!telling.triumph.empty()) {
        const ui::Rect strip = room.cut_top(banner_size.h - (is_low ? space::medium : 0));
        places.banner = strip.centred({std::min(strip.w, banner_size.w), strip.h});
        room.cut_top(space::small);
    }
    places.comic = room;
    return places;
}

void draw_banner(ui::Canvas& canvas, const ui::Rect& rect, const Phrase& text) {
    ui::panel(canvas, rect, canvas.skin().plate);
    ui::Rect room = rect.inset(space::medium, space::hair);
    ui::icon(canvas, "star", room.cut_left(ui::extent::icon));
    ui::icon(canvas, "star", room.cut_right(ui::extent::icon));
    canvas.text(text, room.inset(space::hair, 0), ui::heading(ui::type::title));
}

class StoryScene : public ui::Scene {
public:
    /// With no page, the story begins.
    StoryScene(App& app, Telling telling, std::optional<std::size_t> page = std::nullopt)
        : app_(&app), telling_(std::move(telling)), page_(page.value_or(0)), start_(app.context.now()),
          owes_fanfare_(!page && !telling_.triumph.empty()) {
        set_focus("next");
    }

    std::string_view name() const override { return telling_.name; }

    void enter() override {
        app_->context.devices.speaker.loop(telling_.ward.empty() ? "title" : music_of(telling_.ward));
        if (std::exchange(owes_fanfare_, false)) {
            app_->context.play("fanfare");
            app_->context.announce(ui::Topic::result, telling_.triumph);
        }
    }

    void draw(ui::Gui& gui) override {
        const StoryParts places = story_parts(gui, telling_, buttons());
        const StoryPanel& panel = (*telling_.panels)[page_];
        draw_bare_room(gui, places.caption.centre().y, telling_.ward);
        draw_comic(gui, places.comic, panel);
        if (panel.has_confetti) {
            draw_confetti(gui, start_);
        }
        if (!telling_.triumph.empty()) {
            draw_banner(gui, places.banner, telling_.triumph);
        }
        ui::panel(gui, places.caption, palette::cream);
        gui.text(panel.text, places.caption.inset(space::large, space::small), caption_style());
        ui::button_bar(gui, places.bar, buttons());
    }

private:
    bool is_last() const { return page_ + 1 == telling_.panels->size(); }

    std::vector<ui::Button> buttons() {
        const Phrase next =
            tr("Next ({page} of {total})").with("page", page_ + 1).with("total", telling_.panels->size());
        return {{.id = "previous",
                 .label = tr("Back"),
                 .on_press = [this] { page_ == 0 ? go_on(telling_.before) : turn_to(page_ - 1); }},
                {.id = "next",
                 .label = is_last() ? telling_.last_word : next,
                 .on_press = [this] { is_last() ? finish(telling_.after) : turn_to(page_ + 1); },
                 .look = ui::Look::primary,
                 .least_width = next_width},
                {.id = "skip",
                 .label = tr("Skip"),
                 .on_press = [this] { finish(telling_.after_skipping); },
                 .action = ui::action::back}};
    }

    void turn_to(std::size_t page) { replace(std::make_unique<StoryScene>(*app_, telling_, page)); }
    void go_on(const Sequel& sequel) { sequel ? go_home(sequel()) : pop(); }

    void finish(const Sequel& sequel) {
        app_->progress.change(telling_.note_told);
        go_on(sequel);
    }

    App* app_;
    Telling telling_;
    std::size_t page_;
    ui::Seconds start_;
    bool owes_fanfare_;
};

Telling telling_of(App& app, Story story) {
    const Sequel map = [&app] { return map_scene(app, app.next_level()); };
    Telling telling{.name = "story", .panels = &app.content.opening, .note_told = [](Progress& progress) {
                        progress.seen_story = true;
                    }};
    if (story == Story::opening_then_level) {
        telling.last_word = tr("Start");
        telling.after = [&app] { return visit_level(app, app.next_level()); };
        telling.after_skipping = map;
    } else if (story == Story::ending) {
        telling.name = "ending";
        telling.panels = &app.content.ending;
        telling.triumph = tr("The hospital is saved!");
        telling.before = telling.after = telling.after_skipping = map;
    }
    return telling;
}

} // namespace

ScenePtr story_scene(App& app, Story story) {
    return std::make_unique<StoryScene>(app, telling_of(app, story));
}

ScenePtr chapter_end_scene(App& app, std::size_t level, const std::function<ScenePtr()>& then) {
    const nim::Campaign& campaign = app.content.campaign;
    const std::size_t index = campaign.levels[level].chapter;
    const nim::Chapter& chapter = campaign.chapters[index];
    const std::string key = "end-of-" + chapter.id;
    const auto panels = app.content.chapter_ends.find(chapter.id);
    if (panels == app.content.chapter_ends.end() || app.progress.get().seen.contains(key)) {
        return nullptr;
    }
    return std::make_unique<StoryScene>(app,
                                        Telling{.name = "chapter-end",
                                                .panels = &panels->second,
                                                .ward = chapter.id,
                                                .triumph = tr("Ward {number} of {total} is saved!")
                                                               .with("number", index + 1)
                                                               .with("total", campaign.chapters.size()),
                                                .last_word = tr("Go on"),
                                                .note_told = [key](Progress& progress) { progress.seen.insert(key); },
                                                .before = [&app, level] { return map_scene(app, level); },
                                                .after = then,
                                                .after_skipping = then});
}

} // namespace nim_game
