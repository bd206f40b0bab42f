#pragma once

#include "http/message.hpp"
#include "http/target.hpp"

#include <filesystem>
#include <map>

namespace http {

/// A folder's files, read once, so that no request ever names a path on disk.
class Site {
public:
    static constexpr std::size_t most_bytes = std::size_t{100} << 20U;

    Site() = default;
    /// Leaves out links and hidden files. Throws core::FileError, also past `most_bytes`.
    explicit Site(const std::filesystem::path& folder);

    Response answer(const Target& target) const;

private:
    std::map<std::string, Response> pages_;
};

} // namespace http
