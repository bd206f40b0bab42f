#include "platform/font_choice.hpp"

#include "core/letters.hpp"

namespace platform {
namespace {

/// Neighbours are joined where they can be, since kerning and shaping stop at the end of a run.
void append(std::vector<SetRun>& runs, const SetRun& next, const Typeface& own) {
    const auto joins = [&](const SetRun& last) {
        return last.typeface == next.typeface && last.run.direction == next.run.direction &&
               (last.typeface == &own || last.run.script == next.run.script);
    };
    if (runs.empty() || !joins(runs.back())) {
        runs.push_back(next);
        return;
    }
    std::u32string& text = runs.back().run.text;
    text.insert(next.run.direction == Direction::right_to_left ? 0 : text.size(), next.run.text);
}

} // namespace

std::vector<SetRun> FontChoice::runs_of(std::string_view line, const Typeface& own) {
    std::u32string text = core::decoded(line);
    if (own.covers(text)) {
        return {{{.text = std::move(text)}, &own}};
    }
    std::vector<SetRun> runs;
    for (const TextRun& word : words_of(text)) {
        // A word looks best in one typeface, even if ours has most of its letters.
        if (const Typeface* whole = typeface_for(word, own)) {
            append(runs, {word, whole}, own);
            continue;
        }
        for (const TextRun& letter : letters_of(word)) {
            const Typeface* typeface = typeface_for(letter, own);
            // The stand-in draws a box for what it lacks, where the headings' font would draw nothing.
            append(runs, {letter, typeface != nullptr ? typeface : &stand_in(bundled_)}, own);
        }
    }
    return runs;
}

const Typeface* FontChoice::typeface_for(const TextRun& run, const Typeface& own) {
    if (run.direction == Direction::left_to_right && own.covers(run.text)) {
        return &own;
    }
    if (const Typeface& bundled = stand_in(bundled_); bundled.covers(run.text)) {
        return &bundled;
    }
    std::u32string letters = run.text;
    std::erase_if(letters, [](char32_t character) { return !needs_glyph(character); });
    for (const FontFile& file : finder_(letters)) {
        if (const Typeface& found = stand_in(file); found.covers(letters)) {
            return &found;
        }
    }
    return nullptr;
}

const Typeface& FontChoice::stand_in(const FontFile& file) {
    return stand_ins_.try_emplace(file, file, Typeface::Role::stand_in).first->second;
}

} // namespace platform
