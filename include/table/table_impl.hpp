#pragma once

#include "core/calendar.hpp"
#include "table/distant_impl.hpp"
#include "table/ids.hpp"
#include "table/record_codec.hpp"
#include "table/table.hpp"
#include "table/thought_impl.hpp"

namespace table {
namespace detail {

template <Playable Game>
Library::Summary inspect(const core::Json& json) {
    const Record<Game> record = read_record<Game>(json);
    return {shelf_of(record), record.saved_at.time_since_epoch().count()};
}

/// Whether one more attempt might make the game's file too large to open.
template <Playable Game>
bool is_full(const Record<Game>& record) {
    constexpr std::size_t most_moves = 4000;
    constexpr std::size_t moves_in_a_setup = 10;
    std::size_t moves = record.match.moves().size() + record.undone.size();
    for (const Attempt<Game>& attempt : record.earlier) {
        moves += moves_in_a_setup + attempt.match.moves().size() + attempt.undone.size();
    }
    return !record.earlier.empty() && moves > most_moves;
}

template <Playable Game>
bool has_a_person(const typename Game::Match& match) {
    for (std::size_t seat = 0; seat < Game::seat_count(match); ++seat) {
        if (!Game::is_computer(match, seat)) {
            return true;
        }
    }
    return false;
}

} // namespace detail

template <Playable Game>
Table<Game>::Table(core::Store& store, core::Jobs& jobs, const std::string& folder, HouseRules rules,
                   core::Network* network)
    : store_(&store), jobs_(&jobs), network_(network), rules_(std::move(rules)),
      library_(store, folder, detail::inspect<Game>) {}

template <Playable Game>
void Table<Game>::use_folder(const std::string& folder) {
    leave();
    lines_.clear();
    library_ = Library(*store_, folder, detail::inspect<Game>);
}

template <Playable Game>
std::optional<Record<Game>> Table<Game>::peek(const std::string& id) {
    std::optional<Record<Game>> record;
    library_.peek(id, [&record](const core::Json& json) { record = read_record<Game>(json); });
    return record;
}

template <Playable Game>
void Table<Game>::start(Record<Game> record) {
    if (record.match.setup().viewpoint.is_distant) {
        record.match = played_here<Game>(record.match);
        record.origin = {};
        record.online.reset();
    }
    seat(std::move(record), fresh_id());
    changed(By::person);
}

template <Playable Game>
bool Table<Game>::open(const std::string& id) {
    std::optional<Record<Game>> record;
    if (!library_.open(id, [&record](const core::Json& json) { record = read_record<Game>(json); })) {
        return false;
    }
    seat(std::move(record).value(), id);
    if (answer()) {
        changed(By::computer);
    }
    return true;
}

template <Playable Game>
bool Table<Game>::resume() {
    const std::optional<std::string> id = latest_unfinished();
    return id && open(*id);
}

template <Playable Game>
bool Table<Game>::can_resume() {
    return latest_unfinished().has_value();
}

template <Playable Game>
void Table<Game>::leave() {
    thought_.cancel();
    put_aside();
    record_.reset();
    library_.close(std::exchange(id_, {}));
}

template <Playable Game>
std::string Table<Game>::add_line(std::string_view line) {
    return add_match(parse_line<Game>(line));
}

template <Playable Game>
std::string Table<Game>::add_match(Match match) {
    Record<Game> record{{std::move(match), {}}};
    // Somebody else's moves earn nothing.
    record.helped = record.recorded = !record.match.moves().empty();
    record.saved_at = core::time_now();
    return library_.save(fresh_id(), record_json(record), shelf_of(record), true);
}

template <Playable Game>
std::string Table<Game>::line_of(const Match& match) {
    return table::line_of<Game>(match);
}

template <Playable Game>
void Table<Game>::check_line(std::string_view line) {
    parse_line<Game>(line);
}

template <Playable Game>
std::optional<Seat> Table<Game>::to_move() const {
    if (Game::is_over(match())) {
        return std::nullopt;
    }
    if (record().online) {
        const Standing now = standing();
        return now.outcome.to_move ? std::optional(now.is_own_turn ? Seat::person : Seat::distant) : std::nullopt;
    }
    return record().seat_at(match().moves().size());
}

template <Playable Game>
std::string Table<Game>::id_in_play() const {
    return has_game() && !is_finished(record()) ? id_ : "";
}

template <Playable Game>
Aids Table<Game>::aids() const {
    return rules_.aids ? rules_.aids(record().origin) : Aids{};
}

template <Playable Game>
void Table<Game>::submit(const std::vector<Move>& moves) {
    Record<Game>& game = record_.value();
    const std::size_t before = game.match.moves().size();
    try {
        for (const Move& move : moves) {
            if (to_move() == Seat::computer) {
                throw core::InputError(tr("it is the computer's turn"));
            }
            if (game.online && to_move() != Seat::person) {
                throw core::InputError(tr("it is not your turn"));
            }
            game.match.play(move);
            // Putting out the last rival who has not resigned may win before the rules say so.
            if (game.online && standing().outcome.is_conceded) {
                break;
            }
        }
    } catch (const core::InputError&) {
        game.match.rewind(before);
        throw;
    }
    game.played = true;
    game.undone.clear();
    game.later.clear();
    changed(By::person);
}

template <Playable Game>
bool Table<Game>::take_hint() {
    if (!aids().hints) {
        return false;
    }
    if (!std::exchange(record_.value().helped, true)) {
        save(false);
    }
    return true;
}

template <Playable Game>
bool Table<Game>::can_undo() const {
    return !record().online && (record().undo_point() ? aids().undo : !record().earlier.empty());
}

template <Playable Game>
bool Table<Game>::can_redo() const {
    return !record().undone.empty() || !record().later.empty();
}

template <Playable Game>
bool Table<Game>::undo() {
    if (const std::optional<std::size_t> kept = record().undo_point()) {
        return rewind(*kept);
    }
    Record<Game>& game = record_.value();
    if (game.earlier.empty()) {
        return false;
    }
    game.later.push_back(std::exchange(static_cast<Attempt<Game>&>(game), std::move(game.earlier.back())));
    game.earlier.pop_back();
    changed(By::person);
    return true;
}

template <Playable Game>
bool Table<Game>::redo() {
    Record<Game>& game = record_.value();
    if (!game.undone.empty()) {
        do {
            game.match.play(game.undone.front());
            game.undone.erase(game.undone.begin());
        } while (!game.undone.empty() && to_move() == Seat::computer);
    } else if (!game.later.empty()) {
        game.earlier.push_back(std::exchange(static_cast<Attempt<Game>&>(game), std::move(game.later.back())));
        game.later.pop_back();
    } else {
        return false;
    }
    changed(By::person);
    return true;
}

template <Playable Game>
bool Table<Game>::rewind(std::size_t move_count) {
    Record<Game>& game = record_.value();
    const std::vector<Move>& moves = game.match.moves();
    if (game.online || !aids().undo || move_count >= moves.size() || game.seat_at(move_count) != Seat::person) {
        return false;
    }
    game.undone.insert(game.undone.begin(), moves.begin() + static_cast<std::ptrdiff_t>(move_count), moves.end());
    game.match.rewind(move_count);
    game.helped = true;
    changed(By::person);
    return true;
}

template <Playable Game>
void Table<Game>::restart(typename Game::Setup setup) {
    Record<Game>& game = record_.value();
    if (game.online) {
        return;
    }
    Attempt<Game> fresh{Match(std::move(setup)), {}};
    if (detail::is_full(game)) {
        // The game stays in the library with its attempts so far, and play goes on in a new one.
        id_ = fresh_id();
        game.earlier.clear();
    }
    // With no person's move to lose, Undo had better reach past it, to the attempt before.
    if (game.is_touched() || (!detail::has_a_person<Game>(game.match) && !game.match.moves().empty())) {
        game.earlier.push_back(std::exchange(static_cast<Attempt<Game>&>(game), std::move(fresh)));
    } else {
        game.match = std::move(fresh.match);
    }
    game.later.clear();
    changed(By::person);
}

template <Playable Game>
void Table<Game>::advance() {
    if (!has_game() || to_move() != Seat::computer) {
        return;
    }
    if (!is_thinking() && (!shown_ || *shown_ + 1 >= match().moves().size())) {
        thought_.start(*jobs_, match(), effort);
    }
    if (const std::optional<std::vector<Move>> turn = thought_.take(match())) {
        play_for_computer(*turn);
        changed(By::computer);
    }
}

template <Playable Game>
std::optional<std::string> Table<Game>::latest_unfinished() {
    for (const std::string& id : library_.to_continue()) {
        if (const std::optional<Record<Game>> record = peek(id); record && !is_finished(*record)) {
            return id;
        }
    }
    return std::nullopt;
}

template <Playable Game>
void Table<Game>::seat(Record<Game> record, std::string id) {
    thought_.cancel();
    shown_.reset();
    put_aside();
    if (id != id_) {
        library_.close(id_);
    }
    record_ = std::move(record);
    id_ = std::move(id);
    connect(id_, *record_);
}

template <Playable Game>
void Table<Game>::play_for_computer(const std::vector<Move>& turn) {
    Record<Game>& game = record_.value();
    game.undone.clear();
    for (const Move& move : turn) {
        game.match.play(move);
    }
}

template <Playable Game>
bool Table<Game>::answer() {
    const std::size_t before = match().moves().size();
    const std::atomic<bool> never = false;
    while (Game::answers_at_once && to_move() == Seat::computer) {
        play_for_computer(Game::plan(match(), effort, never));
    }
    return match().moves().size() > before;
}

template <Playable Game>
void Table<Game>::changed(By whom) {
    thought_.cancel();
    answer();
    if (Game::is_over(match()) && !record().online) {
        if (rules_.on_finish) {
            rules_.on_finish(record());
        }
        record_.value().recorded = true;
    }
    save(whom == By::person);
}

template <Playable Game>
void Table<Game>::save(bool to_front) {
    if (record().online) {
        store_distant(id_, *record_);
        return;
    }
    record_.value().saved_at = core::time_now();
    id_ = library_.save(id_, record_json(record()), shelf_of(record()), to_front);
}

} // namespace table
