#include "cli/game_flags.hpp"

#include "cli/values.hpp"
#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

namespace cli {
namespace {

constexpr core::WindowSize smallest_window{800, 450};
constexpr core::WindowSize largest_window{7680, 4320};

core::WindowSize size_of(const std::string& text) {
    const std::string lower = core::lower_case(text);
    const std::size_t cross = lower.find('x');
    if (cross == std::string::npos) {
        throw core::InputError(fmt::format("--size {} is not WxH, such as 1280x720", core::in_quotes(text)));
    }
    const std::uint64_t width = core::parse_number(core::trimmed(lower.substr(0, cross)), "--size: the width");
    const std::uint64_t height = core::parse_number(core::trimmed(lower.substr(cross + 1)), "--size: the height");
    if (width < smallest_window.width || height < smallest_window.height || width > largest_window.width ||
        height > largest_window.height) {
        throw core::InputError(fmt::format("--size {}x{} is not between {}x{} and {}x{}", width, height,
                                           smallest_window.width, smallest_window.height, largest_window.width,
                                           largest_window.height));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

} // namespace

core::Launch read_launch(const Flags& flags) {
    core::Launch launch{.resume = flags.has(continue_flag.name),
                        .fullscreen = flags.has(fullscreen_flag.name),
                        .mute = flags.has(mute_flag.name)};
    if (const std::optional<std::string> size = flags.value(size_flag.name)) {
        launch.size = size_of(*size);
    }
    launch.seed = number_of(flags, seed_flag.name);
    return launch;
}

void refuse_window_flags(const Flags& flags) {
    refuse_with(flags, flags.command, {continue_flag.name, size_flag.name, fullscreen_flag.name, mute_flag.name});
}

} // namespace cli
