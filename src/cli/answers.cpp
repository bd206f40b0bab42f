#include "cli/answers.hpp"

#include "core/error.hpp"
#include "core/lines.hpp"

#include <fmt/format.h>

namespace cli {

bool answer_lines(const Console& console, core::Output& output, const std::function<void(std::string_view)>& answer) {
    core::LineReader lines(console.in, [&output] { output.flush(); });
    bool all_good = true;
    while (const std::optional<core::Line> line = lines.next()) {
        try {
            if (line->too_long) {
                throw core::InputError(fmt::format("the line is longer than {} bytes", core::max_line_bytes));
            }
            answer(line->text);
        } catch (const core::InputError& error) {
            // Where both streams go to one place, the complaint belongs after the answers before it.
            output.flush();
            console.report(fmt::format("line {}: {}", line->number, error.what()));
            all_good = false;
        }
    }
    output.flush();
    return all_good;
}

} // namespace cli
