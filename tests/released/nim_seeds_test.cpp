#include "nim/boards.hpp"
#include "nim/levels.hpp"
#include "nim/names.hpp"
#include "nim/opponents.hpp"
#include "nim/puzzles/dealer.hpp"
#include "nim/setup_line.hpp"
#include "nim/shift/patients.hpp"
#include "nim/worksheet.hpp"

#include "released/digest.hpp"
#include "support/catch.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <utility>

using namespace std::chrono;

namespace {

constexpr std::uint64_t seeds = 20;

const std::array<nim::Variant, 7> variants{{{},
                                            {.misere = true},
                                            {.max_take = 3},
                                            {.misere = true, .max_take = 2},
                                            {.kind = nim::RuleKind::staircase},
                                            {.kind = nim::RuleKind::wythoff},
                                            {.kind = nim::RuleKind::kayles}}};

constexpr std::array<nim::Opponent, 5> computers{nim::Opponent::intern, nim::Opponent::nurse, nim::Opponent::resident,
                                                 nim::Opponent::surgeon, nim::Opponent::nim};

bool plays(nim::Opponent opponent, const nim::Variant& variant) {
    return opponent == nim::Opponent::nim || variant.kind == nim::RuleKind::plain;
}

std::string text_of(const nim::Counts& piles) {
    return fmt::format("{}", fmt::join(piles, " "));
}

/// The positions of a game in which the setup's opponent plays both sides.
std::string self_play(const nim::Setup& setup, std::uint64_t seed) {
    const std::shared_ptr<const nim::Rule> rule = nim::make_rule(setup.variant);
    core::Random random(seed);
    std::vector<std::string> positions;
    for (nim::Position position = nim::position_of(setup.piles); !rule->is_over(position);) {
        position = rule->after(position, nim::choose_move(setup, *rule, position, random));
        positions.push_back(text_of(nim::counts_of(position)));
    }
    return fmt::format("{}", fmt::join(positions, ", "));
}

std::string games_of(nim::Opponent opponent, bool varied = false) {
    Digest digest;
    for (const nim::Variant& variant : variants) {
        const nim::Counts piles =
            variant.kind == nim::RuleKind::wythoff ? nim::Counts{12, 20} : nim::Counts{3, 5, 9, 15};
        for (std::uint64_t seed = 0; seed < seeds && plays(opponent, variant); ++seed) {
            digest.add(self_play({.piles = piles, .variant = variant, .opponent = opponent, .varied = varied}, seed));
        }
    }
    return digest.hex();
}

std::string practice_boards(std::initializer_list<std::string_view> level_ids) {
    const nim::Campaign campaign = nim::read_campaign(core::read_json("assets/nim/text/levels.json"));
    Digest digest;
    for (const std::string_view id : level_ids) {
        const auto level = std::ranges::find(campaign.levels, id, &nim::Level::id);
        REQUIRE(level != campaign.levels.end());
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            core::Random random(seed);
            nim::Setup setup = nim::practice_setup(*level, random);
            // A host plays as Dr. NIM does, so only the face differs.
            if (std::exchange(setup.perfect, false)) {
                setup.opponent = nim::Opponent::nim;
            }
            digest.add(nim::setup_line(setup));
        }
    }
    return digest.hex();
}

} // namespace

TEST_CASE("a seed gives the released random boards") {
    core::Random example(7);
    CHECK(text_of(nim::random_board({}, example)) == "2 2 2");
    Digest digest;
    for (const nim::Variant& variant : variants) {
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            core::Random random(seed);
            digest.add(text_of(nim::random_board(variant, random)));
        }
    }
    CHECK(digest.hex() == "814c65dea725b3c9");
}

TEST_CASE("a seed gives the released varied boards") {
    core::Random example(7);
    CHECK(text_of(nim::varied_board(nim::Opponent::surgeon, {}, nim::Side::player, example)) == "2 10 3 9");
    Digest digest;
    for (const nim::Opponent opponent : computers) {
        for (const nim::Variant& variant : variants) {
            for (std::uint64_t seed = 0; seed < seeds && plays(opponent, variant); ++seed) {
                core::Random random(seed);
                digest.add(text_of(nim::varied_board(opponent, variant, nim::Side::player, random)));
                digest.add(text_of(nim::varied_board(opponent, variant, nim::Side::opponent, random)));
            }
        }
    }
    CHECK(digest.hex() == "f52b5686477779ac");
}

// A saved shift is its seed and its deeds, so it would no longer open if these changed.
TEST_CASE("a seed gives the released patients") {
    Digest digest;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        for (std::size_t step = 0; step <= nim::shift_length; ++step) {
            const int grade = static_cast<int>(seed) % nim::top_grade + 1;
            const std::size_t attempt = step / nim::shift_length;
            for (const nim::Patient& patient : nim::patients_at(seed, grade, step - attempt, attempt)) {
                const nim::Reward& reward = patient.reward;
                digest.add(fmt::format("{} {} {} {} {}", nim::setup_line(patient.setup),
                                       self_play(patient.setup, patient.setup.seed), reward.points, reward.life,
                                       reward.tool ? key_of(*reward.tool) : ""));
            }
        }
    }
    CHECK(digest.hex() == "69243002d5e8e241");
}

TEST_CASE("a date gives the released daily set") {
    Digest digest;
    for (sys_days date = 2026y / December / 1; date < sys_days(2028y / January / 1); date += days(1)) {
        for (std::size_t index = 0; index < nim::daily_length; ++index) {
            digest.add(nim::setup_line(nim::daily_puzzle(date, index).setup));
        }
    }
    CHECK(digest.hex() == "b317f16d403563b4");
}

TEST_CASE("a seed gives the released practice boards") {
    CHECK(practice_boards({"first-drop",       "greed",
                           "two-lungs",        "after-you-doctor",
                           "admission",        "lungs-and-kidneys",
                           "triage",           "odd-pulse",
                           "double-dose",      "x-ray",
                           "second-opinion",   "blood-count",
                           "break-a-bag",      "diagnosis",
                           "board-exam",       "poisoned-drop",
                           "marienbad-clinic", "small-syringe",
                           "narrow-veins",     "circulation",
                           "bypass",           "clot",
                           "thrombosis",       "open-heart"}) == "4ffc53a9526944df");
}

TEST_CASE("a seed gives the opponents' released replies") {
    CHECK(self_play({.piles = {3, 5, 7}, .opponent = nim::Opponent::nurse}, 7) ==
          "2 5 7, 2 4 7, 0 4 7, 0 4 4, 0 3 4, 0 3 1, 0 1 1, 0 1 0, 0 0 0");
    CHECK(games_of(nim::Opponent::intern) == "0afb07e391ba363b");
    CHECK(games_of(nim::Opponent::nurse) == "0c4738bd727c33f9");
    CHECK(games_of(nim::Opponent::resident) == "8bcaf3992264078f");
    CHECK(games_of(nim::Opponent::surgeon) == "d06ab5981c64c66a");
    CHECK(games_of(nim::Opponent::nim) == "48729f5213b628b5");
    CHECK(games_of(nim::Opponent::nim, true) == "90f7809eb6837dce");
}

TEST_CASE("a sheet's number gives the released boards, so that a lost key can be printed again") {
    Digest digest;
    for (const nim::Topic topic : nim::all_topics) {
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            for (const nim::Exercise& exercise : nim::make_worksheet(topic, seed).exercises) {
                digest.add(text_of(exercise.rows));
            }
        }
    }
    CHECK(digest.hex() == "da19f4507ac963dd");
}
