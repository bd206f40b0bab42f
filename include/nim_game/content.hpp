#pragma once

#include "core/assets.hpp"
#include "nim/lessons.hpp"
#include "nim/levels.hpp"
#include "nim_game/poses.hpp"
#include "school/ready_lessons.hpp"
#include "ui/geometry.hpp"

#include <filesystem>
#include <map>

namespace nim_game {

/// A figure in a story panel.
template <typename Face, typename Arms>
struct Actor {
    float x = 0; ///< In the panel's picture.
    Face face{};
    Arms arms{};
};

struct StoryPanel {
    std::string art;
    Phrase text;
    std::optional<Actor<HeartFace, HeartArms>> heart;
    std::optional<Actor<DoctorFace, DoctorArm>> doctor;
    nim::Opponent who = nim::Opponent::nim; ///< Which doctor.
    std::optional<ui::Rect> subject;        ///< A part of the picture that deserves a close-up.
    bool has_confetti = false;
};

/// A speaker's lines, by the moment that they suit.
using Lines = std::map<std::string, std::vector<std::string>, std::less<>>;

/// The words of assets/nim/text.
struct Content {
    nim::Campaign campaign;
    std::vector<nim::Lesson> lessons;
    std::vector<school::ReadyLesson> ready_lessons;
    std::map<nim::Opponent, Lines> lines;
    std::vector<StoryPanel> opening;
    std::map<std::string, std::vector<StoryPanel>> chapter_ends; ///< By chapter id, for all but the last.
    std::vector<StoryPanel> ending;

    /// The level's place in the campaign.
    std::optional<std::size_t> level_index(std::string_view id) const;
    const nim::Lesson& lesson(nim::Skill skill) const { return lessons.at(static_cast<std::size_t>(skill)); }
    bool has_lab(nim::Skill skill) const { return !lesson(skill).lab.empty(); }
    /// The first that needs the skill.
    std::size_t level_needing(nim::Skill skill) const;
    /// Those that come before a level.
    std::vector<nim::Skill> labs_of_level(std::size_t level) const;
    /// The last of the chapter that has the exam.
    std::optional<std::size_t> level_before_exam() const;
    std::size_t most_hearts() const { return 3 * campaign.levels.size(); }
};

/// Throws core::FileError, naming the file, if one is missing or damaged.
Content load_content(const core::Assets& assets);

} // namespace nim_game
