#include "swamp_game/progress.hpp"

#include "core/fields.hpp"

#include <nlohmann/json.hpp>

namespace swamp_game {
namespace {

Progress read_progress(const core::Json& json) {
    const std::vector<std::string> solved = core::texts_or_none(json, "lessons_solved");
    return {.lessons_solved = {solved.begin(), solved.end()}, .lesson = core::text_or(json, "lesson", "")};
}

void write_progress(const Progress& progress, core::Json& json) {
    json["lessons_solved"] = progress.lessons_solved;
    json["lesson"] = progress.lesson;
}

} // namespace

core::Ledger<Progress> open_progress(core::Store& store, const std::string& folder) {
    return {store, {folder + "/progress", 1}, {read_progress, write_progress}};
}

} // namespace swamp_game
