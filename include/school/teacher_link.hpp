#pragma once

#include "school/assignment.hpp"
#include "school/query.hpp"
#include "school/roll.hpp"

#include <deque>

namespace school {

/// A live class, as its teacher is shown it.
struct Roll {
    std::string line;
    std::vector<Pupil> pupils; ///< By name.
    std::uint64_t rounds = 0;  ///< How often pupils have been paired.

    bool operator==(const Roll&) const = default;
};

/// Keeps the teacher's roll up to date, and sends the teacher's deeds in order.
class TeacherLink {
public:
    /// `network` must outlive this.
    TeacherLink(core::Network& network, online::Ticket ticket) : network_(&network), ticket_(std::move(ticket)) {}

    void advance(Seconds now);

    void rename(std::uint64_t pupil, const std::string& name);
    void remove(std::uint64_t pupil);
    void pair(const std::vector<Pair>& pairs, const nim::Setup& setup, bool has_aids);
    void delete_class();

    const online::Ticket& ticket() const { return ticket_; }
    const std::optional<Roll>& roll() const { return roll_; }
    /// Of the last look.
    const std::optional<Failure>& failure() const { return failure_; }
    bool is_deleted() const { return is_deleted_; }
    /// Why a deed was not done, once. It is not tried again.
    std::optional<Failure> take_refusal() { return std::exchange(refusal_, std::nullopt); }

private:
    struct Deed {
        std::string_view rest;
        std::string body;
    };

    void take(const core::Json& answer);

    core::Network* network_;
    online::Ticket ticket_;
    std::deque<Deed> deeds_;
    std::optional<Deed> doing_;
    std::optional<Query> query_;
    std::optional<Roll> roll_;
    std::optional<Failure> failure_;
    std::optional<Failure> refusal_;
    Seconds next_look_ = 0;
    bool is_deleted_ = false;
};

} // namespace school
