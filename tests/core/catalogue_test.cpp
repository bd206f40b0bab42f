#include "core/catalogue.hpp"
#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/store.hpp"

#include "support/catch.hpp"
#include "support/memory_storage.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace {

/// tests/core/lang/uk.po, as the build compiled it.
core::Catalogue ukrainian(const std::string& name = "uk") {
    core::Catalogue catalogue;
    catalogue.lay_over(core::read_json(core::path_from_utf8(DRNIM_TEST_CATALOGUES) / (name + ".json")));
    return catalogue;
}

/// A catalogue that no compile step has checked.
core::Json layer_of(const std::map<std::string, std::string>& wordings) {
    core::Json layer;
    for (const auto& [id, wording] : wordings) {
        layer["messages"].push_back({{"id", id}, {"forms", core::Json::array({wording})}});
    }
    return layer;
}

Phrase drops(int count) {
    return trn("{count} drop", "{count} drops", count);
}

Phrase wins(std::string_view name) {
    return tr("{name} wins.").with("name", verbatim(name));
}

} // namespace

TEST_CASE("English has a singular for one alone") {
    CHECK(drops(0).english() == "0 drops");
    CHECK(drops(1).english() == "1 drop");
    CHECK(drops(21).english() == "21 drops");
    CHECK(drops(101).english() == "101 drops");
}

TEST_CASE("Ukrainian has its three plurals, whichever line ends its file has") {
    const core::Catalogue catalogue = ukrainian(GENERATE("uk", "uk-crlf"));
    CHECK(catalogue.word(drops(1)) == "1 крапля");
    CHECK(catalogue.word(drops(2)) == "2 краплі");
    CHECK(catalogue.word(drops(5)) == "5 крапель");
    CHECK(catalogue.word(drops(12)) == "12 крапель");
    CHECK(catalogue.word(drops(21)) == "21 крапля");
    CHECK(catalogue.word(drops(22)) == "22 краплі");
    CHECK(catalogue.word(drops(111)) == "111 крапель");
    CHECK(catalogue.word(drops(1001)) == "1001 крапля");
}

TEST_CASE("a message that is missing, fuzzy or left empty shows in English") {
    const core::Catalogue catalogue = ukrainian();
    CHECK(catalogue.word(tr("Hint")) == "Hint");
    CHECK(catalogue.word(tr("Undo")) == "Undo");
    CHECK(catalogue.word(tr("Redo")) == "Redo");
    CHECK(catalogue.word(trn("{count} fly", "{count} flies", 21)) == "21 flies");
}

TEST_CASE("a context tells two meanings apart") {
    const core::Catalogue catalogue = ukrainian();
    CHECK(catalogue.word(tr("a level", "Open")) == "Відкрито");
    CHECK(catalogue.word(tr("a button", "Open")) == "Відкрити");
    CHECK(catalogue.word(tr("Open")) == "Open");
    CHECK(tr("a level", "Open").english() == "Open");
    CHECK_FALSE(tr("a level", "Open") == tr("a button", "Open"));
}

TEST_CASE("phrases within a phrase are translated too, in the translator's order") {
    const Phrase advice = tr("Take {amount} {place}.").with("amount", drops(2)).with("place", tr("from the Lungs"));
    CHECK(advice.english() == "Take 2 drops from the Lungs.");
    CHECK(ukrainian().word(advice) == "Візьми з легень: 2 краплі.");
}

TEST_CASE("the topmost layer that has a message words it") {
    core::Catalogue catalogue = ukrainian();
    catalogue.lay_over(layer_of({{"from the Lungs", "з банки"}}));
    CHECK(catalogue.word(tr("Take {amount} {place}.").with("amount", drops(5)).with("place", tr("from the Lungs"))) ==
          "Візьми з банки: 5 крапель.");
}

TEST_CASE("a wording with a wrong placeholder gives way to the layer below, or to English") {
    const core::Json slip =
        layer_of({{"{name} wins.", GENERATE("{nmae}!", "{name!", "{name:d}!", "{1}!", "{}{}", "{name:{1}}")}});
    core::Catalogue alone;
    alone.lay_over(slip);
    CHECK(alone.word(wins("Ada")) == "Ada wins.");
    core::Catalogue layered = ukrainian();
    layered.lay_over(slip);
    CHECK(layered.word(wins("Ada")) == "Перемагає Ada.");
}

TEST_CASE("a catalogue of the wrong shape is refused, and changes nothing") {
    core::Catalogue catalogue = ukrainian();
    CHECK_THROWS_AS(catalogue.lay_over({{"messages", 3}}), core::InputError);
    CHECK(catalogue.word(drops(1)) == "1 крапля");
}

TEST_CASE("a player's text stays text") {
    const std::string name = GENERATE("{name}", "{", "}", "{{0}}", "%s", "from the Lungs");
    CHECK(wins(name).english() == name + " wins.");
    CHECK(ukrainian().word(wins(name)) == "Перемагає " + name + ".");
    CHECK(ukrainian().word(verbatim(name)) == name);
}

TEST_CASE("text from the assets is a message") {
    CHECK(ukrainian().word(core::authored("from the Lungs")) == "з легень");
    CHECK(core::authored("").empty());
}

TEST_CASE("joined sentences leave out the empty ones") {
    CHECK(ukrainian().word(core::joined({Phrase(), wins("Ada"), verbatim(""), wins("Bo")})) ==
          "Перемагає Ada. Перемагає Bo.");
    CHECK(core::joined({numeral(1), numeral(2)}, "\n").english() == "1\n2");
    CHECK(core::joined({Phrase(), core::joined({})}).empty());
}

TEST_CASE("a list ends as its language has it") {
    CHECK(core::listed({}).empty());
    CHECK(core::listed({drops(1)}).english() == "1 drop");
    CHECK(core::listed({drops(1), drops(2)}).english() == "1 drop and 2 drops");
    CHECK(ukrainian().word(core::listed({drops(1), drops(2), drops(5)})) == "1 крапля, 2 краплі та 5 крапель");
}

TEST_CASE("an error is English for a terminal, and translated for a screen") {
    core::Catalogue catalogue;
    catalogue.lay_over(
        layer_of({{"{what} {text} is negative", "{text}: {what} es negativo"}, {"the number", "el número"}}));
    try {
        core::parse_number("-3", tr("the number"));
        FAIL("it was taken");
    } catch (const core::InputError& error) {
        CHECK(std::string(error.what()) == "the number \"-3\" is negative");
        CHECK(catalogue.word(error.cause()) == "\"-3\": el número es negativo");
    }
}

TEST_CASE("a notice of a damaged file is translated with its cause") {
    core::Catalogue catalogue;
    catalogue.lay_over(layer_of({{"{file} is damaged: {cause}. It is kept as {other}.", "{file} → {other}: {cause}."},
                                 {"line {number} is not valid JSON", "falla la línea {number}"}}));
    MemoryStorage disk;
    disk.files["score.json"] = "{";
    core::Store store(disk);
    store.load({.path = "score"}, [](const core::Json& /*json*/) {});
    CHECK(catalogue.word(store.take_notices().at(0)) == "score.json → score.damaged-1.json: falla la línea 1.");
}
