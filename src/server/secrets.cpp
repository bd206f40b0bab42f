#include "server/secrets.hpp"

#include "online/code.hpp"
#include "online/ticket.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>
#include <sodium.h>

#include <array>
#include <stdexcept>

namespace server {
namespace {

using Secret = std::array<unsigned char, online::token_length / 2>;

void start_sodium() {
    static const bool is_ready = sodium_init() >= 0;
    if (!is_ready) {
        throw std::runtime_error("the system has no secure random source");
    }
}

std::string hex_of(const Secret& secret) {
    return fmt::format("{:02x}", fmt::join(secret, ""));
}

std::string hash_of(std::string_view text) {
    start_sodium();
    Secret hash{};
    crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(text.data()), text.size(),
                       nullptr, 0);
    return hex_of(hash);
}

std::string random_hex() {
    start_sodium();
    Secret secret{};
    randombytes_buf(secret.data(), secret.size());
    return hex_of(secret);
}

} // namespace

bool Lock::opens_with(std::string_view token) const {
    return hash.size() == online::token_length && sodium_memcmp(hash.data(), hash_of(token).data(), hash.size()) == 0;
}

std::string Lock::token_for(std::string_view claim) const {
    return hash_of(salt + std::string(claim));
}

std::string fresh_claim() {
    return random_hex();
}

Lock fresh_lock(std::string_view claim) {
    Lock lock{.salt = random_hex(), .hash = {}};
    lock.hash = hash_of(lock.token_for(claim));
    return lock;
}

core::Json lock_json(const Lock& lock) {
    return {{"salt", lock.salt}, {"hash", lock.hash}};
}

Lock read_lock(const core::Json& json) {
    return {.salt = json.at("salt"), .hash = json.at("hash")};
}

std::string fresh_code() {
    start_sodium();
    std::string code(online::code_length, ' ');
    for (char& letter : code) {
        letter = online::code_alphabet[randombytes_uniform(online::code_alphabet.size())];
    }
    return code;
}

} // namespace server
