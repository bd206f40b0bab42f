#include "online/link.hpp"

#include "core/error.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace online {
namespace {

/// Under the half minute after which many proxies give up.
constexpr int wait_seconds = 25;
constexpr Seconds slow_answer = 3;
constexpr Seconds pause_after_news = 0.05;
constexpr Seconds pause_after_nothing = 1;
/// Each wrong code counts against the whole address.
constexpr Seconds pause_after_refusal = 30;

} // namespace

void Link::post(Deed deed) {
    // A heap of stale reactions would be no use to anyone.
    if (deed.kind == Deed::Kind::reaction) {
        std::erase_if(deeds_, [](const Deed& other) { return other.kind == Deed::Kind::reaction; });
    }
    deeds_.push_back(std::move(deed));
}

void Link::advance(Seconds now, const Keeper& keeper) {
    listen(now, keeper);
    send(now, keeper);
    // One failure is mended before anyone could read of it.
    const bool is_lost = failed_looks_ > 1 || (sending_ && now > sending_->since + slow_answer);
    health_ = is_lost && verdict_ == Health::fine ? Health::lost : verdict_;
}

void Link::revive() {
    listening_.reset();
    revision_.reset();
    next_look_ = 0;
    if (sending_) {
        sending_->errand.hurry();
    }
}

bool Link::is_posting(Deed::Kind kind) const {
    return (sending_ && sending_->deed.kind == kind) || std::ranges::count(deeds_, kind, &Deed::kind) > 0;
}

void Link::listen(Seconds now, const Keeper& keeper) {
    if (!listening_ && now >= next_look_) {
        const std::string query = revision_ ? fmt::format("?revision={}&wait={}", *revision_, wait_seconds) : "";
        listening_.emplace(*network_, game_call(ticket_, query), now,
                           Errand::usual_patience + (revision_ ? wait_seconds : 0));
        is_overtaken_ = false;
        asked_at_ = now;
    }
    const std::optional<core::Network::Answer> answer = listening_ ? listening_->advance(now) : std::nullopt;
    if (!answer && (!listening_ || listening_->failures() == 0)) {
        return;
    }
    listening_.reset();
    has_tried_ = true;
    const std::optional<std::uint64_t> known = std::exchange(revision_, std::nullopt);
    if (!answer) {
        next_look_ = now + pause_after(++failed_looks_);
    } else if (answer->status == 404 || answer->status == 401) {
        verdict_ = Health::gone;
        next_look_ = now + pause_after_refusal;
    } else if (deliver(*answer, !is_overtaken_, keeper)) {
        if (std::exchange(failed_looks_, 0) > 0 && sending_) {
            sending_->errand.hurry();
        }
        next_look_ = asked_at_ + (revision_ == known && !is_overtaken_ ? pause_after_nothing : pause_after_news);
    } else {
        next_look_ = now + pause_after(++failed_looks_);
    }
}

void Link::send(Seconds now, const Keeper& keeper) {
    if (!sending_ && now >= next_send_) {
        std::optional<Deed> deed = keeper.unsent();
        if (!deed && !deeds_.empty()) {
            deed = std::move(deeds_.front());
            deeds_.pop_front();
        }
        if (deed) {
            const std::string path = fmt::format("/{}", key_of(deed->kind));
            sending_ = {*deed, {*network_, game_call(ticket_, path, deed->body), now}, now};
        }
    }
    const std::optional<core::Network::Answer> answer = sending_ ? sending_->errand.advance(now) : std::nullopt;
    if (!answer) {
        // Too many reactions are no lost link, and must not hold up a move.
        if (sending_ && sending_->deed.kind == Deed::Kind::reaction && sending_->errand.failures() > 0) {
            sending_.reset();
        }
        return;
    }
    const Deed deed = std::exchange(sending_, std::nullopt)->deed;
    is_overtaken_ = true;
    if (answer->status == 409 || answer->status == 422) {
        keeper.refused(deed);
        revive();
    } else if (answer->status == 404 || answer->status == 401) {
        verdict_ = Health::gone;
        next_send_ = now + pause_after_refusal;
    } else if (!deliver(*answer, false, keeper)) {
        // A portal's page, say, has come in the server's place.
        if (deed.kind != Deed::Kind::moves) {
            deeds_.push_front(deed);
        }
        next_send_ = now + slow_answer;
    } else if (const std::optional<Deed> left = keeper.unsent(); left && left->body == deed.body) {
        next_send_ = now + slow_answer;
    }
}

bool Link::deliver(const core::Network::Answer& answer, bool is_latest, const Keeper& keeper) {
    verdict_ = Health::garbled;
    if (answer.status != 200) {
        return false;
    }
    try {
        revision_ = keeper.take(json_of(answer), is_latest);
    } catch (const core::InputError&) {
        return false;
    }
    verdict_ = Health::fine;
    return true;
}

} // namespace online
