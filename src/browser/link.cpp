#include "browser/link.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <array>

namespace browser {
namespace {

bool is_tracker(std::string_view key) {
    constexpr std::array<std::string_view, 14> keys{"fbclid",  "gclid",  "dclid",    "gbraid", "wbraid",
                                                    "msclkid", "igshid", "igsh",     "si",     "ref",
                                                    "source",  "usp",    "authuser", "ttclid"};
    return key.starts_with("utm_") || key.starts_with("mc_") || key.starts_with('_') ||
           std::ranges::count(keys, key) > 0;
}

} // namespace

std::vector<std::string> arguments_of(const Query& query) {
    std::vector<std::string> arguments;
    for (const auto& [typed, value] : query) {
        const std::string key = core::lower_case(typed.substr(std::min(typed.find_first_not_of('-'), typed.size())));
        if (!key.empty() && !is_tracker(key)) {
            arguments.push_back("--" + key + (value.empty() ? "" : "=" + value));
        }
    }
    return arguments;
}

std::string about_link(std::string complaint) {
    complaint.erase(0, complaint.find(' ') + 1);
    complaint.resize(std::min({complaint.find('\n'), complaint.find("; see "), complaint.size()}));
    // Those that start a flag's name, and not any within the player's own words.
    for (std::size_t dashes = complaint.find("--"); dashes != std::string::npos;
         dashes = complaint.find("--", dashes)) {
        if (dashes == 0 || complaint[dashes - 1] == ' ' || complaint[dashes - 1] == '"') {
            complaint.erase(dashes, 2);
        } else {
            dashes += 2;
        }
    }
    return complaint;
}

} // namespace browser
