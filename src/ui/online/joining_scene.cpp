#include "core/error.hpp"
#include "core/fields.hpp"
#include "online/code.hpp"
#include "table/programs.hpp"
#include "ui/online/chairs.hpp"
#include "ui/online/entry_scene.hpp"
#include "ui/online/scenes.hpp"
#include "ui/online/servers.hpp"
#include "ui/online/words.hpp"
#include "ui/web_buttons.hpp"

#include <nlohmann/json.hpp>

namespace ui {
namespace {

class JoiningScene : public EntryScene {
public:
    JoiningScene(Application& app, online::Ticket invitation) : EntryScene(app), invitation_(std::move(invitation)) {
        set_fallback_focus("cancel");
    }

    std::string_view name() const override { return "joining"; }

    void enter() override {
        const std::string server = invitation_.server.empty() ? known_server(*app_) : invitation_.server;
        if (server.empty()) {
            std::exchange(has_asked_for_server_, true) ? pop() : push(server_scene(*app_));
        } else if (server != ticket_.server) {
            ticket_ = {.server = server, .code = invitation_.code, .token = invitation_.token};
            saved_ = ticket_.token.empty() ? app_->any_table().saved_seat(ticket_) : "";
            look();
        }
    }

    void draw(Gui& gui) override {
        dialog(
            gui,
            {.title = tr("Game {code}").with("code", verbatim(online::spaced(invitation_.code))), .buttons = buttons()},
            [this](Column& column) {
                if (sheet_) {
                    draw_chairs(column, *app_, *sheet_, std::nullopt);
                }
                if (has_free_seat()) {
                    draw_nickname(column);
                }
                draw_note(column, advice());
            });
    }

private:
    bool has_free_seat() const { return sheet_ && is_open_ && sheet_->count(online::Holder::nobody) > 0; }

    Phrase advice() const {
        if (!sheet_) {
            return {};
        }
        if (!saved_.empty()) {
            return tr("You have a seat in this game already.");
        }
        if (!has_free_seat()) {
            return is_open_ ? tr("Every seat is taken, but you can watch.")
                            : tr("This game is over, but you can look.");
        }
        return sheet_->aids ? tr("Hints and undo are on for all.")
                            : tr("No hints. A move is taken back only if the others agree.");
    }

    std::vector<Button> buttons() {
        std::vector<Button> row{cancel_button()};
        if (is_asking()) {
            return row;
        }
        if (!sheet_) {
            if (doubts_server() && invitation_.server.empty()) {
                row.push_back(server_button());
            }
            if (!other_game_link_.empty()) {
                row.push_back(link_button(app_->context, [this] { return other_game_link_; }));
            } else if (entry_ && entry_->failure() == online::Entry::Failure::unknown_code) {
                row.push_back({.id = "change-code",
                               .label = tr("Change the code"),
                               .on_press = [this] { go_home(online_scene(*app_, online::spaced(invitation_.code))); },
                               .look = Look::primary});
            } else if (entry_ && entry_->failure()) {
                row.push_back(retry_button());
            }
            return row;
        }
        if (saved_.empty()) {
            row.push_back({.id = "watch", .label = tr("Watch"), .on_press = [this] { watch(); }, .icon = "eye"});
        }
        if (has_free_seat()) {
            row.push_back({.id = "sit",
                           .label = saved_.empty() ? tr("Take a seat") : tr("Take another"),
                           .on_press = [this] { submit(); }});
        }
        if (!saved_.empty()) {
            row.push_back({.id = "resume", .label = tr("Go to my seat"), .on_press = [this] { resume(); }});
        }
        row.back().look = Look::primary;
        return row;
    }

    void look() {
        sheet_.reset();
        begin({.ticket = ticket_});
    }

    void watch() {
        is_entering_ = true;
        begin({.ticket = ticket_});
    }

    void submit() override {
        if (const std::optional<std::string> name = is_asking() || !has_free_seat() ? std::nullopt : nickname()) {
            sit_as(*name);
        }
    }

    void sit_as(const std::string& name) {
        const bool is_second = !saved_.empty() && !is_entering_;
        is_entering_ = true;
        begin({.ticket = ticket_, .guest = guest_for(*app_, ticket_, {.name = name, .picture = picture_}, is_second)});
    }

    void resume() {
        if (app_->any_table().open(saved_)) {
            go_home(app_->table_scene());
        } else {
            saved_.clear();
        }
    }

    void arrived() override {
        const core::Json& game = *entry_->game();
        try {
            if (const std::string kind = core::text_or(game, "game", ""); kind != app_->any_table().api_name()) {
                refer_to(table::program_of(kind));
                return;
            }
            if (is_entering_ || entry_->ticket().seat) {
                play();
                return;
            }
            sheet_ = online::read_sheet(game);
            picture_ = online::free_picture(*sheet_, app_->players.current().picture);
            is_open_ = core::find_field(game, "to_move", {}) != nullptr;
        } catch (const core::InputError&) {
            complain(words_of(online::Entry::Failure::not_a_server, ticket_.server));
            return;
        }
        offer();
    }

    void refer_to(std::optional<std::string_view> program) {
        other_game_link_ = program ? online::seat_link(*program, ticket_) : "";
        complain(program ? other_game_words(*program) : words_of(online::Entry::Failure::not_a_server, ticket_.server));
    }

    void offer() {
        if (!saved_.empty() && !has_free_seat()) {
            resume();
        } else if (saved_.empty() && has_claimed(*app_, ticket_) && !std::exchange(has_reclaimed_, true) &&
                   !usual_nickname(*app_).empty()) {
            // The answer to an earlier try never came.
            sit_as(usual_nickname(*app_));
        } else {
            set_focus(has_free_seat() && usual_nickname(*app_).empty() ? "nickname" : buttons().back().id);
        }
    }

    void failed(online::Entry::Failure failure) override {
        if (failure == online::Entry::Failure::full && sheet_) {
            is_entering_ = false;
            has_reclaimed_ = true;
            look();
            app_->context.notices.answer(words_of(failure, ticket_.server));
        } else if (!sheet_ && !saved_.empty()) {
            resume();
        } else {
            set_focus(buttons().back().id);
        }
    }

    online::Ticket invitation_;
    online::Ticket ticket_;
    std::string saved_; ///< The id of the player's own seat in this game.
    std::string other_game_link_;
    std::optional<online::Sheet> sheet_;
    bool is_open_ = false;
    bool is_entering_ = false;
    bool has_reclaimed_ = false;
    bool has_asked_for_server_ = false;
};

} // namespace

std::unique_ptr<Scene> joining_scene(Application& app, online::Ticket invitation) {
    return std::make_unique<JoiningScene>(app, std::move(invitation));
}

std::unique_ptr<Scene> launch_invitation(Application& app) {
    return joining_scene(app, on_own_site(app, online::read_invitation(app.launch().invitation.value())));
}

} // namespace ui
