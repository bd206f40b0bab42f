#include "nim_game/game_card.hpp"

#include "nim_game/board/miniature.hpp"
#include "nim_game/board/xray_controls.hpp"
#include "nim_game/exam/scenes.hpp"
#include "nim_game/exam/sitting.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/sides.hpp"
#include "nim_game/words/titles.hpp"
#include "table/standing.hpp"

namespace nim_game {
namespace {

Phrase standing_of(const Record& record) {
    const nim::Match& match = record.match;
    const std::size_t moves = match.moves().size();
    if (const std::optional<nim::Side> winner = match.winner()) {
        return won_in_words(who_is(match.setup(), *winner), moves);
    }
    return record.played || record.undo_point() ? tr("At move {number}").with("number", moves + 1) : tr("Not begun");
}

DoctorFace face_of(const nim::Match& match) {
    if (!match.winner()) {
        return DoctorFace::idle;
    }
    return match.winner() == nim::Side::player ? DoctorFace::dismay : DoctorFace::gloat;
}

std::vector<ui::GameCard::Opening> openings_of(App& app, const std::string& id, const Record& record) {
    if (is_second_try(app, id, record)) {
        return {{"exam", tr("The exam"), "diploma", [&app] { return exam_scene(app); }}};
    }
    const auto open = [&app, id] { return app.table.open(id) ? resumed_game(app) : nullptr; };
    // A review tells who holds the win, and so is for games that are over.
    if (!record.match.winner()) {
        return {{"resume", tr("Resume"), "play", open}};
    }
    const std::shared_ptr<const Record> game = std::make_shared<const Record>(out_of_exam(record));
    const auto again = [&app, game] {
        // Only the list of tasks sets a task's board, since help may have given this one away.
        const Origin origin = game->origin.mode == Mode::task ? Origin{Mode::custom} : game->origin;
        reset_xray(app, origin);
        return started_game(app, game->match.setup(), origin);
    };
    std::vector<ui::GameCard::Opening> openings{
        {"review", tr("Review"), "film", [&app, game] { return review_scene(app, *game); }, true},
        {"again", tr("Play again"), "redo", again}};
    if (record.origin.mode != Mode::exam) {
        openings.push_back({"result", tr("Result"), "medal", open});
    }
    return openings;
}

} // namespace

std::optional<ui::GameCard> game_card(App& app, const std::string& id) {
    std::optional<Record> found = app.table.peek(id);
    if (!found) {
        return std::nullopt;
    }
    const bool is_exam = found->origin.mode == Mode::exam;
    if (is_exam) {
        // A board is marked before its game can be reviewed, or deleted from here.
        refresh_exam(app);
    }
    const bool is_void =
        is_exam && !counts_for_exam(app, id) && (!found->match.winner() || is_second_try(app, id, *found));
    const std::shared_ptr<const Record> record = std::make_shared<const Record>(std::move(*found));
    const nim::Opponent opponent = record->match.setup().opponent;
    ui::GameCard card{.title = game_title(app.content, *record),
                      .players = versus_words(record->match.setup()),
                      .standing = is_void ? tr("Does not count") : standing_of(*record),
                      .saved_at = record->saved_at,
                      .draw_board = [record](ui::Gui& gui, ui::Rect rect) { draw_miniature(gui, rect, record->match); },
                      .draw_rival =
                          [opponent, face = face_of(record->match)](ui::Gui& gui, ui::Rect rect) {
                              draw_portrait(gui, rect.inset(-rect.w * 0.08F), opponent, face);
                          },
                      .line = [record] { return Table::line_of(record->match); },
                      .openings = openings_of(app, id, *record)};
    if (record->online) {
        ui::describe_distant(card, *record->online, table::standing_of(*record));
    }
    return card;
}

} // namespace nim_game
