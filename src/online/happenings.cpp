#include "online/happenings.hpp"

namespace online {

std::vector<Happening> happenings_between(const Sheet& before, const Sheet& after) {
    using Kind = Happening::Kind;
    std::vector<Happening> found;
    for (std::size_t seat = 0; seat < after.seats.size(); ++seat) {
        const Chair& was = before.seats.at(seat);
        const Chair& is = after.seats[seat];
        if (is.holder != was.holder && is.holder == Holder::person) {
            found.push_back({was.holder == Holder::nobody ? Kind::joined : Kind::came_back, seat});
        } else if (is.holder != was.holder && is.holder == Holder::computer) {
            found.push_back({Kind::handed_over, seat});
        }
        if (is.resigned && !was.resigned) {
            found.push_back({Kind::resigned, seat});
        }
    }
    if (after.take_backs > before.take_backs) {
        found.push_back({Kind::taken_back});
    }
    if (after.take_back && after.take_back != before.take_back) {
        found.push_back({after.take_back->declined ? Kind::declined : Kind::asked, after.take_back->seat});
    }
    for (const Remark& remark : after.remarks) {
        if (remark.number > before.revision) {
            found.push_back({Kind::reacted, remark.seat, remark.reaction});
        }
    }
    if (before.rematch.empty() && !after.rematch.empty()) {
        found.push_back({Kind::rematch});
    }
    return found;
}

} // namespace online
