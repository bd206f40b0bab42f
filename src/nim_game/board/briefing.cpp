#include "nim_game/board/briefing.hpp"

#include "nim_game/actions.hpp"
#include "nim_game/board/adviser.hpp"
#include "nim_game/board/bar.hpp"
#include "nim_game/board/xray_controls.hpp"
#include "nim_game/board/xray_view.hpp"
#include "nim_game/charts/notes.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/words/organs.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace nim_game {
namespace {

constexpr ui::TextStyle intro_style{.size = ui::type::label, .color = ui::palette::ink, .wrap = true};
constexpr float start_width = 220;

/// For the lesson, under the board of a wide window.
ui::Rect cut_card(const ui::Canvas& canvas, ui::Rect& area) {
    constexpr float three_lines = 75;
    const ui::Rect card = area.cut_bottom(three_lines * canvas.text_scale() + ui::space::large);
    area.cut_bottom(ui::space::small);
    return card;
}

class BriefingScene : public ui::Scene {
public:
    BriefingScene(App& app, Briefing briefing)
        : app_(&app), briefing_(std::move(briefing)), board_(briefing_.setup),
          xray_(app, briefing_.origin, board_, [this] { note_verdict(); }) {
        reset_xray(app, briefing_.origin);
        note_verdict();
        set_focus("first");
        set_fallback_focus("first");
    }

    std::string_view name() const override { return "briefing"; }

    void enter() override {
        app_->context.devices.speaker.loop(music_of(ward()));
        app_->context.announce(ui::Topic::notice, core::joined({board_words(board_.rule(), board_.position()),
                                                                xray_.finding(board_.position())}));
    }

    void act(std::string_view action) override {
        if (action == action::pencil && xray_.shown() == nim::XrayStrength::scratch) {
            set_focus(memory().focus.starts_with("organ-") ? "first" : first_scratch_cell(board_));
        }
    }

    void draw(ui::Gui& gui) override {
        const Thought thought{.text = briefing_.text};
        const Room room(gui, thought, ward());
        const BoardView view{.match = board_, .scratch = xray_.scratch(ui::Reach::focus)};
        ui::Rect area = room.centre;
        const ui::Rect card = gui.is_small() ? ui::Rect{} : cut_card(gui, area);
        const BoardLayout layout = lay_out_board(gui, board_, area, BoardMode::bare_xray, xray_.shown(),
                                                 story_charts(app_->progress.get(), board_.setup()));
        const float beat = resting_beat(gui);
        draw_room(gui, room);
        draw_monitor(gui, room, briefing_.title, beat);
        draw_veins(gui, layout, room, view);
        draw_corner(gui, room, ward_name(), board_.setup().variant);
        draw_heart(gui, room.heart, {HeartFace::ready, HeartArms::point, beat});
        draw_board(gui, layout, room, view);
        draw_doctor(gui, room, board_.setup().opponent, {});
        if (gui.is_small()) {
            draw_thought(gui, room, thought);
        } else {
            ui::panel(gui, card, ui::palette::cream);
            gui.text(thought.text, card.inset(ui::space::large, ui::space::small), intro_style);
        }
        draw_bar(gui, room, buttons(gui));
    }

private:
    std::string_view ward() const { return app_->ward_of(briefing_.origin); }

    void note_verdict() { app_->xray.owes_help = app_->xray.owes_help || xray_.shown() == nim::XrayStrength::full; }

    Phrase ward_name() const {
        const std::vector<nim::Chapter>& chapters = app_->content.campaign.chapters;
        const auto chapter = std::ranges::find(chapters, ward(), &nim::Chapter::id);
        return chapter == chapters.end() ? Phrase() : core::authored(chapter->name);
    }

    ui::Button start_button(std::string id, Phrase label, nim::Side starter) {
        return {.id = std::move(id),
                .label = std::move(label),
                .on_press = [this, starter] { start(starter); },
                .look = ui::Look::primary,
                .least_width = briefing_.choose_starter ? 0 : start_width};
    }

    Bar buttons(const ui::Canvas& canvas) {
        Bar bar{.before = {{.id = "map",
                            .label = briefing_.leave_label,
                            .on_press = [this] { go_home(briefing_.leave()); },
                            .action = ui::action::back,
                            .icon = briefing_.leave_icon}}};
        for (const Briefing::Detour& detour : briefing_.detours) {
            bar.before.emplace_back(detour.button).on_press = [this, &detour] {
                detour.comes_back ? push(detour.make()) : replace(detour.make());
            };
        }
        if (briefing_.choose_starter) {
            bar.main = {start_button("first", tr("I go first"), nim::Side::player),
                        start_button("second", tr("I go second"), nim::Side::opponent)};
        } else {
            bar.main = {start_button("first", tr("Start"), board_.setup().starter)};
        }
        bar.after = xray_.buttons(canvas, *this, ui::Reach::focus);
        return bar;
    }

    void start(nim::Side starter) {
        nim::Setup setup = board_.setup();
        setup.starter = starter;
        replace(briefing_.start ? briefing_.start(setup) : started_game(*app_, setup, briefing_.origin));
    }

    App* app_;
    Briefing briefing_;
    nim::Match board_;
    XrayControls xray_;
};

} // namespace

ScenePtr briefing_scene(App& app, Briefing briefing) {
    return std::make_unique<BriefingScene>(app, std::move(briefing));
}

} // namespace nim_game
