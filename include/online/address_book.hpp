#pragma once

#include "core/ledger.hpp"

namespace online {

/// What a machine remembers of playing online, for both games and every player.
struct AddressBook {
    std::string server; ///< Empty until the player has named one, or followed an invitation.
    /// The last seat that was asked for, so that it is not lost with its answer: whose, and in which game.
    std::string claimed;
    std::string claim;
};

core::Ledger<AddressBook> open_address_book(core::Store& store, std::string_view folder);

} // namespace online
