#include "ui/scenes/my_games.hpp"

#include "core/error.hpp"
#include "ui/fields.hpp"
#include "ui/pager.hpp"
#include "ui/text_field.hpp"

#include <fmt/format.h>

#include <map>

namespace ui {
namespace {

class MyGamesScene : public Scene {
public:
    MyGamesScene(Application& app, CardMaker make_card) : app_(&app), make_card_(std::move(make_card)) {
        read_list();
        show(app.any_table().library().last());
    }

    std::string_view name() const override { return "my-games"; }
    bool is_overlay() const override { return true; }

    void enter() override {
        app_->context.devices.speaker.loop("title");
        look_again();
    }

    void look_again() override {
        read_list();
        settle();
    }

    bool intercept(const Event& event) override {
        if (const KeyPress* key = std::get_if<KeyPress>(&event); key != nullptr && is_paste_key(*key)) {
            if (!key->repeat) {
                paste();
            }
            return true;
        }
        const bool turned = pager_.intercept(event);
        if (turned) {
            app_->context.play("page");
            settle();
        }
        return turned;
    }

    void draw(Gui& gui) override {
        Rect room = dialog(gui, gui.stage().centred({1220, 706}), "My games");
        const Rect top = room.cut_top(54);
        Rect bar = room.cut_bottom(60);
        either(gui, {"shelf", "", top.centred({620, top.h}), Reach::focus},
               {fmt::format("Unfinished: {}", listing_.unfinished.size()),
                fmt::format("Finished: {}", listing_.finished.size())},
               shows_finished_, [this](bool finished) { turn_to(finished); });
        room = room.inset(0, 18).moved({0, 4});
        for (const Pager::Cell& cell : pager_.cells(room, 18)) {
            draw_cell(gui, cell);
        }
        if (ids().empty()) {
            draw_empty(gui, room);
        } else {
            pager_.draw_vacancies(gui, room, 18);
        }
        button_row(gui, bar.inset(270, 0),
                   {{"done", "Done", [this] { pop(); }, Look::primary, action::back},
                    {.id = "paste", .label = "Paste a game", .on_press = [this] { paste(); }, .icon = "paste"}});
        pager_.draw(gui, bar.cut_right(250));
    }

private:
    const std::vector<std::string>& ids() const { return shows_finished_ ? listing_.finished : listing_.unfinished; }

    /// Only the games in sight are read.
    const std::optional<GameCard>& card_of(const std::string& id) {
        if (!cards_.contains(id)) {
            cards_[id] = make_card_(id);
        }
        return cards_[id];
    }

    void draw_cell(Gui& gui, const Pager::Cell& cell) {
        const std::string& id = ids()[cell.item];
        const Interaction state = gui.control(
            {.id = fmt::format("game-{}", cell.place), .rect = cell.rect, .on_press = [this, id] { choose(id); }});
        if (state.focused) {
            focus_ring(gui, cell.rect, 18);
        }
        if (const std::optional<GameCard>& card = card_of(id)) {
            draw_game_card(gui, cell.rect, *card, state.focused);
        } else {
            panel(gui, cell.rect, gui.skin().raised, {palette::ink, 4});
            gui.text("This game cannot be read.", cell.rect.inset(24), paragraph(21, gui.skin().soft));
        }
    }

    void draw_empty(Gui& gui, Rect room) const {
        room = room.centred({640, 300});
        icon(gui, "games", room.cut_top(160));
        gui.text(shows_finished_ ? "Games that you finish are kept here, to look at again."
                                 : "Leave a game at any time, and it waits for you here.",
                 room, paragraph(26, gui.skin().soft));
    }

    void read_list() {
        listing_ = app_->any_table().library().list();
        cards_.clear();
        pager_.set_count(ids().size());
    }

    void turn_to(bool finished) {
        shows_finished_ = finished;
        pager_.set_count(ids().size());
        pager_.show(0);
    }

    void show(const std::string& id) {
        turn_to(std::ranges::count(listing_.finished, id) > 0 ||
                (listing_.unfinished.empty() && !listing_.finished.empty()));
        const auto found = std::ranges::find(ids(), id);
        set_focus(fmt::format("game-{}",
                              pager_.show(found == ids().end() ? 0 : static_cast<std::size_t>(found - ids().begin()))));
    }

    void settle() {
        const std::size_t shown = pager_.cells({}, 0).size();
        set_fallback_focus(shown == 0 ? "done" : fmt::format("game-{}", shown));
    }

    void choose(const std::string& id) {
        if (std::optional<GameCard> card = make_card_(id)) {
            push(saved_game_scene(*app_, id, std::move(*card)));
        } else {
            app_->context.play("refuse");
            look_again();
        }
    }

    void paste() {
        try {
            const std::string id = app_->any_table().add_line(app_->context.devices.clipboard.text());
            read_list();
            show(id);
            choose(id);
            app_->context.notices.confirm("Added to My games.");
        } catch (const core::InputError& error) {
            app_->context.refuse(
                fmt::format("The clipboard holds no game. Ask your friend to choose theirs in My games, and "
                            "press Copy as text.\nWhat is wrong: {}.",
                            error.what()));
        }
    }

    Application* app_;
    CardMaker make_card_;
    table::Library::Listing listing_;
    std::map<std::string, std::optional<GameCard>> cards_;
    Pager pager_{3, 2};
    bool shows_finished_ = false;
};

} // namespace

std::unique_ptr<Scene> my_games_scene(Application& app, CardMaker make_card) {
    return std::make_unique<MyGamesScene>(app, std::move(make_card));
}

} // namespace ui
