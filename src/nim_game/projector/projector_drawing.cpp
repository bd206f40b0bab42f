#include "nim_game/menus/board_request.hpp"
#include "nim_game/menus/wall.hpp"
#include "nim_game/projector/big_board.hpp"
#include "nim_game/projector/projector_scene.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenery/finale.hpp"
#include "nim_game/words/projector.hpp"
#include "nim_game/words/rules.hpp"
#include "ui/fields.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

float sentence_height(const ui::Canvas& canvas) {
    switch (canvas.form()) {
    case ui::Form::low: return 76;
    case ui::Form::tall: return 170;
    case ui::Form::wide: break;
    }
    return canvas.stage().h * 0.16F;
}

} // namespace

void ProjectorScene::draw(ui::Gui& gui) {
    ui::Rect room = gui.stage().inset(space::medium, gui.is_small() ? space::small : space::medium);
    draw_bare_room(gui, room.bottom() - ui::extent::control - space::hair);
    if (is_veiled_) {
        gui.fill(gui.view(), palette::night);
        gui.control({.id = "next", .rect = gui.view(), .name = tr("Show the board again"), .on_press = [this] {
                         is_veiled_ = false;
                     }});
        gui.text(tr("The board is hidden. Any press brings it back."), room.cut_bottom(ui::extent::control),
                 ui::paragraph(ui::type::body, palette::dormant));
        return;
    }

    draw_head(gui, room);
    const ui::Rect foot = room.cut_bottom(gui.is_tall() ? 2 * ui::extent::control + space::small : ui::extent::control);
    room.cut_bottom(space::small);
    const ui::Rect plate = room.cut_bottom(sentence_height(gui));
    room.cut_bottom(space::small);
    draw_rival(gui, room);
    BigBoardInput input{.can_step = [this](std::size_t organ, int step) { return can_step_row(organ, step); },
                        .step = [this](std::size_t organ, int step) { step_row(organ, step); }};
    if (shown_.awaits_class()) {
        input.touch = [this](const nim::Spot& spot) { touch(spot); };
    }
    draw_big_board(gui, room, shown_, picker_.move(), input);
    if (shown_.is_playing() && shown_.match().winner() == nim::Side::player) {
        draw_confetti(gui, changed_at_);
    }
    draw_sentence(gui, plate);
    draw_foot(gui, foot);
}

Phrase ProjectorScene::sentence() const {
    const bool is_clicking = has_clicker_ && app_->context.device == ui::Device::keyboard;
    if (is_choosing_starter_) {
        return core::joined(
            {tr("The class against Dr. NIM! Who should start?"),
             is_clicking ? tr("Clicker: forward for the class, or hide-screen for Dr. NIM.") : Phrase()},
            "\n");
    }
    if (const school::SlideStep* step = scripted_step(); step != nullptr && !step->text.empty()) {
        return core::authored(step->text);
    }
    const bool is_bare = shown_.reveal() == school::Reveal::board;
    if (shown_.is_playing() && (is_bare || !is_explaining_ || picker_.move())) {
        return class_game_words(shown_, picker_.move(), is_clicking);
    }
    return is_bare ? tr("Would you go first, or second? What would you take?") : step_words(shown_);
}

std::vector<ui::Button> ProjectorScene::tools(const ui::Canvas& canvas) {
    std::vector<ui::Button> row;
    if (shown_.has_methods()) {
        const bool by_twins = shown_.method() == school::Method::twins;
        row.push_back({.id = "method",
                       .label = by_twins ? tr("Use bags") : tr("Use twins"),
                       .on_press =
                           [this, by_twins] {
                               take_over();
                               shown_.set_method(by_twins ? school::Method::bags : school::Method::twins);
                               app_->context.play("page");
                               tell();
                           },
                       .icon = "xray"});
    }
    if (shown_.is_playing()) {
        row.push_back({.id = "undo",
                       .label = tr("Undo"),
                       .on_press = [this] { undo(); },
                       .action = ui::action::undo,
                       .icon = "undo"});
    } else if (!is_choosing_starter_) {
        row.push_back(link("board", tr("Edit board"), "sliders", [this] {
            return board_form_scene(*app_, {.title = tr("The board on show"),
                                            .note = tr("On the big board, minus and plus change a row too."),
                                            .setup = shown_.match().setup(),
                                            .take = [this](const nim::Setup& setup) { set_board(setup); }});
        }));
    }
    const bool is_on = shown_.is_playing() || is_choosing_starter_;
    row.push_back({.id = "play",
                   .label = is_on ? tr("a game", "Stop") : tr("Play"),
                   .on_press = [this, is_on] { is_on ? stop_game() : choose_starter(); },
                   .icon = is_on ? "flag" : "play"});
    for (ui::Button& tool : row) {
        tool.size = ui::type::body;
        // Where there is no room for all their words, the pictures speak.
        if (canvas.is_small() && tool.id != "play") {
            tool.name = std::exchange(tool.label, {});
        }
    }
    return row;
}

ui::Button ProjectorScene::main_button() {
    ui::Button button{.id = "next", .label = tr("Next"), .on_press = [this] { step(1); }, .look = ui::Look::primary};
    const bool is_last_step = shown_.is_playing() ? shown_.match().winner().has_value() : !can_step(1);
    if (offers_game()) {
        button.label = tr("Play");
    } else if (is_last_step && slides_) {
        button.label = slides_->can_turn(1) ? tr("Next board") : tr("Done");
    } else if (is_last_step) {
        button.label = tr("Start over");
    } else if (shown_.is_playing()) {
        button.label = shown_.awaits_doctor() ? tr("His move") : tr("End turn");
        button.look = shown_.awaits_doctor() || picker_.move() ? ui::Look::primary : ui::Look::dormant;
    }
    if (shown_.is_playing()) {
        button.on_press = [this] { play_on(); };
    }
    return button;
}

void ProjectorScene::draw_head(ui::Gui& gui, ui::Rect& room) {
    constexpr float labelled_tool = 168;
    ui::Rect row = room.cut_top(ui::extent::control);
    room.cut_top(space::small);
    ui::button(gui, row.cut_left(ui::extent::control),
               {.id = "leave", .on_press = [this] { pop(); }, .icon = "door", .name = tr("Leave")});
    const std::vector<ui::Button> buttons = tools(gui);
    const auto width_of = [](const ui::Button& tool) {
        return tool.label.empty() ? ui::extent::control : labelled_tool;
    };
    float width = 0;
    for (const ui::Button& tool : buttons) {
        width += width_of(tool) + space::small;
    }
    ui::Rect shelf = row.cut_right(width);
    for (const ui::Button& tool : buttons) {
        shelf.cut_left(space::small);
        ui::button(gui, shelf.cut_left(width_of(tool)), tool);
    }

    if (gui.is_tall()) {
        row = room.cut_top(ui::extent::big_control);
    }
    ui::TextStyle style = ui::heading(ui::type::title);
    style.wrap = true;
    gui.text(rule_summary(shown_.match().setup().variant), row.inset(space::small, 0), style);
}

void ProjectorScene::draw_foot(ui::Gui& gui, ui::Rect row) {
    constexpr float main_width = 200;
    constexpr float slides_width = 170;
    if (is_choosing_starter_) {
        const auto starting = [this](std::string id, Phrase label, nim::Side starter) {
            return ui::Button{.id = std::move(id),
                              .label = std::move(label),
                              .on_press = [this, starter] { begin_game(starter); },
                              .look = ui::Look::primary};
        };
        ui::button_row(gui, row.centred({row.w, ui::extent::control}),
                       {starting("second", tr("Dr. NIM starts"), nim::Side::opponent),
                        starting("next", tr("The class starts"), nim::Side::player)});
        return;
    }

    ui::Rect upper = row;
    if (gui.is_tall()) {
        upper = row.cut_top(ui::extent::control);
        row.cut_top(space::small);
    }
    ui::Rect& steps = gui.is_tall() ? upper : row;
    const ui::Rect main = gui.is_tall() ? row : steps.cut_right(main_width);
    steps.cut_right(gui.is_tall() ? 0 : space::small);
    if (slides_ && !gui.is_small()) {
        ui::chooser(gui,
                    {.id = "slide",
                     .rect = steps.cut_left(slides_width),
                     .reach = ui::Reach::focus,
                     .name = tr("The lesson's boards")},
                    verbatim(fmt::format("{}/{}", slides_->index() + 1, slides_->lesson().slides.size())),
                    [this](int step) { turn_slide(step); });
        steps.cut_left(space::small);
    }
    draw_steps(gui, steps);
    ui::button(gui, main, main_button());
}

void ProjectorScene::draw_steps(ui::Gui& gui, const ui::Rect& row) {
    if (gui.is_small()) {
        ui::chooser(gui, {.id = "step", .rect = row, .reach = ui::Reach::focus, .name = tr("What is uncovered")},
                    step_name(shown_, shown_.reveal()), [this](int direction) {
                        if (!shown_.is_playing() || can_step(direction)) {
                            step(direction);
                        }
                    });
        return;
    }
    const std::vector<school::Reveal> steps = shown_.steps();
    const std::vector<ui::Rect> places = row.columns(steps.size(), space::small);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const school::Reveal step = steps[index];
        const auto show = [this, step] {
            take_over();
            shown_.show(step);
            changed("page");
            is_explaining_ = true;
        };
        ui::button(gui, places[index],
                   {.id = fmt::format("step-{}", index + 1),
                    .label = step_name(shown_, step),
                    .on_press = show,
                    .look = step == shown_.reveal() ? ui::Look::active : ui::Look::quiet,
                    .size = ui::type::body});
    }
}

void ProjectorScene::draw_sentence(ui::Gui& gui, const ui::Rect& rect) const {
    const Phrase refusal = picker_.refusal(gui);
    const bool is_verdict = refusal.empty() && shown_.reveal() == school::Reveal::verdict && !picker_.move();
    const bool is_safe = shown_.match().rule().is_safe(shown_.match().position());
    ui::Color color = refusal.empty() ? palette::cream : palette::refusal;
    if (is_verdict) {
        color = is_safe ? palette::mint : palette::focus;
    }
    ui::panel(gui, rect, color);
    const ui::Rect room = rect.inset(gui.is_small() ? space::medium : space::huge, space::hair + ui::line::fine);
    gui.text(refusal.empty() ? sentence() : refusal, room, ui::paragraph(ui::type::display, palette::ink));
}

void ProjectorScene::draw_rival(ui::Gui& gui, ui::Rect& room) const {
    constexpr float share = 0.18F;
    if ((!shown_.is_playing() && !is_choosing_starter_) || gui.is_tall()) {
        return;
    }
    DoctorPose pose;
    if (const std::optional<nim::Side> winner = shown_.match().winner()) {
        pose = doctor_after(winner == nim::Side::player);
    } else if (shown_.awaits_doctor()) {
        pose = {DoctorFace::think, DoctorArm::think};
    }
    ui::Rect place = room.cut_right(room.w * share);
    place = place.cut_bottom(std::min(place.h, place.w * doctor_size.h / doctor_size.w));
    draw_doctor(gui, place.fitted(doctor_size), nim::Opponent::nim, pose);
}

} // namespace nim_game
