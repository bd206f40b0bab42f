#include "nim_game/actions.hpp"
#include "nim_game/board/board_scene.hpp"
#include "nim_game/board/xray_view.hpp"
#include "nim_game/words/conditions.hpp"
#include "nim_game/words/sides.hpp"

#include <algorithm>
#include <cmath>

namespace nim_game {
namespace {

float drops_in(const nim::Position& position) {
    return static_cast<float>(nim::total_drops(position));
}

/// How full the syringe is once so many moves are made.
int syringe_fill(const nim::Match& match, std::size_t shown) {
    float stolen = 0;
    for (std::size_t move = 0; move < shown; ++move) {
        if (match.mover_at(move) == nim::Side::opponent) {
            stolen += drops_in(match.position_at(move)) - drops_in(match.position_at(move + 1));
        }
    }
    return std::min(3, static_cast<int>(std::ceil(stolen / drops_in(match.position_at(0)) * 6)));
}

Phrase vein_instruction(ui::Device device) {
    switch (device) {
    case ui::Device::pointer: return tr("In a vein, click any drop, and its neighbour too if you like.");
    case ui::Device::touch: return tr("In a vein, tap any drop, and its neighbour too if you like.");
    default: return tr("In a vein, each press moves your mark along: one drop, then two.");
    }
}

/// How to move, under the rules where that is not as usual.
Phrase instruction_for(const nim::Rule& rule, std::size_t organs, ui::Device device) {
    const nim::Grip grip = rule.grip(organs - 1);
    if (grip.pumps) {
        return tr("Drops are pumped one chamber up. From the top they leave.");
    }
    if (grip.both) {
        return tr("Take from one organ, or the same amount from both.");
    }
    if (grip.anywhere) {
        return vein_instruction(device);
    }
    return {};
}

} // namespace

BoardView BoardScene::view() const {
    BoardView view{match(), playback_.shown()};
    const bool carrying = playback_.act() == Act::carry;
    view.landing = carrying && !app_->context.settings().reduced_motion;
    if (view.shown > 0) {
        const nim::Side last = match().mover_at(view.shown - 1);
        view.outline_last = last == nim::Side::opponent || !match().is_computer(nim::other(last));
    }
    if (takes_input()) {
        picker_.describe(view);
    } else if (playback_.act() == Act::reach && !match().is_computer(match().mover_at(view.shown))) {
        view.marked = match().moves()[view.shown];
    }
    return view;
}

BoardLayout BoardScene::draw_play(ui::Gui& gui, const Room& room, const BoardView& view, Staging staging) {
    BoardLayout layout = lay_out_board(gui, match(), room.centre, staging.xray ? BoardMode::xray : BoardMode::plain,
                                       staging.strength, staging.charted);
    animate(gui, layout, staging);
    {
        // Moves and verdicts are announced.
        const ui::Canvas::Passage banner = gui.aside();
        draw_monitor(gui, room, staging.banner, staging.heart.beat,
                     takes_input() ? ui::palette::mint : ui::palette::focus);
    }
    draw_veins(gui, layout, room, view);
    draw_corner(gui, room, staging.title, match().setup().variant);
    draw_heart(gui, room.heart, staging.heart);
    const BoardInput input = picker_.input(layout);
    draw_board(gui, layout, room, view, takes_input() ? &input : nullptr);
    draw_link(gui, layout, view);
    if (view.landing) {
        draw_flights(gui, layout, room, match(), playback_.done(), playback_.amount(app_->context));
    }
    draw_doctor(gui, room, match().setup().opponent, staging.doctor);
    draw_sentence(gui, layout, room, view, staging);
    if (!gui.is_small()) {
        draw_names(gui, room);
    }
    return layout;
}

Phrase BoardScene::name_at(nim::Side side) const {
    return name_of(who_is(match().setup(), side));
}

void BoardScene::draw_names(ui::Canvas& canvas, const Room& room) const {
    constexpr ui::Size plate{220, 36};
    const ui::Canvas::Passage names = canvas.aside();
    const ui::TextStyle style = ui::shortened(ui::heading(ui::type::label));
    for (const nim::Side side : {nim::Side::player, nim::Side::opponent}) {
        const float x = side == nim::Side::player ? room.heart.at(0.47F, 0).x : room.doctor.at(0.55F, 0).x;
        canvas.text(name_at(side), ui::Rect::around({x, room.floor + 1.5F * plate.h}, plate), style);
    }
}

void BoardScene::draw_link(ui::Gui& gui, const BoardLayout& layout, const BoardView& view) {
    if (layout.link.w > 0) {
        const bool both = view.marked && view.marked->both;
        ui::button(gui, layout.link,
                   {.id = "both",
                    .label = both ? tr("Taking from both") : tr("Take from both"),
                    .on_press = [this] { takes_input() ? picker_.toggle_both() : playback_.hurry(); },
                    .look = both                         ? ui::Look::active
                            : takes_input() || is_busy() ? ui::Look::plain
                                                         : ui::Look::dormant,
                    .action = action::both,
                    .icon = "link",
                    .reach = ui::Reach::pointer,
                    .role = ui::Role::toggle});
    }
}

Phrase BoardScene::banner() const {
    const Party mover = who_is(match().setup(), match().mover_at(playback_.done()));
    return mover == Who::you && !takes_input() && (is_busy() || !match().setup().viewpoint.is_distant)
               ? tr("TO THE RESCUE!")
               : turn_banner(mover);
}

float BoardScene::drained() const {
    return 1 - drops_in(match().position_at(playback_.shown())) / drops_in(match().position_at(0));
}

double BoardScene::pulse() const {
    return resting_pulse + 1.1 * drained();
}

// The poses follow how much is left and who is moving, never who is ahead.
void BoardScene::animate(ui::Gui& gui, const BoardLayout& layout, Staging& staging) const {
    const ui::Context& context = app_->context;
    if (context.attended) {
        // The beat is heard on time, even if nothing moves.
        gui.wake_at(gui.now() + (1 - beat_) / pulse() + ui::tick_length);
    }
    staging.heart.beat = shown_beat(gui, beat_, pulse());
    if (staging.heart.face == HeartFace::ready && drained() > 0.7F) {
        staging.heart.face = HeartFace::worried;
    }
    staging.doctor.fill = syringe_fill(match(), playback_.shown());
    const std::optional<Act> act = playback_.act();
    if (!act) {
        return;
    }
    gui.wake_at(gui.now());
    const float amount = context.settings().reduced_motion ? 0 : playback_.amount(context);
    if (match().mover_at(playback_.done()) == nim::Side::player) {
        staging.heart = {amount < 0.75F ? HeartFace::strain : HeartFace::cheer, HeartArms::flex, 0,
                         ui::hump(ui::progress(amount, 0.55, 1))};
    } else if (*act == Act::think || context.settings().reduced_motion) {
        staging.doctor.face = DoctorFace::think;
        staging.doctor.arm = DoctorArm::think;
    } else {
        const float going = *act == Act::retract ? 1 - amount : amount;
        staging.doctor.face = *act == Act::reach ? DoctorFace::idle : DoctorFace::gloat;
        staging.doctor.reach = *act == Act::carry ? 1 : ui::ease_in_out(going);
        staging.doctor.target = syringe_target(layout, match(), playback_.done());
        staging.heart.face = HeartFace::worried;
    }
}

void BoardScene::draw_sentence(ui::Gui& gui, const BoardLayout& layout, const Room& room, const BoardView& view,
                               const Staging& staging) const {
    const Phrase refusal = picker_.refusal(gui);
    // A split leaves no outline, and a rising cap must be known, so once play has begun they come before the legend.
    const nim::Grip first_grip = match().rule().grip(0);
    const bool tells_moves =
        takes_input() && (first_grip.rises || first_grip.divides) && (view.marked || view.outline_last);
    // A small window has one place for all of these.
    if (staging.thought && (!gui.is_small() || refusal.empty())) {
        staging.thought();
    }
    if (!refusal.empty()) {
        draw_strip(gui, layout, room, refusal, ui::palette::refusal);
    } else if (staging.thought && gui.is_small()) {
        return;
    } else if (layout.xray && (layout.xray->has_verdict() || (staging.prompt.empty() && !tells_moves))) {
        const ui::Canvas::Passage passage(gui, is_busy() ? ui::Writing::aside : ui::Writing::plain);
        draw_xray_sentence(gui, layout, room, view, takes_input() ? Reader::to_move : Reader::onlooker);
    } else if (!staging.prompt.empty()) {
        draw_strip(gui, layout, room, staging.prompt, ui::palette::sky);
    } else if (takes_input()) {
        draw_strip(gui, layout, room, usual_sentence(gui, layout, view), ui::palette::cream);
    }
}

// The rule of the organ that has the player's attention, or else what has just happened.
Phrase BoardScene::condition_sentence(const ui::Gui& gui, const BoardLayout& layout, const BoardView& view) const {
    if (view.marked) {
        const nim::Pile& pile = view.position()[view.marked->pile];
        const Phrase outcome =
            outcome_words(match().rule(), view.position(), *view.marked, layout.rows[pile.organ].charted);
        return outcome.empty() ? condition_instruction(match().rule(), pile) : outcome;
    }
    std::optional<std::size_t> organ;
    for (std::size_t row = 0; row < layout.rows.size() && !organ; ++row) {
        organ = gui.pointer() && layout.rows[row].panel.contains(*gui.pointer()) ? std::optional(row) : std::nullopt;
    }
    if (!organ && view.outline_last) {
        const bool rises = match().rule().grip(0).rises;
        return core::joined({move_words(match(), view.shown - 1),
                             rises ? condition_instruction(match().rule(), view.position().front()) : Phrase()});
    }
    return condition_instruction(match().rule(), nim::first_pile_in(view.position(), organ.value_or(picker_.chosen())));
}

// A small board may have no room for the note of what was taken.
Phrase BoardScene::usual_sentence(const ui::Gui& gui, const BoardLayout& layout, const BoardView& view) const {
    const ui::Device device = app_->context.device;
    if (nim::is_rare(match().setup().variant)) {
        return condition_sentence(gui, layout, view);
    }
    if (gui.is_small() && view.outline_last) {
        return move_words(match(), view.shown - 1);
    }
    Phrase instruction = instruction_for(match().rule(), match().setup().piles.size(), device);
    if (instruction.empty() && device == ui::Device::touch) {
        return tr("A tap marks that drop and all after it.");
    }
    return instruction;
}

bool BoardScene::draw_banter(ui::Gui& gui, const Room& room, Staging& staging) const {
    constexpr ui::Seconds speech_length = 7;
    if (!is_speaking(gui, app_->banter, speech_length)) {
        return false;
    }
    staging.doctor.face = draw_speech(gui, room, app_->banter) ? DoctorFace::talk : DoctorFace::idle;
    return true;
}

} // namespace nim_game
