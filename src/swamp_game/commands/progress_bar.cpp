#include "swamp_game/commands/progress_bar.hpp"

#include <fmt/format.h>

#include <ostream>

namespace swamp_game {

void show_progress(const cli::Streams& streams, std::uint64_t done, std::uint64_t games) {
    constexpr std::size_t width = 32;
    const std::uint64_t stages = streams.err_is_terminal ? 1000 : 4;
    if (done > 0 && done * stages / games == (done - 1) * stages / games) {
        return;
    }
    const std::string filled(static_cast<std::size_t>(done * width / games), '#');
    streams.err << fmt::format("{}[{:-<{}}] {}/{} games{}", streams.err_is_terminal ? "\r" : "", filled, width, done,
                               games, streams.err_is_terminal && done < games ? "" : "\n")
                << std::flush;
}

} // namespace swamp_game
