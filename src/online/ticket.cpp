#include "online/ticket.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "core/text.hpp"
#include "online/code.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace online {
namespace {

using core::Json;

constexpr std::string_view scheme_mark = "://";
constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::string_view host_letters = "abcdefghijklmnopqrstuvwxyz0123456789.-_:[]";

bool is_made_of(std::string_view text, std::string_view letters) {
    return text.find_first_not_of(letters) == std::string_view::npos;
}

std::string_view host_of(std::string_view address) {
    return address.substr(0, address.find('/'));
}

bool is_local(std::string_view host) {
    return host.find(':') != std::string_view::npos || host.find('.') == std::string_view::npos ||
           host.ends_with(".local") || is_made_of(host, "0123456789.");
}

std::string_view without_last_slashes(std::string_view path) {
    return path.substr(0, path.find_last_not_of('/') + 1);
}

/// Drops what leads from the server to one of its pages.
std::string_view without_page(std::string_view path) {
    const auto drop = [&path](std::string_view ending) {
        const bool is_there = path.ends_with(ending);
        path = without_last_slashes(path.substr(0, path.size() - (is_there ? ending.size() : 0)));
        return is_there;
    };
    drop("/index.html");
    if (!drop("/drnim")) {
        drop("/swamp");
    }
    return path;
}

std::string checked_code(std::string_view typed) {
    const std::optional<std::string> code = code_in(typed);
    if (!code) {
        throw core::InputError(trn("a code has {count} letter or number, such as K7M 2XP 49C",
                                   "a code has {count} letters and numbers, such as K7M 2XP 49C", code_length));
    }
    return *code;
}

std::string checked_token(std::string_view text) {
    std::string token = core::lower_case(text);
    if (token.size() != token_length || !is_made_of(token, hex_digits)) {
        throw core::InputError(tr("the key to the seat is cut short or mistyped"));
    }
    return token;
}

/// "CODE" or "CODE.TOKEN".
Ticket ticket_in(std::string_view text) {
    // A sentence may end with it.
    text = text.substr(0, text.find_last_not_of(" .,;!)>\"'") + 1);
    const std::size_t dot = text.find('.');
    return {.server = {},
            .code = checked_code(text.substr(0, dot)),
            .token = dot == std::string_view::npos ? "" : checked_token(text.substr(dot + 1))};
}

std::string whole_address(std::string_view typed, bool may_be_page) {
    const std::string plain = core::plain_text(typed.substr(0, max_invitation_bytes));
    std::string_view rest = core::trimmed(std::string_view(plain).substr(0, plain.find_first_of("?#")));
    std::string scheme;
    if (const std::size_t mark = rest.find(scheme_mark); mark != std::string_view::npos) {
        scheme = core::lower_case(rest.substr(0, mark));
        rest.remove_prefix(mark + scheme_mark.size());
    }
    const std::string host = core::lower_case(host_of(rest));
    std::string_view path = rest.substr(host_of(rest).size());
    path = may_be_page ? without_page(path) : without_last_slashes(path);
    const bool has_plain_path = is_made_of(core::lower_case(path), std::string(host_letters) + "/~%");
    if (scheme.empty()) {
        scheme = is_local(host) ? "http" : "https";
    }
    if (host.empty() || !is_made_of(host, host_letters) || !has_plain_path ||
        host.size() + path.size() > max_address_bytes || (scheme != "http" && scheme != "https")) {
        throw core::InputError(tr("a server's address looks like games.example.org or 192.168.1.7:8643"));
    }
    return fmt::format("{}{}{}{}", scheme, scheme_mark, host, path);
}

} // namespace

std::vector<std::string> server_addresses(std::string_view typed) {
    std::vector<std::string> addresses{whole_address(typed, true), whole_address(typed, false)};
    addresses.resize(addresses.front() == addresses.back() ? 1 : 2);
    return addresses;
}

bool is_loopback(std::string_view server) {
    const std::string_view host = host_of(short_address(server));
    const std::string_view name = host.substr(0, host.find(':'));
    return (name.starts_with("127.") && is_made_of(name, "0123456789.")) || name == "localhost" ||
           host.starts_with("[::1]");
}

std::string_view short_address(std::string_view server) {
    const std::size_t mark = server.find(scheme_mark);
    return mark == std::string_view::npos ? server : server.substr(mark + scheme_mark.size());
}

Ticket read_invitation(std::string_view text, std::string_view key) {
    if (text.size() > max_invitation_bytes) {
        throw core::InputError(tr("it is too long for a code or a link"));
    }
    const std::string plain = core::plain_text(text);
    const std::size_t place = plain.find(std::string(key) + '=');
    if (place == std::string::npos) {
        return ticket_in(plain);
    }
    const std::string_view value = std::string_view(plain).substr(place + key.size() + 1);
    Ticket ticket = ticket_in(core::percent_decoded(value.substr(0, value.find_first_of("& "))));
    const std::size_t start = plain.find_last_of(" (<\"'", place) + 1;
    ticket.server = whole_address(std::string_view(plain).substr(start, place - start), true);
    return ticket;
}

std::string invitation_link(std::string_view program, const Ticket& ticket, std::string_view key) {
    return fmt::format("{}/{}/#{}={}", ticket.server, program, key, ticket.code);
}

std::string seat_link(std::string_view program, const Ticket& ticket, std::string_view key) {
    return invitation_link(program, ticket, key) + (ticket.token.empty() ? "" : "." + ticket.token);
}

std::string read_code(const Json& value) {
    return checked_code(core::read_text(value, core::quoted_key("code")));
}

std::string read_token(const Json& value) {
    return checked_token(core::read_text(value, core::quoted_key("token")));
}

Ticket read_ticket(const Json& json) {
    const Phrase what = core::quoted_key("online");
    Ticket ticket{.server = whole_address(core::text_or(json, "server", ""), false),
                  .code = read_code(core::field(json, "code", what))};
    if (const Json* seat = core::find_field(json, "seat", what)) {
        ticket.seat = static_cast<std::size_t>(core::read_count(*seat, core::quoted_key("seat"), max_seats - 1));
        ticket.token = read_token(core::field(json, "token", what));
    }
    return ticket;
}

Json ticket_json(const Ticket& ticket) {
    Json json{{"server", ticket.server}, {"code", ticket.code}};
    if (ticket.seat) {
        json["seat"] = *ticket.seat;
        json["token"] = ticket.token;
    }
    return json;
}

} // namespace online
