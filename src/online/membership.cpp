#include "online/membership.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace online {

const TakeBack* Membership::awaited_take_back() const {
    const bool is_awaited =
        sheet.take_back && ticket.seat && std::ranges::count(sheet.take_back->awaited, *ticket.seat) > 0;
    return is_awaited ? &*sheet.take_back : nullptr;
}

void check_fit(const Membership& membership, std::size_t seats, std::size_t moves) {
    if (membership.sheet.seats.size() != seats || membership.ticket.seat >= seats || membership.confirmed > moves) {
        throw core::InputError(tr("its seats or moves are not those of the game"));
    }
}

Membership read_membership(const core::Json& json) {
    return {.ticket = read_ticket(json),
            .sheet = read_sheet(json),
            .confirmed = static_cast<std::size_t>(core::count_or(json, "confirmed", 0, UINT32_MAX))};
}

core::Json membership_json(const Membership& membership) {
    core::Json json = sheet_json(membership.sheet);
    json.update(ticket_json(membership.ticket));
    json["confirmed"] = membership.confirmed;
    return json;
}

} // namespace online
