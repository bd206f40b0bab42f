#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

// Every expected value in this folder was recorded from the release that first had it: 1.0.0 for most, and 2.0.0 for
// the newer ones, such as patients, daily sets and worksheets. Programs, saved games and shared seeds rely on them, so
// a failure here is a broken promise, not a value to record again.

/// Sums up more results than could be listed: 64-bit FNV-1a over their text.
class Digest {
public:
    void add(std::string_view text) {
        for (const char byte : text) {
            mix(static_cast<unsigned char>(byte));
        }
        mix('\n');
    }

    std::string hex() const { return fmt::format("{:016x}", hash_); }

private:
    void mix(unsigned char byte) { hash_ = (hash_ ^ byte) * 0x100000001B3U; }

    std::uint64_t hash_ = 0xCBF29CE484222325U;
};

inline std::string digest_of(std::string_view text) {
    Digest digest;
    digest.add(text);
    return digest.hex();
}
