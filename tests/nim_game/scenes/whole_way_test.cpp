#include "lab_rig.hpp"
#include "nim/learner.hpp"
#include "nim_game/exam/sitting.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <bit>
#include <regex>
#include <set>
#include <sstream>

namespace {

using nim::Skill;

/// Plays Story mode by mouse, knowing only what it has been taught, and counts what that takes.
struct Pupil {
    explicit Pupil(int seed) : rig("--seed " + std::to_string(seed)) {}

    /// Reads whatever it has not read before, button or paragraph. A sentence with other numbers is not new.
    void read() {
        static const std::regex number(R"(\d+)");
        const ui::Description screen = rig.shell().describe();
        const std::string joke = rig.app().banter.line().english();
        std::vector<std::string> texts;
        ui::Gui gui(rig.shell().context(), rig.app().theme(), rig.view, rig.shell().top().memory(), std::nullopt);
        rig.shell().top().draw(gui);
        const ui::Drawing drawing = gui.take_drawing();
        for (const ui::Paragraph& paragraph : screen.paragraphs) {
            if (paragraph.kind != ui::Writing::picture) {
                texts.push_back(paragraph.text);
                continue;
            }
            for (const ui::Item& item : drawing.items) {
                const auto* label = std::get_if<ui::Label>(&item.shape);
                texts.push_back(label != nullptr && paragraph.rect.contains(label->rect.centre()) ? label->text : "");
            }
        }
        for (const ui::Description::Part& part : screen.controls) {
            texts.push_back(part.role == ui::Role::button ? part.name : "");
        }
        for (const std::string& text : texts) {
            if (seen.insert(std::regex_replace(text, number, "#")).second) {
                std::istringstream stream(text);
                (text == joke ? joke_words : words) += std::distance(std::istream_iterator<std::string>(stream), {});
            }
        }
    }

    void press(const std::string& id) {
        read();
        rig.click(id);
        ++presses;
    }

    void wait_for_turn() {
        while (rig.scene() == "play" && !rig.has("end-turn")) {
            rig.wait(0.1);
        }
        rig.wait(ui::tick_length);
    }

    void think(Skill skill, const nim::Position& position) {
        const test::Learner by_patterns({}, Skill::twos);
        const bool is_easy =
            skill < Skill::bags || by_patterns.goes_second(position) || !by_patterns.moves(position).empty();
        ++(is_easy ? easy_choices : hard_choices);
    }

    /// A press on a bag marks all of it, and one on the organ a single drop.
    void mark_bags(const nim::Pile& pile, nim::Count take) {
        for (nim::Count kept = pile.drops; take > 0;) {
            const nim::Count bag = std::bit_floor(kept & (2 * std::bit_floor(take) - 1));
            if (bag == 0) {
                rig.click(fmt::format("organ-{}", pile.organ + 1), 0.02F);
                ++presses;
            } else {
                press(fmt::format("drop-{}-{}", pile.organ + 1, (kept & ~(2 * bag - 1)) + 1));
            }
            kept -= std::max<nim::Count>(bag, 1);
            take -= std::max<nim::Count>(bag, 1);
        }
    }

    void make(const nim::Move& move) {
        const nim::Match match = rig.match();
        if (match.setup().variant != nim::Variant{}) {
            rig.click_move(match.rule(), match.position(), move);
            wait_for_turn();
            return;
        }
        if (rig.app().xray.shown() >= nim::XrayStrength::bags) {
            mark_bags(match.position()[move.pile], move.take);
        } else {
            press(fmt::format("drop-{}-{}", move.pile + 1, match.position()[move.pile].drops - move.take + 1));
        }

        press("end-turn");
        wait_for_turn();
    }

    void begin(const nim::Setup& board, Skill skill) {
        REQUIRE(rig.scene() == "briefing");
        const nim::Position position = nim::position_of(board.piles);
        think(skill, position);
        press(test::Learner(board.variant, skill).goes_second(position) ? "second" : "first");
        wait_for_turn();
    }

    void play(Skill skill) {
        const test::Learner learner(rig.match().setup().variant, skill);
        while (rig.scene() == "play") {
            think(skill, rig.match().position());
            const std::size_t made = rig.match().moves().size();
            const nim::Move move = learner.moves(rig.match().position()).at(0);
            make(move);
            REQUIRE(rig.match().moves().at(made) == move);
        }
        REQUIRE(rig.match().winner() == nim::Side::player);
    }

    /// By the starter if the board is safe, and else by its first move. It goes back to where it went wrong.
    void lose(const nim::Level& level) {
        press("first");
        const nim::Match match = rig.match();
        const std::vector<nim::Move> moves = match.rule().legal_moves(match.position());
        make(*std::ranges::find_if(moves, [&](const nim::Move& move) {
            return !match.rule().is_safe(match.rule().after(match.position(), move));
        }));
        rig.play_well();
        REQUIRE(rig.title() == "Dr. NIM: you lose");
        press("go-back");
        if (rig.scene() == "briefing") {
            begin(level.setup, level.skill);
        }
    }

    void read_story() {
        while (rig.scene() == "story" || rig.scene() == "chapter-end" || rig.scene() == "ending") {
            press("next");
        }
    }

    void do_level(std::size_t index, bool errs) {
        const nim::Level& level = rig.app().content.campaign.levels[index];
        INFO(level.id);
        const LabHand hand{rig,
                           [this](const std::string& id) {
                               easy_choices += id == "next" ? 0 : 1;
                               press(id);
                           },
                           errs};
        for (const Skill skill : rig.app().content.labs_of_level(index)) {
            REQUIRE(rig.scene() == "lab");
            hand.do_lab(skill);
        }
        errs ? lose(level) : begin(level.setup, level.skill);
        play(level.skill);
        CHECK(rig.app().progress.get().hearts_of(level.id).won);
        press("next");
        read_story();
    }

    void sit_exam() {
        REQUIRE(rig.scene() == "exam");
        while (!rig.app().progress.get().diploma) {
            press("sit");
            begin(nim_game::board_of(rig.app().progress.get().exam.value()), Skill::sixteen);
            play(Skill::sixteen);
        }
        press("diploma");
        REQUIRE(rig.scene() == "diploma");
        read();
    }

    void go_to_diploma(bool errs) {
        rig.wait(0.4);
        press("campaign");
        read_story();
        for (std::size_t level = 0; level <= rig.app().content.level_index("board-exam").value(); ++level) {
            do_level(level, errs);
        }
        sit_exam();
    }

    NimRig rig;
    std::set<std::string> seen;
    std::ptrdiff_t words = 0;
    std::ptrdiff_t joke_words = 0;
    int presses = 0;
    int easy_choices = 0;
    int hard_choices = 0;
};

} // namespace

TEST_CASE("Every lab and level is done in order through the scenes, each after going wrong") {
    Pupil pupil(1);
    pupil.go_to_diploma(true);
    NimRig& rig = pupil.rig;
    const std::size_t next = rig.app().next_level();
    rig.shell().open(nim_game::visit_level(rig.app(), next));
    for (std::size_t level = next; level < rig.app().content.campaign.levels.size(); ++level) {
        pupil.do_level(level, true);
    }
    CHECK(rig.scene() == "map");
    CHECK(rig.app().progress.get().labs_done.size() == nim::skill_count - 2);
    CHECK(rig.app().progress.get().total_hearts() >= 25);
}

// docs/teaching.md gives the assumptions. This counts, and does not time anything.
TEST_CASE("The way to the diploma fits half an hour") {
    Pupil pupil(GENERATE(1, 2, 3));
    pupil.go_to_diploma(false);
    const double watching = pupil.rig.shell().context().now();
    const double seconds = static_cast<double>(pupil.words) * 60 / 150 + pupil.presses + 2 * pupil.easy_choices +
                           15 * pupil.hard_choices + watching;
    fmt::print(
        "{} words, {} words of jokes, {} presses, {} easy and {} hard choices, {:.0f} s of moves: {:.1f} minutes\n",
        pupil.words, pupil.joke_words, pupil.presses, pupil.easy_choices, pupil.hard_choices, watching, seconds / 60);
    CHECK(seconds <= 30 * 60);
}
