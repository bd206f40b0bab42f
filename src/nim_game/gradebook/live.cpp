#include "nim_game/gradebook/live.hpp"

#include "core/calendar.hpp"
#include "core/error.hpp"
#include "nim_game/gradebook/scenes.hpp"
#include "nim_game/words/classroom.hpp"

#include <algorithm>

namespace nim_game {

const school::Pupil* LiveClass::pupil(std::uint64_t id) const {
    const std::vector<school::Pupil>& pupils = book.value().pupils;
    const auto found = std::ranges::find(pupils, id, &school::Pupil::id);
    return found == pupils.end() ? nullptr : &*found;
}

void LiveScene::tick() {
    school::TeacherLink& link = live_->link;
    link.advance(app_->context.now());
    if (const std::optional<school::Failure> refusal = link.take_refusal()) {
        app_->context.refuse(words_of(*refusal, link.ticket().server));
    }
    const std::optional<school::Roll>& roll = link.roll();
    if (roll && !live_->book && live_->fault.empty()) {
        try {
            live_->book.emplace(app_->content, roll->line);
            remember_class(*app_, link.ticket(), roll->line);
        } catch (const core::InputError& error) {
            live_->fault = unopened_words(error);
        }
    }
    if (roll && live_->book && live_->book->pupils != roll->pupils) {
        live_->book->pupils = roll->pupils;
    }
}

void LiveScene::draw(ui::Gui& gui) {
    constexpr ui::Seconds between_frames = 0.25;
    gui.wake_at(gui.now() + between_frames);
    draw_dialog(gui);
}

Phrase LiveScene::trouble() const {
    const school::TeacherLink& link = live_->link;
    return link.failure() ? words_of(*link.failure(), link.ticket().server) : live_->fault;
}

void remember_class(App& app, const online::Ticket& ticket, const std::string& line) {
    const school::TaughtClass taught{.ticket = ticket, .line = line, .date = core::date_key(app.today())};
    app.progress.change([taught](Progress& progress) {
        if (progress.school.taught(taught.ticket) == nullptr) {
            progress.school.classes.insert(progress.school.classes.begin(), taught);
        }
    });
}

} // namespace nim_game
