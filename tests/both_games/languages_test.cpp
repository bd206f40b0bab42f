#include "core/fields.hpp"
#include "rigs.hpp"
#include "support/check_layout.hpp"

#include <nlohmann/json.hpp>

namespace {

std::string language_of(Rig& rig) {
    return rig.shell().context().language.code();
}

std::string worded(Rig& rig, const Phrase& phrase) {
    return rig.shell().context().language.catalogue("").word(phrase);
}

} // namespace

IN_BOTH_GAMES("the system's first language that we have is the default") {
    TestType rig;
    using Case = std::pair<std::vector<std::string>, std::string>;
    for (const auto& [preferred, code] : {Case{{}, "en"}, Case{{"de-AT"}, "de"}, Case{{"ja", "uk-UA", "fr"}, "uk"},
                                          Case{{"pt-PT"}, "pt_BR"}, Case{{"en-GB", "es"}, "en"}, Case{{"C"}, "en"}}) {
        rig.system_languages = preferred;
        rig.launch("");
        CHECK(language_of(rig) == code);
    }
}

IN_BOTH_GAMES("the setting outranks the system, and --lang outranks both for one run") {
    TestType rig;
    rig.system_languages = {"fr-FR"};
    rig.launch("");
    for (const char* id : {"settings", "language", "language-uk"}) {
        rig.click(id);
    }
    CHECK(rig.shows("Мова"));
    for (const char* name : {"English", "Deutsch", "Español", "Français", "Português (Brasil)", "Українська"}) {
        CHECK(rig.shows(name));
    }
    for (const char* typed : {"pt-BR", "pt_br", "PT", "pt_BR.UTF-8"}) {
        rig.launch(std::string("--lang ") + typed);
        CHECK(language_of(rig) == "pt_BR");
    }
    rig.launch("");
    CHECK(language_of(rig) == "uk");
    for (const char* id : {"settings", "language", "language-system"}) {
        rig.click(id);
    }
    CHECK(language_of(rig) == "fr");
}

IN_BOTH_GAMES("a setting of a language that this version lacks follows the system") {
    TestType rig;
    rig.system_languages = {"es-MX"};
    rig.set([](ui::Settings& settings) { settings.language = "../index"; });
    rig.launch("");
    CHECK(language_of(rig) == "es");
    CHECK_THROWS_AS(rig.launch("--lang index"), core::InputError);
}

IN_BOTH_GAMES("the list of languages is laid out") {
    TestType rig;
    rig.own_words = "English Deutsch Español Français Português Brasil";
    rig.click("settings");
    rig.click("language");
    check_layout(rig);
}

TEST_CASE("Drops have the right plural") {
    NimPlayer rig;
    const auto drops = [&rig](const char* language) {
        rig.show_in(language);
        std::string all;
        for (const int count : {0, 1, 2, 5, 12, 21, 22}) {
            all += worded(rig, trn("{count} drop", "{count} drops", count)) + ";";
        }
        return all;
    };
    CHECK(drops("uk") == "0 крапель;1 крапля;2 краплі;5 крапель;12 крапель;21 крапля;22 краплі;");
    CHECK(drops("fr") == "0 goutte;1 goutte;2 gouttes;5 gouttes;12 gouttes;21 gouttes;22 gouttes;");
    CHECK(drops("es") == "0 gotas;1 gota;2 gotas;5 gotas;12 gotas;21 gotas;22 gotas;");
    CHECK(drops("pt_BR") == drops("es"));
}

TEST_CASE("A Spanish list ends as its last word asks") {
    NimPlayer rig;
    rig.show_in("es");
    const Phrase liver = tr("organ", "Liver");
    const Phrase brain = tr("organ", "Brain");
    CHECK(worded(rig, core::listed({brain, liver})) == "Cerebro e Hígado");
    CHECK(worded(rig, core::listed({liver, brain})) == "Hígado y Cerebro");
    CHECK(worded(rig, core::listed({numeral(1), numeral(2), verbatim("hielo")})) == "1, 2 y hielo");
}

TEST_CASE("Our own fonts have every letter of every language") {
    NimPlayer rig;
    platform::Fonts bundled(rig.assets, [](std::u32string_view) { return std::vector<platform::FontFile>(); });
    REQUIRE_FALSE(bundled.can_set("李"));
    for (const ui::Languages::Entry& language : std::span(rig.shell().context().languages.offered()).subspan(1)) {
        for (const char* folder : {"", "classroom/"}) {
            core::read_json(rig.assets.catalogue(folder + language.code), [&](const core::Json& json) {
                for (const core::Json& message : json.at("messages")) {
                    for (const std::string& form : core::texts_or_none(message, "forms")) {
                        CAPTURE(language.code, form);
                        CHECK(bundled.can_set(core::one_line(form)));
                    }
                }
            });
        }
    }
}

IN_BOTH_GAMES("each action's name fits while it waits for its key") {
    TestType rig;
    rig.launch(std::string("--lang ") + GENERATE("de", "fr", "uk"));
    rig.resize(1385, 720);
    rig.set([](ui::Settings& settings) { settings.text_size = 125; });
    rig.click("settings");
    rig.click("keys");
    for (const ui::Binding& binding : rig.shell().context().preferences.keymap().bindings()) {
        rig.control(binding.action).on_press();
        rig.wait(1);
        CHECK(faults_of(rig, {}) == std::vector<std::string>{});
    }
}
