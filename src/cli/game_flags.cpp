#include "cli/game_flags.hpp"

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "online/ticket.hpp"

#include <fmt/format.h>

namespace cli {
namespace {

constexpr const char* window_group = "The window";

constexpr core::WindowSize smallest_window{640, 360}; ///< Either way up.
constexpr core::WindowSize largest_window{7680, 4320};

core::WindowSize size_of(const std::string& text) {
    const std::string lower = core::lower_case(text);
    const std::size_t cross = lower.find('x');
    if (cross == std::string::npos) {
        throw core::InputError(verbatim(fmt::format("--size {} is not WxH, such as 1280x720", core::in_quotes(text))));
    }
    const std::uint64_t width =
        core::parse_number(core::trimmed(lower.substr(0, cross)), verbatim("--size: the width"));
    const std::uint64_t height =
        core::parse_number(core::trimmed(lower.substr(cross + 1)), verbatim("--size: the height"));
    if (std::max(width, height) < smallest_window.width || std::min(width, height) < smallest_window.height ||
        width > largest_window.width || height > largest_window.height) {
        throw core::InputError(verbatim(fmt::format("--size {0}x{1} is not between {2}x{3} (or {3}x{2}) and {4}x{5}",
                                                    width, height, smallest_window.width, smallest_window.height,
                                                    largest_window.width, largest_window.height)));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

} // namespace

void add_game_flags(Flags& flags, core::Launch& launch, const char* seed_help) {
    flags.add_switch({"--continue", game_group, "Go straight to the unfinished game that was played last"},
                     launch.resume);
    flags.add_value({"--game", game_group, "Open a game that was shared as a line of text or a link", "TEXT"},
                    [&launch](const std::string& text) { launch.game_line = text; });
    flags.exclude("--game", {"--continue"});
    flags.add_value({"--join", game_group, "Join an online game by its link or its code", "TEXT"},
                    [&launch](const std::string& text) {
                        online::read_invitation(text);
                        launch.invitation = text;
                    });
    flags.exclude("--join", {"--continue", "--game"});
    flags.add_value(
        {"--server", game_group, "The server for online games and classes, in place of the usual one", "URL"},
        [&launch](const std::string& text) { launch.server = online::server_addresses(text).back(); });
    flags.add_number({"--seed", game_group, seed_help}, launch.seed);
    flags.add_value({"--size", window_group, "From 640x360 or 360x640 to 7680x4320", "WxH"},
                    [&launch](const std::string& text) { launch.size = size_of(text); });
    flags.add_switch({"--fullscreen", window_group, "Fill the screen"}, launch.fullscreen);
    flags.add_switch({"--mute", window_group, "Start without sound"}, launch.mute);
    flags.add_switch({"--speak", window_group, "Speak everything, for playing without sight"}, launch.speak);
    flags.add_value({"--lang", window_group, "en, de, es, fr, pt-BR or uk, in place of the system's language", "CODE"},
                    [&launch](const std::string& text) { launch.language = text; });
}

void add_windowless_command(Flags& flags, const char* name, FlagNames refused) {
    add_translated_command(flags, name, refused);
    flags.exclude(name, {"--lang"});
}

void add_translated_command(Flags& flags, const char* name, FlagNames refused) {
    flags.add_command(name);
    flags.exclude(name, {"--continue", "--game", "--join", "--server", "--size", "--fullscreen", "--mute", "--speak"});
    flags.exclude(name, refused);
}

} // namespace cli
