#include "cli/console.hpp"

#include "core/output.hpp"

#include <fmt/format.h>

#include <ostream>

namespace cli {

void Console::print(std::string_view text) const {
    core::Output output(out);
    output.put(text);
    output.flush();
}

void Console::report(std::string_view message) const {
    err << fmt::format("{}: {}\n", program, message) << std::flush;
}

void Console::warn(std::string_view message) const {
    report(fmt::format("warning: {}", message));
}

} // namespace cli
