#include "online/address_book.hpp"

#include "core/fields.hpp"
#include "online/ticket.hpp"

#include <nlohmann/json.hpp>

namespace online {
namespace {

AddressBook read_book(const core::Json& json) {
    const std::string server = core::text_or(json, "server", "");
    return {.server = server.empty() ? "" : server_addresses(server).back(),
            .claimed = core::text_or(json, "claimed", ""),
            .claim = core::text_or(json, "claim", "")};
}

void write_book(const AddressBook& book, core::Json& json) {
    json["server"] = book.server;
    json["claimed"] = book.claimed;
    json["claim"] = book.claim;
}

} // namespace

core::Ledger<AddressBook> open_address_book(core::Store& store, std::string_view folder) {
    return {store, {std::string(folder) + "/online"}, {read_book, write_book}};
}

} // namespace online
