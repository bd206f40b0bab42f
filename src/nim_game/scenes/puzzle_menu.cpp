#include "core/calendar.hpp"
#include "nim/puzzles.hpp"
#include "nim_game/board/miniature.hpp"
#include "nim_game/scenes.hpp"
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
constexpr float board_width = 1000;

/// A kind of puzzle, as an X-ray plate with a note pinned below it.
struct Offer {
    std::string id;
    std::string_view emblem;
    Phrase title;
    Phrase text;
    Phrase standing;
    PuzzleKind kind = PuzzleKind::streak;
    const nim::Match* board = nullptr;
    int plates = 1; ///< The rest peep out behind the first.
};

float plate_height(const ui::Canvas& canvas) {
    switch (canvas.form()) {
    case ui::Form::low: return 146;
    case ui::Form::tall: return 176;
    case ui::Form::wide: break;
    }
    return 250;
}

void draw_plates(ui::Gui& gui, ui::Rect rect, const Offer& offer) {
    const float spread = space::small * static_cast<float>(offer.plates - 1);
    rect = {rect.x, rect.y + spread, rect.w - spread, rect.h - spread};
    for (int behind = offer.plates - 1; behind >= 0; --behind) {
        const ui::Rect plate = rect.moved(ui::Point{space::small, -space::small} * static_cast<float>(behind));
        gui.box(plate, ui::radius::small, behind == 0 ? film : film_glow, {palette::ink, ui::line::usual});
    }
    gui.box(rect.inset(space::small), ui::radius::small, film_glow, {palette::sky, ui::line::fine});
    ui::Rect picture = rect.inset(space::large, space::medium + space::hair);
    ui::icon(gui, offer.emblem, picture.cut_right(std::min(picture.h, picture.w / 5)));
    draw_miniature(gui, picture.inset(space::small, 0), *offer.board);
    ui::draw_pin(gui, rect.at(0.5F, 0) + ui::Point{0, space::hair}, palette::focus);
}

void write_note(ui::Column& column, const Offer& offer) {
    column.text(offer.text, ui::paragraph(ui::type::body, palette::ink));
    column.gap(0);
    column.text(offer.standing, ui::heading(ui::type::label, column.gui().skin().accent));
}

class PuzzleMenuScene : public ui::Scene {
public:
    explicit PuzzleMenuScene(App& app) : app_(&app), daily_(nim::daily_puzzle(app.today())) { set_focus("streak"); }

    std::string_view name() const override { return "puzzle-menu"; }
    bool is_overlay() const override { return true; }

    void enter() override {
        app_->context.devices.speaker.loop("title");
        look_again();
    }

    void look_again() override { daily_ = nim::Match(nim::daily_puzzle(app_->today())); }

    void draw(ui::Gui& gui) override {
        ui::dialog(
            gui,
            {.title = tr("Puzzles"),
             .prop = ui::Prop::pinboard,
             .width = board_width,
             .buttons =
                 {{.id = "done", .label = tr("Back"), .on_press = [this] { pop(); }, .action = ui::action::back}}},
            [this](ui::Column& column) { draw_offers(column); });
    }

private:
    std::array<Offer, 2> offers() const {
        const Progress& progress = app_->progress.get();
        const std::string date = core::date_key(app_->today());
        const bool solved = progress.daily_solved.contains(date);
        return {
            {{.id = "streak",
              .emblem = "flame",
              .title = tr("puzzles", "Endless"),
              .text = tr("Find the winning move. Each right answer makes the next board harder."),
              .standing =
                  tr("Streak {streak}, best {best}").with("streak", progress.streak).with("best", progress.best_streak),
              .kind = PuzzleKind::streak,
              .board = &sample_,
              .plates = 3},
             {.id = "daily",
              .emblem = solved ? "tick" : "calendar",
              .title = tr("Daily board"),
              .text = tr("One board a day, the same for everyone. Compare notes!"),
              .standing = (solved ? tr("{date}: solved") : tr("{date}: not yet solved")).with("date", verbatim(date)),
              .kind = PuzzleKind::daily,
              .board = &daily_}}};
    }

    void draw_offers(ui::Column& column) {
        ui::Gui& gui = column.gui();
        const std::array<Offer, 2> both = offers();
        const float width = gui.is_tall() ? column.width() : (column.width() - space::large) / 2 - 1;
        float words = 0;
        for (const Offer& offer : both) {
            words = std::max(words, ui::height_of(gui, width - 2 * space::large,
                                                  [&](ui::Column& note) { write_note(note, offer); }));
        }
        const float note = words + ui::extent::control + 3 * space::small + space::medium;
        const std::vector<ui::Rect> places = column.grid(both.size(), {width, plate_height(gui) + note}, space::large);
        for (std::size_t index = 0; index < both.size(); ++index) {
            ui::Rect place = places[index];
            draw_plates(gui, place.cut_top(plate_height(gui)), both.at(index));
            draw_note(gui, place.inset(space::medium, 0).moved({0, -space::hair}), both.at(index));
        }
    }

    void draw_note(ui::Gui& gui, const ui::Rect& rect, const Offer& offer) {
        gui.fill(rect.moved({space::hair, space::hair}), shadow, ui::radius::small);
        gui.box(rect, space::hair, palette::cream, {palette::ink, ui::line::thin});
        ui::draw_pin(gui, rect.origin() + ui::Point{space::hair, space::hair}, palette::mint);
        ui::Rect room = rect.inset(space::large - space::medium, space::small + space::hair);
        ui::button(gui, room.cut_bottom(ui::extent::control).inset(space::small, 0),
                   {.id = offer.id,
                    .label = offer.title,
                    .on_press = [this, kind = offer.kind] { push(puzzle_scene(*app_, kind)); },
                    .look = ui::Look::primary,
                    .icon = "play"});
        ui::Column words(gui, room.origin(), room.w);
        write_note(words, offer);
    }

    App* app_;
    nim::Match sample_{nim::Setup{.piles = {2, 5, 6}}};
    nim::Match daily_;
};

} // namespace

ScenePtr puzzle_menu_scene(App& app) {
    return std::make_unique<PuzzleMenuScene>(app);
}

} // namespace nim_game
