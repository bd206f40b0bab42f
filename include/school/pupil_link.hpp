#pragma once

#include "school/query.hpp"
#include "school/roll.hpp"

namespace school {

/// Sends a pupil's marks until the server has them, and looks for what the teacher has done.
class PupilLink {
public:
    /// `network` must outlive this.
    PupilLink(core::Network& network, online::Ticket ticket) : network_(&network), ticket_(std::move(ticket)) {}

    /// Unless it `is_watching`, it asks only while marks are unsent. True if anything below has changed.
    bool advance(Seconds now, const Marks& marks, bool is_watching);

    const online::Ticket& ticket() const { return ticket_; }
    /// As the server last gave them.
    const std::optional<Pupil>& pupil() const { return pupil_; }
    /// Of the last request. After one that is not passing, it asks no more.
    const std::optional<Failure>& failure() const { return failure_; }
    bool has_sent(const Marks& marks) const { return pupil_ && merged(pupil_->marks, marks) == pupil_->marks; }

private:
    core::Network* network_;
    online::Ticket ticket_;
    std::optional<Query> query_;
    std::optional<Pupil> pupil_;
    std::optional<Failure> failure_;
    Seconds answered_at_ = 0;
    bool has_asked_ = false;
};

} // namespace school
