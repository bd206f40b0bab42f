#include "ui/text_edit.hpp"

#include "core/letters.hpp"

#include <algorithm>
#include <utility>

namespace ui {
namespace {

constexpr std::size_t most_undos = 200;
/// On average, since a letter can carry any number of accents.
constexpr std::size_t most_bytes_a_letter = 16;

bool parts_words(char byte) {
    return byte == ' ' || byte == '-' || byte == ',';
}

/// The first place between two letters that is not before this one.
std::size_t snapped(const std::string& text, std::size_t place) {
    const std::vector<std::size_t> bounds = core::letter_bounds(text);
    return *std::ranges::lower_bound(bounds, std::min(place, text.size()));
}

} // namespace

std::size_t TextEdit::selection_start() const {
    return std::min(now_.caret, now_.anchor);
}

std::size_t TextEdit::selection_end() const {
    return std::max(now_.caret, now_.anchor);
}

std::string TextEdit::selection() const {
    return text().substr(selection_start(), selection_end() - selection_start());
}

void TextEdit::reset(std::string_view text) {
    now_ = {std::string(text), text.size(), text.size()};
    past_.clear();
    future_.clear();
}

bool TextEdit::insert(std::string_view typed) {
    const std::size_t most_bytes = most_letters_ * most_bytes_a_letter;
    if (typed.size() > most_bytes) {
        return false;
    }
    const std::string line = core::one_line(typed);
    const std::string result = text().substr(0, selection_start()) + line + text().substr(selection_end());
    if (result.size() > most_bytes || core::letter_count(result) > most_letters_) {
        return false;
    }
    if (!line.empty()) {
        replace(selection_start(), selection_end(), line);
    }
    return true;
}

void TextEdit::erase(int step, Stride stride) {
    const std::size_t other = now_.anchor != now_.caret ? now_.anchor : place_after(step, stride);
    if (other != now_.caret) {
        replace(std::min(other, now_.caret), std::max(other, now_.caret), "");
    }
}

void TextEdit::undo() {
    if (!past_.empty()) {
        future_.push_back(std::exchange(now_, std::move(past_.back())));
        past_.pop_back();
    }
}

void TextEdit::redo() {
    if (!future_.empty()) {
        past_.push_back(std::exchange(now_, std::move(future_.back())));
        future_.pop_back();
    }
}

void TextEdit::move(int step, Stride stride, bool selecting) {
    if (!selecting && stride == Stride::letter && now_.anchor != now_.caret) {
        place_caret(step < 0 ? selection_start() : selection_end(), false);
    } else {
        place_caret(place_after(step, stride), selecting);
    }
}

void TextEdit::place_caret(std::size_t place, bool selecting) {
    now_.caret = snapped(text(), place);
    if (!selecting) {
        now_.anchor = now_.caret;
    }
}

void TextEdit::select_all() {
    now_.anchor = 0;
    now_.caret = text().size();
}

void TextEdit::select_word_at(std::size_t place) {
    std::size_t start = std::min(place, text().size());
    std::size_t end = start;
    while (start > 0 && !parts_words(text()[start - 1])) {
        --start;
    }
    while (end < text().size() && !parts_words(text()[end])) {
        ++end;
    }
    place_caret(start, false);
    place_caret(end, true);
}

std::size_t TextEdit::place_after(int step, Stride stride) const {
    const std::vector<std::size_t> bounds = core::letter_bounds(text());
    std::size_t index = static_cast<std::size_t>(std::ranges::lower_bound(bounds, now_.caret) - bounds.begin());
    bool in_word = false;
    while (step < 0 ? index > 0 : index + 1 < bounds.size()) {
        const bool is_gap = parts_words(text()[bounds[step < 0 ? index - 1 : index]]);
        if (stride == Stride::word && in_word && is_gap) {
            break;
        }
        in_word = !is_gap;
        index = step < 0 ? index - 1 : index + 1;
        if (stride == Stride::letter) {
            break;
        }
    }
    return bounds[index];
}

void TextEdit::replace(std::size_t start, std::size_t end, const std::string& text) {
    if (past_.size() == most_undos) {
        past_.erase(past_.begin());
    }
    past_.push_back(now_);
    future_.clear();
    now_.text.replace(start, end - start, text);
    place_caret(start + text.size(), false);
}

} // namespace ui
