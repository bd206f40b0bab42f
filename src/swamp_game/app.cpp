#include "swamp_game/app.hpp"

#include "core/person.hpp"
#include "swamp_game/actions.hpp"
#include "swamp_game/presets.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/names.hpp"
#include "table/ids.hpp"

namespace swamp_game {
namespace {

table::Aids aids_of(const Origin& origin) {
    return {.hints = origin.aids, .overlay = origin.aids, .undo = origin.aids};
}

Origin origin_of(const online::Sheet& sheet) {
    Origin origin{.aids = sheet.aids};
    for (const online::Chair& chair : sheet.seats) {
        const bool is_stand_in = chair.holder == online::Holder::computer;
        origin.people.push_back(
            {.name = chair.name, .picture = is_stand_in ? std::string(core::computer_picture) : chair.picture});
    }
    return origin;
}

} // namespace

App::App(const ui::Surroundings& surroundings, const Launch& launch)
    : Application(surroundings, launch, swamp::Game::key, default_bindings(), default_switches()),
      content(load_content(surroundings.assets)), progress(open_progress(store, folder())),
      table(store, *jobs, folder(),
            {.aids = aids_of,
             .on_finish = [this](const Record& record) { count_result(record); },
             .origin_of = origin_of},
            network),
      theme_{.skin = skin, .prop = ui::Prop::signboard} {
    setup.seed = launch.seed ? *launch.seed : fresh_seed();
    if (launch.seats) {
        setup.seats = *launch.seats;
    } else {
        offer_last_seats();
    }
    if (launch.seats || launch.format) {
        setup.format = launch.format.value_or(swamp::Format());
        seat_for_format(setup);
    }
}

ScenePtr App::table_scene() {
    return resumed_game(*this);
}

ScenePtr App::hosting_setup_scene() {
    return new_game_scene(*this, ui::Purpose::invite);
}

std::optional<ui::SeatMark> App::mark_of(std::size_t seat) const {
    return ui::SeatMark{name_of(static_cast<swamp::Seat>(seat)), badge_art(static_cast<swamp::Seat>(seat))};
}

std::uint64_t App::fresh_seed() {
    return random.between(100'000, 999'999);
}

void App::seat_current_player() {
    origin.people.resize(setup.seats.size());
    const swamp::Game::Person player{.name = players.current().name, .picture = players.current().picture};
    const std::optional<swamp::Seat> seat = swamp::first_person(setup);
    if (seat && std::ranges::count(agreed_origin().people, player) == 0) {
        origin.people.at(index_of(*seat)) = player;
    }
}

Origin App::agreed_origin() const {
    Origin agreed{.aids = origin.aids || swamp::count_of_people(setup) < 2};
    for (std::size_t seat = 0; seat < std::min(setup.seats.size(), origin.people.size()); ++seat) {
        agreed.people.push_back(setup.seats[seat] ? swamp::Game::Person() : origin.people[seat]);
    }
    return agreed;
}

const Fact* App::collect_facts(const swamp::Match& match, std::size_t first) {
    const Fact* newest = nullptr;
    for (std::size_t move = first; move < match.moves().size(); ++move) {
        if (const std::optional<int> tile = fact_found_by(match, move); tile && !progress.get().facts.contains(*tile)) {
            progress.change([number = *tile](Progress& earned) { earned.facts.insert(number); });
            newest = &content.fact_of({.number = *tile});
        }
    }
    return newest;
}

void App::count_result(const Record& record) {
    const swamp::Match& match = record.match;
    const std::optional<swamp::Strength> rival = rival_in(match.setup());
    const auto is_other = [this](const swamp::Game::Person& person) {
        return !person.name.empty() && person.name != players.current().name &&
               std::ranges::count(players.all(), person.name, &table::Player::name) > 0;
    };
    is_retry = record.recorded;
    if (!rival || record.recorded || std::ranges::any_of(record.origin.people, is_other)) {
        return;
    }
    const std::vector<swamp::Player> winners = match.state().winners();
    std::uint64_t Results::*outcome = &Results::draws;
    if (winners.size() == 1) {
        outcome = match.level_of(winners.front()) ? &Results::losses : &Results::wins;
    }
    progress.change([level = *rival, outcome](Progress& earned) { ++(earned.records[level].*outcome); });
}

void App::load_progress() {
    progress = open_progress(store, folder());
    offer_last_seats();
}

void App::offer_last_seats() {
    const std::string id = table.library().last();
    const std::optional<Record> last = id.empty() || table::is_distant_id(id) ? std::nullopt : table.peek(id);
    setup.seats = last ? last->match.setup().seats : swamp::Setup().seats;
    setup.format = last ? last->match.setup().format : swamp::Format();
    setup.first.reset();
    origin = last ? last->origin : Origin();
}

} // namespace swamp_game
