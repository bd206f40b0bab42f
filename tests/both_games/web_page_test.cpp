#include "rigs.hpp"

#include <fmt/format.h>

namespace {

struct FakePage : ui::WebPage {
    void edit_text(const std::string& /*label*/, const std::string& text, bool /*is_number*/) override {
        edited = text;
    }
    void download(const std::string& /*name*/, const std::string& /*text*/) override {}
    void choose_file() override {}
    /// As URLSearchParams writes it.
    std::string link_to(const std::string& game_line) override {
        std::string link = "https://example.org/game/#game=";
        for (const char letter : game_line) {
            if (std::isalnum(static_cast<unsigned char>(letter)) != 0) {
                link += letter;
            } else {
                link += letter == ' ' ? "+" : fmt::format("%{:02X}", letter);
            }
        }
        return link;
    }
    std::string site() override { return "https://example.org"; }
    void go_to_front_page() override {}
    void fetch_language(const std::string& /*code*/) override {}

    std::optional<std::string> edited;
};

} // namespace

IN_BOTH_GAMES("A link to a game opens it by --game, and by Paste") {
    FakePage page;
    TestType rig;
    rig.launch(TestType::long_game);
    REQUIRE(rig.move());
    const auto moves = rig.match().moves();
    rig.pad(ui::PadButton::start);
    CHECK_FALSE(rig.has("copy-link"));
    rig.key("Esc");
    rig.shell().context().devices.page = &page;
    rig.pad(ui::PadButton::start);
    check_layout(rig);
    rig.click("copy-link");
    const std::string link = rig.clipboard.content;

    TestType friends;
    friends.launch("--game " + link);
    CHECK(friends.scene() == "play");
    CHECK(friends.match().moves() == moves);

    TestType pasting;
    pasting.clipboard.content = "Try this! " + link + "\nSee you";
    pasting.shell().context().devices.page = &page;
    pasting.click("my-games");
    pasting.click("paste");
    REQUIRE(pasting.has("copy-link"));
    check_layout(pasting);
    pasting.click("resume");
    CHECK(pasting.match().moves() == moves);
}

IN_BOTH_GAMES("On a web page a board has a link, a finger types in the page's own input, and nothing quits") {
    FakePage page;
    TestType rig;
    rig.shell().context().devices.page = &page;
    if (rig.has("more")) {
        rig.click("more");
    }
    CHECK((rig.has("front-page") && !rig.has("quit")));
    check_layout(rig);
    rig.click(TestType::form);
    check_layout(rig);
    const std::string field = rig.has("line") ? "line" : "seed";
    rig.tap(field);
    CHECK((page.edited && rig.scene() == TestType::form));
    rig.shell().handle(ui::TextReplacement{""});
    CHECK(rig.control(field).value.empty());
    rig.shell().handle(ui::TextReplacement{"27"});
    rig.click("copy-link");
    CHECK(rig.clipboard.content.find("27") != std::string::npos);
}
