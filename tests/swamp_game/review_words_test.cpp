#include "support/catch.hpp"
#include "swamp_game/words/review.hpp"

TEST_CASE("a better turn is explained by a count in which it is better, or by none") {
    const auto explanation = [](swamp::Sequel better) {
        const swamp::Appraisal appraisal{
            .soon = {{20, 20}, {5, 5}}, .better = {swamp::EndTurn{}}, .better_soon = better};
        return swamp_game::sequel_of(appraisal, true).english();
    };
    CHECK(explanation({{22, 18}, {6, 5}}) == "Three turns on: about 22 animals against 18.");
    CHECK(explanation({{19, 20}, {7, 4}}) == "Three turns on: 7 frogs and snakes against 4.");
    CHECK(explanation({{19, 20}, {5, 5}}).empty());
}
