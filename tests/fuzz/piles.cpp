#include "nim/notation.hpp"

#include "fuzz.hpp"

#include <algorithm>

namespace {

/// Each run of digits, without its leading zeros.
std::vector<std::string> numbers_in(std::string_view text) {
    std::vector<std::string> numbers;
    constexpr std::string_view digits = "0123456789";
    while (text.find_first_of(digits) != std::string_view::npos) {
        text.remove_prefix(text.find_first_of(digits));
        const std::string_view run = text.substr(0, text.find_first_not_of(digits));
        numbers.emplace_back(run.substr(std::min(run.find_first_not_of('0'), run.size() - 1)));
        text.remove_prefix(run.size());
    }
    return numbers;
}

} // namespace

// Piles that are accepted are the numbers that were written: none lost, joined or wrapped.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view text(data, size);
    const auto piles = accepted([&] { return nim::read_piles(text).piles; });
    // Invisible marks between digits do join them.
    if (piles && std::all_of(text.begin(), text.end(), [](char byte) { return (byte & 0x80) == 0; })) {
        std::vector<std::string> read;
        for (const nim::Count pile : *piles) {
            read.push_back(std::to_string(pile));
        }
        require(read == numbers_in(text));
    }
    return 0;
}
