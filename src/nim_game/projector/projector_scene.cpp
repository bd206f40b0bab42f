#include "nim_game/projector/projector_scene.hpp"

#include "core/error.hpp"
#include "nim/editing.hpp"
#include "nim/setup_line.hpp"
#include "nim_game/actions.hpp"
#include "nim_game/classroom/bookmarks.hpp"
#include "nim_game/setups.hpp"
#include "nim_game/words/organs.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace nim_game {
namespace {

nim::Setup last_projected(const App& app) {
    try {
        return nim::parse_setup_line(app.progress.get().school.board);
    } catch (const core::InputError&) {
        return {.piles = {3, 5, 7}};
    }
}

} // namespace

ProjectorScene::ProjectorScene(App& app, const nim::Setup& board)
    : app_(&app), shown_(board, school::Method::bags), picker_(app.context, shown_.match()) {
    set_focus("next");
    set_fallback_focus("next");
}

ProjectorScene::ProjectorScene(App& app, const school::ReadyLesson& lesson, std::size_t slide)
    : ProjectorScene(app, lesson.picture) {
    slides_.emplace(lesson, slide, shown_);
    picker_.reset();
}

void ProjectorScene::enter() {
    // The teacher is speaking.
    app_->context.devices.speaker.loop("");
    leave_bookmark();
    tell();
}

bool ProjectorScene::intercept(const ui::Event& event) {
    const ui::KeyPress* key = std::get_if<ui::KeyPress>(&event);
    const ui::PadPress* pad = std::get_if<ui::PadPress>(&event);
    if (is_veiled_ && (key != nullptr || pad != nullptr)) {
        is_veiled_ = false;
        begin_phase();
        return true;
    }
    if (key != nullptr) {
        return take_key(*key);
    }
    is_navigating_ = false;
    has_clicker_ = has_clicker_ && !std::holds_alternative<ui::PointerDown>(event);
    // In a game the left shoulder is Undo, as everywhere.
    if (pad == nullptr ||
        (pad->button != ui::PadButton::rb && (pad->button != ui::PadButton::lb || shown_.is_playing()))) {
        return false;
    }
    click(pad->button == ui::PadButton::rb ? 1 : -1);
    return true;
}

bool ProjectorScene::take_key(const ui::KeyPress& press) {
    const std::string key = press.chord();
    const bool is_arrow = key == "Left" || key == "Right";
    if (key == "PgUp" || key == "PgDn" || (is_arrow && (!is_navigating_ || memory().focus == "next"))) {
        // On a keyboard, Left goes to the button that lets Dr. NIM start, and Right comes back.
        if (is_choosing_starter_ && is_arrow && !has_clicker_ && (key == "Left" || memory().focus != "next")) {
            return false;
        }
        // A thumb that rests on the button runs through the class's moves, but never through the lesson.
        if (press.repeat && !shown_.awaits_class()) {
            return true;
        }
        has_clicker_ = has_clicker_ || !is_arrow;
        click(key == "PgDn" || key == "Right" ? 1 : -1);
        set_focus("next");
    } else if (key == "B" || key == ".") {
        blank();
        begin_phase();
    } else {
        is_navigating_ = is_navigating_ || key == "Up" || key == "Down" || key == "Tab";
        return false;
    }
    return true;
}

void ProjectorScene::act(std::string_view action) {
    const std::optional<std::size_t> organ = action::organ_of(action);
    if (shown_.awaits_class() && organ && *organ < shown_.match().setup().piles.size()) {
        step_row(*organ, 1);
        set_focus("next");
    } else if (shown_.awaits_class() && action == action::fewer) {
        picker_.put_one_back();
    }
}

// A clicker has Esc on one of its buttons, so one press of it never ends a game or the lesson.
void ProjectorScene::back() {
    const bool is_in_game = shown_.is_playing() || is_choosing_starter_;
    if (const std::string way_out = is_in_game ? "play" : "leave"; memory().focus != way_out) {
        set_focus(way_out);
        app_->context.notices.flash(is_in_game ? tr("Once more to skip the game.")
                                               : tr("Once more to leave the projector."));
    } else if (is_in_game) {
        set_focus("next");
        go_on();
    } else {
        pop();
    }
}

void ProjectorScene::blank() {
    if (is_choosing_starter_) {
        begin_game(nim::Side::opponent);
    } else if (shown_.is_playing()) {
        play_on();
    } else {
        is_veiled_ = true;
    }
}

void ProjectorScene::click(int direction) {
    if (shown_.awaits_class()) {
        mark_next_move(direction);
    } else if (shown_.is_playing()) {
        direction > 0 ? play_on() : undo();
    } else if (is_choosing_starter_) {
        direction > 0 ? begin_game(nim::Side::player) : stop_game();
    } else {
        step(direction);
    }
}

bool ProjectorScene::can_step(int direction) const {
    return slides_ ? slides_->can_step(direction, shown_) : shown_.can_step(direction);
}

void ProjectorScene::step(int direction) {
    if (can_step(direction)) {
        slides_ ? slides_->step(direction, shown_) : shown_.step(direction);
        changed("page");
        is_explaining_ = true;
    } else if (direction < 0) {
        turn_slide(direction, true);
    } else {
        offers_game() ? choose_starter() : go_on();
    }
}

void ProjectorScene::go_on() {
    if (!slides_) {
        stop_game();
        shown_.show(school::Reveal::board);
    } else if (slides_->can_turn(1)) {
        turn_slide(1);
    } else {
        app_->context.notices.confirm(tr("That was the last board. Now hand out the tasks."));
        pop();
    }
}

void ProjectorScene::turn_slide(int direction, bool to_end) {
    if (slides_ && slides_->can_turn(direction)) {
        slides_->turn(direction, shown_, to_end);
        is_choosing_starter_ = false;
        leave_bookmark();
        changed("page");
    }
}

void ProjectorScene::take_over() {
    if (slides_) {
        slides_->leave_script();
    }
}

void ProjectorScene::choose_starter() {
    is_choosing_starter_ = true;
    shown_.set_board(shown_.match().setup());
    set_focus("next");
    changed("select");
    begin_phase();
}

void ProjectorScene::mark_next_move(int direction) {
    const nim::Match& match = shown_.match();
    const std::vector<nim::Move> moves = match.rule().legal_moves(match.position());
    const std::ptrdiff_t count = std::ssize(moves);
    const std::ptrdiff_t now =
        picker_.move() ? std::ranges::find(moves, *picker_.move()) - moves.begin() : (direction > 0 ? -1 : 0);
    mark(moves[static_cast<std::size_t>((now + direction + count) % count)]);
}

void ProjectorScene::mark(const nim::Move& move) {
    picker_.reset();
    picker_.set(move);
    app_->context.play("mark");
    app_->context.announce(ui::Topic::move, sentence());
}

void ProjectorScene::play_on() {
    if (shown_.match().winner()) {
        go_on();
        return;
    }
    if (shown_.awaits_class() && !picker_.move()) {
        picker_.refuse(tr("Choose the class's move first."));
        return;
    }
    const bool is_doctors = shown_.awaits_doctor();
    is_doctors ? shown_.let_doctor_move() : shown_.play(picker_.move().value());
    std::string_view sound = is_doctors ? app_->drawing_sound() : "pump";
    if (const std::optional<nim::Side> winner = shown_.match().winner()) {
        sound = winner == nim::Side::player ? "win" : "loss";
    }
    changed(sound);
    begin_phase();
}

void ProjectorScene::begin_game(nim::Side starter) {
    is_choosing_starter_ = false;
    take_over();
    shown_.begin_game(starter);
    set_focus("next");
    changed("select");
    begin_phase();
}

void ProjectorScene::stop_game() {
    is_choosing_starter_ = false;
    shown_.set_board(shown_.match().setup());
    changed("back");
}

void ProjectorScene::undo() {
    if (shown_.undo()) {
        changed("undo");
    } else {
        choose_starter();
    }
}

bool ProjectorScene::can_step_row(std::size_t organ, int step) const {
    const nim::Match& match = shown_.match();
    const nim::Count drops = nim::organ_counts(match.position())[organ];
    if (!shown_.is_playing()) {
        return step > 0 ? drops < nim::max_drops : drops > 0;
    }
    return shown_.awaits_class() && (step > 0 ? drops > 0 : picker_.move().has_value());
}

void ProjectorScene::step_row(std::size_t organ, int step) {
    const nim::Match& match = shown_.match();
    if (shown_.awaits_class()) {
        const std::optional<nim::Move>& marked = picker_.move();
        // A class changes its mind more often than a player does, so no row is shut.
        if (step > 0 && marked && match.position()[marked->pile].organ != organ && !match.rule().grip(organ).both) {
            picker_.reset();
        }
        picker_.act(step > 0 ? action::organs.at(organ) : action::fewer);
    } else if (shown_.is_playing()) {
        picker_.refuse(match.winner() ? tr("The game is over.") : tr("It is Dr. NIM's move."));
    } else if (can_step_row(organ, step)) {
        nim::Counts piles = nim::organ_counts(match.position());
        piles[organ] = step > 0 ? piles[organ] + 1 : piles[organ] - 1;
        set_board(nim::with_piles(match.setup(), std::move(piles)));
    } else {
        picker_.refuse(step > 0 ? tr("No more drops fit in this row.") : tr("There is no drop left to take."));
    }
}

void ProjectorScene::touch(const nim::Spot& spot) {
    const nim::Match& match = shown_.match();
    nim::Marking marking(match.rule(), match.position());
    if (const std::optional<nim::Move>& marked = picker_.move()) {
        marking.set(*marked);
    }
    if (marking.is_locked(spot.organ)) {
        marking.clear();
    }
    if (marking.touch(spot) != nim::MarkResult::changed) {
        picker_.refuse(tr("The rule does not allow that."));
    } else if (marking.move()) {
        mark(*marking.move());
    } else {
        picker_.put_all_back();
    }
}

void ProjectorScene::set_board(const nim::Setup& setup) {
    if (const std::optional<Phrase> fault = fault_in(setup)) {
        picker_.refuse(tr("That cannot be played: {cause}.").with("cause", *fault));
        return;
    }
    take_over();
    shown_.set_board(setup);
    if (!slides_) {
        app_->progress.change([line = nim::setup_line({.piles = setup.piles, .variant = setup.variant})](
                                  Progress& progress) { progress.school.board = line; });
    }
    changed("mark");
}

void ProjectorScene::changed(std::string_view sound) {
    picker_.reset();
    is_explaining_ = false;
    changed_at_ = app_->context.now();
    app_->context.play(sound);
    tell();
}

void ProjectorScene::tell() {
    const nim::Match& match = shown_.match();
    app_->context.announce(ui::Topic::move, core::joined({board_words(match.rule(), match.position()), sentence()}));
}

void ProjectorScene::leave_bookmark() const {
    app_->bookmark =
        slides_ ? fmt::format("{} {} {}", bookmark::projector, nim::key_of(slides_->lesson().topic), slides_->index())
                : std::string(bookmark::projector);
}

ScenePtr projector_scene(App& app) {
    return std::make_unique<ProjectorScene>(app, last_projected(app));
}

ScenePtr projector_scene(App& app, const school::ReadyLesson& lesson, std::size_t slide) {
    return std::make_unique<ProjectorScene>(app, lesson, slide);
}

} // namespace nim_game
