#include "core/calendar.hpp"
#include "nim_game/menus/copy_result.hpp"
#include "nim_game/puzzles/scenes.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/words/puzzles.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

namespace chrono = std::chrono;
namespace palette = ui::palette;
namespace space = ui::space;

constexpr chrono::year_month first_month{chrono::year(2026), chrono::January};
constexpr std::size_t week_length = 7;

/// A month of daily sets, and how the chosen one went.
class CalendarScene final : public ui::Scene {
public:
    CalendarScene(App& app, Date chosen) : app_(&app), chosen_(chosen), month_(chosen.year() / chosen.month()) {
        set_focus(next_daily(progress(), chosen) ? "play" : "copy");
        set_fallback_focus("play");
    }

    std::string_view name() const override { return "calendar"; }
    bool is_overlay() const override { return true; }
    void enter() override { app_->context.devices.speaker.loop("title"); }

    void draw(ui::Gui& gui) override {
        ui::filled_dialog(gui,
                          {.title = tr("Daily sets"),
                           .prop = ui::Prop::clipboard,
                           .width = ui::dialog_width::broad,
                           .buttons = buttons()},
                          [&](ui::Rect room) {
                              if (!gui.is_tall()) {
                                  ui::scrolled(
                                      gui, "day", room.cut_right(room.w * 0.4F),
                                      [this](ui::Column& column) { write_day(column); }, ui::Align::centre);
                                  room.cut_right(space::large);
                              }
                              ui::scrolled(gui, "month-page", room, [&](ui::Column& column) {
                                  if (gui.is_tall()) {
                                      write_day(column);
                                  }
                                  write_month(column);
                              });
                          });
    }

private:
    const Progress& progress() const { return app_->progress.get(); }

    std::vector<ui::Button> buttons() {
        const bool is_done = !next_daily(progress(), chosen_);
        std::vector<ui::Button> row{
            {.id = "done", .label = tr("Back"), .on_press = [this] { pop(); }, .action = ui::action::back},
            {.id = "play",
             .label = is_done ? tr("Play again") : tr("Play"),
             .on_press = [this] { replace(daily_scene(*app_, chosen_)); },
             .look = is_done ? ui::Look::plain : ui::Look::primary,
             .icon = "play"}};
        if (marks_on(progress(), chosen_) != DailyMarks{}) {
            row.push_back(copy_result_button(app_->context, daily_summary(progress(), chosen_, app_->today())));
            row.back().look = is_done ? ui::Look::primary : ui::Look::plain;
        }
        return row;
    }

    void write_day(ui::Column& column) const {
        ui::Gui& gui = column.gui();
        if (!gui.is_small()) {
            draw_rivals(gui, column.take(160));
        }
        column.text(core::headed(verbatim(core::date_key(chosen_)), standing_words(standing_on(progress(), chosen_))),
                    ui::heading(ui::type::label, gui.skin().text));
        const DailyMarks marks = marks_on(progress(), chosen_);
        column.gap(space::small);
        const std::vector<ui::Rect> places = column.take(gui.is_tall() ? 80 : 130).columns(marks.size(), space::small);
        for (std::size_t index = 0; index < marks.size(); ++index) {
            const DailyMark& mark = marks.at(index);
            gui.box(places[index], ui::radius::control,
                    mark.solved ? mix(palette::mint, palette::white, 0.55F) : palette::white,
                    {palette::ink, ui::line::thin});
            ui::Rect room = places[index].inset(space::hair);
            const int tries = mark.misses + (mark.solved ? 1 : 0);
            gui.text(trn("{count} try", "{count} tries", tries),
                     room.cut_bottom(gui.is_tall() ? ui::extent::icon : 2 * ui::type::label),
                     ui::paragraph(ui::type::body, palette::ink));
            ui::icon(gui, mark.solved ? "tick" : tries > 0 ? "cross" : "question", room.inset(space::hair));
        }
        column.gap(space::small);
        column.beside(
            {ui::space::huge, ui::space::huge}, [&](ui::Rect rect) { ui::icon(gui, "flame", rect); },
            [&](ui::Column& words) {
                words.text(streak_words(day_streak(progress(), app_->today())),
                           ui::heading(ui::type::label, gui.skin().accent, ui::Align::start));
            });
        column.text(tr("Past days can be played too, but only today's adds to the streak."),
                    ui::paragraph(ui::type::body, gui.skin().soft));
    }

    void draw_rivals(ui::Gui& gui, const ui::Rect& rect) const {
        const bool is_solved = standing_on(progress(), chosen_) >= DayStanding::solved_late;
        const std::vector<ui::Rect> sides = rect.inset(space::large, 0).columns(2, 0);
        draw_organ(gui, sides.front().inset(space::small), "brain", is_solved ? "cheer" : "content", 0);
        draw_portrait(gui, sides.back(), nim::Opponent::nim, is_solved ? DoctorFace::dismay : DoctorFace::gloat);
    }

    void write_month(ui::Column& column) {
        ui::Gui& gui = column.gui();
        ui::chooser(gui, {.id = "month", .rect = column.take(ui::field_height(gui)), .name = tr("Month")},
                    month_words(month_), [this](int step) { turn(step); });
        column.gap(space::hair);
        // Each day's control has its date.
        const ui::Canvas::Passage grid = gui.unsaid();
        const std::vector<ui::Rect> heads = column.take(ui::type::label).columns(week_length, 0);
        for (std::size_t day = 0; day < week_length; ++day) {
            gui.text(weekday_words(day), heads[day], ui::caption(ui::type::body, gui.skin().soft));
        }
        std::vector<ui::Rect> week;
        for (Date date = month_ / 1; date.ok(); date = month_ / (date.day() + chrono::days(1))) {
            const std::size_t weekday = chrono::weekday(chrono::sys_days(date)).iso_encoding() - 1;
            if (week.empty() || weekday == 0) {
                column.gap(0);
                week = column.take(gui.is_tall()    ? 84
                                   : gui.is_small() ? ui::extent::control
                                                    : 64)
                           .columns(week_length, 0);
            }
            draw_day(gui, week[weekday], date);
        }
    }

    void draw_day(ui::Gui& gui, const ui::Rect& rect, Date date) {
        const Phrase number = numeral(static_cast<unsigned>(date.day()));
        const ui::Rect tile = rect.inset(ui::line::thin);
        if (date > app_->today()) {
            gui.fill(tile, mix(gui.skin().panel, gui.skin().raised, 0.5F), ui::radius::small);
            gui.text(number, tile, ui::caption(ui::type::body, gui.skin().soft));
            return;
        }
        const DayStanding standing = standing_on(progress(), date);
        const ui::Interaction state = gui.control({.id = fmt::format("day-{}", static_cast<unsigned>(date.day())),
                                                   .rect = rect,
                                                   .role = ui::Role::item,
                                                   .name = verbatim(core::date_key(date)),
                                                   .value = standing_words(standing),
                                                   .state = {.selected = date == chosen_},
                                                   .on_press = [this, date] { chosen_ = date; }});
        if (state.focused) {
            ui::focus_ring(gui, tile, ui::radius::small);
        }
        const bool is_solved = standing >= DayStanding::solved_late;
        gui.box(tile, ui::radius::small,
                is_solved ? mix(palette::mint, palette::white, standing == DayStanding::solved ? 0.2F : 0.7F)
                          : palette::white,
                {date == chosen_ ? palette::red_ink : palette::ink,
                 date == chosen_ ? ui::line::thick - 1 : ui::line::fine});
        gui.text(number, tile, ui::heading(ui::type::body, palette::ink));
        if (standing != DayStanding::untouched) {
            ui::icon(gui,
                     standing == DayStanding::solved ? "flame"
                     : is_solved                     ? "tick"
                                                     : "pencil",
                     ui::Rect::around(tile.at(0.86F, 0.2F), {space::large, space::large}));
        }
    }

    void turn(int step) {
        const chrono::year_month next = month_ + chrono::months(step);
        if (step < 0 ? next < first_month : next / 1 > app_->today()) {
            app_->context.refuse(step < 0 ? tr("The calendar begins here.") : tr("That month is still to come."));
        } else {
            month_ = next;
        }
    }

    App* app_;
    Date chosen_;
    chrono::year_month month_;
};

} // namespace

ScenePtr calendar_scene(App& app, Date chosen) {
    return std::make_unique<CalendarScene>(app, chosen);
}

} // namespace nim_game
