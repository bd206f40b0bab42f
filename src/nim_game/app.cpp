#include "nim_game/app.hpp"

#include "core/error.hpp"
#include "nim/boards.hpp"
#include "nim/names.hpp"
#include "nim_game/actions.hpp"
#include "ui/fields.hpp"

#include <utility>

namespace nim_game {

App::App(const ui::Surroundings& surroundings, const Launch& launch, Calendar calendar)
    : Application(surroundings, launch, nim::Game::key, default_bindings(), default_switches()),
      content(load_content(surroundings.assets)), progress(open_progress(store, folder())),
      table(store, *jobs, folder(),
            {.aids = [this](const Origin& origin) { return aids_for(origin); },
             .on_finish = [this](const Record& game) { reward(game); }}),
      banter(content, context, random.next()), quick(launch.setup), today(std::move(calendar)) {
    // A board from the command line plays the same whatever was last chosen at the title.
    if (!launch.has_opponent && !launch.skip_title) {
        offer_last_opponent();
    }
}

const ui::Theme& App::theme() const {
    return context.preferences.is_on(setting::classroom) ? content.classroom : usual_theme_;
}

nim::Setup App::greeted(nim::Setup setup) {
    setup.seed = random.next();
    banter.begin_game(setup.opponent);
    banter.say("opening");
    return setup;
}

nim::Setup App::quick_setup() {
    nim::Setup setup = quick;
    if (setup.opponent != nim::Opponent::nim && setup.opponent != nim::Opponent::human) {
        setup.piles = nim::varied_board(setup.opponent, setup.variant, setup.starter, random);
    }
    return setup;
}

void App::load_progress() {
    progress = open_progress(store, folder());
    offer_last_opponent();
}

void App::offer_last_opponent() {
    quick.opponent = progress.get().opponent;
    if (fault_in(quick)) {
        quick.opponent = nim::Opponent::nim;
    }
}

table::Aids App::aids_for(const Origin& origin) const {
    const std::optional<std::size_t> level = content.level_index(origin.level);
    return {.overlay = !level || content.campaign.levels[*level].xray != nim::XrayUse::hidden};
}

void App::reward(const Record& game) {
    const nim::Opponent opponent = game.match.setup().opponent;
    const bool won = game.match.winner() == nim::Side::player;
    const bool counts = !game.recorded && opponent != nim::Opponent::human;
    progress.change([=, mode = game.origin.mode, level = game.origin.level, helped = game.helped](Progress& kept) {
        if (counts) {
            ++(won ? kept.results[opponent].wins : kept.results[opponent].losses);
        }
        if (won && mode == Mode::level) {
            Hearts& hearts = kept.levels[level];
            hearts.won = true;
            hearts.unaided = hearts.unaided || !helped;
        } else if (won && mode == Mode::practice) {
            kept.levels[level].practised = true;
        }
    });
}

bool App::is_open(std::size_t level) const {
    return level <= next_level() || context.preferences.is_on(setting::all_levels) ||
           progress.get().hearts_of(content.campaign.levels[level].id).won;
}

std::size_t App::next_level() const {
    const std::vector<nim::Level>& levels = content.campaign.levels;
    std::size_t index = 0;
    while (index + 1 < levels.size() && progress.get().hearts_of(levels[index].id).won) {
        ++index;
    }
    return index;
}

std::optional<Phrase> fault_in(const nim::Setup& setup) {
    try {
        nim::validate(setup);
        return std::nullopt;
    } catch (const core::InputError& error) {
        return error.cause();
    }
}

nim::Opponent next_opponent(nim::Setup setup, int step) {
    const nim::Opponent first = setup.opponent;
    do {
        const auto place = std::ranges::find(nim::all_opponents, setup.opponent) - nim::all_opponents.begin();
        setup.opponent =
            nim::all_opponents.at(ui::cycled(static_cast<std::size_t>(place), step, nim::all_opponents.size()));
    } while (setup.opponent != first && fault_in(setup));
    return setup.opponent;
}

} // namespace nim_game
