#pragma once

#include "core/jobs.hpp"
#include "swamp/review.hpp"

namespace swamp_game {

/// Appraises a game in the background, one turn after another.
class Reviewer {
public:
    /// `jobs` must outlive this. Only the `work` of `effort` counts, and has a default.
    Reviewer(core::Jobs& jobs, swamp::Match match, const swamp::Effort& effort);

    /// Takes in what has been worked out, and asks for more.
    void tick();
    bool is_done() const { return appraisals_.size() == turns_.size(); }

    const swamp::Match& match() const { return match_; }
    const std::vector<swamp::Turn>& turns() const { return turns_; }
    /// Of as many of the first turns as are done.
    const std::vector<swamp::Appraisal>& appraisals() const { return appraisals_; }
    /// The indices of the turns that swung the game, among those.
    const std::vector<std::size_t>& swings() const { return swings_; }

private:
    core::Jobs* jobs_;
    swamp::Match match_;
    std::uint64_t work_;
    std::vector<swamp::Turn> turns_;
    std::vector<swamp::Appraisal> appraisals_;
    std::vector<std::size_t> swings_;
    std::unique_ptr<core::Jobs::Job> job_;
};

} // namespace swamp_game
