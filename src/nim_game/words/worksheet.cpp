#include "nim_game/words/worksheet.hpp"

namespace nim_game {
namespace {

Phrase from_age(int years) {
    return tr("From age {age}.").with("age", years);
}

Phrase taking_from_row(const nim::Move& move) {
    // Translators: One of a list of moves, after "To win:". A row is a letter.
    return tr("take {number} from {row}").with("number", move.take).with("row", row_letter(move.pile));
}

} // namespace

TopicWords worksheet_words(nim::Topic topic) {
    Phrase any_amount = tr("Two players take turns. Take as many drops as you like, but from just one row. Whoever "
                           "takes the last drop wins.");
    if (topic == nim::Topic::twins) {
        return {.name = tr("topic", "Twins"),
                .age = from_age(8),
                .rule = std::move(any_amount),
                .tip = tr("Twins are two rows with the same number of drops. If every row has a twin, the board is "
                          "safe to leave. Copy the other player, and you win!"),
                .task = tr("It is your turn. Cross out the drops that you would take, to leave a safe board.\n"
                           "Is it safe already? Then tick “I go second”.")};
    }
    if (topic == nim::Topic::binary) {
        return {.name = tr("topic", "Binary"),
                .age = from_age(11),
                .rule = std::move(any_amount),
                .tip = tr("Pack each row into bags of 8, 4, 2 and 1, the biggest first. If every bag has a twin in its "
                          "column, the board is safe to leave. If not, find the biggest lonely bag. Rebuild its row "
                          "from the bags that the others need."),
                .task = tr("Write 1 for a bag and 0 for none, and tick the lonely columns. Then cross out the drops "
                           "that you would take, to leave a safe board. Is it safe already? Then tick “I go second”.")};
    }
    return {.name = tr("topic", "Worths"),
            .age = from_age(15),
            .rule = tr("Two players take turns. Take exactly 1, 3 or 4 drops from one row. Whoever takes the last "
                       "drop wins."),
            .tip = tr("A row’s worth is the smallest worth that no move leaves. An empty row is worth 0. From 4 drops "
                      "you can leave worths 0 and 1, so 4 is worth 2. Pack the worths into bags of 2 and 1. If every "
                      "bag has a twin, the board is safe to leave."),
            .task = tr("Finish the chart, and write each row’s worth. Then cross out the drops that you would take, "
                       "to leave a safe board. Is it safe already? Then tick “I go second”.")};
}

Phrase row_letter(std::size_t row) {
    return verbatim(std::string(1, static_cast<char>('A' + row)));
}

Phrase exercise_answer(const nim::Exercise& exercise) {
    if (exercise.question == nim::Question::complete) {
        return trn("Draw {count} drop in {row}.", "Draw {count} drops in {row}.", exercise.rows.back())
            .with("row", row_letter(exercise.rows.size() - 1));
    }
    if (exercise.wins.empty()) {
        return tr("It is safe already, so go second.");
    }
    std::vector<Phrase> moves;
    moves.reserve(exercise.wins.size());
    for (const nim::Move& win : exercise.wins) {
        moves.push_back(taking_from_row(win));
    }
    return tr("To win: {moves}.").with("moves", core::one_of(std::move(moves)));
}

Phrase example_answer(const nim::Worksheet& sheet) {
    const nim::Move& move = sheet.example.wins.at(0);
    const nim::Count left = sheet.example.rows.at(move.pile) - move.take;
    Phrase answer = tr("Take {number} from {row}. Now the rows are twins.");
    if (sheet.topic == nim::Topic::binary) {
        answer = tr("Take {number} from {row}. With {left} left there, every bag has a twin.").with("left", left);
    } else if (sheet.topic == nim::Topic::worths) {
        answer = tr("Take {number} from {row}. Now both rows are worth {worth}.")
                     .with("worth", sheet.chart.at(static_cast<std::size_t>(left)));
    }
    return std::move(answer).with("number", move.take).with("row", row_letter(move.pile));
}

} // namespace nim_game
