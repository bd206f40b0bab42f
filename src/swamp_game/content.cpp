#include "swamp_game/content.hpp"

#include "swamp/move_text.hpp"
#include "swamp/names.hpp"
#include "swamp/notation.hpp"

#include <nlohmann/json.hpp>

namespace swamp_game {
namespace {

Phrase phrase_at(const core::Json& json, const char* key) {
    return core::authored(json.at(key).get<std::string>());
}

/// The `bystanders`, who are out of the picture, keep a capture in it from ending the game.
Diagram diagram_in(const core::Json& rule, const swamp::Board& board, core::Json bystanders) {
    bystanders.insert(bystanders.end(), rule.at("animals").begin(), rule.at("animals").end());
    const core::Json position{{"players", swamp::min_players}, {"to_move", 0}, {"animals", bystanders}};
    Diagram diagram{.match = {board, swamp::read_state(board, position)}};
    for (const char letter : rule.at("cells").get<std::string>()) {
        diagram.cells.push_back(static_cast<swamp::Cell>(letter - 'A'));
    }
    if (rule.contains("move")) {
        diagram.match.play(swamp::parse_move(board, rule.at("move").get<std::string>()));
    }
    return diagram;
}

RulePage page_in(const core::Json& json, const swamp::Board& board, const core::Json& bystanders) {
    RulePage page{.title = phrase_at(json, "title"), .is_of_formats = json.value("formats", false)};
    for (const swamp::Kind kind : swamp::all_kinds) {
        page.kind = json.value("kind", "") == swamp::key_of(kind) ? kind : page.kind;
    }
    for (const core::Json& rule : json.at("rules")) {
        page.rules.push_back(
            {.icon = rule.at("icon").get<std::string>(),
             .title = phrase_at(rule, "title"),
             .text = phrase_at(rule, "text"),
             .diagram = rule.contains("cells") ? std::optional(diagram_in(rule, board, bystanders)) : std::nullopt});
    }
    return page;
}

} // namespace

const std::vector<swamp::Lesson>& Content::of(Course course) const {
    if (course == Course::tutorial) {
        return lessons;
    }
    return course == Course::strategy ? strategy : puzzles;
}

Content load_content(const core::Assets& assets) {
    const std::filesystem::path folder = assets.find("text");
    Content content;
    core::read_json(folder / "lessons.json",
                    [&](const core::Json& json) { content.lessons = swamp::read_lessons(json); });
    core::read_json(folder / "strategy.json",
                    [&](const core::Json& json) { content.strategy = swamp::read_lessons(json); });
    core::read_json(folder / "puzzles.json",
                    [&](const core::Json& json) { content.puzzles = swamp::read_puzzles(json); });
    core::read_json(folder / "facts.json", [&](const core::Json& json) {
        for (const core::Json& fact : json.at("facts")) {
            content.facts.at(fact.at("tile").get<std::size_t>() - 1) = {
                fact.at("about").get<std::string>(), phrase_at(fact, "title"), phrase_at(fact, "text")};
        }
    });
    core::read_json(folder / "rule_book.json", [&](const core::Json& json) {
        const swamp::Board board = swamp::read_board(json);
        for (const core::Json& page : json.at("pages")) {
            content.rule_book.push_back(page_in(page, board, json.at("bystanders")));
        }
    });
    return content;
}

} // namespace swamp_game
