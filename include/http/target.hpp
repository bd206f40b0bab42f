#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace http {

/// A request's target, decoded.
struct Target {
    std::vector<std::string> path; ///< "/a/b/" is "a", "b" and "". Empty if the target is no path.
    std::map<std::string, std::string> query;
    std::string raw_query; ///< As it was sent, with its "?".
};

Target parse_target(std::string_view target);

} // namespace http
