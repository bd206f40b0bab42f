#include "rigs.hpp"
#include "ui/text_field.hpp"

using ui::PadButton;

namespace {

/// The whole of the field that has the focus.
std::string field_text(Rig& rig) {
    return ui::find_control(rig.shell().controls(), rig.focus())->field->text();
}

void open_name_field(Rig& rig) {
    rig.click("players");
    rig.click("add");
}

} // namespace

TEST_CASE("a line typed straight into Custom game gives that board, and its letters are no shortcuts") {
    NimRig rig;
    rig.click("custom");
    rig.type("1-3-5-7 misere second");
    CHECK(rig.scene() == "custom");
    CHECK_FALSE(rig.app().context.settings().mute);
    rig.key("Enter");
    CHECK(rig.title() == "Dr. NIM: his turn (1 3 5 7)");
    CHECK(rig.match().setup().variant.misere);
    CHECK_FALSE(rig.shell().frame().caret);
}

TEST_CASE("a line that is no board says why, and starts nothing") {
    NimRig rig;
    rig.click("custom");
    rig.type("3-5 banana");
    rig.click("start");
    CHECK(rig.scene() == "custom");
    CHECK(rig.shows("\"banana\" is not a word"));
    check_layout(rig);
    rig.click("3-5-7");
    rig.click("start");
    CHECK(rig.title() == "Dr. NIM: your turn (3 5 7)");
}

TEST_CASE("a board number takes the usual shortcuts") {
    SwampRig rig;
    rig.click("new-game");
    rig.type("123");
    chord(rig, "A");
    rig.type("7");
    CHECK(rig.app().setup.seed == 7);
    rig.clipboard.content = "45\r\n";
    chord(rig, "Ins", false, true);
    CHECK(rig.app().setup.seed == 745);
    rig.key("Home");
    chord(rig, "Right", false, true);
    chord(rig, "X");
    rig.key("End");
    chord(rig, "V");
    CHECK(rig.app().setup.seed == 457);
    chord(rig, "Z");
    chord(rig, "Z");
    CHECK(rig.app().setup.seed == 745);
    rig.clipboard.content = std::string(5000, '9');
    chord(rig, "V");
    CHECK(rig.shows("longer than 40"));
    rig.key("Enter");
    CHECK(rig.match().setup().seed == 745);
}

IN_BOTH_GAMES("a field keeps the focus from a passing pointer, and gives the shortcuts back when it is left") {
    TestType rig;
    open_name_field(rig);
    rig.shell().handle(ui::PointerMove{rig.rect_of("cancel").centre()});
    rig.type("Mimi M");
    CHECK(field_text(rig) == "Mimi M");
    CHECK_FALSE(rig.app().context.settings().mute);
    rig.key("F11");
    CHECK(rig.app().context.settings().fullscreen);
    rig.key("Tab");
    rig.type("m");
    CHECK(rig.app().context.settings().mute);
}

TEST_CASE("the pointer places the caret and selects") {
    NimRig rig;
    open_name_field(rig);
    rig.type("Ann Lee");
    const ui::Point start = rig.rect_of("name").at(0.01F, 0.5F);
    const ui::Point end = rig.rect_of("name").at(0.7F, 0.5F);
    SECTION("a click") {
        rig.click_at(start);
        rig.type("Jo");
        CHECK(field_text(rig) == "JoAnn Lee");
    }
    SECTION("a drag") {
        rig.shell().handle(ui::PointerDown{start});
        rig.shell().handle(ui::PointerMove{end});
        rig.shell().handle(ui::PointerUp{end});
        rig.type("Jo");
        CHECK(field_text(rig) == "Jo");
    }
    SECTION("a double click") {
        rig.double_click_at(end);
        rig.type("Jo");
        CHECK(field_text(rig) == "Ann Jo");
    }
}

TEST_CASE("an input method's work shows in the field, and its keys are its own") {
    NimRig rig;
    open_name_field(rig);
    rig.shell().handle(ui::Composition{"lilei"});
    CHECK(rig.shows("lilei"));
    CHECK(rig.rect_of("name").contains(rig.shell().frame().caret.value().centre()));
    rig.key("Esc");
    rig.key("Enter");
    rig.shell().handle(ui::TextInput{"李雷"});
    CHECK_FALSE(rig.shows("lilei"));
    rig.key("Enter");
    CHECK(rig.app().players.current().name == "李雷");
}

TEST_CASE("a long line scrolls to keep the caret in its field") {
    NimRig rig;
    rig.click("custom");
    rig.type("31-31-31-31-31-31-31 misere max20 resident varied second");
    CHECK(rig.shows("varied second"));
    CHECK(rig.rect_of("line").contains(rig.shell().frame().caret.value().centre()));
    check_layout(rig);
    rig.key("Home");
    CHECK(rig.shows("31-31-31-31-31-31-31"));
    rig.pad(PadButton::a);
    check_layout(rig);
}

IN_BOTH_GAMES("a name is given by gamepad alone, and by mouse alone") {
    TestType rig;
    open_name_field(rig);
    SECTION("gamepad") {
        rig.pad(PadButton::a, 2);
        rig.pad(PadButton::right, 3);
        rig.pad(PadButton::a, 2);
        rig.pad(PadButton::x);
        rig.pad(PadButton::left, 3);
        rig.pad(PadButton::a);
        rig.pad(PadButton::b);
        for (int tries = 0; tries < 20 && rig.focus() != "save"; ++tries) {
            rig.pad(rig.focus() == "cancel" ? PadButton::right : PadButton::down);
        }
        rig.pad(PadButton::a);
        CHECK(rig.app().players.current().name == "Ada");
    }
    SECTION("mouse") {
        rig.click("name", 0.96F);
        for (const char* id : {"key-z", "key-o", "letters", "key-ë", "space", "letters", "key-ї", "done", "save"}) {
            rig.click(id);
        }
        CHECK(rig.app().players.current().name == "Zoë Ї");
    }
}

TEST_CASE("a board number is given by the keys on the screen") {
    SwampRig rig;
    rig.click("new-game");
    rig.click("seed", 0.95F);
    check_layout(rig);
    for (const char* id : {"key-4", "key-2", "done", "start"}) {
        rig.click(id);
    }
    CHECK(rig.match().setup().seed == 42);
}

TEST_CASE("the first click on the board number selects it, and the next places the caret") {
    SwampRig rig;
    rig.click("new-game");
    rig.click("seed", 0.6F);
    rig.type("42");
    CHECK(rig.app().setup.seed == 42);
    rig.click("seed", 0.6F);
    rig.type("7");
    CHECK(rig.app().setup.seed == 427);
}

TEST_CASE("a name that no font can show is taken, with a warning") {
    NimRig rig;
    open_name_field(rig);
    rig.type("Zoë Аня ");
    CHECK_FALSE(rig.shows("no font"));
    // No script has been given this code.
    rig.type("\U00050000");
    CHECK(rig.shows("no font"));
    check_layout(rig);
    rig.key("Enter");
    CHECK(rig.app().players.current().name == "Zoë Аня \U00050000");
}
