#pragma once

#include "table/record_codec.hpp"
#include "table/thought.hpp"

namespace table {

template <Playable Game>
void Thought<Game>::start(core::Jobs& jobs, const typename Game::Match& match, const typename Game::Effort& effort) {
    cancel();
    core::Json question = match_json<Game>(match);
    question["effort"] = Game::effort_json(effort);
    job_ = jobs.start(answer, question.dump());
}

template <Playable Game>
std::optional<std::vector<typename Game::Move>> Thought<Game>::take(const typename Game::Match& match) {
    const std::optional<std::string> text = job_ ? job_->take_answer() : std::nullopt;
    if (!text) {
        return std::nullopt;
    }
    job_.reset();
    std::vector<typename Game::Move> plan;
    for (const core::Json& move : core::Json::parse(*text)) {
        plan.push_back(Game::read_move(match, move));
    }
    return plan;
}

template <Playable Game>
std::string Thought<Game>::answer(const std::string& question, const std::atomic<bool>& cancelled) {
    const core::Json json = core::Json::parse(question);
    const typename Game::Match match = read_attempt<Game>(json).match;
    return moves_json<Game>(match, Game::plan(match, Game::read_effort(json.at("effort")), cancelled)).dump();
}

} // namespace table
