#include "online/entry.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <random>

namespace online {

using core::Json;

void Entry::advance(Seconds now) {
    constexpr int most_tries = 2;
    if (failure_ || game_) {
        return;
    }
    if (!errand_) {
        errand_.emplace(*network_, call(), now);
    }
    if (const std::optional<core::Network::Answer> answer = errand_->advance(now)) {
        errand_.reset();
        try {
            const Json json = json_of(*answer);
            if (answer->status == 200 || answer->status == 201) {
                take(json);
            } else {
                failure_ = json.contains("error") ? failure_of(answer->status) : Failure::not_a_server;
            }
        } catch (const core::InputError&) {
            failure_ = Failure::not_a_server;
        }
    } else if (errand_->failures() >= most_tries) {
        const int status = errand_->setback();
        failure_ = status == 429 || status == 503 ? Failure::busy : Failure::unreachable;
        errand_.reset();
    }
}

Entry::Step Entry::step() const {
    if (plan_.new_game || plan_.is_rematch) {
        return plan_.new_game ? Step::create : Step::rematch;
    }
    if (plan_.guest) {
        return Step::sit;
    }
    return ticket().token.empty() || ticket().seat ? Step::fetch : Step::find_seat;
}

core::Network::Call Entry::call() const {
    switch (step()) {
    case Step::create: return {.url = api_url(ticket().server, "games"), .body = plan_.new_game};
    case Step::rematch: return game_call(ticket(), "/rematch", "{}");
    case Step::sit: {
        const Guest& guest = plan_.guest.value();
        return game_call(ticket(), "/seats",
                         Json{{"name", guest.name}, {"picture", guest.picture}, {"claim", guest.claim}}.dump());
    }
    case Step::find_seat: return game_call(ticket(), "/seat");
    case Step::fetch: break;
    }
    return game_call(ticket(), "");
}

void Entry::take(const Json& answer) {
    const auto value = [&answer](std::string_view key) -> const Json& {
        return core::field(answer, key, tr("what a fault is in", "the answer"));
    };
    const Step done = step();
    if (done == Step::create || done == Step::rematch) {
        plan_.ticket.code = read_code(value(done == Step::create ? "code" : "rematch"));
        plan_.new_game.reset();
        plan_.is_rematch = false;
    } else if (done == Step::fetch) {
        game_ = std::make_shared<const Json>(answer);
    } else {
        const std::uint64_t seat = core::read_count(value("seat"), core::quoted_key("seat"), max_seats - 1);
        plan_.ticket.token = done == Step::sit ? read_token(value("token")) : ticket().token;
        plan_.ticket.seat = static_cast<std::size_t>(seat);
        plan_.guest.reset();
    }
}

Entry::Failure Entry::failure_of(int status) const {
    if (status == 404) {
        return step() == Step::create ? Failure::not_a_server : Failure::unknown_code;
    }
    if (status == 401) {
        return Failure::wrong_key;
    }
    return status == 409 && step() == Step::sit ? Failure::full : Failure::refused;
}

std::string new_game_body(std::string_view game, const Json& setup, bool aids) {
    return Json{{"game", game}, {"setup", setup}, {"aids", aids}}.dump();
}

std::string fresh_claim() {
    std::random_device device;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", device(), device(), device(), device());
}

bool is_our_server(const core::Network::Answer& answer) {
    try {
        return answer.status == 200 && core::text_or(json_of(answer), "service", "") == "drnim-server";
    } catch (const core::InputError&) {
        return false;
    }
}

} // namespace online
