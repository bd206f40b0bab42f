#pragma once

#include "online/ticket.hpp"
#include "school/marks.hpp"

#include <optional>

namespace school {

inline constexpr std::size_t max_works = 100;

/// A pupil's place in a live class.
struct Enrolment {
    online::Ticket ticket; ///< With no token until the server has given one, or once the pupil has been removed.
    std::string claim{};   ///< Kept before it is sent, so that a lost answer loses no place.
    std::string name{};

    bool operator==(const Enrolment&) const = default;
};

/// One player's work on one assignment.
struct Work {
    std::string id; ///< Random, so that two exports of it are known for one.
    std::string line;
    Marks marks{};
    std::optional<Enrolment> enrolment{};

    bool operator==(const Work&) const = default;
};

/// A live class, as its teacher keeps it.
struct TaughtClass {
    online::Ticket ticket;
    std::string line;
    std::string date{}; ///< Of its start, as "2026-01-31".

    bool operator==(const TaughtClass&) const = default;
};

/// What a player's progress holds of the classroom, as a pupil and as a teacher.
struct Satchel {
    std::vector<Work> works{};          ///< The latest first.
    std::vector<TaughtClass> classes{}; ///< The latest first.
    std::string draft{};                ///< The line of the teacher's own assignment.
    std::string board{};                ///< The setup line of the projector's.

    /// These three give null if there is none.
    const Work* work(std::string_view id) const;
    const Work* work_in(const online::Ticket& live_class) const;
    const TaughtClass* taught(const online::Ticket& live_class) const;

    bool operator==(const Satchel&) const = default;
};

bool is_same_class(const online::Ticket& first, const online::Ticket& second);

/// Throws core::InputError.
Satchel read_satchel(const core::Json& json);
core::Json satchel_json(const Satchel& satchel);

} // namespace school
