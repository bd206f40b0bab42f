#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/names.hpp"
#include "swamp_game/words/standing.hpp"
#include "ui/scenes/players.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

using Person = swamp::Game::Person;

struct Candidate {
    std::string id;
    std::string portrait;
    Phrase name;
    Phrase description;
    Phrase standing;
    bool is_seated = false;
    bool is_beaten = false;
    std::function<void()> choose;
};

void write_about(ui::Column& column, const Candidate& candidate) {
    const ui::Skin& colors = column.gui().skin();
    ui::TextStyle name = ui::heading(ui::type::label, colors.text, ui::Align::start);
    name.shortens = true;
    column.gui().text(candidate.name, column.take((ui::type::label + ui::space::hair) * column.gui().text_scale()),
                      name);
    column.gap(0);
    column.text(candidate.description, ui::paragraph(ui::type::note, colors.text, ui::Align::start));
    column.gap(0);
    column.text(candidate.standing, ui::paragraph(ui::type::note, colors.accent, ui::Align::start));
}

void draw_candidates(ui::Column& column, const std::vector<Candidate>& candidates, float least_width) {
    constexpr float portrait_side = ui::extent::control + ui::space::small;
    constexpr float trimmings = portrait_side + 3 * ui::space::small + ui::space::hair;
    ui::Gui& gui = column.gui();
    const float columns = std::max(1.F, std::floor(column.width() / least_width));
    const float width = (column.width() + ui::space::small) / columns - ui::space::small - 1;
    const auto height_of_words = [&](const Candidate& candidate) {
        return ui::height_of(gui, width - trimmings, [&](ui::Column& trial) { write_about(trial, candidate); });
    };
    float height = portrait_side;
    for (const Candidate& candidate : candidates) {
        height = std::max(height, height_of_words(candidate));
    }
    const std::vector<ui::Rect> places =
        column.grid(candidates.size(), {width, height + ui::space::medium}, ui::space::small);
    for (std::size_t index = 0; index < places.size(); ++index) {
        const Candidate& candidate = candidates[index];
        const ui::Interaction state = gui.control({.id = candidate.id,
                                                   .rect = places[index],
                                                   .role = ui::Role::item,
                                                   .name = candidate.name,
                                                   .value = core::joined({candidate.description, candidate.standing}),
                                                   .state = {.selected = candidate.is_seated},
                                                   .on_press = candidate.choose});
        gui.box(
            places[index], ui::radius::control, gui.skin().raised,
            {state.focused ? ui::palette::focus : ui::palette::ink, state.focused ? ui::line::thick : ui::line::thin});
        ui::Rect room = places[index].inset(ui::space::small + ui::line::fine, 0);
        const ui::Rect portrait = room.cut_left(portrait_side).fitted({1, 1});
        gui.sprite(candidate.portrait, portrait);
        if (candidate.is_beaten) {
            gui.sprite("fx/crown", ui::Rect::around(portrait.at(0.15F, 0.12F), {ui::extent::icon, ui::extent::icon}));
        }
        if (candidate.is_seated) {
            ui::icon(gui, "tick", ui::Rect::around(portrait.at(0.85F, 0.85F), {ui::extent::icon, ui::extent::icon}));
        }
        ui::Column words(gui, {room.x + ui::space::small, room.centre().y - height_of_words(candidate) / 2},
                         width - trimmings);
        write_about(words, candidate);
    }
}

class SitterScene : public ui::Scene {
public:
    SitterScene(App& app, swamp::Seat seat) : app_(&app), seat_(seat), players_(app.players.all()) {
        set_focus("guest");
        for (const std::vector<Candidate>& candidates : {computers(), people()}) {
            if (const auto seated = std::ranges::find_if(candidates, &Candidate::is_seated);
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
                    .buttons = {cancel_button(), add}},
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
                                  .is_seated = level() == rival,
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
                             .is_seated = !level() && app_->origin.people.at(index_of(seat_)) == person,
                             .choose = [this, person] { seat(std::nullopt, person); }};
        };
        std::vector<Candidate> candidates;
        for (const table::Player& player : players_) {
            candidates.push_back(candidate(fmt::format("player-{}", candidates.size() + 1), "player/" + player.picture,
                                           ui::name_of(player), {player.name, player.picture}));
        }
        candidates.push_back(candidate("guest", portrait_art(std::nullopt), tr("a player with no name", "Guest"), {}));
        return candidates;
    }

    App* app_;
    swamp::Seat seat_;
    std::vector<table::Player> players_;
    std::optional<Person> newcomer_;
};

} // namespace

ScenePtr sitter_scene(App& app, swamp::Seat seat) {
    return std::make_unique<SitterScene>(app, seat);
}

} // namespace swamp_game
