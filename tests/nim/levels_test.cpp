#include "core/error.hpp"
#include "nim/levels.hpp"
#include "nim/names.hpp"
#include "quotes.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <map>
#include <set>

using namespace nim;

namespace {

core::Json shipped_levels() {
    return core::read_json("assets/nim/text/levels.json");
}

Counts sorted_drops(const Position& position) {
    auto piles = counts_of(position);
    std::erase(piles, 0);
    std::ranges::sort(piles);
    return piles;
}

/// A board, and the safe position that a player has to see in it.
struct Sighting {
    Counts board;
    Counts goal;
    std::size_t goal_count = 0;
    Count from = 0; ///< The pile that changes; 0 on a safe board.
    Count to = 0;
};

std::vector<Sighting> sightings(const Setup& setup) {
    const auto rule = make_rule(setup.variant);
    const auto position = position_of(setup.piles);
    const auto board = sorted_drops(position);
    const auto moves = rule->winning_moves(position);
    std::vector<Sighting> all;
    for (const auto& move : moves) {
        const auto from = setup.piles[move.pile];
        all.push_back({board, sorted_drops(rule->after(position, move)), moves.size(), from, from - move.take});
    }
    return all.empty() ? std::vector<Sighting>{{board, board}} : all;
}

bool twins(const Sighting& it) {
    return it.goal.size() == 2 && it.goal[0] == it.goal[1];
}

bool no_twins(const Sighting& it) {
    return std::ranges::adjacent_find(it.goal) == it.goal.end() && it.goal.size() >= 3;
}

bool unsafe_in_plain_nim(const Sighting& it) {
    return !make_rule({})->is_safe(position_of(it.goal));
}

/// Each level's idea, stated apart from the generator's own tests.
const std::map<std::string, bool (*)(const Sighting&)>& ideas() {
    using I = const Sighting&;
    static const std::map<std::string, bool (*)(I)> all{
        {"first-drop", [](I it) { return it.goal.empty(); }},
        {"greed",
         [](I it) {
             return it.goal == Counts{1, 1};
         }},
        {"two-lungs", twins},
        {"after-you-doctor", twins},
        {"admission", [](I it) { return it.board.size() == 3 && twins(it); }},
        {"lungs-and-kidneys",
         [](I it) { return it.goal.size() == 4 && it.goal[0] == it.goal[1] && it.goal[2] == it.goal[3]; }},
        {"triage",
         [](I it) {
             return it.goal == Counts{1, 2, 3};
         }},
        {"odd-pulse", [](I it) { return no_twins(it) && it.goal[0] == 1 && it.goal[1] >= 4; }},
        {"double-dose",
         [](I it) {
             return std::ranges::includes(it.goal, Counts{2, 4, 6});
         }},
        {"x-ray", [](I it) { return no_twins(it) && std::popcount(it.from ^ it.to) <= 1; }},
        {"second-opinion", [](I it) { return no_twins(it) && it.goal_count == 3; }},
        {"blood-count", [](I it) { return std::popcount(it.from ^ it.to) == 2 && (it.from | it.to) == it.from; }},
        {"break-a-bag", [](I it) { return (it.from | it.to) != it.from && it.from < it.board.back(); }},
        {"diagnosis", no_twins},
        {"ward-round", [](I it) { return it.board.size() == 4 && !twins(it); }},
        {"board-exam", [](I it) { return it.board.size() >= 4 && !twins(it); }},
        {"poisoned-drop", [](I it) { return it.goal.size() % 2 == 1 && it.goal.back() == 1; }},
        {"marienbad-clinic", [](I it) { return it.goal.size() >= 3 && it.goal[it.goal.size() - 2] > 1; }},
        {"small-syringe", [](I it) { return it.goal.size() == 1 && it.goal[0] % 4 == 0; }},
        {"narrow-veins", unsafe_in_plain_nim},
        {"circulation", unsafe_in_plain_nim},
        {"bypass", unsafe_in_plain_nim},
        {"clot", twins},
        {"thrombosis", unsafe_in_plain_nim},
        {"open-heart", unsafe_in_plain_nim},
        {"prescription", unsafe_in_plain_nim},
        {"double-clot", unsafe_in_plain_nim},
        {"cell-division", unsafe_in_plain_nim},
        {"rising-dose", unsafe_in_plain_nim},
        {"capillaries", [](I it) { return it.board.size() == 1 && it.board[0] >= 7; }},
        {"grand-rounds", unsafe_in_plain_nim},
    };
    return all;
}

bool needs_idea(const Level& level, const Setup& setup) {
    return std::ranges::any_of(sightings(setup), ideas().at(level.id));
}

} // namespace

TEST_CASE("The campaign has six chapters and 31 levels, with an X-ray that fades") {
    const auto campaign = read_campaign(shipped_levels());
    std::string chapters;
    for (const auto& chapter : campaign.chapters) {
        chapters += chapter.id + " ";
    }
    CHECK(chapters == "first-aid patterns x-ray complications surgery rare-cases ");
    REQUIRE(campaign.levels.size() == 31);
    std::vector<int> sizes(6);
    std::string fading;
    for (std::size_t number = 1; number <= 31; ++number) {
        const auto& level = campaign.levels[number - 1];
        INFO(level.id);
        ++sizes.at(level.chapter);
        CHECK(level.choose_starter == (number >= 4));
        CHECK((level.xray.strongest == XrayStrength::none) == (number <= 9 || number == 16 || number == 23));
        const bool closes = number == 31 || campaign.levels[number].chapter != level.chapter;
        CHECK(level.setup.opponent == (closes ? Opponent::nim : campaign.chapters[level.chapter].host));
        CHECK((level.setup.opponent == Opponent::nim || level.setup.perfect));
        CHECK(level.setup.varied);
        CHECK((number == 1 || level.skill >= campaign.levels[number - 2].skill));
        CHECK(total_drops(position_of(level.warm_up)) <= total_drops(position_of(level.setup.piles)) + 1);
        fading += level.chapter == 2 ? std::string(key_of(level.xray.at_first)) + " " : "";
    }
    CHECK(fading == "full bags bags bags scratch scratch none ");
    CHECK(sizes == std::vector{5, 4, 7, 4, 5, 6});
}

TEST_CASE("Each level is won with its starter, by its idea, and its lessons are true") {
    for (const auto& level : read_campaign(shipped_levels()).levels) {
        INFO(level.id);
        test::Search search(level.setup.variant);
        const auto position = position_of(level.setup.piles);
        CHECK(search.is_safe(position) == (level.setup.starter == Side::opponent));
        CHECK(needs_idea(level, level.setup));
        CHECK(level.intro.size() <= 120);
        CHECK(level.idea.size() <= 120);
        const auto text = level.intro + " " + level.idea;
        CHECK(std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; }));
        CHECK(test::false_quotes(text, search, position) == std::vector<std::string>{});
    }
}

TEST_CASE("The reader of quotes catches false ones") {
    test::Search search({});
    const auto position = position_of({15, 10, 3});
    for (const auto* text : {"1-2-4 is safe", "from 15 to 8", "from 3 to 5", "6 = 3 + 3", "a lonely bag of 2",
                             "the odd columns were 4 and 1", "a multiple of 4", "at most 3", "leave 7"}) {
        INFO(text);
        CHECK(test::false_quotes(text, search, position).size() == 1);
    }
}

TEST_CASE("Practice boards differ from the level, are winnable as stated, and need the same idea") {
    for (const auto& level : read_campaign(shipped_levels()).levels) {
        std::map<std::string, test::Search> searches;
        std::set<std::string> boards;
        std::set<Side> starters;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            core::Random random(seed);
            const auto setup = practice_setup(level, random);
            const auto position = position_of(setup.piles);
            const auto rule = make_rule(setup.variant);
            test::Search& search = searches.try_emplace(rule_text(setup.variant), setup.variant).first->second;
            INFO(level.id << ": " << test::describe(*rule, position));
            REQUIRE_NOTHROW(validate(setup));
            REQUIRE((setup.variant == level.setup.variant || has_ailment(level.setup.variant, Ailment::capillaries)));
            REQUIRE(rule->name() == make_rule(level.setup.variant)->name());
            REQUIRE(sorted_drops(position) != sorted_drops(position_of(level.setup.piles)));
            // These boards are too big to search a hundred of; the plain rule is searched elsewhere.
            const bool safe = level.skill == Skill::sixteen ? rule->is_safe(position) : search.is_safe(position);
            REQUIRE(safe == (setup.starter == Side::opponent));
            REQUIRE(needs_idea(level, setup));
            boards.insert(test::describe(*rule, position));
            starters.insert(setup.starter);
        }
        INFO(level.id);
        // These ideas lie in a first move, so a board with no winning move cannot need them.
        const std::set<std::string> first_moves{"admission", "second-opinion", "blood-count", "break-a-bag", "clot"};
        CHECK(starters.size() == (level.choose_starter && !first_moves.contains(level.id) ? 2U : 1U));
        CHECK(boards.size() >= 8);
    }
}

TEST_CASE("Damaged level data is refused") {
    const std::vector<std::pair<std::string, core::Json>> damage{{"/piles/0", -1},
                                                                 {"/piles/0", 32},
                                                                 {"/piles/0", 1.5},
                                                                 {"/piles", "5"},
                                                                 {"/starter", "me"},
                                                                 {"/xray", "maybe"},
                                                                 {"/xray", "full"},
                                                                 {"/skill", "luck"},
                                                                 {"/warm_up/0", 0},
                                                                 {"/rule", "chess"},
                                                                 {"/intro", nullptr},
                                                                 {"/id", "greed"},
                                                                 {"/practice", core::Json::array()},
                                                                 {"/practice/0/needs", "luck"},
                                                                 {"/practice/0/drops/0", 20}};
    for (const auto& [path, value] : damage) {
        INFO(path);
        auto json = shipped_levels();
        json[core::Json::json_pointer("/chapters/0/levels/0" + path)] = value;
        CHECK_THROWS_AS(read_campaign(json), core::InputError);
    }
    CHECK_THROWS_AS(read_campaign(core::Json::array()), core::InputError);

    auto level = read_campaign(shipped_levels()).levels.front();
    level.practice.front().starter = Side::opponent;
    core::Random random(1);
    CHECK_THROWS_AS(practice_setup(level, random), core::InputError);
}
