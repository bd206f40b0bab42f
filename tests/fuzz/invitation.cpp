#include "fuzz.hpp"
#include "online/code.hpp"
#include "online/sheet.hpp"
#include "online/ticket.hpp"

#include <nlohmann/json.hpp>

namespace {

void check_invitation(const online::Ticket& ticket) {
    require(online::code_in(ticket.code) == ticket.code);
    if (!ticket.server.empty()) {
        const auto again = accepted([&] { return online::read_invitation(online::seat_link("swamp", ticket)); });
        require(again == ticket);
    }
}

void check_address(const std::string& address) {
    require(address.starts_with("http://") || address.starts_with("https://"));
    require(address.find_first_of(" @?#\r\n") == std::string::npos && !address.ends_with('/'));
}

} // namespace

// What is accepted is read the same once it has been written out again.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view text(data, size);
    if (const auto code = online::code_in(text)) {
        require(online::code_in(online::spaced(*code)) == code);
    }
    if (const auto ticket = accepted([&] { return online::read_invitation(text); })) {
        check_invitation(*ticket);
    }
    if (const auto addresses = accepted([&] { return online::server_addresses(text); })) {
        require(!addresses->empty());
        for (const std::string& address : *addresses) {
            check_address(address);
        }
    }
    if (const auto json = accepted([&] { return core::parse_json(text); })) {
        if (const auto sheet = accepted([&] { return online::read_sheet(*json); })) {
            require(online::read_sheet(online::sheet_json(*sheet)) == *sheet);
        }
        if (const auto ticket = accepted([&] { return online::read_ticket(*json); })) {
            require(online::read_ticket(online::ticket_json(*ticket)) == *ticket);
        }
    }
    return 0;
}
