#include "swamp_game/content.hpp"

#include "swamp/names.hpp"

#include <nlohmann/json.hpp>

namespace swamp_game {
namespace {

using Names = std::vector<std::string>;

Phrase phrase_at(const core::Json& json, const char* key) {
    return core::authored(json.at(key).get<std::string>());
}

RulePage page_in(const core::Json& json) {
    RulePage page{phrase_at(json, "title")};
    for (const swamp::Kind kind : swamp::all_kinds) {
        page.kind = json.value("kind", "") == swamp::key_of(kind) ? kind : page.kind;
    }
    for (const core::Json& rule : json.at("rules")) {
        page.rules.push_back(
            {rule.at("icon").get<std::string>(),
             phrase_at(rule, "title"),
             phrase_at(rule, "text"),
             {rule.at("ground").get<Names>(), rule.at("before").get<Names>(), rule.value("after", Names())}});
    }
    return page;
}

} // namespace

Content load_content(const core::Assets& assets) {
    const std::filesystem::path folder = assets.find("text");
    Content content;
    core::read_json(folder / "lessons.json",
                    [&](const core::Json& json) { content.lessons = swamp::read_lessons(json); });
    core::read_json(folder / "facts.json", [&](const core::Json& json) {
        for (const core::Json& fact : json.at("facts")) {
            content.facts.at(fact.at("tile").get<std::size_t>() - 1) = {
                fact.at("about").get<std::string>(), phrase_at(fact, "title"), phrase_at(fact, "text")};
        }
    });
    core::read_json(folder / "rule_book.json", [&](const core::Json& json) {
        for (const core::Json& page : json.at("pages")) {
            content.rule_book.push_back(page_in(page));
        }
    });
    return content;
}

} // namespace swamp_game
