#include "swamp_game/words/survey.hpp"

#include "swamp/threats.hpp"
#include "swamp_game/board/picker.hpp"
#include "swamp_game/words/accounts.hpp"
#include "swamp_game/words/names.hpp"
#include "swamp_game/words/standing.hpp"

namespace swamp_game {
namespace {

/// `what` is an animal or an action.
Phrase with_areas(Phrase what, const swamp::Board& board, swamp::AreaSet areas) {
    std::vector<Phrase> names;
    for (const swamp::Area area : areas) {
        names.push_back(verbatim(board.name_of(area)));
    }
    // Translators: as in "Red's fly: A0 and B1." or "Move: A0 and B1."
    return tr("{what}: {areas}.").with("what", std::move(what)).with("areas", core::listed(std::move(names)));
}

Phrase own_colour_of(const swamp::Match& match) {
    const std::optional<swamp::Seat> seat = swamp::only_person(match.setup());
    // Translators: {player} is a colour, such as Red.
    return seat ? tr("Your colour: {player}.").with("player", name_of(*seat)) : Phrase();
}

Phrase each_in_full(const swamp::Match& match, const swamp::State& state, swamp::AreaSet areas) {
    std::vector<Phrase> names;
    for (const swamp::Area area : areas) {
        names.push_back(name_of(match, state, area));
    }
    return core::joined(std::move(names), "; ");
}

/// The board's rows of tiles, from the top.
std::vector<std::vector<swamp::Cell>> rows_of(const swamp::Board& board) {
    std::vector<std::vector<swamp::Cell>> rows;
    for (std::size_t index = 0; index < board.tiles().size(); ++index) {
        const swamp::Cell cell = static_cast<swamp::Cell>(index);
        if (rows.empty() || board.axial_of(cell).r != board.axial_of(rows.back().back()).r) {
            rows.emplace_back();
        }
        rows.back().push_back(cell);
    }
    return rows;
}

Phrase lie_of(const swamp::Board& board) {
    std::vector<Phrase> rows;
    for (const std::vector<swamp::Cell>& row : rows_of(board)) {
        // Translators: both are letters, as in "A to C".
        rows.push_back(tr("a row of tiles", "{first} to {last}")
                           .with("first", verbatim(swamp::letters_of(row.front())))
                           .with("last", verbatim(swamp::letters_of(row.back()))));
    }
    return tr("An area has its tile's letter and a number. The rows of tiles, from the top: {rows}.")
        .with("rows", core::joined(std::move(rows), ", "));
}

/// By borders, whatever stands between.
Phrase nearest_enemy_of(const swamp::Match& match, const swamp::State& state, swamp::Area area) {
    const swamp::AreaSet enemies = state.enemies_of(state.to_move);
    swamp::AreaSet reached(area);
    int steps = 0;
    for (; !enemies.empty() && (reached & enemies).empty(); ++steps) {
        for (const swamp::Area inner : swamp::AreaSet(reached)) {
            reached |= match.board().neighbours(inner);
        }
    }
    // Translators: {area} is such as "A0, dirt, Blue's fly".
    return steps < 2 ? Phrase()
                     : trn("The nearest enemy is {count} step away: {area}.",
                           "The nearest enemy is {count} steps away: {area}.", steps)
                           .with("area", name_of(match, state, (reached & enemies).first()));
}

} // namespace

Phrase census_of(const swamp::Match& match, const swamp::State& state) {
    std::vector<Phrase> sentences;
    for (std::size_t index = 0; index < state.players; ++index) {
        const swamp::Player player = static_cast<swamp::Player>(index);
        for (const swamp::Kind kind : {swamp::Kind::snake, swamp::Kind::frog, swamp::Kind::fly}) {
            if (const swamp::AreaSet areas = state.of(player) & state.of(kind); !areas.empty()) {
                sentences.push_back(with_areas(name_of(match.seat_of(player), kind), match.board(), areas));
            }
        }
    }
    return sentences.empty() ? tr("No animal is on the board.") : core::joined(std::move(sentences));
}

Phrase whole_board_of(const swamp::Match& match, const swamp::Position& position, Phrase dangers) {
    return core::joined({own_colour_of(match), outlook_of(match, position), census_of(match, position.state),
                         std::move(dangers), lie_of(match.board())},
                        "\n");
}

Phrase glance_at(const swamp::Match& match, const swamp::Position& position) {
    constexpr int most_named = 8;
    const bool is_sparse = position.state.occupied().size() <= most_named;
    return core::joined(
        {own_colour_of(match), is_sparse ? census_of(match, position.state) : outlook_of(match, position)});
}

Phrase recap_of(const swamp::Match& match, std::size_t shown) {
    const std::vector<swamp::Turn> turns = swamp::turns_of(match, shown);
    std::vector<Phrase> reports;
    for (std::size_t move = turns.empty() ? shown : turns.back().first; move < shown; ++move) {
        reports.push_back(report_of(match, move));
    }
    return core::joined(std::move(reports), "\n");
}

Phrase surroundings_of(const swamp::Match& match, const swamp::State& state, swamp::Area area) {
    // Translators: as in "A0, dirt, empty. Next to it: A1, water, empty; B2, dirt, Red's fly."
    Phrase near = tr("{area}. Next to it: {neighbours}.")
                      .with("area", name_of(match, state, area))
                      .with("neighbours", each_in_full(match, state, match.board().neighbours(area)));
    return core::joined({std::move(near), nearest_enemy_of(match, state, area)});
}

Phrase surroundings_of(const swamp::Match& match, swamp::Home home) {
    return core::headed(name_of(match.board(), home), each_in_full(match, match.state(), match.board().areas_of(home)));
}

Phrase options_of(const swamp::Match& match, swamp::Area animal) {
    Picker picker(match);
    picker.select(animal);
    // Translators: {area} is a name such as A0. A list of the animal's actions follows.
    std::vector<Phrase> sentences{tr("Actions from {area}.").with("area", verbatim(match.board().name_of(animal)))};
    for (const swamp::Verb verb : swamp::verbs_of(match.state().kind_at(animal))) {
        if (Picker narrowed = picker; picker.offers(verb)) {
            const std::vector<swamp::Move> moves = narrowed.pick(verb);
            const swamp::Action* only = moves.empty() ? nullptr : std::get_if<swamp::Action>(&moves.front());
            sentences.push_back(with_areas(name_of(verb), match.board(),
                                           only != nullptr ? swamp::AreaSet(only->to()) : narrowed.targets()));
        }
    }
    return core::joined(std::move(sentences));
}

Phrase prey_words(const swamp::Board& board, swamp::AreaSet prey) {
    return prey.empty() ? tr("No threats") : with_areas(tr("of your animals", "In danger"), board, prey);
}

Phrase range_words(const swamp::Match& match, swamp::Area enemy) {
    const swamp::AreaSet range = swamp::range_of(match.board(), match.state(), enemy);
    return range.empty() ? Phrase() : with_areas(tr("of an enemy", "Within its reach"), match.board(), range);
}

} // namespace swamp_game
