#pragma once

#include "nim_game/table.hpp"
#include "school/assignment.hpp"
#include "school/pupil_link.hpp"
#include "school/satchel.hpp"

namespace nim_game {

class App;

/// The assignment that a pupil is working on. While it is open it sets the theme, and stands in for the title.
class Desk {
public:
    /// `app` must outlive this.
    explicit Desk(App& app) : app_(&app) {}

    /// The id of the current player's work on a fitted assignment, which is begun if need be. With an enrolment, it is
    /// their work in that class. Throws core::InputError if there is no room.
    std::string take(const school::Assignment& assignment, const std::optional<school::Enrolment>& enrolment = {});
    /// False if the work is gone, or this version cannot read it.
    bool open(const std::string& id);
    /// The same for the work that a game belongs to. False unless it is a task that is still set.
    bool open_for(const Origin& origin);
    /// Marks that are unsent still go out.
    void close();
    /// Another player has sat down.
    void clear();

    /// The current player, a teacher, lets pupils take turns.
    void lend();
    /// That teacher's id; empty if the computer is not lent.
    const std::string& host() const { return host_; }
    void give_back();

    void mark(const std::string& id, std::size_t task, school::Outcome outcome);
    /// These two do nothing for a game that is no task.
    void note_help(const Record& game);
    void note_result(const Record& game);

    /// True if the screen may have changed.
    bool tick();

    bool is_open() const { return work() != nullptr; }
    /// Null unless it is open.
    const school::Work* work() const;
    /// These two are of the work that was opened last.
    const school::Assignment& assignment() const { return assignment_; }
    school::Marks marks() const;
    /// Null unless that work is in a live class.
    const school::PupilLink* link() const { return link_ ? &*link_ : nullptr; }
    /// Null unless the teacher has paired the pupil, and the game is not over.
    const school::Pairing* waiting_game() const;

private:
    void change(const std::string& id, std::function<void(school::Work&)> edit);
    void hear(const school::Work& work);

    App* app_;
    std::string id_;
    bool is_open_ = false;
    school::Assignment assignment_;
    std::optional<school::PupilLink> link_;
    std::string told_game_;
    std::string host_;
};

} // namespace nim_game
