#include "cli/answers.hpp"

#include "core/error.hpp"
#include "core/lines.hpp"

#include <fmt/format.h>

namespace cli {

bool answer_lines(const Console& console, core::Output& output,
                  const std::function<Warning(std::string_view)>& answer) {
    core::LineReader lines(console.in, [&output] { output.flush(); });
    const auto report = [&](const core::Line& line, std::string_view message) {
        // Where both streams go to one place, a message belongs after the answers before it.
        output.flush();
        console.report(fmt::format("line {}: {}", line.number, message));
    };
    bool all_good = true;
    while (const std::optional<core::Line> line = lines.next()) {
        try {
            if (line->too_long) {
                throw core::InputError(verbatim(fmt::format("the line is longer than {} bytes", core::max_line_bytes)));
            }
            if (const Warning warning = answer(line->text)) {
                report(*line, "warning: " + *warning);
            }
        } catch (const core::InputError& error) {
            report(*line, error.what());
            all_good = false;
        }
    }
    output.flush();
    return all_good;
}

} // namespace cli
