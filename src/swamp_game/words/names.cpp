#include "swamp_game/words/names.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace swamp_game {
namespace {

using swamp::Kind;

Phrase ground_of(swamp::Terrain terrain) {
    static const std::array names{tr("ground", "dirt"), tr("ground", "lily pad"), tr("ground", "water")};
    return names.at(static_cast<std::size_t>(terrain));
}

} // namespace

Phrase name_of(swamp::Seat seat) {
    static const std::array names{tr("player", "Red"),    tr("player", "Blue"),  tr("player", "Yellow"),
                                  tr("player", "Purple"), tr("player", "Green"), tr("player", "Pink"),
                                  tr("player", "White"),  tr("player", "Black")};
    return names.at(index_of(seat));
}

Phrase name_of(swamp::Seat seat, Kind kind) {
    static const std::array<std::array<Phrase, 3>, swamp::max_players> names{{
        {tr("Red's fly"), tr("Red's frog"), tr("Red's snake")},
        {tr("Blue's fly"), tr("Blue's frog"), tr("Blue's snake")},
        {tr("Yellow's fly"), tr("Yellow's frog"), tr("Yellow's snake")},
        {tr("Purple's fly"), tr("Purple's frog"), tr("Purple's snake")},
        {tr("Green's fly"), tr("Green's frog"), tr("Green's snake")},
        {tr("Pink's fly"), tr("Pink's frog"), tr("Pink's snake")},
        {tr("White's fly"), tr("White's frog"), tr("White's snake")},
        {tr("Black's fly"), tr("Black's frog"), tr("Black's snake")},
    }};
    return names.at(index_of(seat)).at(index_of(kind));
}

Phrase name_of(const swamp::Match& match, swamp::Player player) {
    return name_of(match.seat_of(player));
}

Phrase name_of_side(const swamp::Match& match, swamp::Player player) {
    if (!match.state().format.teams) {
        return name_of(match, player);
    }
    return index_of(match.seat_of(player)) % 2 == 0 ? tr("a team", "Red and Yellow") : tr("a team", "Blue and Purple");
}

Phrase name_of(Kind kind) {
    static const std::array names{tr("animal", "Fly"), tr("animal", "Frog"), tr("animal", "Snake")};
    return names.at(index_of(kind));
}

Phrase name_of(swamp::Verb verb) {
    static const std::array names{tr("an animal's action", "Move"),     tr("an animal's action", "Evolve"),
                                  tr("an animal's action", "Double"),   tr("an animal's action", "Wait"),
                                  tr("an animal's action", "Devolve"),  tr("an animal's action", "Eat"),
                                  tr("an animal's action", "Displace"), tr("an animal's action", "Exchange")};
    return names.at(static_cast<std::size_t>(verb));
}

Phrase name_of(const swamp::Match& match, const swamp::State& state, swamp::Area area) {
    // Translators: {area} is a name such as A0, and {ground} is dirt, lily pad or water.
    Phrase name = tr("{area}, {ground}, empty");
    if (const std::optional<swamp::Animal> animal = state.at(area)) {
        // Translators: such as "A0, dirt, Red's fly".
        name = tr("{area}, {ground}, {animal}").with("animal", name_of(match.seat_of(animal->owner), animal->kind));
    }
    return std::move(name)
        .with("area", verbatim(match.board().name_of(area)))
        .with("ground", ground_of(match.board().terrain_of(area)));
}

Phrase name_of(const swamp::Board& board, swamp::Home home) {
    std::vector<Phrase> letters;
    for (const swamp::Cell cell : board.cells_of(home)) {
        letters.push_back(verbatim(swamp::letters_of(cell)));
    }
    // Translators: {tiles} is three letters, as in "A, B and C".
    return tr("Home on tiles {tiles}").with("tiles", core::listed(std::move(letters)));
}

Phrase name_of(const swamp::Setup& setup) {
    return tr("Board {number}").with("number", setup.seed);
}

Phrase count_of_kinds(const std::array<int, 3>& counts) {
    const std::array all{trn("{count} fly", "{count} flies", counts[0]),
                         trn("{count} frog", "{count} frogs", counts[1]),
                         trn("{count} snake", "{count} snakes", counts[2])};
    std::vector<Phrase> kinds;
    for (std::size_t kind = all.size(); kind-- > 0;) {
        if (counts.at(kind) > 0) {
            kinds.push_back(all.at(kind));
        }
    }
    return kinds.empty() ? Phrase() : core::listed(std::move(kinds));
}

Phrase condition_of(Kind kind, std::string_view pose) {
    static const std::array ready{tr("of a fly", "ready"), tr("of a frog", "ready"), tr("of a snake", "ready")};
    // Translators: it has acted in this turn.
    static const std::array spent{tr("of a fly", "spent"), tr("of a frog", "spent"), tr("of a snake", "spent")};
    if (pose == "stunned") {
        return tr("of a fly", "stunned");
    }
    return (pose == "spent" ? spent : ready).at(index_of(kind));
}

} // namespace swamp_game
