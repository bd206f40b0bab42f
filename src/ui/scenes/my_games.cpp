#include "ui/scenes/my_games.hpp"

#include "core/error.hpp"
#include "ui/clipboard.hpp"
#include "ui/fields.hpp"
#include "ui/pager.hpp"
#include "ui/props.hpp"

#include <fmt/format.h>

#include <map>

namespace ui {
namespace {

class MyGamesScene : public Scene {
public:
    MyGamesScene(Application& app, CardMaker make_card)
        : app_(&app), make_card_(std::move(make_card)),
          pager_(app.context, {.wide = {3, 2}, .low = {2, 1}, .tall = {1, 3}}) {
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
        next_check_ = 0;
    }

    void tick() override {
        constexpr Seconds between_checks = 20;
        if (app_->context.now() >= next_check_) {
            next_check_ = app_->context.now() + between_checks;
            app_->any_table().check_saved_games();
        }
    }

    // The cards hold still under the player's hand, and take their new order at the next visit.
    void hear(const table::News& news) override {
        if (news.has_saved_others) {
            cards_.clear();
        }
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
        const Button add{.id = "paste", .label = tr("Paste a game"), .on_press = [this] { paste(); }, .icon = "paste"};
        filled_dialog(gui,
                      {.title = tr("My games"),
                       .prop = Prop::pinboard,
                       .width = dialog_width::broad,
                       .buttons = {done_button(), add}},
                      [&](Rect room) {
                          draw_choosers(gui, room);
                          for (const Pager::Cell& cell : pager_.cells(room, card_gap)) {
                              draw_cell(gui, cell);
                          }
                          if (ids().empty()) {
                              draw_empty(gui, room);
                          } else {
                              pager_.draw_vacancies(gui, room, card_gap);
                          }
                      });
    }

private:
    static constexpr float card_gap = 18;

    void draw_choosers(Gui& gui, Rect& room) {
        Rect top = room.cut_top(extent::control);
        room.cut_top(card_gap);
        if (pager_.page_count() > 1 && gui.is_tall()) {
            pager_.draw(gui, room.cut_bottom(extent::control));
            room.cut_bottom(card_gap);
        } else if (pager_.page_count() > 1) {
            pager_.draw(gui, top.cut_right(top.w / 4));
            top.cut_right(card_gap);
        }
        either(gui,
               {.id = "shelf",
                .rect = top.centred({std::min(top.w, 640.F), top.h}),
                .reach = Reach::focus,
                .name = tr("Which games")},
               {trn("games", "Unfinished: {count}", "Unfinished: {count}", listing_.unfinished.size()),
                trn("games", "Finished: {count}", "Finished: {count}", listing_.finished.size())},
               shows_finished_, [this](bool finished) { turn_to(finished); });
    }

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
        const std::optional<GameCard>& card = card_of(id);
        const Phrase name = card ? card->title : tr("This game cannot be read.");
        const Interaction state =
            gui.control({.id = fmt::format("game-{}", cell.place),
                         .rect = cell.rect,
                         .role = Role::item,
                         .name = name,
                         .value = card ? core::joined({card->players, card->standing}, ", ") : Phrase(),
                         .on_press = [this, id] { choose(id); }});
        if (state.focused) {
            focus_ring(gui, cell.rect, radius::control);
        }
        if (card) {
            draw_game_card(gui, cell.rect, *card, state.focused);
        } else {
            panel(gui, cell.rect, gui.skin().raised);
            gui.text(name, cell.rect.inset(space::large), paragraph(type::body, gui.skin().soft));
        }
    }

    void draw_empty(Gui& gui, const Rect& room) const {
        Rect note = room.centred({std::min(room.w, 600.F), std::min(room.h, 320.F)});
        gui.box(note, radius::small, palette::cream, {palette::ink, line::usual});
        draw_pin(gui, note.at(0.5F, 0), gui.skin().plate);
        note = note.inset(space::large);
        icon(gui, "games", note.cut_top(note.h / 2));
        gui.text(shows_finished_ ? tr("Games that you finish are kept here, to look at again.")
                                 : tr("Leave a game at any time, and it waits for you here."),
                 note, paragraph(type::label, palette::ink));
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
        const std::optional<std::string> line = app_->context.devices.clipboard.text();
        if (!line) {
            return;
        }
        try {
            const std::string id = app_->any_table().add_line(*line);
            read_list();
            show(id);
            choose(id);
            app_->context.notices.confirm(tr("Added to My games."));
        } catch (const core::InputError& error) {
            app_->context.refuse(tr("The clipboard holds no game. Ask your friend to choose theirs in My games, and "
                                    "press Copy as text.\nWhat is wrong: {cause}.")
                                     .with("cause", error.cause()));
        }
    }

    Application* app_;
    CardMaker make_card_;
    table::Library::Listing listing_;
    std::map<std::string, std::optional<GameCard>> cards_;
    Pager pager_;
    bool shows_finished_ = false;
    Seconds next_check_ = 0;
};

} // namespace

std::unique_ptr<Scene> my_games_scene(Application& app, CardMaker make_card) {
    return std::make_unique<MyGamesScene>(app, std::move(make_card));
}

} // namespace ui
