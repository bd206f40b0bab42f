#include "nim/exam.hpp"

#include "nim/boards.hpp"
#include "nim/ideas.hpp"
#include "nim/reasons.hpp"
#include "nim/review.hpp"

#include <algorithm>

namespace nim {
namespace {

constexpr Count biggest_organ = 15;

struct BoardSize {
    std::size_t organs = 0;
    Count least_total = 0;
    Count most_total = 0;
};

constexpr std::array<BoardSize, exam_length> sizes{{{3, 12, 17}, {3, 18, 22}, {3, 23, 26}, {4, 27, 30}, {4, 31, 34}}};

/// Cousins and twos can be known by heart, so they are left out along with the first patterns.
bool needs_the_bags(const Rule& rule, const Position& position) {
    const std::optional<Win> win = simplest_win(rule, position);
    return idea_named("columns")(rule, position) &&
           (win ? win->reason : why_safe(rule, position)).insight == Insight::bags;
}

Counts draw_exam_board(const BoardSize& size, bool safe, core::Random& random) {
    const std::shared_ptr<const Rule> rule = make_rule({});
    while (true) {
        Counts piles = draw_board({size.organs, size.organs, 1, biggest_organ}, {}, random);
        const Position position = position_of(piles);
        const Count total = total_drops(position);
        if (total >= size.least_total && total <= size.most_total && rule->is_safe(position) == safe &&
            needs_the_bags(*rule, position)) {
            return piles;
        }
    }
}

} // namespace

std::array<Setup, exam_length> exam_boards(std::uint64_t seed) {
    core::Random random(seed);
    // The two may be the same, and then only one board is safe.
    const std::array<std::uint64_t, 2> safe{random.below(exam_length), random.below(exam_length)};
    std::array<Setup, exam_length> boards;
    for (std::size_t index = 0; index < exam_length; ++index) {
        // Varied replies take more than one drop at a time, which keeps a won game short.
        boards.at(index) = {.piles = draw_exam_board(sizes.at(index), std::ranges::count(safe, index) > 0, random),
                            .varied = true,
                            .seed = random.next()};
    }
    return boards;
}

ExamStanding exam_standing(std::size_t wins, std::size_t losses) {
    if (losses > exam_length - exam_pass_mark) {
        return ExamStanding::failed;
    }
    return wins >= exam_pass_mark ? ExamStanding::passed : ExamStanding::open;
}

std::optional<Skill> slip_in(const Match& match) {
    const Review story = review(match);
    if (story.holders.front() != Side::player) {
        return Skill::safe;
    }
    if (story.mistakes.empty()) {
        return std::nullopt;
    }
    return deciding_skill(match.rule(), match.position_at(story.mistakes.front()));
}

} // namespace nim
