#include "swamp_game/board/thinker.hpp"

namespace swamp_game {

void Thinker::start(const swamp::Match& match, swamp::Strength level, swamp::Effort effort) {
    cancel();
    cancelled_ = false;
    effort.cancel = &cancelled_;
    waits_ = effort.work.has_value();
    const std::uint64_t seed = match.setup().seed * 7919 + match.moves().size();
    answer_ = std::async(std::launch::async, [=] { return swamp::plan(match, level, effort, seed); });
}

void Thinker::cancel() {
    cancelled_ = true;
    // A future of std::async joins its thread as it goes.
    answer_ = {};
}

std::optional<std::vector<swamp::Move>> Thinker::take() {
    if (!is_busy() || (!waits_ && answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)) {
        return std::nullopt;
    }
    return answer_.get();
}

} // namespace swamp_game
