#include "support/catch.hpp"
#include "ui/keymap.hpp"
#include "ui/text_layout.hpp"

namespace {

/// Every byte is as wide as the text is high.
struct Squares : ui::Typesetter {
    float width(std::string_view text, ui::Face /*face*/) override { return static_cast<float>(text.size()); }
};

std::vector<std::string> wrapped(std::string_view text, float width) {
    Squares squares;
    std::vector<std::string> lines;
    for (const ui::TextLine& line : ui::set_text(squares, {text, ui::Face::body, 1, 1, {width, 100}, true}).lines) {
        lines.push_back(line.text);
    }
    return lines;
}

} // namespace

TEST_CASE("Text wraps at spaces and leaves no word alone on the last line") {
    CHECK(wrapped("one two\nthree", 20) == std::vector<std::string>{"one two", "three"});
    CHECK(wrapped("aaa bbb ccc dd", 11) == std::vector<std::string>{"aaa bbb", "ccc dd"});
}

TEST_CASE("A long path is broken between characters, never within one") {
    std::string path;
    for (int letter = 0; letter < 40; ++letter) {
        path += "é";
    }
    std::string joined;
    for (const std::string& line : wrapped(path, 31)) {
        CHECK(line.size() % 2 == 0);
        CHECK(line.size() <= 31);
        joined += line;
    }
    CHECK(joined == path);
}

TEST_CASE("Text shrinks to its room, and says when even the least size does not fit") {
    Squares squares;
    CHECK(ui::set_text(squares, {"abcd", ui::Face::body, 20, 10, {60, 30}}).size == 15);
    CHECK_FALSE(ui::set_text(squares, {"abcd", ui::Face::body, 20, 10, {30, 30}}).fits);
}

TEST_CASE("Rebinding swaps keys, and a second key yields to a first") {
    ui::Keymap keymap({{"undo", tr("Undo"), "U", "Right"}, {"hint", tr("Hint"), "H"}});
    CHECK(keymap.find(ui::KeyPress{"Right"})->action == "undo");
    CHECK(keymap.rebind("undo", "H")->key == "U");
    CHECK(keymap.rebind("hint", "Right") == nullptr);
    CHECK(keymap.find(ui::KeyPress{"Right"})->action == "hint");
    CHECK(keymap.find(ui::KeyPress{"H", true}) == nullptr);
    keymap.rebind("hint", "Esc");
    CHECK(keymap.choices() == ui::KeyChoices{{"hint", "Right"}, {"undo", "H"}});
}
