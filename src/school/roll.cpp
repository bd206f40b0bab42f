#include "school/roll.hpp"

#include "core/fields.hpp"
#include "core/person.hpp"
#include "core/text.hpp"
#include "online/ticket.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace school {
namespace {

using MarkTest = bool (*)(const Mark&);

bool has_been_stuck(const Mark& mark) {
    return mark.misses >= Mark::misses_until_stuck;
}

bool is_stuck_now(const Mark& mark) {
    return mark.is_stuck();
}

bool meets(const Marks& marks, std::span<const nim::Skill> ideas, nim::Skill idea, MarkTest test) {
    for (std::size_t task = 0; task < ideas.size(); ++task) {
        if (ideas[task] == idea && test(marks.at(task))) {
            return true;
        }
    }
    return false;
}

} // namespace

std::string_view key_of(GameResult result) {
    constexpr std::array<std::string_view, 3> keys{"playing", "won", "lost"};
    return keys.at(static_cast<std::size_t>(result));
}

Pupil read_pupil(const core::Json& json, std::size_t tasks) {
    const Phrase what = core::each_of("pupils");
    Pupil pupil{.id = core::read_count(core::field(json, "id", what), core::quoted_key("id")),
                .name = core::required_name(core::text_or(json, "name", "")),
                .picture = core::known_picture(core::text_or(json, "picture", "")),
                .marks = merged(Marks(tasks), read_marks(core::list_or_none(json, "marks")))};
    if (const core::Json* game = core::find_field(json, "game", what)) {
        pupil.game = {.code = online::read_code(core::field(*game, "code", what)),
                      .partner = core::required_name(core::text_or(*game, "partner", "")),
                      .result = core::read_choice(core::field(*game, "result", what), what, all_game_results)};
    }
    return pupil;
}

core::Json pupil_json(const Pupil& pupil) {
    core::Json game;
    if (pupil.game) {
        game = {{"code", pupil.game->code}, {"partner", pupil.game->partner}, {"result", key_of(pupil.game->result)}};
    }
    return {{"id", pupil.id},
            {"name", pupil.name},
            {"picture", pupil.picture},
            {"marks", marks_json(pupil.marks)},
            {"game", game}};
}

void sort_by_name(std::vector<Pupil>& pupils) {
    std::ranges::sort(pupils, {}, [](const Pupil& pupil) { return std::pair(core::sort_key(pupil.name), pupil.id); });
}

TaskTally tally_of(std::span<const Pupil> pupils, std::size_t task) {
    TaskTally tally;
    for (const Pupil& pupil : pupils) {
        const Mark& mark = pupil.marks.at(task);
        tally.unaided += mark.stage == Stage::unaided ? 1 : 0;
        tally.helped += mark.stage == Stage::helped ? 1 : 0;
        tally.stuck += mark.is_stuck() ? 1U : 0U;
    }
    return tally;
}

std::vector<nim::Skill> stuck_ideas(const Marks& marks, std::span<const nim::Skill> ideas) {
    std::vector<nim::Skill> stuck;
    std::ranges::copy_if(nim::all_skills, std::back_inserter(stuck),
                         [&](nim::Skill idea) { return meets(marks, ideas, idea, is_stuck_now); });
    return stuck;
}

std::optional<Hurdle> highest_hurdle(std::span<const Pupil> pupils, std::span<const nim::Skill> ideas) {
    for (const MarkTest test : {is_stuck_now, has_been_stuck}) {
        Hurdle highest{.is_past = test == has_been_stuck};
        for (const nim::Skill idea : nim::all_skills) {
            const std::size_t count = static_cast<std::size_t>(std::ranges::count_if(
                pupils, [&](const Pupil& pupil) { return meets(pupil.marks, ideas, idea, test); }));
            if (count > highest.pupils) {
                highest.idea = idea;
                highest.pupils = count;
            }
        }
        std::size_t most = 0;
        for (std::size_t task = 0; task < ideas.size(); ++task) {
            if (const std::size_t count = tally_of(pupils, task).stuck; ideas[task] == highest.idea && count > most) {
                highest.task = task;
                most = count;
            }
        }
        if (highest.pupils > 0) {
            return highest;
        }
    }
    return std::nullopt;
}

std::vector<Pair> pairs_of(std::vector<Pupil> pupils) {
    std::ranges::sort(pupils, std::greater(), [](const Pupil& pupil) {
        return std::tuple(count_done(pupil.marks), count_unaided(pupil.marks), pupil.id);
    });
    std::vector<Pair> pairs;
    for (std::size_t first = 0; first + 1 < pupils.size(); first += 2) {
        pairs.push_back({pupils[first + 1].id, pupils[first].id});
    }
    return pairs;
}

} // namespace school
