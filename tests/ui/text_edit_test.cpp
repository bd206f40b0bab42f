#include "support/catch.hpp"
#include "ui/text_edit.hpp"

using Stride = ui::TextEdit::Stride;

TEST_CASE("The caret steps over whole letters, with their accents") {
    ui::TextEdit edit(10);
    edit.insert("aq\u0307\u0323李👩‍👩‍👧");
    edit.erase(-1, Stride::letter);
    CHECK(edit.text() == "aq\u0323\u0307李");
    edit.move(-1, Stride::letter, false);
    edit.move(-1, Stride::letter, true);
    CHECK(edit.selection() == "q\u0323\u0307");
    edit.place_caret(2, false);
    CHECK(edit.caret() == 6);
}

TEST_CASE("Words are stepped over, selected and erased") {
    ui::TextEdit edit(40);
    edit.reset("3-5-7  misere second");
    edit.erase(-1, Stride::word);
    CHECK(edit.text() == "3-5-7  misere ");
    edit.move(-1, Stride::word, false);
    edit.move(-1, Stride::word, true);
    CHECK(edit.selection() == "7  ");
    edit.move(1, Stride::letter, false);
    edit.erase(1, Stride::word);
    CHECK(edit.text() == "3-5-7   ");
    edit.select_word_at(2);
    CHECK(edit.selection() == "5");
}

TEST_CASE("A line holds only text, and no more than its limit") {
    ui::TextEdit edit(5);
    CHECK(edit.insert("a\tb\x1b\u202e\xff"));
    CHECK(edit.text() == "a b\uFFFD");
    CHECK_FALSE(edit.insert("cd"));
    CHECK_FALSE(edit.insert(std::string(1'000'000, 'x')));
    CHECK(edit.text() == "a b\uFFFD");
    edit.select_all();
    CHECK(edit.insert("ééééé"));
}

TEST_CASE("Edits are undone and redone, with their selections") {
    ui::TextEdit edit(10);
    edit.reset("old");
    edit.select_all();
    edit.insert("new");
    edit.undo();
    edit.undo();
    CHECK(edit.selection() == "old");
    edit.redo();
    CHECK(edit.text() == "new");
}
