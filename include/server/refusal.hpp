#pragma once

#include "core/error.hpp"

#include <stdexcept>
#include <string>

namespace server {

/// A request is not carried out, and nothing has changed. A plain core::InputError counts as 400.
class Refusal : public std::runtime_error {
public:
    Refusal(int status, const std::string& cause) : std::runtime_error(cause), status_(status) {}

    int status() const { return status_; }

private:
    int status_;
};

/// What `work` finds wrong is well formed, but against the rules.
template <typename Work>
auto by_the_rules(const Work& work) {
    try {
        return work();
    } catch (const core::InputError& error) {
        throw Refusal(422, error.what());
    }
}

} // namespace server
