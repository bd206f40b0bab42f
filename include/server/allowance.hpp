#pragma once

#include "server/limits.hpp"

#include <string>
#include <unordered_map>

namespace server {

/// A rate limit for each of many askers: a bucket that fills steadily.
class Allowance {
public:
    explicit Allowance(Rate rate) : rate_(rate) {}

    bool has_any(const std::string& asker, Time now) const { return left(asker, now) >= 1; }
    /// It may leave a debt.
    void spend(const std::string& asker, Time now, double cost = 1);
    /// False, at no cost, if there is none to take.
    bool take(const std::string& asker, Time now);
    /// Forgets whoever has a full bucket again.
    void tidy(Time now);

private:
    struct Bucket {
        double left = 0;
        Time at;
    };

    double left(const std::string& asker, Time now) const;

    Rate rate_;
    std::unordered_map<std::string, Bucket> buckets_;
};

} // namespace server
