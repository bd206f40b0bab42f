#pragma once

#include "core/files.hpp"
#include "nim_game/scenes/lab_rig.hpp"
#include "support/catch.hpp"
#include "support/check_layout.hpp"

#include <fmt/format.h>

/// Dr. NIM in the hands of a teacher or a pupil.
struct SchoolRig : NimRig {
    SchoolRig() {
        own_words = "games.example.org";
        know_the_words();
    }

    /// Presses a control, and waits for any answer.
    void choose(const std::string& id) {
        wait(0.4);
        click(id);
        wait(0.4);
    }

    void choose(std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            choose(id);
        }
    }

    void write(const std::string& id, const std::string& text) {
        choose(id);
        shell().handle(ui::KeyPress{"A", true});
        type(text);
    }

    /// A code, a link or a line, from the title.
    void follow(const std::string& text) {
        choose("classroom");
        clipboard.content = text;
        own_words += " " + text;
        choose({"paste", "join"});
    }

    std::string value_of(const std::string& id) { return control(id).value.english(); }
    school::Marks marks() { return app().desk.marks(); }

    void start_well() {
        const school::Task& task = app().desk.assignment().tasks.at(task_);
        const std::optional<std::size_t> level = app().content.level_index(task.level);
        const nim::Match board(level ? app().content.campaign.levels[*level].setup : task.setup);
        choose(has("second") && board.rule().is_safe(board.position()) ? "second" : "first");
    }

    /// From the list of tasks and back to it.
    void do_task(std::size_t task, bool takes_hint = false) {
        const school::Task facts = open_task(task);
        if (facts.kind == school::TaskKind::lab) {
            LabHand{*this, [this](const std::string& id) { choose(id); }}.do_lab(facts.lab);
        } else if (facts.kind == school::TaskKind::puzzle) {
            answer(facts, true);
        } else {
            start_well();
            settle();
            if (takes_hint) {
                choose("hint");
            }
            play_well();
            choose("tasks");
        }
        REQUIRE(scene() == "tasks");
    }

    /// Of a puzzle.
    void miss_task(std::size_t task) { answer(open_task(task), false); }

    school::Task open_task(std::size_t task) {
        task_ = task;
        choose(fmt::format("task-{}", task + 1));
        return app().desk.assignment().tasks.at(task);
    }

    /// The one file of that kind that has been saved.
    std::filesystem::path saved(const std::string& extension) const {
        std::vector<core::FolderEntry> entries = core::list_folder(documents.path());
        std::erase_if(entries, [&](const core::FolderEntry& entry) { return entry.path.extension() != extension; });
        REQUIRE(entries.size() == 1);
        return entries.front().path;
    }

private:
    void answer(const school::Task& puzzle, bool rightly) {
        const nim::Match board(puzzle.setup);
        if (board.rule().is_safe(board.position()) == rightly) {
            choose("pass");
        } else {
            click_move(board.rule(), board.position(), board.rule().doctor_move(board.position()).value());
        }
        settle();
        choose("leave");
    }

    std::size_t task_ = 0;
};
