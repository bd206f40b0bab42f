#include "ui/online/entry_scene.hpp"

#include "core/error.hpp"
#include "ui/objection.hpp"
#include "ui/online/scenes.hpp"
#include "ui/online/servers.hpp"
#include "ui/online/words.hpp"
#include "ui/scenes/players.hpp"

namespace ui {

EntryScene::EntryScene(Application& app)
    : app_(&app), picture_(app.players.current().picture), nickname_(app.context, *this,
                                                                     {.id = "nickname",
                                                                      .label = tr("Your nickname"),
                                                                      .most_letters = core::max_name_letters,
                                                                      .on_change = [this] { trouble_.clear(); },
                                                                      .on_enter = [this] { submit(); }}) {
    nickname_.set_text(usual_nickname(app));
}

void EntryScene::tick() {
    if (!is_asking_) {
        return;
    }
    entry_->advance(app_->context.now());
    is_asking_ = !entry_->failure() && entry_->game() == nullptr;
    if (const std::optional<online::Entry::Failure> failure = entry_->failure()) {
        complain(words_of(*failure, entry_->ticket().server));
        failed(*failure);
    } else if (!is_asking_) {
        arrived();
    }
}

void EntryScene::begin(online::Entry::Plan plan) {
    entry_.emplace(*app_->network, std::move(plan));
    try_again();
}

void EntryScene::try_again() {
    trouble_.clear();
    entry_.value().try_again();
    is_asking_ = true;
    begin_phase();
}

void EntryScene::play() {
    try {
        app_->any_table().enter(entry_.value().ticket(), *entry_->game());
        if (known_server(*app_).empty()) {
            remember_server(*app_, entry_->ticket().server);
        }
        app_->context.notices.drop_news();
        go_home(app_->table_scene());
    } catch (const core::InputError&) {
        complain(tr("The server's game is against the rules, so it cannot be played here."));
    }
}

bool EntryScene::doubts_server() const {
    using Failure = online::Entry::Failure;
    const std::optional<Failure> failure = entry_ ? entry_->failure() : std::nullopt;
    return failure == Failure::unreachable || failure == Failure::not_a_server || failure == Failure::unknown_code;
}

std::optional<std::string> EntryScene::nickname() {
    try {
        return core::required_name(nickname_.text());
    } catch (const core::InputError& error) {
        complain(nickname_.text().empty() ? tr("Write a nickname first, so that the others know you.")
                                          : objection_to(error));
        set_focus("nickname");
        return std::nullopt;
    }
}

void EntryScene::draw_nickname(Column& column) {
    Gui& gui = column.gui();
    column.text(tr("Your nickname, which the others will see"), paragraph(type::body, gui.skin().text, Align::start));
    column.gap(space::small);
    Rect row = column.take(extent::control + space::small);
    draw_player_picture(gui, row.cut_left(row.h), picture_);
    row.cut_left(space::medium);
    nickname_.draw(gui, row);
}

Button EntryScene::retry_button() {
    return {.id = "retry", .label = tr("Try again"), .on_press = [this] { try_again(); }, .look = Look::primary};
}

Button EntryScene::server_button() {
    return link("server", tr("Server"), "globe", [this] { return server_scene(*app_); });
}

} // namespace ui
