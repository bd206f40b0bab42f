#include "core/error.hpp"
#include "rigs.hpp"
#include "ui/scenes/page.hpp"
#include "ui/scenes/settings.hpp"

namespace {

ui::Description::Part part_of(Rig& rig, const std::string& id) {
    const std::vector<ui::Description::Part> parts = rig.shell().describe().controls;
    const auto found = std::ranges::find(parts, id, &ui::Description::Part::id);
    REQUIRE(found != parts.end());
    return *found;
}

void open(Rig& rig, std::unique_ptr<ui::Scene> scene) {
    rig.shell().top().push(std::move(scene));
    rig.wait(0.5);
}

bool has_fault(Rig& rig, std::string_view words) {
    return std::ranges::any_of(faults_at_every_size(rig, {}),
                               [&](const std::string& fault) { return fault.find(words) != std::string::npos; });
}

} // namespace

IN_BOTH_GAMES("controls tell their role, name, value and state") {
    TestType rig;
    open(rig, ui::settings_scene(rig.shell().context()));
    const ui::Description::Part music = part_of(rig, "music");
    CHECK((music.role == ui::Role::slider && music.name == "Music" && music.value == "70%" && music.focused));
    CHECK_FALSE(part_of(rig, "reduced-motion").state.selected);
    rig.click("reduced-motion");
    const ui::Description::Part motion = part_of(rig, "reduced-motion");
    CHECK((motion.role == ui::Role::toggle && motion.value == "On" && motion.state.selected));
    const std::vector<ui::Paragraph> paragraphs = rig.shell().describe().paragraphs;
    REQUIRE(paragraphs.size() == 1);
    CHECK(paragraphs[0].text == "Settings");
}

IN_BOTH_GAMES("a refusal is announced once each time that it is given") {
    TestType rig;
    rig.click("my-games");
    for (int time = 0; time < 2; ++time) {
        rig.click("paste");
        const std::vector<ui::Announcement> news = rig.announced();
        REQUIRE(news.size() == 1);
        CHECK(news[0].topic == ui::Topic::refusal);
        CHECK(news[0].text.starts_with("The clipboard holds no game."));
        CHECK(rig.announced().empty());
    }
}

IN_BOTH_GAMES("hints follow the device in use") {
    TestType rig;
    open(rig, ui::settings_scene(rig.shell().context()));
    CHECK(rig.shows("Esc"));
    rig.shell().handle(ui::PadPress{.button = ui::PadButton::down, .family = ui::PadFamily::playstation});
    CHECK_FALSE(rig.shows("Esc"));
    CHECK(rig.sprites("icon/pad-circle") == 1);
    CHECK(rig.shell().context().hint(ui::action::confirm).name.english() == "Cross");
    rig.pad(ui::PadButton::down);
    CHECK((rig.shows("B Done") && rig.sprites("icon/pad-circle") == 0));
    rig.tap("mute");
    CHECK_FALSE((rig.shows("Esc") || rig.shows("B Done")));
}

IN_BOTH_GAMES("a finger leaves no hover and no ring behind") {
    TestType rig;
    open(rig, ui::settings_scene(rig.shell().context()));
    const auto rings = [&] {
        return std::ranges::count_if(rig.shell().frame().drawing.items, [](const ui::Item& item) {
            const auto* box = std::get_if<ui::Box>(&item.shape);
            return box != nullptr && box->edge == ui::palette::focus;
        });
    };
    CHECK(rings() == 1);
    rig.tap("reduced-motion");
    CHECK(rings() == 0);
}

IN_BOTH_GAMES("a finger alone makes a player on a phone") {
    TestType rig;
    rig.resize(390, 844);
    for (const char* id :
         {"players", "add", "name", "key-m", "key-i", "key-a", "done", "picture-rocket", "save", "done"}) {
        rig.tap(id);
    }
    CHECK(rig.scene() == "title");
    CHECK(rig.app().players.current().name == "Mia");
    CHECK(rig.app().players.current().picture == "rocket");
}

IN_BOTH_GAMES("the window's title is English in any language, and an unknown language is refused by name") {
    TestType rig;
    rig.launch(std::string(TestType::long_game) + " --seed 1");
    const std::string english = rig.title();
    rig.launch(std::string(TestType::long_game) + " --seed 1 --lang pseudo");
    CHECK(rig.title() == english);
    CHECK(wording_faults_of(rig).empty());
    CHECK_THROWS_WITH(rig.launch("--lang xx"), "there is no language \"xx\"; choose from en, de, es, fr, pt-BR, uk");
    CHECK_THROWS_AS(rig.launch("--lang ../lang/pseudo"), core::InputError);
}

TEST_CASE("the audit fails on a string that bypassed the catalogue, and on a nameless control") {
    NimPlayer rig;
    ui::Control control{.id = "mystery", .name = tr("Done")};
    Phrase text = tr("Done");
    open(rig, ui::page_scene("trial", {.title = tr("Keys")}, [&](ui::Column& column) {
             column.text(text, ui::paragraph(ui::type::body, ui::palette::ink));
             control.rect = column.take(ui::extent::control);
             column.gui().control(control);
         }));
    CHECK_FALSE(has_fault(rig, ": "));
    text = verbatim("Hello");
    CHECK(has_fault(rig, "not from the catalogue: Hello"));
    control.name = {};
    CHECK(has_fault(rig, "nameless: mystery"));
}
