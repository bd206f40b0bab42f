#include "nim_game/labs/scenes.hpp"
#include "nim_rig.hpp"
#include "support/blind_player.hpp"
#include "support/catch.hpp"

#include <numeric>

namespace {

/// The counts of the last board that was read out.
std::vector<int> counts_heard(const BlindPlayer& player) {
    const std::string board = player.caught(R"(On the board: ([^.]*)\.)").at(0);
    const std::regex number(R"(\d+)");
    std::vector<int> counts;
    for (std::sregex_iterator match(board.begin(), board.end(), number), end; match != end; ++match) {
        counts.push_back(std::stoi(match->str()));
    }
    return counts;
}

int sum_heard(const BlindPlayer& player) {
    const std::vector<int> counts = counts_heard(player);
    return std::accumulate(counts.begin(), counts.end(), 0, std::bit_xor{});
}

void win_a_turn_by_ear(BlindPlayer& player) {
    player.press("D");
    const std::vector<int> counts = counts_heard(player);
    const int sum = sum_heard(player);
    const auto organ = std::ranges::find_if(counts, [sum](int drops) { return (drops ^ sum) < drops; });
    REQUIRE(organ != counts.end());
    const std::string wanted = "Marked: " + std::to_string(*organ - (*organ ^ sum)) + " drop";
    for (int marks = 0; !player.has_heard(wanted); ++marks) {
        REQUIRE(marks < *organ);
        player.press(std::to_string(organ - counts.begin() + 1));
    }
    player.press("Enter");
}

/// From the title of a new player, past the story.
void reach_the_map(BlindPlayer& player) {
    player.choose("More");
    player.choose("Settings");
    CHECK(player.choose("Open all levels, Off") == "On\n");
    player.press("Esc");
    player.press("Esc");
    player.choose("Story");
    player.choose("Skip");
}

} // namespace

TEST_CASE("A player who knows only what is spoken does the lab of twins, and wins its level") {
    NimRig rig;
    BlindPlayer player(rig);
    CHECK(player.heard().empty());
    player.press("F2");
    reach_the_map(player);
    player.choose("3\\. Twins");
    REQUIRE(player.has_heard("Lab: Twins"));
    for (int tries = 0; !player.has_heard("Done, button"); ++tries) {
        CAPTURE(player.heard());
        REQUIRE(tries < 40);
        if (player.has_heard("Next, button")) {
            player.press("Enter");
        } else if (player.has_heard("Safe to leave, button")) {
            player.choose(sum_heard(player) == 0 ? "Safe to leave" : "Not safe to leave");
        } else {
            const std::vector<int> counts = counts_heard(player);
            const int difference = std::abs(counts.at(0) - counts.at(1));
            player.choose(difference == 0 ? "Take"
                                          : fmt::format("Take {} from the {}", difference,
                                                        counts[0] > counts[1] ? "Brain" : "Lungs"));
        }
    }
    player.press("Enter");
    player.choose(!player.has_heard("I go first") ? "Start" : sum_heard(player) == 0 ? "I go second" : "I go first");
    for (int turns = 0; !player.has_heard("You win!"); ++turns) {
        REQUIRE(turns < 20);
        win_a_turn_by_ear(player);
    }
    CHECK(player.has_heard("Win it without help: heart earned.\nWin the bonus board without help: not yet."));
    CHECK(rig.app().progress.get().labs_done.contains(nim::Skill::twins));
    CHECK(rig.app().progress.get().hearts_of(rig.app().content.campaign.levels[2].id).unaided);
}

TEST_CASE(
    "After a move and no other touch, his move, the counts and the turn are spoken, and his chatter cuts off none") {
    NimRig rig("--piles 5,2 --speak");
    BlindPlayer player(rig);
    player.press("2");
    rig.key("Enter");
    for (int tick = 0; tick < 400; ++tick) {
        rig.shell().frame();
        rig.shell().tick();
    }
    REQUIRE(rig.mouth.queued.size() >= 3);
    CHECK(rig.mouth.queued[0].starts_with("You took 1 from the Lungs."));
    CHECK(rig.mouth.queued[1] ==
          "Dr. NIM took 4 from the Brain. On the board: Brain: 1 drop, Lungs: 1 drop. Your turn.");
    CHECK(rig.mouth.queued[2] == rig.app().banter.line().english());
    CHECK(std::ranges::count_if(rig.mouth.said, &ui::Utterance::yields) == 1);
    player.listen();
    CHECK(player.press("V") == "Dr. NIM took 4 from the Brain.\n");
    CHECK(rig.mouth.queued.size() == 1);
}

TEST_CASE("The X-ray's columns are read as far as they are shown") {
    NimRig rig("--piles 3,5,7 --speak");
    rig.know_the_words();
    BlindPlayer player(rig);
    CHECK(player.press("A") == "The X-ray is off.\n");
    player.press("X");
    const std::string columns =
        "Bags of 4: Lungs and Liver. All have twins. Bags of 2: Brain and Liver. All have twins. "
        "Bags of 1: Brain, Lungs and Liver. With no twin: Liver. One bag is lonely.";
    CHECK(player.press("A") == columns + " Not safe to leave\n");
    player.press("1");
    CHECK(player.press("A").ends_with(
        "Bags of 1: Lungs and Liver. All have twins. Every bag has a twin. Safe to leave\n"));
    player.press("Esc");
    player.press("S");
    player.choose("Bags");
    CHECK(player.press("A") == columns + "\n");
    player.press("S");
    player.choose("Scratch");
    player.press("G");
    player.choose("Lungs, bag of 4");
    CHECK(player.press("A") == "Your scratch grid. Brain: no bags. Lungs, bags: 4. Liver: no bags.\n");
}

TEST_CASE("Hints are followed by ear to a winning move") {
    NimRig rig("--piles 3,5,7 --speak");
    BlindPlayer player(rig);
    for (int hints = 0; hints == 0 || player.has_heard("More: press H."); ++hints) {
        REQUIRE(hints < 8);
        player.press("H");
    }
    CHECK(player.press("D").find("Marked: 1 drop") != std::string::npos);
    player.press("Enter");
    CHECK(rig.match().rule().is_safe(rig.match().position_at(1)));
}

TEST_CASE("A lost game is reviewed by ear, and its mistake is put right") {
    NimRig rig("--piles 1,2 --speak");
    BlindPlayer player(rig);
    player.press("1");
    player.press("Enter");
    CHECK(player.has_heard("Dr. NIM wins"));
    player.choose("Review");
    CHECK(player.has_heard("You took 1 from the Brain. That threw the win away!"));
    player.choose("Try again");
    win_a_turn_by_ear(player);
    CHECK(player.has_heard("CORRECT!"));
}

TEST_CASE("A rated puzzle is solved by ear") {
    NimRig rig("--speak --seed 3");
    BlindPlayer player(rig);
    player.choose("More");
    player.choose("Puzzles");
    player.choose("Done");
    player.choose("Rated");
    REQUIRE(player.has_heard("Take any number from one organ.\nThe last drop wins."));
    if (player.has_heard("Who should start?")) {
        player.choose(sum_heard(player) == 0 ? "I go second" : "I go first");
    } else {
        win_a_turn_by_ear(player);
    }
    CHECK(player.has_heard("CORRECT!"));
}

TEST_CASE("Read to me says a lab's written sentences, again at a tap, and nothing of its pictures or controls") {
    NimRig rig;
    rig.set([](ui::Settings& settings) { settings.read_to_me = true; });
    rig.shell().open(nim_game::lab_scene(rig.app(), nim::Skill::twins, {}));
    BlindPlayer child(rig);
    const std::string task = "I take, you copy. Keep both organs the same.";
    CHECK(child.has_heard(task));
    CHECK_FALSE((child.has_heard("On the board") || child.has_heard("button") || child.has_heard("starting at drop")));
    const std::vector<ui::Paragraph> written = rig.shell().describe().paragraphs;
    rig.tap_at(std::ranges::find(written, task, &ui::Paragraph::text)->rect.centre());
    CHECK(child.listen() == task + "\n");
    child.press("Enter");
    CHECK(child.has_heard("I win!"));
}

TEST_CASE("In a lab an organ's key steps through its tries, and a wrong one is told with the board that it leaves") {
    NimRig rig("--speak");
    rig.shell().open(nim_game::lab_scene(rig.app(), nim::Skill::twins, {}));
    BlindPlayer player(rig);
    CHECK(player.press("2").starts_with("Take 1 from the Lungs"));
    CHECK(player.press("Enter").starts_with(
        "Your move: 1 from the Lungs. On the board: Brain: 2 drops, Lungs: 3 drops.\n"
        "My move: 1 from the Lungs. On the board: Brain: 2 drops, Lungs: 2 drops.\n"));
    player.press("Enter");
    player.press("2");
    CHECK(player.press("2").starts_with("Take 2 from the Lungs"));
}

TEST_CASE("Every lab reads out its toy, and meets its first tries with words") {
    NimRig rig("--speak");
    for (const nim::Skill skill : nim::all_skills) {
        if (!rig.app().content.has_lab(skill)) {
            continue;
        }
        CAPTURE(key_of(skill));
        rig.shell().open(nim_game::lab_scene(rig.app(), skill, {}));
        BlindPlayer player(rig);
        for (const char* key : {"D", "A"}) {
            CHECK_FALSE(player.press(key).starts_with("There is no"));
        }
        for (int tries = 0; tries < 3 && rig.scene() == "lab"; ++tries) {
            CHECK_FALSE(player.press("Enter").empty());
        }
        rig.key("Esc", rig.scene() == "lab" ? 1 : 0);
    }
}
