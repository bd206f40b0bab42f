#include "platform/first_frame.hpp"

#include "canvases.hpp"
#include "core/files.hpp"
#include "platform/art.hpp"
#include "support/catch.hpp"
#include "support/temp_folder.hpp"

namespace {

struct Cache {
    Cache() {
        core::write_file(source, "<svg/>");
        platform::ArtLibrary art({"assets", "nim"});
        images[7] = std::make_shared<const platform::Bitmap>(*art.render({{0, 0, 90, 90}, "icon"}, "").surface,
                                                             SDL_Point{3, -4});
        images[8] = std::make_shared<const platform::Bitmap>();
        start();
    }

    /// What a start finds.
    platform::Bitmaps start() const {
        platform::FirstFrame first_frame(folder.path(), {source});
        platform::Bitmaps found = first_frame.take();
        first_frame.keep(images);
        return found;
    }

    TempFolder folder;
    std::filesystem::path source = folder.path() / "icon.svg";
    std::filesystem::path file = folder.path() / "first-frame";
    platform::Bitmaps images;
};

} // namespace

TEST_CASE("The next start finds the first frame's images, and does not write them again") {
    const Cache cache;
    const auto long_ago = std::filesystem::last_write_time(cache.file) - std::chrono::hours(1);
    std::filesystem::last_write_time(cache.file, long_ago);
    const platform::Bitmaps found = cache.start();
    REQUIRE(found.size() == 2);
    CHECK(SDL_RectEquals(&found.at(7)->area(), &cache.images.at(7)->area()) == SDL_TRUE);
    CHECK(std::ranges::equal(bytes_of(*found.at(7)->unpacked()), bytes_of(*cache.images.at(7)->unpacked())));
    CHECK(std::filesystem::last_write_time(cache.file) == long_ago);
}

TEST_CASE("Images are stale once a source has changed") {
    const Cache cache;
    core::write_file(cache.source, "<svg></svg>");
    CHECK(cache.start().empty());
    CHECK(cache.start().size() == 2);
}

TEST_CASE("A damaged file of images is passed over and replaced") {
    const Cache cache;
    std::string bytes = core::read_file(cache.file);
    const std::size_t place = GENERATE(0U, 5U, 8U, 20U, 35U, 5000U);
    if (GENERATE(false, true)) {
        bytes.resize(place);
    } else {
        bytes[place] = static_cast<char>(~bytes[place]);
    }
    core::write_file(cache.file, bytes);
    CHECK(cache.start().empty());
    CHECK(cache.start().size() == 2);
}

TEST_CASE("Images that cannot be kept are no error") {
    const Cache cache;
    std::filesystem::remove(cache.file);
    std::filesystem::create_directories(cache.file / "in the way");
    CHECK(cache.start().empty());
    CHECK(cache.start().empty());
}
