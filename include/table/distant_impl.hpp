#pragma once

#include "core/calendar.hpp"
#include "table/ids.hpp"
#include "table/merging.hpp"
#include "table/table.hpp"

// The members of `Table` that are for distant games.

namespace table {

template <Playable Game>
void Table<Game>::enter(const online::Ticket& ticket, const core::Json& game) {
    Record<Game> report = read_report<Game>(ticket, game);
    const std::string id = distant_id(ticket);
    // What is saved may hold moves that are yet to be sent.
    if (open(id) && record().online && record().online->ticket == ticket) {
        return;
    }
    if (ticket.seat) {
        library_.erase(distant_id({ticket.server, ticket.code}));
    }
    report.origin = rules_.origin_of ? rules_.origin_of(report.online->sheet) : Origin();
    seat(std::move(report), id);
    save(true);
}

template <Playable Game>
std::string Table<Game>::saved_seat(const online::Ticket& ticket) {
    online::Ticket seated = ticket;
    for (seated.seat = 0; seated.seat < online::max_seats; ++*seated.seat) {
        if (peek(distant_id(seated))) {
            return distant_id(seated);
        }
    }
    return {};
}

template <Playable Game>
void Table<Game>::check_saved_games() {
    constexpr std::size_t most_at_once = 40;
    for (const std::string& id : library_.to_continue()) {
        if (is_distant_id(id) && lines_.size() < most_at_once) {
            if (const std::optional<Record<Game>> saved = peek(id)) {
                connect(id, *saved);
            }
        }
    }
}

template <Playable Game>
std::optional<News> Table<Game>::correspond(online::Seconds now) {
    std::optional<News> news;
    for (auto& [id, line] : lines_) {
        const online::Health health = line.link.health();
        line.link.advance(now, keeper_for(id, line, news));
        if (id == id_ && line.link.health() != health && !news) {
            news.emplace();
        }
    }
    std::erase_if(lines_, [this](const auto& entry) {
        const Line& line = entry.second;
        const bool is_done = line.link.is_idle() && !(line.aside && unsent_moves(*line.aside));
        return entry.first != id_ && (!line.aside || is_done || line.link.health() == online::Health::gone);
    });
    return news;
}

template <Playable Game>
online::Link* Table<Game>::link() {
    const auto line = lines_.find(id_);
    return line == lines_.end() ? nullptr : &line->second.link;
}

template <Playable Game>
Standing Table<Game>::standing() const {
    return standing_of(record());
}

template <Playable Game>
void Table<Game>::ask_to_take_back(std::optional<std::size_t> to) {
    if (online::Link* open_link = link()) {
        open_link->post(online::asking_back(record().online.value().sheet, match().moves().size(), to));
    }
}

template <Playable Game>
void Table<Game>::connect(const std::string& id, const Record<Game>& game) {
    if (game.online && network_ != nullptr) {
        Line& line = lines_.try_emplace(id, Line{{*network_, game.online->ticket}}).first->second;
        line.aside = id == id_ ? std::nullopt : std::optional(game);
    }
}

template <Playable Game>
void Table<Game>::put_aside() {
    if (const auto line = lines_.find(id_); line != lines_.end()) {
        line->second.aside = record_;
    }
}

template <Playable Game>
online::Link::Keeper Table<Game>::keeper_for(const std::string& id, Line& line, std::optional<News>& news) {
    const auto game = [this, &id, &line]() -> std::optional<Record<Game>>& { return id == id_ ? record_ : line.aside; };
    const auto keep = [this, game, &id, &news](const News& more) {
        if (!store_distant(id, *game())) {
            game().reset();
        }
        news = news.value_or(News());
        news->has_saved_others = news->has_saved_others || id != id_;
        if (id == id_) {
            news->happenings.insert(news->happenings.end(), more.happenings.begin(), more.happenings.end());
            if (more.kept_moves) {
                news->kept_moves = std::min(*more.kept_moves, news->kept_moves.value_or(SIZE_MAX));
            }
        }
    };
    return {.take = [this, game, keep, &line](const core::Json& json, bool is_latest) -> std::uint64_t {
                if (game()) {
                    if (const std::optional<News> more = take_report(*game(), json, is_latest, line)) {
                        keep(*more);
                    }
                }
                return game() ? game()->online.value().sheet.revision : 0;
            },
            .unsent = [game] { return game() ? unsent_moves(*game()) : std::nullopt; },
            .refused =
                [game, keep](const online::Deed& deed) {
                    if (game()) {
                        keep(take_refusal(*game(), deed));
                    }
                }};
}

template <Playable Game>
std::optional<News> Table<Game>::take_report(Record<Game>& game, const core::Json& json, bool is_latest, Line& line) {
    const online::Membership& member = game.online.value();
    Record<Game> report = read_report<Game>(member.ticket, json);
    if (report.match.setup() != game.match.setup()) {
        throw core::InputError(tr("its seats or moves are not those of the game"));
    }
    const bool is_late = report.online->sheet.revision < member.sheet.revision && !is_latest;
    if (is_late || (report.online == game.online && moves_in_common(game, report) == member.confirmed)) {
        return std::nullopt;
    }
    const bool keeps_copy = has_lost_moves(game, report) && !std::exchange(line.has_kept_copy, true);
    if (keeps_copy) {
        add_match(played_here<Game>(game.match));
    }
    News news = merge(game, std::move(report));
    if (keeps_copy) {
        news.happenings.push_back({online::Happening::Kind::moves_lost});
    }
    game.origin = rules_.origin_of ? rules_.origin_of(game.online->sheet) : Origin();
    return news;
}

// The game may have been opened in a second window, which is no reason to keep it twice: the server has the truth.
template <Playable Game>
bool Table<Game>::store_distant(const std::string& id, Record<Game>& game) {
    if (!library_.open(id, [](const core::Json& /*file*/) {}) && id != id_) {
        return false;
    }
    game.saved_at = core::time_now();
    library_.save(id, record_json(game), shelf_of(game), id == id_ || standing_of(game).is_own_turn);
    return true;
}

} // namespace table
