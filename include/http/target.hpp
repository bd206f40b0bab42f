#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace http {

/// A request's target, decoded.
struct Target {
    std::vector<std::string> path; ///< "/a/b/" is "a", "b" and "".
    std::map<std::string, std::string> query;
};

Target parse_target(std::string_view target);

} // namespace http
