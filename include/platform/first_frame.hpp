#pragma once

#include "platform/bitmap.hpp"

#include <filesystem>
#include <future>
#include <set>

namespace platform {

/// Keeps the first frame's images on disk, since the next start will most likely want the same.
/// It is only a cache: a file that is missing, stale, damaged or cannot be written is passed over in silence.
class FirstFrame {
public:
    /// Begins to read its file in the background; an empty `folder` keeps nothing. The images are stale once any of the
    /// files that they are made from, `sources`, has changed.
    FirstFrame(const std::filesystem::path& folder, std::vector<std::filesystem::path> sources);

    /// Waits for the reading. Only the first call gets them.
    Bitmaps take();
    /// Writes in the background, unless the file has nearly all of these.
    void keep(Bitmaps images);

private:
    struct Reading {
        std::uint64_t stamp = 0;
        Bitmaps images;
    };

    std::filesystem::path file_;
    std::future<Reading> reading_;
    std::uint64_t stamp_ = 0;
    std::set<std::uint64_t> keys_on_disk_;
    std::future<void> writing_;
};

} // namespace platform
