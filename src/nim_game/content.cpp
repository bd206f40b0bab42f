#include "nim_game/content.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "nim/names.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace nim_game {
namespace {

template <typename Face, std::size_t face_count, typename Arms, std::size_t arms_count>
std::optional<Actor<Face, Arms>> actor_in(const core::Json& panel, const char* who,
                                          const std::array<Face, face_count>& faces, const char* arms_key,
                                          const std::array<Arms, arms_count>& arms) {
    if (!panel.contains(who)) {
        return std::nullopt;
    }
    const core::Json& actor = panel.at(who);
    return Actor<Face, Arms>{.x = actor.at("x").get<float>(),
                             .face = core::read_choice(actor.at("face"), core::quoted_key("face"), faces),
                             .arms = core::read_choice(actor.at(arms_key), core::quoted_key(arms_key), arms)};
}

StoryPanel read_panel(const core::Json& json) {
    StoryPanel panel{.art = json.at("art").get<std::string>(),
                     .text = core::authored(json.at("text").get<std::string>()),
                     .heart = actor_in(json, "heart", all_heart_faces, "arms", all_heart_arms),
                     .doctor = actor_in(json, "doctor", all_doctor_faces, "arm", all_doctor_arms),
                     .has_confetti = json.value("confetti", false)};
    if (panel.doctor && json.at("doctor").contains("who")) {
        panel.who = core::read_choice(json.at("doctor").at("who"), core::quoted_key("who"), nim::all_opponents);
    }
    if (json.contains("subject")) {
        const auto [x, y, width, height] = json.at("subject").get<std::array<float, 4>>();
        panel.subject = {x, y, width, height};
    }
    return panel;
}

std::vector<StoryPanel> panels_in(const core::Json& story) {
    std::vector<StoryPanel> panels;
    for (const core::Json& panel : story) {
        panels.push_back(read_panel(panel));
    }
    if (panels.empty()) {
        throw core::InputError(verbatim("a story has no panels"));
    }
    return panels;
}

} // namespace

std::optional<std::size_t> Content::level_index(std::string_view id) const {
    const auto found = std::ranges::find(campaign.levels, id, &nim::Level::id);
    if (found == campaign.levels.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - campaign.levels.begin());
}

std::size_t Content::level_needing(nim::Skill skill) const {
    const std::vector<nim::Level>& levels = campaign.levels;
    return static_cast<std::size_t>(std::ranges::lower_bound(levels, skill, {}, &nim::Level::skill) - levels.begin());
}

std::vector<nim::Skill> Content::labs_of_level(std::size_t level) const {
    std::vector<nim::Skill> labs;
    for (const nim::Skill skill : nim::all_skills) {
        if (has_lab(skill) && level_needing(skill) == level) {
            labs.push_back(skill);
        }
    }
    return labs;
}

std::optional<std::size_t> Content::level_before_exam() const {
    std::optional<std::size_t> last;
    for (std::size_t index = 0; index < campaign.levels.size(); ++index) {
        if (campaign.chapters[campaign.levels[index].chapter].has_exam) {
            last = index;
        }
    }
    return last;
}

Content load_content(const core::Assets& assets) {
    const std::filesystem::path folder = assets.find("text");
    Content content;
    core::read_json(folder / "levels.json",
                    [&](const core::Json& json) { content.campaign = nim::read_campaign(json); });
    core::read_json(folder / "lessons.json",
                    [&](const core::Json& json) { content.lessons = nim::read_lessons(json); });
    core::read_json(folder / "classroom.json",
                    [&](const core::Json& json) { content.ready_lessons = school::read_ready_lessons(json); });
    core::read_json(folder / "story.json", [&](const core::Json& json) {
        content.opening = panels_in(json.at("opening"));
        for (const auto& [chapter, story] : json.at("chapter_ends").items()) {
            content.chapter_ends[chapter] = panels_in(story);
        }
        content.ending = panels_in(json.at("ending"));
    });
    core::read_json(folder / "lines.json", [&](const core::Json& json) {
        for (const nim::Opponent opponent : nim::all_opponents) {
            content.lines[opponent] = json.value(std::string(nim::key_of(opponent)), Lines{});
        }
    });
    return content;
}

} // namespace nim_game
