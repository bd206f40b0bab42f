#pragma once

#include "online/address_book.hpp"
#include "online/entry.hpp"
#include "ui/application.hpp"

namespace ui {

/// The one that the launch names, or else the one that was used before, or else the page's own. It may be empty.
std::string known_server(Application& app);
/// A link that has opened a page is for the server that the page came from.
online::Ticket on_own_site(const Application& app, online::Ticket ticket);
void remember_server(Application& app, const std::string& server);

/// The player's nickname, or else their name.
std::string usual_nickname(const Application& app);
/// Whether the last seat that this player asked for was in that game.
bool has_claimed(Application& app, const online::Ticket& ticket);
/// Remembers the nickname, and adds a claim, which is stored before it is sent. With `is_second` it is a new one.
online::Guest guest_for(Application& app, const online::Ticket& ticket, online::Guest guest, bool is_second);

} // namespace ui
