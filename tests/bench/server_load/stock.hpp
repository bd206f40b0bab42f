#pragma once

#include "recordings.hpp"

#include <filesystem>

namespace load {

struct StoredGame {
    std::string code;
    const Recording* recording = nullptr;
    std::size_t ply = 0;
};

/// Makes a server's data folder, full of games under way. They come back in no order, so that any run of them is
/// scattered over the file.
std::vector<StoredGame> stock(const std::filesystem::path& folder, const std::vector<Recording>& recordings,
                              std::size_t count);

} // namespace load
