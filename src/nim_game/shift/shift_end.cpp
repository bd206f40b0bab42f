
#include "nim_game/menus/copy_result.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenery/finale.hpp"
#include "nim_game/shift/page.hpp"
#include "nim_game/words/shift.hpp"

namespace nim_game {
namespace {

namespace space = ui::space;

class ShiftEndScene final : public ShiftPage {
public:
    ShiftEndScene(App& app, const nim::Shift& shift) : ShiftPage(app, shift), start_(app.context.now()) {
        app.context.play(shift.is_won() ? "fanfare" : "page");
        app.context.announce(ui::Topic::result, core::joined({heading(), standing_words(shift)}));
        set_focus("again");
    }

    std::string_view name() const override { return "shift-end"; }
    bool pause() override { return false; }

private:
    Phrase heading() const override {
        return shift_.is_won() ? tr("Dawn! You have beaten Dr. NIM.") : tr("No lives are left. The shift is over.");
    }

    std::vector<ui::Button> buttons() override {
        return {title_button(),
                copy_result_button(app_->context, shift_summary(shift_)),
                {.id = "again",
                 .label = tr("Another shift"),
                 .on_press = [this] { replace(shift_lobby_scene(*app_)); },
                 .look = ui::Look::primary}};
    }

    void draw_weather(ui::Gui& gui) override {
        if (shift_.is_won()) {
            draw_confetti(gui, start_);
        }
    }

    void draw_body(ui::Gui& gui, ui::Rect room) override {
        const bool won = shift_.is_won();
        const ui::Rect cast = gui.is_tall() ? room.cut_bottom(room.h * 0.4F) : ui::Rect(room);
        const float side = gui.is_tall() ? cast.w / 2 : cast.w * 0.25F;
        const float height = std::min(cast.h, side * 1.45F);
        draw_heart(gui, heart_standing({cast.x + side / 2, cast.bottom()}, height * 0.76F),
                   heart_after(won, won ? resting_beat(gui) : 0));
        draw_doctor(gui, doctor_standing({cast.right() - side / 2, cast.bottom()}, height), nim::Opponent::nim,
                    doctor_after(won));
        draw_card(gui, gui.is_tall() ? room : room.inset(side, 0));
    }

    /// With an emblem above the words, if they leave room for one.
    void draw_card(ui::Gui& gui, const ui::Rect& room) const {
        constexpr ui::Size dawn_size{260, 160};
        constexpr float largest_emblem = 170;
        constexpr float least_emblem = 60;
        const auto account = [this](ui::Column& column) { write_account(column); };
        const float words = ui::height_of(gui, room.w - 2 * space::large, account) + 2 * space::large;
        const float emblem = room.h - words < least_emblem ? 0 : std::min(room.h - words, largest_emblem);
        const ui::Rect card = room.centred({room.w, std::min(room.h, words + emblem)});
        ui::panel(gui, card);
        ui::Rect inside = card.inset(space::large, space::medium);
        if (emblem > 0) {
            gui.sprite(shift_.is_won() ? "prop/dawn" : "icon/moon",
                       inside.cut_top(emblem).fitted(shift_.is_won() ? dawn_size : ui::Size{1, 1}));
        }
        ui::scrolled(gui, "account", inside, account, ui::Align::centre);
    }

    void write_account(ui::Column& column) const {
        const int grade = shift_.log().grade;
        const int best = app_->progress.get().shift.best.at(static_cast<std::size_t>(grade - 1));
        const auto write = [&column](const Phrase& text, ui::Color color) {
            column.gap(space::small);
            column.text(text, ui::paragraph(ui::type::body, color));
        };
        column.text(trn("{count} point", "{count} points", shift_.score()),
                    ui::heading(ui::type::display, ui::palette::focus));
        write(trn("{count} patient saved", "{count} patients saved",
                  std::ranges::count(shift_.visits(), true, &nim::Shift::Visit::is_won)),
              ui::palette::cream);
        if (shift_.is_won()) {
            write(tr("Lives left: +{lives}. Tools left: +{tools}.")
                      .with("lives", shift_.lives() * nim::Shift::points_per_life)
                      .with("tools", shift_.tool_count() * nim::Shift::points_per_tool),
                  ui::palette::cream);
        }
        write(shift_.score() > 0 && shift_.score() >= best
                  ? tr("Your best at this grade!")
                  : tr("Your best at this grade: {number}").with("number", best),
              ui::palette::mint);
        if (shift_.is_won() && grade < nim::top_grade) {
            write(tr("{grade} is open.").with("grade", grade_title(grade + 1)), ui::palette::mint);
        }
        write(tr("{grade}. Seed {seed}.").with("grade", grade_title(grade)).with("seed", shift_.log().seed),
              ui::palette::soft);
    }

    ui::Seconds start_;
};

} // namespace

ScenePtr shift_end_scene(App& app, const nim::Shift& shift) {
    return std::make_unique<ShiftEndScene>(app, shift);
}

} // namespace nim_game
