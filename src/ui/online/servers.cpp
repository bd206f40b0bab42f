#include "ui/online/servers.hpp"

#include "table/programs.hpp"

#include <fmt/format.h>

namespace ui {
namespace {

core::Ledger<online::AddressBook> address_book(Application& app) {
    return online::open_address_book(app.store, table::shared_folder);
}

std::string claim_key(const Application& app, const online::Ticket& ticket) {
    return fmt::format("{} {} {}", app.players.current().id, ticket.server, ticket.code);
}

} // namespace

std::string known_server(Application& app) {
    if (app.server.empty()) {
        app.server = address_book(app).get().server;
    }
    WebPage* page = app.context.devices.page;
    return app.server.empty() && page != nullptr ? page->site() : app.server;
}

online::Ticket on_own_site(const Application& app, online::Ticket ticket) {
    if (WebPage* page = app.context.devices.page; page != nullptr && ticket.server.empty() && !app.launch().server) {
        ticket.server = page->site();
    }
    return ticket;
}

void remember_server(Application& app, const std::string& server) {
    app.server = server;
    address_book(app).change([server](online::AddressBook& book) { book.server = server; });
}

std::string usual_nickname(const Application& app) {
    const std::string& nickname = app.context.settings().nickname;
    return nickname.empty() ? app.players.current().name : nickname;
}

bool has_claimed(Application& app, const online::Ticket& ticket) {
    return address_book(app).get().claimed == claim_key(app, ticket);
}

online::Guest guest_for(Application& app, const online::Ticket& ticket, online::Guest guest, bool is_second) {
    app.context.preferences.change([&guest](Settings& settings) { settings.nickname = guest.name; });
    core::Ledger<online::AddressBook> book = address_book(app);
    if (const std::string key = claim_key(app, ticket); is_second || book.get().claimed != key) {
        book.change([key, claim = online::fresh_claim()](online::AddressBook& changed) {
            changed.claimed = key;
            changed.claim = claim;
        });
    }
    guest.claim = book.get().claim;
    return guest;
}

} // namespace ui
