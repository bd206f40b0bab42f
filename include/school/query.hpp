#pragma once

#include "online/errand.hpp"

#include <variant>

namespace school {

using online::Seconds;

enum class Failure { unreachable, busy, not_a_server, no_class, wrong_token, name_taken, full, refused };

/// Whether asking again may help.
inline bool is_passing(Failure failure) {
    return failure == Failure::unreachable || failure == Failure::busy || failure == Failure::not_a_server;
}

/// One request about a class, which is given up after a second try.
class Query {
public:
    using Taker = std::function<void(const core::Json&)>;

    struct End {
        std::optional<Failure> failure;
    };

    /// `network` must outlive this. A ticket with no code asks for a new class. `rest` is such as "/marks".
    Query(core::Network& network, const online::Ticket& ticket, std::string_view rest, std::optional<std::string> body);

    /// None until it is over. A good answer goes to `take`, which throws core::InputError if it makes no sense.
    std::optional<End> advance(Seconds now, const Taker& take);

private:
    online::Errand errand_;
};

/// A class's code or link. Throws core::InputError.
online::Ticket read_class_link(std::string_view text);
/// With any token of the ticket's.
std::string class_link(const online::Ticket& ticket);

} // namespace school
