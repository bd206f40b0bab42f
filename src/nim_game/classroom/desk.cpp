#include "nim_game/classroom/desk.hpp"

#include "core/error.hpp"
#include "nim_game/app.hpp"
#include "nim_game/classroom/bookmarks.hpp"
#include "nim_game/words/classroom.hpp"
#include "online/entry.hpp"
#include "school/tasks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace nim_game {

std::string Desk::take(const school::Assignment& assignment, const std::optional<school::Enrolment>& enrolment) {
    constexpr std::size_t id_length = 16;
    const school::Satchel& satchel = app_->progress.get().school;
    const std::string line = school::line_of(assignment);
    const auto found = std::ranges::find_if(satchel.works, [&](const school::Work& work) {
        return enrolment ? &work == satchel.work_in(enrolment->ticket) : !work.enrolment && work.line == line;
    });
    if (found == satchel.works.end() && satchel.works.size() >= school::max_works) {
        throw core::InputError(trn("a player keeps at most {count} assignment, so make a new player",
                                   "a player keeps at most {count} assignments, so make a new player",
                                   school::max_works));
    }
    const std::string id = found == satchel.works.end() ? online::fresh_claim().substr(0, id_length) : found->id;
    app_->progress.change([id, line, enrolment](Progress& progress) {
        std::vector<school::Work>& works = progress.school.works;
        const school::Work* kept = progress.school.work(id);
        school::Work work{
            .id = id, .line = line, .marks = kept != nullptr ? kept->marks : school::Marks(), .enrolment = enrolment};
        std::erase_if(works, [&id](const school::Work& each) { return each.id == id; });
        works.insert(works.begin(), std::move(work));
    });
    return id;
}

bool Desk::open(const std::string& id) {
    const school::Work* work = app_->progress.get().school.work(id);
    if (work == nullptr) {
        return false;
    }
    try {
        assignment_ =
            school::fitted(school::parse_assignment(work->line), app_->content.campaign, app_->content.lessons);
    } catch (const core::InputError& error) {
        app_->context.refuse(unopened_words(error));
        return false;
    }
    if (!work->enrolment || work->enrolment->ticket.token.empty()) {
        link_.reset();
    } else if (!link_ || link_->ticket() != work->enrolment->ticket) {
        link_.emplace(*app_->network, work->enrolment->ticket);
    }
    id_ = id;
    is_open_ = true;
    app_->bookmark = fmt::format("{} {}", bookmark::work, id);
    return true;
}

bool Desk::open_for(const Origin& origin) {
    return origin.mode == Mode::task && open(origin.work) && origin.task < assignment_.tasks.size();
}

void Desk::close() {
    is_open_ = false;
    app_->bookmark.clear();
}

void Desk::clear() {
    close();
    id_.clear();
    link_.reset();
}

void Desk::lend() {
    host_ = app_->players.current().id;
}

void Desk::give_back() {
    app_->choose_player(std::exchange(host_, {}));
}

const school::Pairing* Desk::waiting_game() const {
    if (!link_ || !link_->pupil()) {
        return nullptr;
    }
    const std::optional<school::Pairing>& game = link_->pupil()->game;
    return game && game->result == school::GameResult::playing ? &*game : nullptr;
}

void Desk::mark(const std::string& id, std::size_t task, school::Outcome outcome) {
    change(id, [task, outcome](school::Work& work) {
        work.marks.resize(std::max(work.marks.size(), task + 1));
        work.marks[task] = school::after(work.marks[task], outcome);
    });
}

void Desk::note_help(const Record& game) {
    if (game.origin.mode == Mode::task) {
        mark(game.origin.work, game.origin.task, school::Outcome::took_help);
    }
}

void Desk::note_result(const Record& game) {
    if (game.origin.mode == Mode::task) {
        const school::Outcome done = game.helped ? school::Outcome::done_with_help : school::Outcome::done;
        mark(game.origin.work, game.origin.task,
             game.match.winner() == nim::Side::player ? done : school::Outcome::missed);
    }
}

bool Desk::tick() {
    const school::Work* work = link_ ? app_->progress.get().school.work(id_) : nullptr;
    if (work == nullptr || !work->enrolment || !link_->advance(app_->context.now(), marks(), is_open_)) {
        return false;
    }
    hear(school::Work(*work));
    return true;
}

const school::Work* Desk::work() const {
    return is_open_ ? app_->progress.get().school.work(id_) : nullptr;
}

school::Marks Desk::marks() const {
    const school::Work* work = app_->progress.get().school.work(id_);
    return school::merged(school::Marks(assignment_.tasks.size()), work != nullptr ? work->marks : school::Marks());
}

void Desk::change(const std::string& id, std::function<void(school::Work&)> edit) {
    app_->progress.change([id, edit = std::move(edit)](Progress& progress) {
        for (school::Work& work : progress.school.works) {
            if (work.id == id) {
                edit(work);
            }
        }
    });
}

void Desk::hear(const school::Work& work) {
    ui::Notices& notices = app_->context.notices;
    const auto change_enrolment = [this](const school::Enrolment& enrolment) {
        change(id_, [enrolment](school::Work& kept) { kept.enrolment = enrolment; });
    };
    school::Enrolment enrolment = work.enrolment.value();
    const std::optional<school::Failure> failure = link_->failure();
    if (failure == school::Failure::wrong_token || failure == school::Failure::no_class) {
        notices.tell(failure == school::Failure::no_class
                         ? tr("The class has ended. You can go on with your tasks.")
                         : tr("Your teacher has taken you off the class's list. You can go on with your tasks."));
        link_.reset();
        enrolment.ticket.token.clear();
        change_enrolment(enrolment);
        return;
    }
    const std::optional<school::Pupil>& pupil = link_->pupil();
    if (pupil && std::exchange(enrolment.name, pupil->name) != pupil->name) {
        notices.tell(tr("Your nickname is now {name}.").with("name", verbatim(pupil->name)));
        change_enrolment(enrolment);
    }
    if (const school::Pairing* game = waiting_game();
        game != nullptr && std::exchange(told_game_, game->code) != game->code) {
        // A page that was reloaded in the game needs no telling.
        if (app_->table.membership() == nullptr || app_->table.membership()->ticket.code != told_game_) {
            notices.show(tr("A game with {name} is waiting with your tasks!").with("name", verbatim(game->partner)),
                         "icon/pair");
            app_->context.play("select");
        }
    }
}

} // namespace nim_game
