#include "swamp_game/game_card.hpp"

#include "swamp_game/board/tiles.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/formats.hpp"
#include "swamp_game/words/names.hpp"
#include "table/standing.hpp"

namespace swamp_game {
namespace {

Phrase players_of(const swamp::Setup& setup, const Roster& roster) {
    std::vector<Phrase> names;
    bool has_names = swamp::strongest_computer(setup).has_value();
    for (std::size_t seat = 0; seat < setup.seats.size(); ++seat) {
        const Sitter& sitter = roster[static_cast<swamp::Seat>(seat)];
        names.push_back(sitter.name);
        has_names = has_names || sitter.naming == Sitter::Naming::own_name;
    }
    if (!has_names) {
        return trn("{count} person", "{count} people", setup.seats.size());
    }
    if (names.size() > swamp::players_in_teams) {
        return trn("{count} player", "{count} players", names.size());
    }
    if (setup.format.teams) {
        return tr("{first} vs {second}")
            .with("first", core::listed({names[0], names[2]}))
            .with("second", core::listed({names[1], names[3]}));
    }
    if (names.size() == 2) {
        // Translators: each is You, a colour, someone's name or a computer player's.
        return tr("{first} vs {second}").with("first", names[0]).with("second", names[1]);
    }
    return core::joined(std::move(names), ", ");
}

Phrase standing_of(const swamp::Match& match) {
    const swamp::State& state = match.state();
    if (match.position().phase < swamp::Phase::play) {
        return tr("Setting up");
    }
    if (!state.is_over()) {
        return tr("In round {round}").with("round", state.round);
    }
    if (state.is_draw()) {
        return tr("A draw in round {round}").with("round", state.round);
    }
    const std::optional<swamp::Seat> person = swamp::only_person(match.setup());
    if (person && state.has_won(match.player_at(*person))) {
        return tr("You won in round {round}").with("round", state.round);
    }
    const Phrase winner = name_of_side(match, state.winners().front());
    return (state.format.teams ? tr("{team} won in round {round}").with("team", winner)
                               : tr("{player} won in round {round}").with("player", winner))
        .with("round", state.round);
}

/// In a small picture an animal would be a speck, so its owner's badge stands for it.
void draw_miniature(ui::Gui& gui, const ui::Rect& rect, const swamp::Match& match) {
    constexpr float least_radius_for_animals = 30;
    const BoardLayout layout(match.board(), rect);
    draw_tiles(gui, layout);
    for (const swamp::Area area : match.state().occupied()) {
        const swamp::Seat seat = match.seat_of(match.state().owner_at(area));
        gui.sprite(layout.radius() < least_radius_for_animals ? badge_art(seat)
                                                              : token_art(seat, match.state().kind_at(area)),
                   layout.token_of(area, 1.15F));
    }
}

std::vector<ui::GameCard::Opening> openings_of(App& app, const std::string& id,
                                               const std::shared_ptr<const swamp::Match>& match, const Origin& origin) {
    const auto open = [&app, id] { return app.table.open(id) ? resumed_game(app) : nullptr; };
    const ui::GameCard::Opening replay{"replay", tr("Watch the replay"), "film",
                                       [&app, match, origin] { return replay_scene(app, *match, origin); }, true};
    if (match->position().phase < swamp::Phase::play) {
        return {{"resume", tr("Resume"), "play", open}};
    }
    if (!match->state().is_over()) {
        return {{"resume", tr("Resume"), "play", open}, replay};
    }
    return {replay,
            {"review", tr("of a game", "Review"), "chart",
             [&app, match, origin] { return review_scene(app, *match, origin); }, true},
            {"again", tr("Play again"), "redo",
             [&app, match, origin] { return started_game(app, swamp::Match(match->setup()), origin); }},
            {"result", tr("Result"), "medal", open}};
}

} // namespace

std::optional<ui::GameCard> game_card(App& app, const std::string& id) {
    std::optional<Record> record = app.table.peek(id);
    if (!record) {
        return std::nullopt;
    }
    const std::optional<table::Standing> distant =
        record->online ? std::optional(table::standing_of(*record)) : std::nullopt;
    const std::shared_ptr<const swamp::Match> match = std::make_shared<const swamp::Match>(std::move(record->match));
    ui::GameCard card{.title = title_of(match->setup()),
                      .players = players_of(match->setup(), Roster(match->setup(), record->origin)),
                      .standing = standing_of(*match),
                      .saved_at = record->saved_at,
                      .draw_board = [match](ui::Gui& gui, ui::Rect rect) { draw_miniature(gui, rect, *match); },
                      .draw_rival =
                          [rival = swamp::strongest_computer(match->setup())](ui::Gui& gui, ui::Rect rect) {
                              gui.sprite(portrait_art(rival), rect.inset(2));
                          },
                      .line = [match] { return Table::line_of(*match); },
                      .openings = openings_of(app, id, match, record->origin)};
    if (distant) {
        ui::describe_distant(card, *record->online, *distant);
    }
    return card;
}

} // namespace swamp_game
