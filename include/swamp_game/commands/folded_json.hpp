#pragma once

#include <cstddef>
#include <string_view>

namespace swamp_game {

/// Follows a position that is spread over several lines, so that it earns one complaint and not one a line.
class FoldedJson {
public:
    /// Whether a bad line leaves brackets open, which the lines after it may close.
    bool starts_with(std::string_view line);
    /// Whether a line is more of the same. One that starts a position is not, as the last may have been cut short.
    bool continues_with(std::string_view line);

private:
    void count_brackets(std::string_view line);

    std::ptrdiff_t open_brackets_ = 0;
};

} // namespace swamp_game
