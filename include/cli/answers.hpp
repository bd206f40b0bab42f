#pragma once

#include "cli/console.hpp"
#include "core/output.hpp"

#include <functional>
#include <optional>
#include <string>

namespace cli {

/// A doubt about a line that was answered all the same.
using Warning = std::optional<std::string>;

/// Hands each line of the input to `answer`, which writes to `output` or throws core::InputError. Answers are sent
/// before more input is waited for. False if a line was bad, which is reported by its number, as a warning is.
/// Throws core::FileError if a stream fails.
bool answer_lines(const Console& console, core::Output& output, const std::function<Warning(std::string_view)>& answer);

} // namespace cli
