#include "platform/first_frame.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "platform/blits.hpp"
#include "platform/raw_bytes.hpp"

#include <cstring>
#include <utility>

namespace platform {
namespace {

/// Enough for a title that fills a screen of 3840x2160.
constexpr std::size_t most_cached_bytes = std::size_t{64} << 20U;

std::uint64_t stamp_of(const std::vector<std::filesystem::path>& sources) {
    std::uint64_t stamp = 0;
    for (const std::filesystem::path& source : sources) {
        std::error_code ignored;
        const auto written = std::filesystem::last_write_time(source, ignored).time_since_epoch().count();
        stamp = Hash(stamp, static_cast<std::int64_t>(written), std::filesystem::file_size(source, ignored)).value();
    }
    return stamp;
}

// The file is a seal over the stamp and all that follows, and then each image after its key.
Bitmaps images_in(std::string_view file, std::uint64_t stamp) {
    if (file.size() < sizeof stamp) {
        return {};
    }
    if (const std::uint64_t seal = take_value<std::uint64_t>(file); seal != Hash(stamp, file).value()) {
        return {};
    }
    Bitmaps images;
    while (!file.empty()) {
        const std::uint64_t key = take_value<std::uint64_t>(file);
        images[key] = std::make_shared<const Bitmap>(Bitmap::read(file));
    }
    return images;
}

std::size_t bytes_in(const Bitmaps& images) {
    std::size_t bytes = 0;
    for (const auto& [key, bitmap] : images) {
        bytes += bitmap->bytes();
    }
    return bytes;
}

std::string file_of(const Bitmaps& images, std::uint64_t stamp) {
    constexpr std::size_t room_for_a_heading = 64;
    std::string file(sizeof stamp, '\0');
    file.reserve(bytes_in(images) + room_for_a_heading * images.size());
    for (const auto& [key, bitmap] : images) {
        append_value(file, key);
        bitmap->write(file);
    }
    const std::uint64_t seal = Hash(stamp, std::string_view(file).substr(sizeof stamp)).value();
    std::memcpy(file.data(), &seal, sizeof seal);
    return file;
}

} // namespace

FirstFrame::FirstFrame(const std::filesystem::path& folder, std::vector<std::filesystem::path> sources)
    : file_(folder.empty() ? folder : folder / "first-frame"),
      reading_(std::async(std::launch::async, [path = file_, files = std::move(sources)] {
          const std::uint64_t stamp = stamp_of(files);
          try {
              return Reading{stamp, images_in(core::read_file(path, most_cached_bytes), stamp)};
          } catch (const core::FileError&) {
              return Reading{stamp};
          }
      })) {}

Bitmaps FirstFrame::take() {
    if (!reading_.valid()) {
        return {};
    }
    Reading reading = reading_.get();
    stamp_ = reading.stamp;
    for (const auto& [key, bitmap] : reading.images) {
        keys_on_disk_.insert(key);
    }
    return std::move(reading.images);
}

void FirstFrame::keep(Bitmaps images) {
    Bitmaps fresh = images;
    std::erase_if(fresh, [this](const auto& entry) { return keys_on_disk_.contains(entry.first); });
    const std::size_t bytes = bytes_in(images);
    if (file_.empty() || images.empty() || bytes > most_cached_bytes || bytes_in(fresh) < bytes / 20) {
        return;
    }
    writing_ = std::async(std::launch::async, [path = file_, stamp = stamp_, kept = std::move(images)]() mutable {
        // What this throws stays in the future, which nobody asks.
        core::write_file(path, file_of(std::exchange(kept, {}), stamp));
    });
}

} // namespace platform
