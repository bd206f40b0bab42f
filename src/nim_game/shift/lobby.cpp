#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "nim_game/board/help_pages.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/shift/keeping.hpp"
#include "nim_game/shift/pictures.hpp"
#include "nim_game/shift/scenes.hpp"
#include "nim_game/words/shift.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/scenes/question.hpp"
#include "ui/text_field.hpp"

namespace nim_game {
namespace {

namespace space = ui::space;

/// Short enough to read out, and never a weekly one.
constexpr std::uint64_t random_seeds = 100'000;

class LobbyScene final : public ui::Scene {
public:
    explicit LobbyScene(App& app)
        : app_(&app), grade_(std::min(app.progress.get().shift.grade_won + 1, nim::top_grade)),
          seed_(app.context, *this,
                {.id = "seed",
                 .label = tr("A friend's seed"),
                 .content = ui::TextField::Content::number,
                 .most_letters = 24,
                 .on_change = [] {},
                 .on_enter = [this] { start_typed(); }}) {
        set_focus(is_open() ? "continue" : "new");
        set_fallback_focus("new");
    }

    std::string_view name() const override { return "shift-lobby"; }
    bool is_overlay() const override { return true; }

    void enter() override { app_->context.devices.speaker.loop("title"); }

    void tick() override {
        if (confirmed_) {
            begin(*std::exchange(confirmed_, std::nullopt));
        } else if (needs_glossary(*app_)) {
            push(first_glossary_scene());
        }
    }

    void draw(ui::Gui& gui) override {
        ui::filled_dialog(
            gui,
            {.title = tr("Night Shift"),
             .prop = ui::Prop::machine,
             .width = ui::dialog_width::broad,
             .buttons = {way_back(), link("how-to-play", tr("How a shift works"), "question", shift_rules_scene)}},
            [&](ui::Rect room) {
                if (!gui.is_tall()) {
                    ui::scrolled(gui, "poster", room.cut_left(room.w * 0.48F), write_poster, ui::Align::centre);
                    room.cut_left(space::large);
                }
                ui::scrolled(
                    gui, "form", room,
                    [&](ui::Column& column) {
                        if (gui.is_tall()) {
                            write_poster(column);
                        }
                        if (gui.form() != ui::Form::low) {
                            write_pitch(column);
                            column.gap(gui.is_tall() ? space::medium : space::huge);
                        }
                        write_form(column);
                    },
                    ui::Align::centre);
            });
    }

private:
    const ShiftRecord& record() const { return app_->progress.get().shift; }
    bool is_open() const { return record().open.has_value(); }
    bool is_locked() const { return grade_ > open_grade(*app_); }

    /// Nine patients, and who waits after them.
    static void write_queue(ui::Column& column) {
        const float side = column.gui().is_tall() ? 80 : 98;
        const ui::Rect room = column.take(2 * side + space::small);
        const std::vector<ui::Rect> seats = room.grid(2, (nim::shift_length + 1) / 2, space::small);
        for (std::size_t face = 0; face < nim::shift_length; ++face) {
            draw_patient(column.gui(), seats[face], face, false, case_color(face % nim::patients_per_floor == 2));
        }
        draw_portrait(column.gui(), seats.back().fitted({1, 1}), nim::Opponent::nim);
    }

    static void write_poster(ui::Column& column) {
        constexpr ui::Size picture{960, 440};
        ui::Gui& gui = column.gui();
        const ui::Rect frame = column.take(column.width() * picture.h / picture.w);
        gui.sprite("story/night-shift", frame);
        gui.box(frame.inset(-ui::line::fine), ui::radius::small, ui::palette::none,
                {ui::palette::ink, ui::line::thick});
        gui.form() == ui::Form::low ? write_pitch(column) : write_queue(column);
    }

    static void write_pitch(ui::Column& column) {
        const ui::Gui& gui = column.gui();
        column.text(tr("For those who know the secret. Nine patients, three lives, no undo, and Dr. NIM at dawn."),
                    ui::paragraph(gui.is_small() ? ui::type::body : ui::type::label, gui.skin().text));
    }

    Phrase bests() const {
        const std::size_t index = static_cast<std::size_t>(grade_ - 1);
        if (is_locked()) {
            return tr("Win grade {number} first.").with("number", grade_ - 1);
        }
        const bool is_this_week = record().week == nim::weekly_seed(app_->today());
        return tr("Best: {best}. This week's: {weekly}.")
            .with("best", record().best.at(index))
            .with("weekly", is_this_week ? record().week_best.at(index) : 0);
    }

    void write_form(ui::Column& column) {
        ui::Gui& gui = column.gui();
        const auto row = [&column] { return column.take(ui::extent::control); };
        const ui::Look look = is_locked() ? ui::Look::dormant : ui::Look::plain;
        if (is_open()) {
            ui::button(gui, row(),
                       {.id = "continue",
                        .label = tr("Continue your shift"),
                        .on_press = [this] { resume(); },
                        .look = ui::Look::primary,
                        .icon = "play"});
        }
        ui::chooser(
            gui, {.id = "grade", .rect = column.take(ui::field_height(gui)), .name = tr("Grade")}, grade_title(grade_),
            [this](int step) {
                grade_ = static_cast<int>(ui::cycled(static_cast<std::size_t>(grade_ - 1), step, nim::top_grade)) + 1;
            });
        column.gap(space::small);
        column.text(core::joined({grade_words(grade_), bests()}, "\n"), ui::paragraph(ui::type::body, gui.skin().text));
        const std::vector<ui::Rect> starts = row().columns(2, space::small);
        ui::button(gui, starts[0],
                   {.id = "new",
                    .label = tr("New shift"),
                    .on_press = [this] { start(app_->random.below(random_seeds)); },
                    .look = is_open() || is_locked() ? look : ui::Look::primary,
                    .icon = "moon"});
        ui::button(gui, starts[1],
                   {.id = "weekly",
                    .label = tr("shift", "This week's"),
                    .on_press = [this] { start(nim::weekly_seed(app_->today())); },
                    .look = look,
                    .icon = "calendar"});
        ui::Rect typed = row();
        const ui::Rect go = typed.cut_right(typed.w * 0.3F);
        typed.cut_right(space::small);
        seed_.draw(gui, typed);
        ui::button(gui, go,
                   {.id = "typed",
                    .label = tr("Start"),
                    .on_press = [this] { start_typed(); },
                    .look = seed_.text().empty() ? ui::Look::dormant : look,
                    .name = tr("Start with this seed")});
    }

    void resume() {
        if (const std::optional<nim::Shift> shift = saved_shift(*app_)) {
            replace(shift_scene(*app_, *shift));
        }
    }

    void start_typed() {
        try {
            start(core::parse_number(core::trimmed(core::plain_text(seed_.text())),
                                     tr("what a fault is in", "the seed")));
        } catch (const core::InputError& error) {
            app_->context.refuse(tr("That is not a seed: {cause}.").with("cause", error.cause()));
            set_focus("seed");
        }
    }

    void start(std::uint64_t seed) {
        // Another copy of the program may have begun one.
        app_->progress.refresh();
        if (is_locked()) {
            app_->context.refuse(bests());
        } else if (!is_open() || record().open->deeds.empty()) {
            begin(seed);
        } else {
            push(ui::question_scene({.name = "abandon-shift",
                                     .title = tr("Start again?"),
                                     .text = tr("The shift that you are on will be lost. Its score so far is kept."),
                                     .draw_picture = [](ui::Gui& gui, ui::Rect rect) { ui::icon(gui, "moon", rect); },
                                     .safe = {.id = "keep", .label = tr("shift", "Keep it")},
                                     .other = {.id = "abandon", .label = tr("New shift"), .on_press = [this, seed] {
                                                   confirmed_ = seed;
                                               }}}));
        }
    }

    void begin(std::uint64_t seed) { replace(shift_scene(*app_, begin_shift(*app_, seed, grade_))); }

    App* app_;
    int grade_;
    ui::TextField seed_;
    std::optional<std::uint64_t> confirmed_; ///< A seed to start with, once the question has closed.
};

} // namespace

ScenePtr shift_lobby_scene(App& app) {
    return std::make_unique<LobbyScene>(app);
}

} // namespace nim_game
