#pragma once

#include "platform/typeface.hpp"

#include <map>

namespace platform {

struct SetRun {
    TextRun run;
    const Typeface* typeface;
};

/// Shares out a line between one of our own typefaces, the bundled stand-in and the system's, in that order of
/// preference. Each is opened when a line first needs it.
class FontChoice {
public:
    FontChoice(FontFile bundled, FontFinder finder) : bundled_(std::move(bundled)), finder_(std::move(finder)) {}

    /// From left to right. What no font has is left to show as boxes.
    std::vector<SetRun> runs_of(std::string_view line, const Typeface& own);
    /// The stand-in that comes with the games.
    const Typeface& bundled() { return stand_in(bundled_); }

private:
    /// Null if no typeface has all of it.
    const Typeface* typeface_for(const TextRun& run, const Typeface& own);
    const Typeface& stand_in(const FontFile& file);

    FontFile bundled_;
    FontFinder finder_;
    std::map<FontFile, Typeface> stand_ins_;
};

} // namespace platform
