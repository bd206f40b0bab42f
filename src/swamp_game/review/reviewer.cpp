#include "swamp_game/review/reviewer.hpp"

#include "swamp_game/table.hpp"
#include "table/record_codec.hpp"

namespace swamp_game {
namespace {

constexpr std::uint64_t usual_work = 1500;

std::array<int, 4> numbers_of(const swamp::Sequel& sequel) {
    return {sequel.animals.own, sequel.animals.rival, sequel.hunters.own, sequel.hunters.rival};
}

swamp::Sequel sequel_in(const core::Json& json) {
    const std::array<int, 4> numbers = json.get<std::array<int, 4>>();
    return {.animals = {.own = numbers[0], .rival = numbers[1]}, .hunters = {.own = numbers[2], .rival = numbers[3]}};
}

/// The question is a game as far as the end of the turn to appraise.
std::string appraise_last_turn(const std::string& question, const std::atomic<bool>& cancelled) {
    const core::Json json = core::Json::parse(question);
    const swamp::Match match = table::read_attempt<swamp::Game>(json).match;
    const swamp::Appraisal appraisal =
        swamp::appraise(match, swamp::turns_of(match).back(),
                        {.work = json.at("work").get<std::uint64_t>(), .threads = 1, .cancel = &cancelled});
    return core::Json{{"after", appraisal.after},
                      {"better", table::moves_json<swamp::Game>(match, appraisal.better)},
                      {"better_chance", appraisal.better_chance},
                      {"soon", numbers_of(appraisal.soon)},
                      {"better_soon", numbers_of(appraisal.better_soon)}}
        .dump();
}

} // namespace

Reviewer::Reviewer(core::Jobs& jobs, swamp::Match match, const swamp::Effort& effort)
    : jobs_(&jobs), match_(std::move(match)),
      work_(effort.work.value_or(usual_work / swamp::slowness_of(match_.board().size()))),
      turns_(swamp::turns_of(match_)) {}

void Reviewer::tick() {
    if (const std::optional<std::string> answer = job_ ? job_->take_answer() : std::nullopt) {
        job_.reset();
        const core::Json json = core::Json::parse(*answer);
        swamp::Appraisal& appraisal = appraisals_.emplace_back();
        appraisal.after = json.at("after").get<swamp::Chances>();
        appraisal.better_chance = json.at("better_chance").get<int>();
        appraisal.soon = sequel_in(json.at("soon"));
        appraisal.better_soon = sequel_in(json.at("better_soon"));
        for (const core::Json& move : json.at("better")) {
            appraisal.better.push_back(swamp::Game::read_move(match_, move));
        }
        swings_ = swamp::swings_of(match_, turns_, appraisals_);
    }
    if (!job_ && !is_done()) {
        core::Json question = table::match_json<swamp::Game>(swamp::branch_of(match_, turns_[appraisals_.size()].end));
        question["work"] = work_;
        job_ = jobs_->start(appraise_last_turn, question.dump());
    }
}

} // namespace swamp_game
