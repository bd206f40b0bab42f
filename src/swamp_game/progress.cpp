#include "swamp_game/progress.hpp"

#include "core/fields.hpp"

#include <nlohmann/json.hpp>

namespace swamp_game {
namespace {

Progress read_progress(const core::Json& json) {
    const std::vector<std::string> solved = core::texts_or_none(json, "lessons_solved");
    Progress progress{.lessons_solved = {solved.begin(), solved.end()}, .lesson = core::text_or(json, "lesson", "")};
    for (const swamp::Strength level : swamp::all_levels) {
        const core::Json& record = core::object_or_none(core::object_or_none(json, "records"), key_of(level));
        if (!record.empty()) {
            progress.records[level] = {.wins = core::count_or(record, "wins", 0),
                                       .losses = core::count_or(record, "losses", 0),
                                       .draws = core::count_or(record, "draws", 0)};
        }
    }
    for (const core::Json& tile : core::list_or_none(json, "facts")) {
        progress.facts.insert(core::read_number(tile, core::each_of("facts"), 1, int{swamp::tiles_in_a_set}));
    }
    return progress;
}

void write_progress(const Progress& progress, core::Json& json) {
    json["lessons_solved"] = progress.lessons_solved;
    json["lesson"] = progress.lesson;
    json["facts"] = progress.facts;
    for (const auto& [level, results] : progress.records) {
        json["records"][std::string(key_of(level))].update(
            {{"wins", results.wins}, {"losses", results.losses}, {"draws", results.draws}});
    }
}

} // namespace

swamp::Strength Progress::next_rival() const {
    swamp::Strength next = swamp::all_levels.front();
    for (const auto& [level, results] : records) {
        next = results.wins > 0 ? level_above(level).value_or(level) : next;
    }
    return next;
}

core::Ledger<Progress> open_progress(core::Store& store, const std::string& folder) {
    return {store, {folder + "/progress", 1}, {read_progress, write_progress}};
}

std::optional<swamp::Strength> rival_in(const swamp::Setup& setup) {
    return setup.seats.size() == 2 && !std::ranges::min(setup.seats) && !setup.viewpoint.is_distant
               ? swamp::strongest_computer(setup)
               : std::nullopt;
}

std::optional<swamp::Strength> level_above(swamp::Strength level) {
    const std::size_t above = static_cast<std::size_t>(level) + 1;
    return above < swamp::all_levels.size() ? std::optional(swamp::all_levels.at(above)) : std::nullopt;
}

std::optional<int> fact_found_by(const swamp::Match& match, std::size_t move) {
    const swamp::Action* action = std::get_if<swamp::Action>(&match.moves().at(move));
    const bool has_captured = match.position_at(move).state.captures != match.position_at(move + 1).state.captures;
    if (action == nullptr || (action->verb != swamp::Verb::evolve && !has_captured)) {
        return std::nullopt;
    }
    return match.board().tiles().at(index_of(match.board().cell_of(action->to()))).number;
}

} // namespace swamp_game
