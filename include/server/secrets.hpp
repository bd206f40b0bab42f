#pragma once

#include "core/json.hpp"

#include <string>
#include <string_view>

namespace server {

/// What is stored in a token's place. Both are empty for a seat that has none.
struct Lock {
    std::string salt;
    std::string hash;

    bool opens_with(std::string_view token) const;
    /// The token that a claim gives, which opens the lock only if it is the claim that made it.
    std::string token_for(std::string_view claim) const;
};

/// A claim lets whoever made it ask again, if the answer with their token is lost. It is never stored.
std::string fresh_claim();
Lock fresh_lock(std::string_view claim);
std::string fresh_code();

core::Json lock_json(const Lock& lock);
Lock read_lock(const core::Json& json);

} // namespace server
