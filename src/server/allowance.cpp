#include "server/allowance.hpp"

#include <algorithm>

namespace server {

void Allowance::spend(const std::string& asker, Time now, double cost) {
    const double before = left(asker, now);
    buckets_[asker] = {before - cost, now};
}

bool Allowance::take(const std::string& asker, Time now) {
    if (!has_any(asker, now)) {
        return false;
    }
    spend(asker, now);
    return true;
}

void Allowance::tidy(Time now) {
    std::erase_if(buckets_, [&](const auto& entry) { return left(entry.first, now) >= rate_.burst; });
}

double Allowance::left(const std::string& asker, Time now) const {
    const auto found = buckets_.find(asker);
    if (found == buckets_.end()) {
        return rate_.burst;
    }
    const double seconds = std::max(0.0, std::chrono::duration<double>(now - found->second.at).count());
    return std::min(rate_.burst, found->second.left + seconds * rate_.a_second);
}

} // namespace server
