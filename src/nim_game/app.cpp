#include "nim_game/app.hpp"

#include "nim/boards.hpp"
#include "nim_game/actions.hpp"
#include "nim_game/exam/sitting.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/session.hpp"
#include "nim_game/setups.hpp"
#include "nim_game/shift/pictures.hpp"

#include <algorithm>
#include <utility>

namespace nim_game {

App::App(const ui::Surroundings& surroundings, const Launch& launch, Calendar calendar)
    : Application(surroundings, launch, nim::Game::key, default_bindings(), default_switches()),
      assets(surroundings.assets), content(load_content(assets)), progress(open_progress(store, folder())),
      table(store, *jobs, folder(),
            {.aids = [this](const Origin& origin) { return aids_for(origin); },
             .on_finish = [this](const Record& game) { reward(game); },
             .origin_of = [](const online::Sheet& sheet) { return Origin{.aids = sheet.aids}; }},
            network),
      banter(content, context, random.next()), quick(launch.setup), today(std::move(calendar)) {
    // A board from the command line plays the same whatever was last chosen at the title.
    if (!launch.has_opponent && !launch.skip_title) {
        offer_last_opponent();
    }
    settle_exam(*this);
}

bool App::has_classroom_theme() const {
    return context.preferences.is_on(setting::classroom) ||
           (desk.is_open() ? desk.assignment().has_classroom_theme : open_classrooms > 0);
}

const ui::Theme& App::theme() const {
    theme_.name = has_classroom_theme() ? "classroom" : "";
    theme_.costume = progress.get().outfit;
    return theme_;
}

ScenePtr App::table_scene() {
    return resumed_game(*this);
}

ScenePtr App::hosting_setup_scene() {
    return custom_scene(*this, ui::Purpose::invite);
}

nim::Setup App::greeted(nim::Setup setup) {
    setup.seed = random.next();
    banter.begin_game(setup.opponent);
    banter.greet();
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
    desk.clear();
    progress = open_progress(store, folder());
    offer_last_opponent();
    settle_exam(*this);
}

void App::offer_last_opponent() {
    quick.opponent = progress.get().opponent;
    if (fault_in(quick)) {
        quick.opponent = nim::Opponent::nim;
    }
}

table::Aids App::aids_for(const Origin& origin) const {
    const bool is_aided = origin.aids && origin.mode != Mode::exam;
    return {.hints = is_aided, .overlay = xray_terms(origin).strongest != nim::XrayStrength::none, .undo = is_aided};
}

const nim::Level* App::level_of(const Origin& origin) const {
    const std::optional<std::size_t> level = content.level_index(origin.level);
    return level ? &content.campaign.levels[*level] : nullptr;
}

nim::XrayTerms App::xray_terms(const Origin& origin) const {
    if (origin.mode == Mode::exam) {
        return {.at_first = nim::XrayStrength::scratch, .strongest = nim::XrayStrength::scratch};
    }
    const nim::Level* level = level_of(origin);
    nim::XrayTerms terms = level == nullptr ? nim::XrayTerms() : level->xray;
    if (!origin.aids) {
        terms.strongest =
            std::min(terms.strongest, origin.has_bags ? nim::XrayStrength::bags : nim::XrayStrength::none);
        terms.at_first = std::min(terms.at_first, terms.strongest);
    }
    // A verdict is help, so the hearts for unaided play begin without one.
    if (origin.mode == Mode::practice || origin.mode == Mode::task || progress.get().hearts_of(origin.level).won) {
        terms.at_first = std::min(terms.at_first, nim::XrayStrength::bags);
    }
    return terms;
}

std::string_view App::ward_of(const Origin& origin) const {
    const std::vector<nim::Chapter>& chapters = content.campaign.chapters;
    if (const nim::Level* level = level_of(origin)) {
        return chapters[level->chapter].id;
    }
    if (origin.mode == Mode::shift) {
        return night_ward;
    }
    const auto examining = std::ranges::find_if(chapters, &nim::Chapter::has_exam);
    return origin.mode == Mode::exam && examining != chapters.end() ? examining->id : std::string_view();
}

void App::reward(const Record& game) {
    const nim::Opponent opponent = game.match.setup().opponent;
    const bool won = game.match.winner() == nim::Side::player;
    const bool counts = !game.recorded && opponent != nim::Opponent::human;
    desk.note_result(game);
    progress.change([=, origin = game.origin, helped = game.helped](Progress& kept) {
        if (counts) {
            ++(won ? kept.results[opponent].wins : kept.results[opponent].losses);
        }
        credit_game(kept, origin, won, helped);
    });
}

bool App::is_open(std::size_t level) const {
    return level <= levels_passed(content, progress.get()) || context.preferences.is_on(setting::all_levels);
}

} // namespace nim_game
