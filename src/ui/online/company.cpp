#include "ui/online/company.hpp"

#include "ui/online/scenes.hpp"
#include "ui/online/words.hpp"

namespace ui {

using online::Deed;

Company::Company(Application& app, Scene& owner) : app_(&app), owner_(&owner) {
    if (is_seated() && member().sheet.count(online::Holder::nobody) > 0 && app.any_table().standing().outcome.to_move) {
        next_ = [&app] { return seats_scene(app, true); };
    }
}

void Company::tick(bool is_settled) {
    if (!is_distant()) {
        return;
    }
    if (next_) {
        owner_->push(std::exchange(next_, nullptr)());
    } else if (is_settled && is_conceded()) {
        owner_->push(concession_scene(*app_));
    } else if (is_settled && member().awaited_take_back() != nullptr &&
               member().awaited_take_back()->number != asked_) {
        asked_ = member().awaited_take_back()->number;
        owner_->push(consent_scene(*app_));
    }
}

bool Company::act(std::string_view action) {
    const bool reacts = action == action::react && is_seated();
    if (reacts) {
        owner_->push(reactions_scene(*app_));
    }
    return reacts;
}

Phrase Company::waiting_words() const {
    if (!is_distant()) {
        return {};
    }
    const table::Standing standing = app_->any_table().standing();
    const online::Link* link = app_->any_table().link();
    if (standing.has_unsent && !standing.is_own_turn && link != nullptr && link->health() != online::Health::fine) {
        return tr("Your move is saved, but not sent yet.");
    }
    return ui::waiting_words(member(), standing);
}

bool Company::is_conceded() const {
    return is_distant() && app_->any_table().standing().outcome.is_conceded;
}

std::vector<Button> Company::menu_deeds() {
    const auto opening = [this](std::string id, Phrase label, std::function<std::unique_ptr<Scene>()> make) {
        return Button{.id = std::move(id), .label = std::move(label), .on_press = [this, make = std::move(make)] {
                          next_ = make;
                      }};
    };
    Application& app = *app_;
    std::vector<Button> deeds{opening("seats", tr("Players and code"), [&app] { return seats_scene(app, false); })};
    if (is_seated()) {
        deeds.push_back(opening("react", tr("React"), [&app] { return reactions_scene(app); }));
    }
    if (is_seated() && member().own_chair()->holder == online::Holder::computer && !member().has_resigned()) {
        deeds.push_back({"come-back", tr("Take my seat back"), [&app] { app.post({Deed::Kind::come_back}); }});
    }
    if (member().is_playing() && app.any_table().standing().outcome.to_move) {
        deeds.push_back(opening("resign", tr("Resign"), [&app] { return resigning_scene(app); }));
    }
    return deeds;
}

Button Company::take_back_button(std::optional<std::size_t> undo_point) {
    const bool is_undo = member().sheet.aids;
    return {.id = "undo",
            .label = is_undo                            ? tr("Undo")
                     : app_->context.form == Form::wide ? tr("a move", "Take back")
                                                        : tr("Undo?"),
            .on_press = [this, is_undo, undo_point] { take_back(is_undo ? undo_point : std::nullopt); },
            .look = obstacle_to_take_back().empty() ? Look::plain : Look::dormant,
            .action = action::undo,
            .icon = "undo",
            .name = is_undo ? Phrase() : tr("Ask to take your move back")};
}

Button Company::react_button() {
    return ui::react_button(*app_, *owner_);
}

Button Company::seats_button() {
    return {.id = "seats",
            .label = tr("Players"),
            .on_press = [this] { owner_->push(seats_scene(*app_, false)); },
            .icon = "people"};
}

Phrase Company::obstacle_to_take_back() const {
    const table::Standing standing = app_->any_table().standing();
    const online::Sheet& sheet = member().sheet;
    const online::Link* link = app_->any_table().link();
    if (!member().is_playing() || !standing.has_moved || !standing.outcome.to_move) {
        return tr("There is no move to take back yet.");
    }
    const bool has_asked = sheet.take_back && sheet.take_back->seat == member().ticket.seat;
    if (has_asked && sheet.take_back->declined) {
        return tr("The answer is no: your move stands.");
    }
    if (has_asked || (link != nullptr && link->is_posting(Deed::Kind::take_back))) {
        return tr("You have asked. Wait for the answer, or play on.");
    }
    if (!sheet.aids && std::ranges::count_if(sheet.seats, &online::Chair::is_playing_person) < 2) {
        return tr("This game has no undo, and there is nobody to ask.");
    }
    return {};
}

void Company::take_back(std::optional<std::size_t> undo_point) {
    if (Phrase obstacle = obstacle_to_take_back(); !obstacle.empty()) {
        app_->context.refuse(std::move(obstacle));
        return;
    }
    app_->any_table().ask_to_take_back(undo_point);
    app_->context.play("select");
}

void tell_news(Application& app, const table::News& news, bool is_board_covered) {
    using Kind = online::Happening::Kind;
    const online::Membership* member = app.any_table().membership();
    for (const online::Happening& happening : news.happenings) {
        Phrase words = words_of(happening, *member);
        const bool has_own_screen =
            (happening.kind == Kind::resigned && app.any_table().standing().outcome.is_conceded) ||
            (happening.kind == Kind::asked && member->awaited_take_back() != nullptr);
        if (words.empty() || (has_own_screen && !is_board_covered)) {
            continue;
        }
        if (happening.kind == Kind::moves_lost || happening.kind == Kind::move_refused) {
            app.context.notices.tell(std::move(words));
        } else {
            const bool is_about_seat = happening.kind <= Kind::resigned;
            app.context.notices.show(std::move(words), happening.kind == Kind::reacted ? art_of(happening.reaction)
                                                       : is_about_seat ? art_of(member->sheet.seats.at(happening.seat))
                                                                       : "icon/globe");
        }
        app.context.play(happening.kind == Kind::taken_back ? "undo" : "hint");
    }
}

} // namespace ui
