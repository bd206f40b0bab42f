#include "nim_game/board/help_pages.hpp"
#include "nim_game/board/miniature.hpp"
#include "nim_game/puzzles/scenes.hpp"
#include "nim_game/puzzles/theme_chooser.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/puzzles.hpp"
#include "ui/props.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

constexpr ui::Color film{0x0a1a33};
constexpr ui::Color film_glow{0x14345c};
constexpr ui::Color shadow = palette::night.faded(0.3F);
constexpr float note_margin = 10;

/// A kind of puzzle, as an X-ray plate with a note pinned below it.
struct Offer {
    std::string id;
    std::string_view emblem;
    Phrase title;
    Phrase text;
    Phrase standing;
    std::function<ScenePtr()> open;
    const nim::Match* board = nullptr;
    int plates = 1; ///< The rest peep out behind the first.
};

void draw_plates(ui::Gui& gui, ui::Rect rect, const Offer& offer) {
    const float spread = space::small * static_cast<float>(offer.plates - 1);
    rect = {rect.x, rect.y + spread, rect.w - spread, rect.h - spread};
    for (int behind = offer.plates - 1; behind >= 0; --behind) {
        const ui::Rect plate = rect.moved(ui::Point{space::small, -space::small} * static_cast<float>(behind));
        gui.box(plate, ui::radius::small, behind == 0 ? film : film_glow, {palette::ink, ui::line::usual});
    }
    gui.box(rect.inset(space::small), ui::radius::small, film_glow, {palette::sky, ui::line::fine});
    ui::Rect picture = rect.inset(space::large, space::medium + space::hair);
    ui::icon(gui, offer.emblem,
             gui.is_tall() ? picture.cut_top(picture.h * 0.36F)
                           : picture.cut_right(std::min(picture.h, picture.w / 4)));
    draw_miniature(gui, picture.inset(gui.is_tall() ? -space::small : space::hair, 0), *offer.board);
    ui::draw_pin(gui, rect.at(0.5F, 0) + ui::Point{0, space::hair}, palette::focus);
}

void write_note(ui::Column& column, const Offer& offer) {
    column.text(offer.text, ui::paragraph(ui::type::body, palette::ink));
    column.gap(0);
    column.text(offer.standing, ui::heading(ui::type::label, column.gui().skin().accent));
}

class PuzzleMenuScene : public ui::Scene {
public:
    explicit PuzzleMenuScene(App& app) : app_(&app), daily_(sample_) { set_focus("rated"); }

    std::string_view name() const override { return "puzzle-menu"; }
    bool is_overlay() const override { return true; }

    void enter() override {
        app_->context.devices.speaker.loop("title");
        look_again();
    }

    void tick() override {
        if (needs_glossary(*app_)) {
            push(first_glossary_scene());
        }
    }

    void look_again() override { daily_ = nim::board_of(nim::daily_puzzle(app_->today(), 0)); }

    void draw(ui::Gui& gui) override {
        ui::dialog(
            gui,
            {.title = tr("Puzzles"),
             .prop = ui::Prop::pinboard,
             .width = ui::dialog_width::broad,
             .buttons = {{.id = "done", .label = tr("Back"), .on_press = [this] { pop(); }, .action = ui::action::back},
                         link("themes", tr("Theme"), "sliders", [this] { return theme_chooser_scene(*app_); }),
                         link("calendar", tr("Calendar"), "calendar",
                              [this] { return calendar_scene(*app_, app_->today()); })}},
            [this](ui::Column& column) { draw_offers(column); });
    }

private:
    std::array<Offer, 3> offers() const {
        const Progress& progress = app_->progress.get();
        const DailyMarks marks = marks_on(progress, app_->today());
        const bool is_done = !next_daily(progress, app_->today());
        const auto open_daily = [app = app_] {
            return next_daily(app->progress.get(), app->today()) ? daily_scene(*app, app->today())
                                                                 : calendar_scene(*app, app->today());
        };
        return {{{.id = "rated",
                  .emblem = "gauge",
                  .title = tr("puzzles", "Rated"),
                  .text = progress.puzzles.theme == nim::Theme::any
                              ? tr("They grow harder as your rating rises.")
                              : tr("Theme: {name}").with("name", name_of(progress.puzzles.theme)),
                  .standing = tr("Rating {number}").with("number", rating_words(progress.puzzles.rating)),
                  .open = [app = app_] { return rated_puzzle_scene(*app); },
                  .board = &sample_,
                  .plates = 3},
                 {.id = "daily",
                  .emblem = is_done ? "tick" : "calendar",
                  .title = tr("puzzles", "Daily"),
                  .text = tr("Three a day, the same for everyone."),
                  .standing = tr("{solved} of {total}, streak {streak}")
                                  .with("solved", std::ranges::count(marks, true, &DailyMark::solved))
                                  .with("total", marks.size())
                                  .with("streak", day_streak(progress, app_->today())),
                  .open = open_daily,
                  .board = &daily_},
                 {.id = "rush",
                  .emblem = "stopwatch",
                  .title = tr("puzzles", "Rush"),
                  .text = tr("Three minutes, or three misses."),
                  .standing = tr("Best {number}").with("number", progress.puzzles.best_rush),
                  .open = [app = app_] { return rush_scene(*app); },
                  .board = &quick_sample_,
                  .plates = 2}}};
    }

    /// Side by side with each note under its plate, or in a tall window one above another with it beside.
    void draw_offers(ui::Column& column) {
        constexpr float plate_share = 0.38F;
        ui::Gui& gui = column.gui();
        const std::array<Offer, 3> shown = offers();
        const float width = gui.is_tall() ? column.width() : (column.width() - 2 * space::medium) / 3 - 1;
        const float note_width = gui.is_tall() ? width * (1 - plate_share) : width - 2 * space::small;
        float words = 0;
        for (const Offer& offer : shown) {
            words = std::max(words, ui::height_of(gui, note_width - 2 * note_margin,
                                                  [&](ui::Column& note) { write_note(note, offer); }));
        }
        const float note = words + ui::extent::control + 3 * space::small + space::medium;
        const float plate = gui.is_tall() ? 0 : gui.is_small() ? 136 : 240;
        const std::vector<ui::Rect> places = column.grid(shown.size(), {width, plate + note});
        for (std::size_t index = 0; index < shown.size(); ++index) {
            ui::Rect place = places[index];
            draw_plates(
                gui, gui.is_tall() ? place.cut_left(place.w - note_width).inset(0, space::small) : place.cut_top(plate),
                shown.at(index));
            draw_note(gui, place.centred({note_width, place.h}).moved({0, -space::hair}), shown.at(index));
        }
    }

    void draw_note(ui::Gui& gui, const ui::Rect& rect, const Offer& offer) {
        gui.fill(rect.moved({space::hair, space::hair}), shadow, ui::radius::small);
        gui.box(rect, space::hair, palette::cream, {palette::ink, ui::line::thin});
        ui::draw_pin(gui, rect.origin() + ui::Point{space::hair, space::hair}, palette::mint);
        ui::Rect room = rect.inset(note_margin, space::small + space::hair);
        ui::button(gui, room.cut_bottom(ui::extent::control).inset(space::small, 0),
                   {.id = offer.id,
                    .label = offer.title,
                    .on_press = [this, open = offer.open] { push(open()); },
                    .look = ui::Look::primary,
                    .icon = "play",
                    .name = core::joined({core::headed(offer.title, offer.text), offer.standing})});
        const ui::Canvas::Passage told_by_button = gui.aside();
        ui::Column words(gui, room.origin(), room.w);
        write_note(words, offer);
    }

    App* app_;
    nim::Match sample_{nim::Setup{.piles = {2, 5, 6}}};
    nim::Match quick_sample_{nim::Setup{.piles = {1, 2, 4}}};
    nim::Match daily_;
};

} // namespace

ScenePtr puzzle_menu_scene(App& app) {
    return std::make_unique<PuzzleMenuScene>(app);
}

} // namespace nim_game
