#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ui {

/// One line of text with a caret and a selection. Places are in bytes, and always between two letters.
class TextEdit {
public:
    enum class Stride { letter, word, line };

    explicit TextEdit(std::size_t most_letters) : most_letters_(most_letters) {}

    const std::string& text() const { return now_.text; }
    std::size_t caret() const { return now_.caret; }
    std::size_t selection_start() const;
    std::size_t selection_end() const;
    std::string selection() const;
    std::size_t most_letters() const { return most_letters_; }

    /// Starts afresh, with the caret at the end and nothing to undo.
    void reset(std::string_view text);
    /// In place of the selection. False, and no change, if the line would be too long.
    bool insert(std::string_view text);
    /// The selection, or else one stride from the caret; `step` is -1 or 1.
    void erase(int step, Stride stride);
    void undo();
    void redo();

    void move(int step, Stride stride, bool selecting);
    void place_caret(std::size_t place, bool selecting);
    void select_all();
    void select_word_at(std::size_t place);

private:
    struct State {
        std::string text;
        std::size_t caret = 0;
        std::size_t anchor = 0; ///< The other end of the selection.
    };

    std::size_t place_after(int step, Stride stride) const;
    void replace(std::size_t start, std::size_t end, const std::string& text);

    std::size_t most_letters_;
    State now_;
    std::vector<State> past_;
    std::vector<State> future_;
};

} // namespace ui
