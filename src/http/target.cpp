#include "http/target.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace http {
namespace {

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

} // namespace

Target parse_target(std::string_view target) {
    Target parsed;
    const std::size_t mark = std::min(target.find('?'), target.size());
    if (!target.starts_with('/')) {
        return parsed;
    }
    for (const std::string_view part : split(target.substr(1, mark - 1), '/')) {
        parsed.path.push_back(core::percent_decoded(part));
    }
    for (const std::string_view pair : split(target.substr(std::min(mark + 1, target.size())), '&')) {
        if (const std::size_t sign = pair.find('='); sign != std::string_view::npos) {
            parsed.query[core::percent_decoded(pair.substr(0, sign))] = core::percent_decoded(pair.substr(sign + 1));
        }
    }
    return parsed;
}

} // namespace http
