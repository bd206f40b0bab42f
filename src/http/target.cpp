#include "http/target.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace http {

Target parse_target(std::string_view target) {
    // A proxy may send the whole address.
    if (target.starts_with("http://") || target.starts_with("https://")) {
        const std::size_t path = target.find('/', target.find("//") + 2);
        target = path == std::string_view::npos ? "/" : target.substr(path);
    }
    Target parsed;
    const std::size_t mark = std::min(target.find('?'), target.size());
    if (!target.starts_with('/')) {
        return parsed;
    }
    for (const std::string_view part : core::split(target.substr(1, mark - 1), '/')) {
        parsed.path.push_back(core::percent_decoded(part));
    }
    parsed.raw_query = target.substr(mark);
    for (const std::string_view pair : core::split(target.substr(std::min(mark + 1, target.size())), '&')) {
        if (const std::size_t sign = pair.find('='); sign != std::string_view::npos) {
            parsed.query[core::percent_decoded(pair.substr(0, sign))] = core::percent_decoded(pair.substr(sign + 1));
        }
    }
    return parsed;
}

} // namespace http
