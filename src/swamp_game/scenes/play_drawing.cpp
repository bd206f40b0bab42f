#include "swamp/routine.hpp"
#include "swamp/turns.hpp"
#include "swamp_game/actions.hpp"
#include "swamp_game/board/marks.hpp"
#include "swamp_game/board/tiles.hpp"
#include "swamp_game/panels/scores.hpp"
#include "swamp_game/panels/threats.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/scenes/play.hpp"
#include "swamp_game/words/names.hpp"
#include "swamp_game/words/standing.hpp"

namespace swamp_game {
namespace {

constexpr ui::Seconds thought_poll = 0.05;

ui::Look plain_if(bool is_usable) {
    return is_usable ? ui::Look::plain : ui::Look::dormant;
}

} // namespace

void PlayScene::draw(ui::Gui& gui) {
    const std::vector<swamp::Threat> threats = shown_threats();
    std::vector<ui::Button> buttons = aids(gui, !threats.empty());
    const ScreenLayout screen =
        screen_layout(gui, {.aids = buttons.size(), .is_game = true, .players = match_.state().players});
    draw_pond(gui);
    const BoardLayout board = draw_board(gui, screen.board);
    if (gui.is_tall()) {
        draw_face(gui, screen.banner, banner_seat(), roster_[banner_seat()].portrait);
    } else {
        draw_banner(gui, screen.banner, banner_seat(), banner());
    }
    if (takes_input()) {
        // A tall screen has no banner, and a distant turn may come after a long wait.
        const bool calls = gui.is_tall() && company_.is_distant() && is_idle() && swamp::has_turn_just_begun(match_);
        draw_prompt(gui, screen.prompt, board, calls ? tr("Your turn!") : Phrase());
    } else if (is_waiting()) {
        draw_waiting(gui, screen.prompt);
    } else {
        draw_skip_button(gui, screen.prompt);
    }
    if (takes_input() && is_idle() && !threats.empty()) {
        draw_animal_card(gui, screen.card, board, [&] { draw_threat_list(gui, screen.card, match_, threats); });
    } else {
        draw_animal_card(gui, screen.card, board);
    }
    draw_tools(gui, screen.tools, tools());
    draw_main_buttons(gui, screen.button);
    draw_scores(gui, screen.story, match_, roster_, moves_shown(),
                [this] { push(scores_scene(match_, roster_, moves_shown())); });
    // Up from the top goes round to the last control, so arrows reach these wherever the animals stand.
    draw_tools(gui, screen.aids, std::move(buttons));
    if ((!takes_input() && !is_waiting()) || adviser_.is_busy() ||
        (takes_input() && !news_.empty() && is_idle() && !has_remark())) {
        gui.wake_at(gui.now() + thought_poll);
    }
}

void PlayScene::draw_ground(ui::Gui& gui, const BoardLayout& layout) const {
    draw_tiles(gui, layout, deal_.start());
    for (std::size_t player = 0; shown().phase < swamp::Phase::play && player < shown().homes.size(); ++player) {
        if (const std::optional<swamp::Home> home = shown().homes.at(player)) {
            light_home(gui, layout, *home, color_of(match_.seat_of(static_cast<swamp::Player>(player))));
        }
    }
}

void PlayScene::draw_overlay(ui::Gui& gui, const BoardLayout& layout) const {
    const std::vector<swamp::Threat> threats = takes_input() ? shown_threats() : std::vector<swamp::Threat>();
    if (is_idle()) {
        draw_threats(gui, layout, threats);
    }
    if (!threats.empty() && (is_idle() || (picker_.animal() && !picker_.displacement()))) {
        draw_prey(gui, layout, swamp::prey_of(threats));
    }
}

/// Far from End turn, so that a late click on the one cannot land on the other.
void PlayScene::draw_skip_button(ui::Gui& gui, const ui::Rect& room) {
    ui::button(gui, room.centred({room.w, std::min(room.h, ui::extent::big_control)}),
               {.id = "skip",
                .label = tr("Skip ahead"),
                .on_press = [this] { hurry(); },
                .look = hurried_ ? ui::Look::active : ui::Look::plain,
                .action = ui::action::confirm,
                .state = ui::ControlState{.selected = hurried_, .passing = true}});
}

void PlayScene::draw_waiting(ui::Gui& gui, const ui::Rect& room) {
    ui::Button seats = company_.seats_button();
    seats.id = resting_focus();
    seats.label = company_.waiting_words();
    seats.look = ui::Look::quiet;
    seats.size = ui::type::body;
    ui::button(gui, room.centred({room.w, std::min(room.h, ui::extent::big_control + ui::space::large)}),
               std::move(seats));
}

void PlayScene::draw_main_buttons(ui::Gui& gui, ui::Rect room) {
    constexpr float end_share = 0.42F;
    const ui::Look ready = takes_input() ? ui::Look::primary : ui::Look::dormant;
    if (shown().phase < swamp::Phase::play) {
        ui::button(gui, room,
                   {.id = "place-for-me",
                    .label = proposal().empty() ? tr("Do it for me") : tr("the moves that are shown", "Play these"),
                    .on_press = [this] { place_flies(); },
                    .look = ready,
                    .action = action::end_turn,
                    .icon = "tool/finish"});
        return;
    }
    const swamp::State& state = match_.state();
    const bool has_routine =
        !picker_.displacement() &&
        !(swamp::with_opportunities(match_.board(), state) | state.ready(swamp::Kind::snake)).empty();
    ui::Button end = turn_button([this] { end_turn(); });
    // Neither may look like the thing to press while there is a turn to think about.
    end.look = (has_routine || !proposal().empty()) && takes_input() ? ui::Look::plain : end.look;
    const bool is_proposed = !proposal().empty();
    ui::Button finish{.id = "finish",
                      .label = is_proposed ? tr("the moves that are shown", "Play these") : tr("Finish my turn"),
                      .on_press = [this] { finish_turn(); },
                      .look = is_proposed ? ready : plain_if(has_routine && takes_input()),
                      .action = action::finish,
                      .icon = is_proposed ? "tick" : "tool/finish"};
    const ui::Rect left = room.cut_left(room.w * end_share);
    room.cut_left(gutter);
    for (auto [place, button] : {std::pair(left, end), std::pair(room, finish)}) {
        button.size = ui::type::body;
        button.stacked = !gui.is_small() ||
                         !gui.fits(button.label, place.inset(gutter, gutter + 1).size(), ui::paragraph(button.size));
        ui::button(gui, place, std::move(button));
    }
}

std::vector<ui::Button> PlayScene::aids(const ui::Gui& gui, bool has_threats) {
    std::vector<ui::Button> buttons{
        back_button({.id = "menu", .label = tr("Menu"), .on_press = [this] { pause(); }, .icon = "gear"}),
        {.id = "moves",
         .label = tr("of a game", "Moves"),
         .on_press = [this] { show_moves(); },
         .action = action::moves,
         .icon = "tool/moves"}};
    if (gui.form() != ui::Form::low) {
        buttons.push_back(rules_button());
    }
    buttons.push_back(view_.zoom_button(app_->context));
    const bool is_on = app_->shows_threats && table_->aids().overlay;
    const bool is_safe = is_on && !has_threats;
    buttons.push_back({.id = "threats",
                       .label = is_safe && !gui.is_tall() ? tr("No threats") : tr("Threats"),
                       .on_press = [this] { toggle_threats(); },
                       .look = is_on ? ui::Look::active : plain_if(table_->aids().overlay),
                       .action = action::threats,
                       .icon = is_safe ? "tick" : "fx/danger",
                       .role = ui::Role::toggle});
    return buttons;
}

std::vector<ui::Button> PlayScene::tools() {
    std::vector<ui::Button> buttons{
        ui::undo_button(table_->can_undo(), [this] { undo(); }),
        {.id = "redo",
         .label = tr("Redo"),
         .on_press = [this] { redo(); },
         .look = plain_if(table_->can_redo()),
         .action = ui::action::redo,
         .icon = "redo"},
        {.id = "hint",
         .label = tr("Hint"),
         .on_press = [this] { ask_for_hint(); },
         .look = adviser_.is_busy() ? ui::Look::active : plain_if(takes_input() && table_->aids().hints),
         .action = ui::action::hint,
         .icon = "bulb"}};
    if (company_.is_distant()) {
        buttons[0] = company_.take_back_button(app_->batches.undo_point(*table_));
        buttons[1] = company_.is_seated() ? company_.react_button() : company_.seats_button();
    }
    return buttons;
}

swamp::Seat PlayScene::banner_seat() const {
    const swamp::State& state = shown().state;
    return match_.seat_of(state.is_over() ? state.winners().front() : state.to_move);
}

Phrase PlayScene::banner() const {
    if (shown().phase == swamp::Phase::over || (company_.is_conceded() && !is_playing_back())) {
        return tr("Game over");
    }
    if (takes_input() || is_playing_back() || company_.is_distant()) {
        return turn_of(match_.setup(), roster_, banner_seat());
    }
    // Translators: {player} is a colour, such as Red.
    return tr("{player} thinks...").with("player", name_of(banner_seat()));
}

} // namespace swamp_game
