#include "server/game_routes.hpp"

#include "core/fields.hpp"
#include "core/numbers.hpp"
#include "core/person.hpp"
#include "core/text.hpp"
#include "online/code.hpp"
#include "server/refusal.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace server {
namespace {

using core::Json;

Phrase the_body() {
    return verbatim("the body");
}

/// No body is as good as an empty object.
Json body_of(const http::Request& request) {
    try {
        return request.body.empty() ? Json::object()
                                    : core::read_object(core::parse_json(request.body), verbatim("it"));
    } catch (const core::InputError& error) {
        throw Refusal(400, fmt::format("the body is malformed: {}", error.what()));
    }
}

std::optional<std::size_t> optional_count(const Json& body, std::string_view key) {
    const Json* value = core::find_field(body, key, the_body());
    return value == nullptr ? std::nullopt : std::optional(core::read_count(*value, core::quoted_key(key)));
}

std::size_t required_count(const Json& body, std::string_view key, std::size_t most = SIZE_MAX) {
    return core::read_count(core::field(body, key, the_body()), core::quoted_key(key), most);
}

std::optional<std::uint64_t> number_in(const http::Target& target, const std::string& key) {
    const auto found = target.query.find(key);
    return found == target.query.end() ? std::nullopt
                                       : std::optional(core::parse_number(found->second, core::quoted_key(key)));
}

std::string token_in(const http::Request& request) {
    constexpr std::string_view scheme = "bearer ";
    const std::string header = core::lower_case(request.authorization);
    return header.starts_with(scheme) ? std::string(core::trimmed(header.substr(scheme.size()))) : "";
}

void require_method(const http::Request& request, std::string_view method) {
    if (request.method != method) {
        throw Refusal(405, fmt::format("this takes {}", method));
    }
}

/// A request may say what it was based on, so that one which comes late does nothing.
void require_current(const Json& body, std::string_view key, std::uint64_t actual) {
    if (optional_count(body, key).value_or(actual) != actual) {
        throw Refusal(409, fmt::format("the game has moved on: its {} is {}", key, actual));
    }
}

Json moves_in(const Json& body, std::size_t most) {
    const Json* list = core::find_field(body, "moves", the_body());
    if (list == nullptr) {
        return Json::array({core::field(body, "move", the_body())});
    }
    if (core::read_list(*list, core::quoted_key("moves")).empty() || list->size() > most) {
        throw Refusal(400, fmt::format("\"moves\" must hold from 1 to {} moves", most));
    }
    return *list;
}

} // namespace

http::Response json_response(int status, std::string body) {
    return {status, std::make_shared<const std::string>(std::move(body))};
}

GameRoutes::GameRoutes(Games& games, Allowance& requests, const Limits& limits)
    : games_(&games), requests_(&requests), limits_(limits), new_games_(limits.new_games),
      wrong_guesses_(limits.wrong_guesses), reactions_(limits.reactions) {}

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
        return json_response(200, Json{{"seat", *visit.seat}}.dump() + '\n');
    }
    deed ? act(visit, *deed) : rematch(visit);
    return json_response(200, games_->show(std::move(visit.game), now));
}

void GameRoutes::tidy(Time now) {
    for (Allowance* allowance : {&new_games_, &wrong_guesses_, &reactions_}) {
        allowance->tidy(now);
    }
}

GameRoutes::Visit GameRoutes::admit(const http::Request& request, const std::string& typed_code, Time now) {
    constexpr double moves_in_a_request = 500;
    const std::optional<std::string> code = online::code_in(typed_code);
    std::optional<HostedGame> game = code ? games_->find(*code) : std::nullopt;
    const std::optional<std::size_t> seat = game ? game->seat_of(token_in(request)) : std::nullopt;
    // A right guess must look like a wrong one, but one pupil's guessing must not stop the games of the others.
    if (!seat && !wrong_guesses_.has_any(request.address, now)) {
        throw Refusal(429, "this address has tried too many wrong codes; wait a little");
    }
    if (!game || (!seat && !request.authorization.empty())) {
        wrong_guesses_.spend(request.address, now);
        throw game ? Refusal(401, "that token is not one of this game's") : Refusal(404, "no game has that code");
    }
    requests_->spend(request.address, now, static_cast<double>(game->moves.size()) / moves_in_a_request);
    if (seat) {
        games_->see(*code, *seat, now);
    }
    return {request, now, std::move(*game), seat};
}

void GameRoutes::spend_new_game(const std::string& address, Time now) {
    if (!new_games_.take(address, now)) {
        throw Refusal(429, "this address has started too many games; wait a little");
    }
}

http::Response GameRoutes::create(const http::Request& request, Time now) {
    const Json body = body_of(request);
    const std::string name = core::read_text(core::field(body, "game", the_body()), core::quoted_key("game"));
    const HostedGame game = new_game(games_->unused_code(), by_the_rules([&name] { return kind_named(name); }),
                                     core::object_or_none(body, "setup"), core::flag_or(body, "aids", false));
    spend_new_game(request.address, now);
    games_->add(game, now);
    return json_response(201, Json{{"code", game.code}}.dump() + '\n');
}

std::variant<http::Response, Wait> GameRoutes::look(Visit& visit, const http::Target& target) const {
    const HostedGame& game = visit.game;
    const std::chrono::seconds wait(
        std::min(number_in(target, "wait").value_or(0), static_cast<std::uint64_t>(limits_.longest_wait.count())));
    const bool has_news = game.moves.size() > number_in(target, "after").value_or(game.moves.size()) ||
                          game.sheet.revision != number_in(target, "revision").value_or(game.sheet.revision);
    if (has_news || wait.count() == 0) {
        return json_response(200, games_->show(std::move(visit.game), visit.now));
    }
    return Wait{game.code, visit.now + wait};
}

http::Response GameRoutes::sit(Visit& visit) {
    constexpr std::size_t shortest_claim = 16;
    const Json body = body_of(visit.request);
    const std::string typed = core::read_text(core::field(body, "name", the_body()), core::quoted_key("name"));
    const std::string name = by_the_rules([&typed] { return core::required_name(typed); });
    const std::string picture = core::known_picture(core::text_or(body, "picture", ""));
    const std::string claim = core::text_or(body, "claim", fresh_claim());
    if (claim.size() < shortest_claim) {
        throw Refusal(400, fmt::format("\"claim\" needs at least {} random characters", shortest_claim));
    }
    Sitting::Seated seated;
    games_->change(visit.game, visit.now, [&](Sitting& sitting) { seated = sitting.sit(name, picture, claim); });
    games_->see(visit.game.code, seated.seat, visit.now);
    return json_response(201, Json{{"seat", seated.seat}, {"token", seated.token}}.dump() + '\n');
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
            sitting.answer_take_back(
                seat, core::read_flag(core::field(body, "agree", the_body()), core::quoted_key("agree")));
        } else if (deed == Kind::reaction) {
            const Json& name = core::field(body, "reaction", the_body());
            sitting.react(seat, by_the_rules([&name] {
                              return core::read_choice(name, core::quoted_key("reaction"), online::all_reactions);
                          }));
            if (!reactions_.take(fmt::format("{} {}", game.code, seat), visit.now)) {
                throw Refusal(429, "this seat has sent too many reactions; wait a little");
            }
        } else if (deed == Kind::hand_over) {
            const std::size_t other = required_count(body, "seat", game.sheet.seats.size() - 1);
            if (game.to_move && game.sheet.seats[seat].resigned) {
                throw Refusal(409, "you have resigned");
            }
            sitting.hand_to_computer(other, games_->is_away(game.code, other, visit.now));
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
        spend_new_game(visit.request.address, visit.now);
    });
    games_->add(std::move(next).value(), visit.now);
}

} // namespace server
