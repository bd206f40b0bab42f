#include "server/game_routes.hpp"

#include "core/choice.hpp"
#include "core/fields.hpp"
#include "core/numbers.hpp"
#include "online/code.hpp"
#include "server/refusal.hpp"
#include "server/requests.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace server {
namespace {

using core::Json;

std::optional<std::uint64_t> number_in(const http::Target& target, const std::string& key) {
    const auto found = target.query.find(key);
    return found == target.query.end() ? std::nullopt
                                       : std::optional(core::parse_number(found->second, core::quoted_key(key)));
}

/// A request may say what it was based on, so that one which comes late does nothing.
void require_current(const Json& body, std::string_view key, std::uint64_t actual) {
    if (optional_count(body, key).value_or(actual) != actual) {
        throw Refusal(409, fmt::format("the game has moved on: its {} is {}", key, actual));
    }
}

Json moves_in(const Json& body, std::size_t most) {
    const Json* list = find_in(body, "moves");
    if (list == nullptr) {
        return Json::array({required(body, "move")});
    }
    if (core::read_list(*list, core::quoted_key("moves")).empty() || list->size() > most) {
        throw Refusal(400, fmt::format("\"moves\" must hold from 1 to {} moves", most));
    }
    return *list;
}

} // namespace

GameRoutes::GameRoutes(Games& games, Allowance& requests, Gate& gate, const Limits& limits)
    : games_(&games), requests_(&requests), gate_(&gate), limits_(limits), reactions_(limits.reactions) {}

std::variant<http::Response, Wait> GameRoutes::answer(const http::Request& request, const http::Target& target,
                                                      Time now) {
    if (target.path.empty()) {
        require_method(request, "POST");
        return create(request, now);
    }
    const std::string verb = target.path.size() > 1 ? target.path[1] : "";
    const bool is_look = verb.empty() || verb == "seat";
    const std::optional<online::Deed::Kind> deed = online::deed_named(verb);
    if (target.path.size() > 2 || !(is_look || verb == "seats" || verb == "rematch" || deed)) {
        throw Refusal(404, "there is no such request");
    }
    require_method(request, is_look ? "GET" : "POST");
    Visit visit = admit(request, target.path[0], now);
    if (verb.empty()) {
        return look(visit, target);
    }
    if (verb == "seats") {
        return sit(visit);
    }
    if (!visit.seat) {
        throw Refusal(401, "this needs a seat's token, as Authorization: Bearer TOKEN");
    }
    if (verb == "seat") {
        return http::json_answer(200, {{"seat", *visit.seat}});
    }
    deed ? act(visit, *deed) : rematch(visit);
    return http::json_response(200, games_->show(std::move(visit.game), now));
}

GameRoutes::Visit GameRoutes::admit(const http::Request& request, const std::string& typed_code, Time now) {
    constexpr double moves_in_a_request = 500;
    const std::optional<std::string> code = online::code_in(typed_code);
    std::optional<HostedGame> game = code ? games_->find(*code) : std::nullopt;
    const std::optional<std::size_t> seat = game ? game->seat_of(token_in(request)) : std::nullopt;
    const Gate::Key key = seat ? Gate::Key::token : Gate::Key::code_alone;
    gate_->admit(request, game ? key : Gate::Key::no_such_code, "game", now);
    requests_->spend(request.address, now, static_cast<double>(game.value().moves.size()) / moves_in_a_request);
    if (seat) {
        games_->see(*code, *seat, now);
    }
    return {request, now, std::move(*game), seat};
}

http::Response GameRoutes::create(const http::Request& request, Time now) {
    const Json body = body_of(request);
    const std::string name = core::read_text(required(body, "game"), core::quoted_key("game"));
    const HostedGame game = new_game(games_->unused_code(), by_the_rules([&name] { return kind_named(name); }),
                                     core::object_or_none(body, "setup"), core::flag_or(body, "aids", false));
    gate_->spend_new_games(request.address, now);
    games_->add(game, now);
    return http::json_answer(201, {{"code", game.code}});
}

std::variant<http::Response, Wait> GameRoutes::look(Visit& visit, const http::Target& target) const {
    const HostedGame& game = visit.game;
    const std::chrono::seconds wait(
        std::min(number_in(target, "wait").value_or(0), static_cast<std::uint64_t>(limits_.longest_wait.count())));
    const bool has_news = game.moves.size() > number_in(target, "after").value_or(game.moves.size()) ||
                          game.sheet.revision != number_in(target, "revision").value_or(game.sheet.revision);
    if (has_news || wait.count() == 0) {
        return http::json_response(200, games_->show(std::move(visit.game), visit.now));
    }
    return Wait{game.code, visit.now + wait};
}

http::Response GameRoutes::sit(Visit& visit) {
    const Json body = body_of(visit.request);
    const std::string name = nickname_in(body);
    const std::string picture = picture_in(body);
    const std::string claim = claim_in(body);
    Sitting::Seated seated;
    games_->change(visit.game, visit.now, [&](Sitting& sitting) { seated = sitting.sit(name, picture, claim); });
    games_->see(visit.game.code, seated.seat, visit.now);
    return http::json_answer(201, {{"seat", seated.seat}, {"token", seated.token}});
}

void GameRoutes::act(Visit& visit, online::Deed::Kind deed) {
    using Kind = online::Deed::Kind;
    const Json body = body_of(visit.request);
    const HostedGame& game = visit.game;
    const std::size_t seat = visit.seat.value();
    require_current(body, "take_backs", game.sheet.take_backs);
    games_->change(visit.game, visit.now, [&](Sitting& sitting) {
        if (deed == Kind::moves) {
            sitting.move(seat, required_count(body, "ply"), moves_in(body, limits_.moves_at_once));
        } else if (deed == Kind::resign) {
            sitting.resign(seat);
        } else if (deed == Kind::take_back) {
            require_current(body, "ply", game.moves.size());
            sitting.ask_take_back(seat, optional_count(body, "to"));
        } else if (deed == Kind::consent) {
            require_current(body, "number", game.sheet.take_back ? game.sheet.take_back->number : 0);
            sitting.answer_take_back(seat, core::read_flag(required(body, "agree"), core::quoted_key("agree")));
        } else if (deed == Kind::reaction) {
            const std::string name = core::read_text(required(body, "reaction"), core::quoted_key("reaction"));
            sitting.react(seat, by_the_rules([&name] {
                              return core::choose(core::quoted_key("reaction"), name, online::all_reactions);
                          }));
            if (!reactions_.take(fmt::format("{} {}", game.code, seat), visit.now)) {
                throw Refusal(429, "this seat has sent too many reactions; wait a little");
            }
        } else if (deed == Kind::hand_over) {
            const std::size_t other = required_count(body, "seat", game.sheet.seats.size() - 1);
            sitting.hand_to_computer(seat, other, games_->is_away(game.code, other, visit.now));
        } else {
            sitting.come_back(seat);
        }
    });
}

void GameRoutes::rematch(Visit& visit) {
    if (!visit.game.sheet.rematch.empty()) {
        return;
    }
    std::optional<HostedGame> next;
    games_->change(visit.game, visit.now, [&](Sitting& sitting) {
        next = sitting.start_rematch(games_->unused_code());
        gate_->spend_new_games(visit.request.address, visit.now);
    });
    games_->add(std::move(next).value(), visit.now);
}

} // namespace server
