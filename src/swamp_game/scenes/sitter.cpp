#include "core/person.hpp"
#include "swamp_game/panels/candidates.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/names.hpp"
#include "swamp_game/words/standing.hpp"
#include "ui/scenes/players.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

using Person = swamp::Game::Person;

class SitterScene : public ui::Scene {
public:
    SitterScene(App& app, swamp::Seat seat, ui::Purpose purpose)
        : app_(&app), seat_(seat), invites_(purpose == ui::Purpose::invite),
          players_(invites_ ? std::vector<table::Player>() : app.players.all()) {
        set_focus("guest");
        for (const std::vector<Candidate>& candidates : {computers(), people()}) {
            if (const auto seated = std::ranges::find_if(candidates, &Candidate::is_chosen);
                seated != candidates.end()) {
                set_focus(seated->id);
            }
        }
    }

    std::string_view name() const override { return "sitter"; }
    bool is_overlay() const override { return true; }

    void enter() override {
        if (newcomer_) {
            seat(std::nullopt, *newcomer_);
        }
    }

    void draw(ui::Gui& gui) override {
        const ui::Button add = link("add", tr("New player"), "plus", [this] {
            return ui::new_player_scene(*app_, [this](const table::Player& added) {
                newcomer_ = Person{added.name, added.picture};
            });
        });
        ui::dialog(gui,
                   {.title = tr("Who plays {player}?").with("player", name_of(seat_)),
                    .width = ui::dialog_width::broad,
                    .buttons = invites_ ? std::vector{cancel_button()} : std::vector{cancel_button(), add}},
                   [this](ui::Column& column) {
                       const ui::TextStyle heading =
                           ui::heading(ui::type::body, column.gui().skin().soft, ui::Align::start);
                       column.text(tr("Computers, from the gentlest up"), heading);
                       column.gap(ui::space::hair);
                       draw_candidates(column, computers(), 350);
                       column.text(tr("People"), heading);
                       column.gap(ui::space::hair);
                       draw_candidates(column, people(), 260);
                   });
    }

private:
    std::optional<swamp::Strength> level() const { return app_->setup.seats.at(index_of(seat_)); }

    void seat(std::optional<swamp::Strength> chosen, const Person& person) {
        // Nobody sits in two seats.
        std::ranges::replace(app_->origin.people, person, Person());
        app_->setup.seats.at(index_of(seat_)) = chosen;
        app_->origin.people.at(index_of(seat_)) = person;
        pop();
    }

    std::vector<Candidate> computers() {
        const Progress& progress = app_->progress.get();
        std::vector<Candidate> candidates;
        for (const swamp::Strength rival : swamp::all_levels) {
            const Phrase record = record_of(progress.against(rival));
            candidates.push_back({.id = fmt::format("level-{}", key_of(rival)),
                                  .portrait = portrait_art(rival),
                                  .name = name_of(rival),
                                  .description = description_of(rival),
                                  .standing = record.empty() && rival == progress.next_rival()
                                                  ? tr("a computer player", "Try this one next")
                                                  : record,
                                  .is_chosen = level() == rival,
                                  .is_beaten = progress.against(rival).wins > 0,
                                  .choose = [this, rival] { seat(rival, {}); }});
        }
        return candidates;
    }

    std::vector<Candidate> people() {
        const auto candidate = [this](std::string id, std::string portrait, Phrase name, const Person& person) {
            return Candidate{.id = std::move(id),
                             .portrait = std::move(portrait),
                             .name = std::move(name),
                             .is_chosen = !level() && app_->origin.people.at(index_of(seat_)) == person,
                             .choose = [this, person] { seat(std::nullopt, person); }};
        };
        std::vector<Candidate> candidates;
        for (const table::Player& player : players_) {
            candidates.push_back(candidate(fmt::format("player-{}", candidates.size() + 1),
                                           core::picture_art(player.picture), ui::name_of(player),
                                           {player.name, player.picture}));
        }
        candidates.push_back(candidate("guest", portrait_art(std::nullopt),
                                       invites_ ? tr("A friend") : tr("a player with no name", "Guest"), {}));
        return candidates;
    }

    App* app_;
    swamp::Seat seat_;
    bool invites_;
    std::vector<table::Player> players_;
    std::optional<Person> newcomer_;
};

} // namespace

ScenePtr sitter_scene(App& app, swamp::Seat seat, ui::Purpose purpose) {
    return std::make_unique<SitterScene>(app, seat, purpose);
}

} // namespace swamp_game
