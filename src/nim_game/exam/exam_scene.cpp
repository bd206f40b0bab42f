#include "nim_game/board/briefing.hpp"
#include "nim_game/exam/hall.hpp"
#include "nim_game/exam/scenes.hpp"
#include "nim_game/exam/sitting.hpp"
#include "nim_game/exam/stamps.hpp"
#include "nim_game/labs/scenes.hpp"
#include "nim_game/scenery/room.hpp"
#include "nim_game/words/exam.hpp"
#include "ui/prop_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>
#include <vector>

namespace nim_game {
namespace {

/// The page has slid in by then.
constexpr ui::Seconds stamp_delay = 0.45;

ScenePtr map_after_exam(App& app) {
    const std::size_t next = app.content.level_before_exam().value_or(0) + 1;
    const bool goes_on = app.progress.get().diploma && next < app.content.campaign.levels.size();
    return goes_on ? map_scene(app, next) : map_at_exam_scene(app);
}

ScenePtr exam_game(App& app, const Sitting& shown, nim::Side starter) {
    if (!begin_board(app, shown, starter)) {
        return exam_scene(app);
    }
    app.banter.begin_game(nim::Opponent::nim);
    app.banter.greet();
    return play_scene(app, 0);
}

ScenePtr exam_briefing(App& app, const Sitting& sitting) {
    return briefing_scene(
        app, {.origin = {Mode::exam},
              .setup = board_of(sitting),
              .title = tr("Exam: board {number}").with("number", sitting.marks.size() + 1),
              .text = tr("Is this board safe to leave? Work it out, and choose who goes first."),
              .choose_starter = true,
              .start = [&app, sitting](const nim::Setup& setup) { return exam_game(app, sitting, setup.starter); },
              .leave = [&app] { return map_after_exam(app); }});
}

/// The lost boards: both at the end, and otherwise one that has just been played.
std::vector<std::size_t> slips_to_tell(const Sitting& sitting) {
    const bool has_failed = standing_of(sitting) == nim::ExamStanding::failed;
    std::vector<std::size_t> boards;
    for (std::size_t board = 0; board < sitting.marks.size(); ++board) {
        const bool is_news = sitting.game.empty() && board + 1 == sitting.marks.size();
        if (!sitting.marks[board].won && (has_failed || is_news)) {
            boards.push_back(board);
        }
    }
    return boards;
}

bool has_just_won(const Sitting& sitting) {
    return sitting.game.empty() && !sitting.marks.empty() && sitting.marks.back().won;
}

void write_rules(ui::Column& column) {
    constexpr float width = 460;
    ui::Gui& gui = column.gui();
    const float side = gui.form() == ui::Form::low ? 44 : 64;
    const std::array<std::pair<std::string_view, Phrase>, 3> rules{{{"hand", tr("You choose who goes first.")},
                                                                    {"pencil", tr("You pack the bags yourself.")},
                                                                    {"lock", tr("There are no hints, and no undo.")}}};
    const ui::TextStyle style = ui::paragraph(ui::type::label, gui.skin().text, ui::Align::start);
    for (const auto& [icon, words] : rules) {
        const float whole = std::min(column.width(), width * gui.text_scale());
        const float height = std::max(side, gui.height_of(words, whole - side - ui::space::medium, style));
        ui::Rect row = column.take(height).centred({whole, height});
        ui::icon(gui, icon, row.cut_left(side));
        gui.text(words, row.cut_right(row.w - ui::space::medium), style);
    }
}

/// It is only a shadow of itself until it is won.
void draw_prize(ui::Canvas& canvas, const ui::Rect& rect, bool is_won) {
    const ui::Duotone faded{mix(canvas.skin().raised, canvas.skin().soft, 0.3F), canvas.skin().panel};
    canvas.add(ui::Sprite{
        .rect = rect.fitted(seal_size), .art = "prop/seal", .tone = is_won ? std::nullopt : std::optional(faded)});
}

class ExamScene : public ui::Scene {
public:
    /// `played` is the id of the game that has led here, if one has.
    ExamScene(App& app, std::string played) : app_(&app), played_(std::move(played)) {}

    std::string_view name() const override { return "exam"; }

    void enter() override {
        app_->context.devices.speaker.loop(music_of(exam_ward(*app_)));
        look_again();
        const Sitting now = sitting();
        std::vector<Phrase> sentences{remark(), marks_words(now), exam_headline(now)};
        app_->context.announce(ui::Topic::result, core::joined(std::move(sentences)));
    }

    void look_again() override {
        const std::size_t marked = sitting().marks.size();
        refresh_exam(*app_);
        if (sitting().marks.size() > marked) {
            stamped_at_ = app_->context.now() + stamp_delay;
            is_stamping_ = true;
        }
        find_lost_games();
        set_fallback_focus(likeliest_button(sitting()));
    }

    void tick() override {
        if (is_stamping_ && app_->context.now() >= stamped_at_ + stamp_fall_length / app_->context.pace()) {
            is_stamping_ = false;
            app_->context.play("stamp");
        }
    }

    void draw(ui::Gui& gui) override {
        const Sitting now = sitting();
        const ui::Rect paper =
            draw_exam_hall(gui, *app_, has_just_won(now) ? nim::ExamStanding::passed : standing_of(now));
        ui::prop_panel(gui, paper, ui::Prop::clipboard, tr("The exam"), [&](ui::Rect room) {
            const std::vector<ui::Button> row = buttons(now);
            ui::button_bar(gui, room.cut_bottom(ui::button_bar_height(gui, room.w, row)), row);
            room.cut_bottom(ui::space::medium + ui::space::hair);
            ui::scrolled(
                gui, "content", room, [&](ui::Column& column) { write_page(column, now); }, ui::Align::centre);
        });
    }

private:
    Sitting sitting() const { return app_->progress.get().exam.value_or(Sitting{}); }

    static std::string lab_id(std::size_t board) { return fmt::format("lab-{}", board + 1); }

    std::string likeliest_button(const Sitting& now) const {
        if (standing_of(now) == nim::ExamStanding::passed) {
            return "diploma";
        }
        for (const std::size_t board : slips_to_tell(now)) {
            if (standing_of(now) == nim::ExamStanding::failed && offers_lab(now.marks[board])) {
                return lab_id(board);
            }
        }
        return "sit";
    }

    bool offers_lab(const ExamMark& mark) const { return mark.slip && app_->content.has_lab(*mark.slip); }

    Phrase remark() const {
        const bool is_copy = !played_.empty() && !counts_for_exam(*app_, played_);
        return is_copy ? tr("That was a copy of an exam game. It does not count.") : Phrase();
    }

    void find_lost_games() {
        lost_games_.clear();
        for (const ExamMark& mark : sitting().marks) {
            if (std::optional<Record> game = mark.slip ? app_->table.peek(mark.game) : std::nullopt) {
                lost_games_.emplace(mark.game, std::move(*game));
            }
        }
    }

    void write_page(ui::Column& column, const Sitting& now) {
        ui::Gui& gui = column.gui();
        const bool is_low = gui.form() == ui::Form::low;
        const std::vector<std::size_t> slips = slips_to_tell(now);
        draw_exam_boxes(gui, column.take(is_low ? 80 : 124), now, stamped_at_);
        column.text(remark(), ui::paragraph(ui::type::body, gui.skin().accent));
        column.text(exam_headline(now),
                    ui::heading(ui::type::title, has_just_won(now) ? green_ink : gui.skin().accent));
        for (const std::size_t board : slips) {
            write_slip(column, now, board);
        }
        column.text(exam_advice(now),
                    ui::paragraph(slips.size() > 1 ? ui::type::body : ui::type::label, gui.skin().text));
        if (now.marks.empty()) {
            write_rules(column);
        } else if (slips.empty()) {
            draw_prize(gui, column.take(is_low ? 120 : seal_size.h), standing_of(now) == nim::ExamStanding::passed);
        }
    }

    void write_slip(ui::Column& column, const Sitting& now, std::size_t board) {
        constexpr float buttons_width = 350;
        ui::Gui& gui = column.gui();
        const Phrase words = slip_words(now, board);
        std::vector<ui::Button> remedies = remedies_for(now, board);
        if (gui.is_tall() || remedies.empty()) {
            column.text(words, ui::paragraph(ui::type::body, gui.skin().text));
            if (!remedies.empty()) {
                column.buttons(std::move(remedies));
            }
            return;
        }
        const ui::TextStyle style = ui::paragraph(ui::type::body, gui.skin().text, ui::Align::start);
        const float width = column.width() - buttons_width - ui::space::medium;
        ui::Rect row = column.take(std::max(ui::extent::control, gui.height_of(words, width, style)));
        gui.text(words, row.cut_left(width), style);
        ui::button_row(gui, row.cut_right(buttons_width).centred({buttons_width, ui::extent::control}),
                       std::move(remedies));
    }

    std::vector<ui::Button> remedies_for(const Sitting& now, std::size_t board) {
        const ExamMark& mark = now.marks[board];
        std::vector<ui::Button> remedies;
        if (offers_lab(mark)) {
            ui::Button& lab =
                remedies.emplace_back(link(lab_id(board), tr("Do the lab"), "flask",
                                           [this, skill = *mark.slip] { return lab_scene(*app_, skill, {}); }));
            lab.look = standing_of(now) == nim::ExamStanding::failed ? ui::Look::primary : ui::Look::plain;
        }
        if (const auto game = lost_games_.find(mark.game); game != lost_games_.end()) {
            remedies.push_back(link(fmt::format("review-{}", board + 1), tr("Review"), "film",
                                    [this, game] { return review_scene(*app_, game->second); }));
        }
        return remedies;
    }

    std::vector<ui::Button> buttons(const Sitting& now) {
        const nim::ExamStanding standing = standing_of(now);
        const bool is_open = standing == nim::ExamStanding::open;
        std::vector<ui::Button> row{{.id = "map",
                                     .label = tr("Map"),
                                     .on_press = [this] { go_home(map_after_exam(*app_)); },
                                     .action = ui::action::back,
                                     .icon = "map"},
                                    {.id = "sit",
                                     .label = sit_label(now),
                                     .on_press = [this] { sit(); },
                                     .look = is_open ? ui::Look::primary : ui::Look::plain,
                                     .icon = is_open ? "play" : "redo"}};
        if (app_->progress.get().diploma) {
            row.push_back(link("diploma", tr("Diploma"), "diploma", [this] { return diploma_scene(*app_); }));
            row.back().look = standing == nim::ExamStanding::passed ? ui::Look::primary : ui::Look::plain;
        }
        const std::size_t next = app_->content.level_before_exam().value_or(0) + 1;
        const bool is_under_way = is_open && !(now.marks.empty() && now.game.empty());
        if (!is_under_way && next < app_->content.campaign.levels.size() && app_->is_open(next)) {
            row.push_back({.id = "go-on",
                           .label = tr("Next chapter"),
                           .on_press = [this, next] { replace(visit_level(*app_, next)); },
                           .icon = "right"});
        }
        return row;
    }

    static Phrase sit_label(const Sitting& now) {
        if (standing_of(now) != nim::ExamStanding::open) {
            return tr("New exam");
        }
        return now.game.empty() ? tr("exam", "Board {number}").with("number", now.marks.size() + 1) : tr("Resume");
    }

    void sit() {
        const std::optional<Sitting> shown = app_->progress.get().exam;
        look_again();
        // What another copy has done since is to be seen before it is acted on.
        if (app_->progress.get().exam != shown) {
            return;
        }
        begin_sitting(*app_);
        const Sitting now = sitting();
        if (now.game.empty()) {
            replace(exam_briefing(*app_, now));
        } else if (app_->table.open(now.game)) {
            replace(resumed_game(*app_));
        }
    }

    App* app_;
    std::string played_;
    std::map<std::string, Record> lost_games_; ///< By id, of those that are still in the library.
    ui::Seconds stamped_at_ = -ui::never;
    bool is_stamping_ = false;
};

} // namespace

bool is_exam_open(const App& app) {
    const std::optional<std::size_t> level = app.content.level_before_exam();
    return level && app.is_open(*level + 1);
}

ScenePtr exam_scene(App& app) {
    return std::make_unique<ExamScene>(app, std::string());
}

ScenePtr after_exam_game(App& app) {
    return std::make_unique<ExamScene>(app, app.table.id());
}

} // namespace nim_game
