#include "nim/names.hpp"
#include "nim/reasons.hpp"
#include "nim_game/actions.hpp"
#include "nim_game/board/bar.hpp"
#include "nim_game/board/help_pages.hpp"
#include "nim_game/board/layout.hpp"
#include "nim_game/board/quiz_scene.hpp"
#include "nim_game/charts/notes.hpp"
#include "nim_game/charts/scenes.hpp"
#include "nim_game/puzzles/scenes.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/standing.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/puzzles.hpp"
#include "nim_game/words/reasons.hpp"
#include "nim_game/words/titles.hpp"
#include "ui/speech/spoken_words.hpp"

#include <fmt/format.h>

#include <set>

namespace nim_game {
namespace {

using nim::Question;

/// True once for each rule and each condition, other than plain Nim.
bool is_new_rule(App& app, const nim::Setup& setup) {
    std::set<std::string> names;
    for (const nim::Condition& condition : nim::conditions_of(setup.variant, setup.piles.size())) {
        names.emplace(key_of(condition.ailment));
    }
    if (names.empty()) {
        names.insert(setup.variant.misere ? "misere" : nim::rule_text(setup.variant));
    }
    names.erase(std::string(key_of(nim::Ailment::plain)));
    return std::ranges::count_if(
               names, [&app](const std::string& name) { return is_first_sight(app.progress, "rule-" + name); }) > 0;
}

/// Asks any of the questions.
class PuzzleScene final : public QuizScene {
public:
    PuzzleScene(App& app, Posing posing) : QuizScene(app, nim::board_of(posing.puzzle)), posing_(std::move(posing)) {
        begin();
    }

    std::string_view name() const override { return "puzzle"; }
    bool is_menu() const override { return QuizScene::is_menu() || (!is_answered() && !asks_for_moves()); }

    std::string status() const override {
        return is_answered() ? "" : fmt::format("puzzle ({})", counts_words(question()));
    }

    void tick() override {
        QuizScene::tick();
        if (!std::exchange(is_introduced_, true) && is_new_rule(*app_, puzzle().setup)) {
            push(rules_scene(puzzle().setup));
        }
    }

private:
    const nim::Puzzle& puzzle() const { return posing_.puzzle; }
    bool asks_for_moves() const { return puzzle().question == Question::move || puzzle().question == Question::all; }
    bool takes_input() const override { return !is_answered() && asks_for_moves(); }
    bool may_pass() const { return puzzle().question == Question::move && !posing_.has_win; }
    nim::Count added() const { return question().back().drops; }

    void begin() {
        found_.clear();
        shown_win_.reset();
        set_focus(puzzle().question == Question::starter ? "first" : "fill");
        const Phrase way_to_pass =
            may_pass() ? ui::key_words(tr("I go second"), app_->context.hint(action::pass)) : Phrase();
        app_->context.announce(ui::Topic::notice, core::joined({task(), way_to_pass}));
    }

    Page page(Phrase thought) const {
        return {.title = match().rule().name(),
                .banner =
                    found_.empty()
                        ? question_banner(puzzle().question)
                        : tr("FOUND {number} OF {total}").with("number", found_.size()).with("total", wins().size()),
                .thought = std::move(thought),
                .placard = posing_.placard(),
                .charted = charted_organs(app_->progress.get(), puzzle().setup)};
    }

    std::vector<nim::Move> wins() const { return nim::distinct_wins(match().rule(), question()); }

    Phrase task() const {
        switch (puzzle().question) {
        case Question::all:
            return found_.empty() ? trn("{count} different move wins. Find it!",
                                        "{count} different moves win. Find them all, one at a time.", wins().size())
                                  : tr("Yes: {move}. That is {number} of {total}.")
                                        .with("move", move_gist(match().rule(), question(), found_.back()))
                                        .with("number", found_.size())
                                        .with("total", wins().size());
        case Question::starter: return tr("You want to win this board. Who should start?");
        case Question::complete: return tr("Put drops in the last organ, so that whoever moves next loses.");
        case Question::move: break;
        }
        return posing_.has_win ? tr("Find a winning move.") : tr("Find a winning move. If there is none, go second!");
    }

    Page asking() override {
        const ui::Reach reach = asks_for_moves() ? ui::Reach::pointer : ui::Reach::focus;
        Page asked = page(task());
        Bar& bar = asked.buttons;
        bar.before = {back_button(posing_.leave_label, "door", [this] { pop(); })};
        if (puzzle().question == Question::starter) {
            bar.main = {{.id = "first",
                         .label = tr("I go first"),
                         .on_press = [this] { go_first(); },
                         .look = ui::Look::primary},
                        {.id = "second",
                         .label = tr("I go second"),
                         .on_press = [this] { pass(); },
                         .look = ui::Look::primary}};
        } else if (puzzle().question == Question::complete) {
            bar.main = filling_buttons();
        } else if (may_pass()) {
            bar.after = {pass_button([this] { pass(); })};
        }
        if (!cards_of(puzzle().setup).empty()) {
            bar.after.push_back(charts_button([this] { push(board_charts_scene(*app_, puzzle().setup)); }, reach));
        } else if (puzzle().setup.variant != nim::Variant{}) {
            bar.after.push_back({.id = "rules",
                                 .label = tr("Rules"),
                                 .on_press = [this] { push(rules_scene(puzzle().setup)); },
                                 .action = action::xray,
                                 .icon = "question",
                                 .reach = reach});
        }
        return asked;
    }

    std::vector<ui::Button> filling_buttons() {
        const auto step_button = [this](int step) {
            return ui::Button{.id = step > 0 ? "more" : "fewer",
                              .label = verbatim(step > 0 ? "+1" : "-1"),
                              .on_press = [this, step] { adjust(step); },
                              .name = step > 0 ? tr("One drop more") : tr("One drop fewer")};
        };
        return {
            step_button(-1),
            {.id = "check",
             .label = added() == 0 ? tr("Add some drops") : trn("Safe with {count}!", "Safe with {count}!", added()),
             .on_press = [this] { check(); },
             .look = added() > 0 && !is_answered() ? ui::Look::primary : ui::Look::dormant,
             .least_width = 240},
            step_button(1)};
    }

    void draw_over(ui::Gui& gui, const BoardLayout& layout) override {
        if (is_answered()) {
            return;
        }
        for (const nim::Move& win : found_) {
            const ui::Rect drop = drop_in(layout.cell(nim::marked_spots(question(), win).front(), nim::max_drops));
            const float side = std::clamp(drop.w * 0.7F, ui::space::medium, ui::extent::icon);
            const ui::Rect badge = ui::Rect::around(drop.at(0.8F, 0.15F), {side, side});
            gui.box(badge, side / 2, ui::palette::cream, {ui::palette::ink, ui::line::fine});
            ui::icon(gui, "tick", badge.inset(side / 8));
        }
        if (puzzle().question == Question::complete) {
            draw_filler(gui, layout);
        }
    }

    /// The last organ is a slider.
    void draw_filler(ui::Gui& gui, const BoardLayout& layout) {
        const RowLayout& row = layout.rows.back();
        const auto point = [this, cells = row.cells](ui::Point at) {
            const auto nearest =
                std::ranges::min_element(cells, {}, [at](const ui::Rect& cell) { return distance(cell.centre(), at); });
            fill(static_cast<nim::Count>(nearest - cells.begin()) + 1);
        };
        const ui::Interaction state = gui.control({.id = "fill",
                                                   .rect = row.panel,
                                                   .role = ui::Role::slider,
                                                   .name = organ_look(match().rule(), layout.rows.size() - 1).name,
                                                   .value = trn("{count} drop", "{count} drops", added()),
                                                   .on_press = [this] { check(); },
                                                   .on_adjust = [this](int step) { adjust(step); },
                                                   .on_point = point,
                                                   .on_drag = point});
        gui.box(row.panel, ui::radius::control, ui::palette::none,
                {state.focused ? ui::palette::focus : ui::palette::sky, ui::line::usual});
        for (std::size_t place = static_cast<std::size_t>(added()); place < row.cells.size(); ++place) {
            draw_drop(gui, "ghost", drop_in(row.cells[place]));
        }
    }

    void adjust(int step) { fill(step > 0 ? added() + 1 : std::max<nim::Count>(added(), 1) - 1); }

    void fill(nim::Count drops) {
        if (!is_answered() && drops != added() && drops <= puzzle().setup.piles.back()) {
            app_->context.play(drops > added() ? "mark" : "unmark");
            alter(nim::board_of(puzzle(), drops));
        }
    }

    void check() {
        if (added() > 0) {
            pass();
        } else {
            picker_.refuse(tr("Put at least one drop in."));
        }
    }

    void submit(const nim::Move& move) override {
        const nim::Rule& rule = match().rule();
        if (std::ranges::any_of(found_,
                                [&](const nim::Move& win) { return nim::are_alike(rule, question(), win, move); })) {
            picker_.reset();
            picker_.refuse(tr("You have that one, or its mirror image."));
        } else if (puzzle().question == Question::all && nim::solves(rule, question(), move) &&
                   found_.size() + 1 < wins().size()) {
            found_.push_back(move);
            picker_.reset();
            begin_phase();
            app_->context.play("tie");
            app_->context.announce(ui::Topic::notice, task());
        } else {
            QuizScene::submit(move);
        }
    }

    void answered(bool right) override { posing_.on_answer(right); }

    Phrase praise() const {
        const nim::Rule& rule = match().rule();
        if (!rule.is_safe(match().position())) {
            return core::joined({tr("Yes!"), solution_words(puzzle())});
        }
        return core::joined(
            {tr("Yes!"), reason_words(rule, nim::why_safe(rule, match().position()), nim::all_skills.back())});
    }

    /// One of the winning moves at a time.
    Phrase solution() const {
        if (puzzle().question != Question::all) {
            return solution_words(puzzle());
        }
        const std::vector<nim::Move> moves = wins();
        return tr("Win {number} of {total}: {move}.")
            .with("number", *shown_win_ + 1)
            .with("total", moves.size())
            .with("move", move_gist(match().rule(), question(), moves[*shown_win_]));
    }

    Page judged(bool right) override {
        Page told = page(right ? praise() : shown_win_ ? solution() : refutation());
        told.offers_xray = right || shown_win_;
        told.shows_why = !told.offers_xray;
        told.shows_answer = shown_win_ || (right && !match().rule().is_safe(match().position()));
        told.answer = shown_win_.value_or(0);
        const ui::Button leave{.id = "leave",
                               .label = posing_.leave_label,
                               .on_press = [this] { pop(); },
                               .action = ui::action::back,
                               .icon = "door"};
        Bar& bar = told.buttons;
        if (!right && !shown_win_) {
            bar.main.push_back({.id = "again", .label = tr("Try again"), .on_press = [this] { try_again(); }});
        }
        if (posing_.next && (right || !posing_.keeps_answer)) {
            bar.main.push_back(
                {.id = "next", .label = posing_.next_label, .on_press = [this] { replace(posing_.next()); }});
        }
        (bar.main.empty() ? bar.main : bar.before).push_back(leave);
        bar.main.front().look = ui::Look::primary;
        if (!right && !posing_.keeps_answer && (!shown_win_ || puzzle().question == Question::all)) {
            bar.after = {{.id = "answer",
                          .label = shown_win_ ? tr("Next win") : tr("Answer"),
                          .on_press = [this] { show_answer(); },
                          .action = ui::action::hint,
                          .icon = "bulb"}};
        }
        return told;
    }

    void show_answer() {
        if (puzzle().question == Question::complete) {
            alter(nim::board_of(puzzle(), nim::completions(puzzle()).front()));
        }
        shown_win_ = shown_win_ ? (*shown_win_ + 1) % wins().size() : 0;
        set_fallback_focus(judged(false).buttons.main.front().id);
        app_->context.play("hint");
        app_->context.announce(ui::Topic::notice, core::joined({board_words(match().rule(), question()), solution()}));
    }

    void try_again() {
        // The other of two answers would prove nothing.
        if (puzzle().question == Question::starter) {
            posing_.puzzle.question = Question::move;
        }
        ask(nim::board_of(puzzle()));
        begin();
    }

    Posing posing_;
    std::vector<nim::Move> found_;
    std::optional<std::size_t> shown_win_; ///< Set once the answer is on show.
    bool is_introduced_ = false;
};

} // namespace

ScenePtr puzzle_scene(App& app, Posing posing) {
    return std::make_unique<PuzzleScene>(app, std::move(posing));
}

} // namespace nim_game
