#include "core/error.hpp"
#include "core/fields.hpp"
#include "nim/codec.hpp"
#include "nim/names.hpp"
#include "nim_game/counters.hpp"
#include "nim_game/progress.hpp"
#include "table/ids.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace nim_game {
namespace {

using core::Json;

std::map<std::string, Hearts> read_levels(const Json& json) {
    std::map<std::string, Hearts> levels;
    for (const auto& [id, hearts] : json.items()) {
        levels[id] = {.won = core::flag_or(hearts, "won", false),
                      .unaided = core::flag_or(hearts, "unaided", false),
                      .practised = core::flag_or(hearts, "practised", false)};
    }
    return levels;
}

std::map<nim::Opponent, Tally> read_results(const Json& json) {
    std::map<nim::Opponent, Tally> results;
    for (const auto& [name, tally] : json.items()) {
        if (const std::optional<nim::Opponent> opponent = nim::opponent_named(name)) {
            results[*opponent] = {.wins = read_counter(tally, "wins"), .losses = read_counter(tally, "losses")};
        }
    }
    return results;
}

std::set<std::string> read_set(const Json& json, const char* key) {
    const std::vector<std::string> texts = core::texts_or_none(json, key);
    return {texts.begin(), texts.end()};
}

std::set<nim::Skill> read_skills(const Json& json, const char* key) {
    std::set<nim::Skill> skills;
    for (const std::string& name : core::texts_or_none(json, key)) {
        if (const std::optional<nim::Skill> skill = nim::skill_named(name)) {
            skills.insert(*skill);
        }
    }
    return skills;
}

/// Names that this version does not know are kept.
void write_skills(const std::set<nim::Skill>& skills, Json& json, const char* key) {
    std::set<std::string> names = read_set(json, key);
    std::erase_if(names, [](const std::string& name) { return nim::skill_named(name).has_value(); });
    for (const nim::Skill skill : skills) {
        names.emplace(nim::key_of(skill));
    }
    json[key] = names;
}

/// It becomes a part of a path.
std::string read_game_id(const Json& json) {
    std::string id = core::text_or(json, "game", "");
    if (!id.empty() && !table::is_id(id)) {
        throw core::InputError(tr("{name} is not the name of a saved game").with("name", core::shown(Json(id))));
    }
    return id;
}

std::optional<Sitting> read_sitting(const Json& json) {
    if (json.empty()) {
        return std::nullopt;
    }
    Sitting sitting{.seed = core::count_or(json, "seed", 0), .game = read_game_id(json)};
    for (const Json& mark : core::list_or_none(json, "marks")) {
        sitting.marks.push_back({.game = read_game_id(mark),
                                 .won = core::flag_or(mark, "won", false),
                                 .slip = nim::skill_named(core::text_or(mark, "slip", ""))});
    }
    if (const Json* starter = core::find_field(json, "to_deal", core::quoted_key("exam"))) {
        sitting.to_deal = core::read_choice(*starter, core::quoted_key("to_deal"), nim::both_sides);
    }
    return sitting;
}

Json sitting_json(const Sitting& sitting) {
    Json marks = Json::array();
    for (const ExamMark& mark : sitting.marks) {
        marks.push_back(
            {{"game", mark.game}, {"won", mark.won}, {"slip", mark.slip ? Json(nim::key_of(*mark.slip)) : Json()}});
    }
    return {{"seed", sitting.seed},
            {"marks", marks},
            {"game", sitting.game},
            {"to_deal", sitting.to_deal ? Json(nim::key_of(*sitting.to_deal)) : Json()}};
}

/// These are choices, not earnings: a bad one costs only itself.
void read_choices(const Json& json, Progress& progress) {
    if (const Json name = json.value("opponent", Json()); name.is_string()) {
        progress.opponent = nim::opponent_named(name.get<std::string>()).value_or(progress.opponent);
    }
    progress.knows_controls = json.value("knows_controls", Json()) == true;
    progress.seen_story = json.value("seen_story", Json()) == true;
    try {
        progress.custom = nim::read_setup(core::field(json, "custom", tr("what a fault is in", "the progress")));
    } catch (const core::InputError&) {
        progress.custom = Progress().custom;
    }
    try {
        const Json& duel = core::object_or_none(json, "duel");
        progress.duel = {.names = nim::read_names(duel), .has_aids = core::flag_or(duel, "aids", true)};
    } catch (const core::InputError&) {
        progress.duel = {};
    }
}

/// Sets the keys of `known` and keeps the others.
void overlay(Json& json, const Json& known) {
    if (!json.is_object()) {
        json = Json::object();
    }
    json.update(known);
}

Json levels_json(const std::map<std::string, Hearts>& levels, const Json& old) {
    Json json = Json::object();
    for (const auto& [id, hearts] : levels) {
        json[id] = old.value(id, Json());
        overlay(json[id], {{"won", hearts.won}, {"unaided", hearts.unaided}, {"practised", hearts.practised}});
    }
    return json;
}

Json results_json(const std::map<nim::Opponent, Tally>& results, const Json& old) {
    Json json = Json::object();
    for (const auto& [name, tally] : old.items()) {
        const std::optional<nim::Opponent> opponent = nim::opponent_named(name);
        if (!opponent) {
            json[name] = tally;
        } else if (results.contains(*opponent)) {
            json[std::string(nim::key_of(*opponent))] = tally;
        }
    }
    for (const auto& [opponent, tally] : results) {
        overlay(json[std::string(nim::key_of(opponent))],
                {{"wins", storable(tally.wins)}, {"losses", storable(tally.losses)}});
    }
    return json;
}

} // namespace

Progress read_progress(const Json& json) {
    Progress progress;
    progress.levels = read_levels(core::object_or_none(json, "levels"));
    progress.results = read_results(core::object_or_none(json, "results"));
    progress.streak = read_counter(json, "streak");
    progress.best_streak = read_counter(json, "best_streak");
    progress.puzzles_solved = read_counter(json, "puzzles_solved");
    progress.puzzle_seed = core::count_or(json, "puzzle_seed", 0);
    progress.daily_solved = read_set(json, "daily_solved");
    const Json& losses = core::object_or_none(json, "losses");
    for (const auto& [id, count] : losses.items()) {
        progress.losses[id] = read_counter(losses, id);
    }
    progress.labs_seen = read_skills(json, "labs_seen");
    progress.labs_done = read_skills(json, "labs_done");
    progress.seen = read_set(json, "seen");
    progress.outfit = core::text_or(json, "outfit", "");
    progress.diploma = core::flag_or(json, "diploma", false);
    progress.diploma_date = core::text_or(json, "diploma_date", "");
    progress.exam = read_sitting(core::object_or_none(json, "exam"));
    for (const auto& [name, filled] : core::object_or_none(json, "charts").items()) {
        progress.charts[name] = core::read_count(filled, core::each_of("charts"));
    }
    progress.shift = read_shift_record(core::object_or_none(json, "shift"));
    progress.puzzles = read_puzzle_record(core::object_or_none(json, "puzzles"));
    progress.school = school::read_satchel(core::object_or_none(json, "school"));
    read_choices(json, progress);
    return progress;
}

void write_progress(const Progress& progress, Json& json) {
    overlay(json, {{"streak", storable(progress.streak)},
                   {"best_streak", storable(progress.best_streak)},
                   {"puzzles_solved", storable(progress.puzzles_solved)},
                   {"daily_solved", progress.daily_solved},
                   {"knows_controls", progress.knows_controls},
                   {"seen_story", progress.seen_story},
                   {"puzzle_seed", progress.puzzle_seed},
                   {"seen", progress.seen},
                   {"charts", progress.charts},
                   {"outfit", progress.outfit},
                   {"diploma", progress.diploma},
                   {"diploma_date", progress.diploma_date},
                   {"opponent", nim::key_of(progress.opponent)}});
    if (progress.exam) {
        overlay(json["exam"], sitting_json(*progress.exam));
    } else {
        json.erase("exam");
    }
    overlay(json["shift"], shift_record_json(progress.shift));
    overlay(json["puzzles"], puzzle_record_json(progress.puzzles));
    overlay(json["school"], school::satchel_json(progress.school));
    overlay(json["duel"], {{"names", progress.duel.names}, {"aids", progress.duel.has_aids}});
    json["losses"] = Json::object();
    for (const auto& [id, count] : progress.losses) {
        json["losses"][id] = storable(count);
    }
    write_skills(progress.labs_seen, json, "labs_seen");
    write_skills(progress.labs_done, json, "labs_done");
    json["levels"] = levels_json(progress.levels, core::object_or_none(json, "levels"));
    json["results"] = results_json(progress.results, core::object_or_none(json, "results"));
    overlay(json["custom"], nim::setup_json(progress.custom));
    // A setup leaves this key out when it is false.
    if (!progress.custom.perfect) {
        json["custom"].erase("perfect");
    }
}

} // namespace nim_game
