#pragma once

#include "nim_game/app.hpp"
#include "school/roll.hpp"
#include "ui/scene.hpp"

namespace nim_game {

/// Who has done what of one assignment, whether a server, this computer or their files say so.
struct Gradebook {
    /// Throws core::InputError if the line is not an assignment for this game.
    Gradebook(const Content& content, std::string_view line);

    school::Assignment assignment;
    std::vector<nim::Skill> ideas; ///< By task.
    std::vector<school::Pupil> pupils;
};

/// The idea that most are stuck on, a key, and a row of marks for each pupil, which scroll if they must.
void draw_gradebook(ui::Gui& gui, ui::Rect room, const Content& content, const Gradebook& book,
                    const std::function<void(const school::Pupil&)>& open);

/// Each of a pupil's tasks, and their game.
void write_report(ui::Column& column, const Content& content, const Gradebook& book, const school::Pupil& pupil);

/// Both open their scenes over `owner`. `book` must outlive the frame.
ui::Button by_task_button(App& app, ui::Scene& owner, const Gradebook& book);
ui::Button csv_button(App& app, ui::Scene& owner, const Gradebook& book, const std::string& stem);

} // namespace nim_game
