#include "learner.hpp"
#include "nim/levels.hpp"
#include "search.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

#include <map>

using namespace nim;

namespace {

/// Follows every move that the learner's ideas allow, and every reply.
class Trial {
public:
    Trial(const Variant& variant, Skill skill)
        : variant_(variant), rule_(make_rule(variant)), learner_(variant, skill) {}

    bool wins(const Counts& piles) {
        const Position position = position_of(piles);
        return learner_.goes_second(position) ? wins_leaving(position) : wins_moving(position);
    }

private:
    bool wins_moving(const Position& position) {
        if (rule_->is_over(position)) {
            return variant_.misere;
        }
        const std::vector<Move> moves = learner_.moves(position);
        return !moves.empty() &&
               std::ranges::all_of(moves, [&](const Move& move) { return wins_leaving(rule_->after(position, move)); });
    }

    bool wins_leaving(const Position& position) {
        if (rule_->is_over(position)) {
            return !variant_.misere;
        }
        const auto board = test::board_of(position);
        if (const auto known = known_.find(board); known != known_.end()) {
            return known->second;
        }
        return known_[board] = std::ranges::all_of(rule_->legal_moves(position), [&](const Move& reply) {
                   return wins_moving(rule_->after(position, reply));
               });
    }

    Variant variant_;
    std::shared_ptr<const Rule> rule_;
    test::Learner learner_;
    std::map<decltype(test::board_of({})), bool> known_;
};

Campaign shipped() {
    return read_campaign(core::read_json("assets/nim/text/levels.json"));
}

} // namespace

TEST_CASE("A learner who knows only the ideas taught so far wins every level and warm-up, against every reply") {
    for (const Level& level : shipped().levels) {
        INFO(level.id);
        Trial trial(level.setup.variant, level.skill);
        CHECK(trial.wins(level.setup.piles));
        CHECK(trial.wins(level.warm_up));
    }
}

TEST_CASE("Without its new idea, the same learner is not sure to win a level") {
    const std::vector<Level> levels = shipped().levels;
    for (std::size_t index = 1; index < levels.size(); ++index) {
        const Level& level = levels[index];
        // The X-ray's first board is kind, and the last two are new ways of writing the same thing.
        const bool is_new = level.skill > levels[index - 1].skill && level.skill != Skill::lonely &&
                            level.skill != Skill::binary && level.skill != Skill::sixteen;
        INFO(level.id);
        if (is_new) {
            CHECK_FALSE(Trial(level.setup.variant, levels[index - 1].skill).wins(level.setup.piles));
        }
    }
}
