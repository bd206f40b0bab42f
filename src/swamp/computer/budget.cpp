#include "swamp/computer/budget.hpp"

#include <algorithm>
#include <future>
#include <thread>

namespace swamp::computer {
namespace {

constexpr std::chrono::milliseconds longest_time = std::chrono::hours(24 * 365);

} // namespace

Budget::Budget(const Effort& effort) : effort_(effort) {
    effort_.threads = effort.threads > 0 ? effort.threads : std::max(std::thread::hardware_concurrency(), 1U);
    effort_.time = std::clamp(effort.time, std::chrono::milliseconds(0), longest_time);
}

Deadline Budget::deadline(int percent) const {
    if (effort_.work) {
        return {.effort = &effort_};
    }
    return {.effort = &effort_, .time = start_ + std::chrono::microseconds(effort_.time) * percent / 100};
}

std::uint64_t Budget::expected_trials() const {
    return effort_.work.value_or(static_cast<std::uint64_t>(effort_.time.count()) * trials_per_second_ / 1000 *
                                 effort_.threads);
}

std::uint64_t Budget::spend_until(int percent, std::uint64_t most, const std::function<void(std::uint64_t)>& trial) {
    if (effort_.work) {
        const auto share = static_cast<std::uint64_t>(percent);
        const std::uint64_t limit = *effort_.work / 100 * share + *effort_.work % 100 * share / 100;
        most = std::min(most, limit - std::min(limit, spent_));
    }
    const Deadline end = deadline(percent);
    std::atomic<std::uint64_t> next = 0;
    const auto run = [&] {
        while (!end.has_passed()) {
            const std::uint64_t number = next++;
            if (number >= most) {
                return;
            }
            trial(number);
        }
    };

    std::vector<std::future<void>> helpers;
    for (std::uint64_t thread = 1; thread < std::min<std::uint64_t>(effort_.threads, most) && !end.has_passed();
         ++thread) {
        // With either policy allowed, a system that is out of threads gives a slower answer, not an error.
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, run));
    }
    run();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
    const std::uint64_t ran = std::min(next.load(), most);
    spent_ += ran;
    return ran;
}

} // namespace swamp::computer
