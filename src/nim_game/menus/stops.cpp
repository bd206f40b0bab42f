#include "nim_game/menus/stops.hpp"

#include "nim_game/actions.hpp"
#include "nim_game/exam/scenes.hpp"
#include "nim_game/menus/hospital.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/titles.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace nim_game {
namespace {

namespace extent = ui::extent;
namespace palette = ui::palette;
namespace space = ui::space;

constexpr ui::Size awards_size{63, 21};
constexpr ui::Size badge_size{30, 30};
constexpr ui::Duotone out_of_reach{palette::ink, palette::dormant};

Phrase locked_words(const Phrase& title, std::size_t levels_before) {
    // Translators: {level} is a level's title, such as "7. Triage".
    return tr("{level}: win level {number} first").with("level", title).with("number", levels_before);
}

Phrase standing_of(const Stop& stop) {
    if (!stop.is_open()) {
        return tr("level", "Locked");
    }
    if (!stop.level) {
        return stop.is_won ? tr("exam", "Passed") : tr("exam", "Not passed yet");
    }
    Phrase lab;
    if (stop.is_lab_done) {
        lab = *stop.is_lab_done ? tr("lab done") : tr("lab not done");
    }
    return core::joined({trn("{count} heart of 3", "{count} hearts of 3", stop.hearts), lab}, ", ");
}

/// A player who came to the map from the last win has missed what follows it, such as the end of a chapter.
ScenePtr go_on_to(App& app, std::size_t level) {
    const bool goes_in_order = !app.context.preferences.is_on(setting::all_levels);
    return level > 0 && goes_in_order ? after_level(app, level - 1) : visit_level(app, level);
}

Stop level_stop(App& app, std::size_t index) {
    const nim::Level& level = app.content.campaign.levels[index];
    const Progress& progress = app.progress.get();
    const Hearts hearts = progress.hearts_of(level.id);
    Stop stop{.id = stop_id(index),
              .level = index,
              .title = level_title(app.content, level, Mode::level),
              .is_won = hearts.won,
              .is_next = index == app.next_level() && !hearts.won,
              .hearts = hearts.count()};
    stop.visit = [&app, index, go = stop.is_next ? go_on_to : visit_level] { return go(app, index); };
    if (const std::vector<nim::Skill> labs = app.content.labs_of_level(index); !labs.empty()) {
        stop.is_lab_done = std::ranges::all_of(labs, [&](nim::Skill lab) { return progress.labs_done.contains(lab); });
    }
    if (!app.is_open(index)) {
        stop.why_locked = locked_words(stop.title, index);
    }
    stop.standing = standing_of(stop);
    return stop;
}

Stop exam_stop(App& app, std::size_t levels_before) {
    Stop stop{.id = std::string(exam_stop_id),
              .title = tr("The exam"),
              .is_won = app.progress.get().diploma,
              .visit = [&app] { return exam_scene(app); }};
    if (!is_exam_open(app)) {
        stop.why_locked = locked_words(stop.title, levels_before);
    }
    stop.standing = standing_of(stop);
    return stop;
}

/// It shows even while locked, as the goal of the first three wards.
void draw_diploma(ui::Canvas& canvas, const ui::Rect& rect, const Stop& stop) {
    canvas.add(ui::Sprite{.rect = rect.inset(space::small),
                          .art = "icon/diploma",
                          .tone = stop.is_open() ? std::nullopt : std::optional(out_of_reach)});
    if (stop.is_won || !stop.is_open()) {
        ui::icon(canvas, stop.is_won ? "tick" : "lock", ui::Rect::around(rect.at(0.88F, 0.86F), badge_size));
    }
}

} // namespace

std::string stop_id(std::size_t level) {
    return fmt::format("level-{}", level + 1);
}

std::vector<Stop> stops_of(App& app, std::size_t chapter) {
    const nim::Campaign& campaign = app.content.campaign;
    std::vector<Stop> stops;
    for (std::size_t level = 0; level < campaign.levels.size(); ++level) {
        if (campaign.levels[level].chapter == chapter) {
            stops.push_back(level_stop(app, level));
        }
    }
    if (campaign.chapters[chapter].has_exam) {
        stops.push_back(exam_stop(app, *stops.back().level + 1));
    }
    return stops;
}

void draw_stop(ui::Gui& gui, const ui::Rect& rect, const Stop& stop, ui::Color color) {
    const ui::Color open = stop.is_won ? mix(color, palette::cream, 0.55F) : palette::cream;
    gui.box(rect, rect.h / 2, stop.is_open() ? open : locked_color, {palette::ink, ui::line::usual});
    if (!stop.level) {
        draw_diploma(gui, rect, stop);
    } else if (!stop.is_open()) {
        ui::icon(gui, "lock", rect.centred({extent::icon, extent::icon}));
    } else {
        gui.text(numeral(*stop.level + 1), rect.inset(space::small), ui::heading(ui::type::label, palette::ink));
        draw_awards(gui, ui::Rect::around(rect.inset(-ui::line::fine).at(0.5F, 1), awards_size), stop.hearts);
    }
    if (stop.is_lab_done) {
        ui::icon(gui, *stop.is_lab_done ? "flask" : "flask-empty", ui::Rect::around(rect.at(0.92F, 0.14F), badge_size));
    }
    if (stop.is_next) {
        const float hop = 5 * std::abs(ui::wave(gui.idle_time(), 1.4));
        draw_heart(gui, heart_standing(rect.at(-0.22F, 0.74F), extent::control),
                   {.arms = HeartArms::point, .hop = hop});
    }
}

} // namespace nim_game
