#include "swamp_game/panels/scores.hpp"

#include "core/numbers.hpp"
#include "swamp/ranking.hpp"
#include "swamp_game/board/screen.hpp"
#include "swamp_game/panels/parts.hpp"
#include "swamp_game/panels/race.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/words/formats.hpp"
#include "swamp_game/words/names.hpp"
#include "swamp_game/words/standing.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace swamp_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;
namespace type = ui::type;
using swamp::Player;

/// More players get a chip each.
constexpr std::size_t most_cards = 4;

/// One player after so many moves.
struct Score {
    const swamp::Match& match;
    const Roster& roster;
    std::size_t shown;
    Player player;

    const swamp::State& state() const { return match.position_at(shown).state; }
    swamp::Seat seat() const { return match.seat_of(player); }
    const Sitter& sitter() const { return roster[seat()]; }
    Race race() const { return race_of(state(), player); }
    bool is_out() const { return state().of(player).empty() && match.position_at(shown).phase >= swamp::Phase::play; }
    bool is_to_move() const { return state().to_move == player && !state().is_over(); }
};

/// In the order of play, but with partners side by side.
Player player_shown_at(const swamp::State& state, std::size_t place) {
    return static_cast<Player>(with_partners_together(state.format, place));
}

/// Until a stalemate, once that is near enough to matter.
std::optional<int> rounds_left(const swamp::State& state) {
    constexpr int matters_within = 7;
    const int left = swamp::rounds_until_stop(state);
    return left <= matters_within && !state.is_over() ? std::optional(left) : std::nullopt;
}

/// The stalemate clock, or else the aim of the game.
void draw_clock(ui::Gui& gui, const ui::Rect& rect, const swamp::State& state, ui::Align align) {
    const std::optional<int> left = rounds_left(state);
    const ui::TextStyle style = ui::paragraph(type::note, left ? palette::focus : skin.soft, align);
    if (!left) {
        ui::write_what_fits(gui, {aim_of(state.format, state.players)}, rect, style);
        return;
    }
    const Phrase clock = *left == 1 ? tr("Stalemate after this round")
                                    : trn("Stalemate in {count} round", "Stalemate in {count} rounds", *left);
    ui::write_what_fits(gui, {clock, trn("rounds until a stalemate", "{count} to go", "{count} to go", *left)}, rect,
                        style);
}

void draw_news(ui::Gui& gui, const ui::Rect& rect, const Score& score) {
    const auto news = [&score](std::size_t extras) { return news_of(score.match, score.shown, score.player, extras); };
    ui::write_what_fits(gui, {news(2), news(1), news(0), growth_of(score.match, score.shown, score.player)}, rect,
                        ui::paragraph(type::note, palette::cream, ui::Align::start));
}

void draw_player_card(ui::Gui& gui, const ui::Rect& rect, const Score& score) {
    constexpr float head_share = 0.38F;
    constexpr float bar_share = 0.19F;
    const ui::Color color = color_of(score.seat());
    draw_panel(gui, rect, {score.is_to_move() ? color : palette::ink, ui::line::usual + (score.is_to_move() ? 1 : 0)});
    const ui::Rect inside = rect.inset(space::medium - 2, space::small + 1);
    ui::Rect room = inside;
    ui::Rect head = room.cut_top(inside.h * head_share);
    gui.sprite(score.sitter().portrait, head.cut_left(head.h));
    head.cut_left(space::small);
    draw_other_count(gui, head.cut_bottom(head.h * 0.44F), score.match, score.state(), score.sitter(), score.player);
    gui.sprite(badge_art(score.seat()), head.cut_right(head.h));
    gui.text(score.sitter().name, head, ui::shortened(ui::heading(type::label, color, ui::Align::start)));
    room.cut_top(space::hair);
    draw_race(gui, room.cut_top(inside.h * bar_share), score.seat(), score.race());
    draw_news(gui, room, score);
}

void draw_cards(ui::Gui& gui, ui::Rect room, const swamp::Match& match, const Roster& roster, std::size_t shown) {
    constexpr float tallest_card = 172;
    const std::size_t players = match.state().players;
    const swamp::Position& position = match.position_at(shown);
    const ui::Rect head = room.cut_top(players == most_cards ? ui::extent::control : ui::extent::big_control);
    draw_panel(gui, head);
    const std::vector<ui::Rect> lines = head.inset(space::small).rows(2, 0);
    gui.text(round_of(position), lines[0], ui::heading(type::label));
    draw_clock(gui, lines[1], position.state, ui::Align::centre);
    room.cut_top(gutter);
    room.h = std::min(room.h, (tallest_card + gutter) * static_cast<float>(players) - gutter);
    std::vector<ui::Rect> cards = room.rows(players, gutter);
    if (position.state.format.teams) {
        const std::vector<ui::Rect> teams = room.rows(2, space::large);
        cards = teams.front().rows(2, 0);
        std::ranges::copy(teams.back().rows(2, 0), std::back_inserter(cards));
        draw_versus(gui, room.centred({room.w, space::large}));
    }
    for (std::size_t index = 0; index < players; ++index) {
        draw_player_card(gui, cards[index], {match, roster, shown, player_shown_at(position.state, index)});
    }
}

/// A badge, a count and a bar, and whatever more there is room for.
void draw_chip(ui::Gui& gui, const ui::Rect& rect, const Score& score) {
    constexpr float least_portrait_width = 230;
    constexpr float track_height = 10;
    const ui::Color color = color_of(score.seat());
    gui.box(rect, ui::radius::small + 2, score.is_to_move() ? skin.raised : skin.panel,
            score.is_to_move() ? ui::Stroke{color, ui::line::thin} : ui::Stroke{skin.raised, ui::line::fine});
    ui::Rect room = rect.inset(space::small, space::hair + 2);
    if (rect.w >= least_portrait_width) {
        gui.sprite(score.sitter().portrait, room.cut_left(std::min(room.h, ui::extent::icon + gutter)).fitted({1, 1}));
        room.cut_left(space::hair + 2);
    }
    draw_track(gui, room.cut_bottom(track_height), score.seat(), score.race());
    if (room.h >= 2 * type::label) {
        draw_other_count(gui, room.cut_bottom(room.h / 2), score.match, score.state(), score.sitter(), score.player);
    }
    gui.sprite(badge_art(score.seat()), room.cut_left(type::label).fitted({1, 1}));
    if (score.is_out()) {
        ui::write_what_fits(gui, {tr("of the game", "Out")}, room, ui::heading(type::label, skin.soft, ui::Align::end));
        return;
    }
    const ui::TextStyle figures = ui::heading(type::label, palette::cream, ui::Align::end);
    const Phrase whole = count_of(score.race());
    const bool has_room = gui.fits(whole, room.size(), figures);
    const ui::Rect count = gui.text(has_room ? whole : numeral(score.race().count), room, figures);
    room.cut_right(count.w);
    ui::write_what_fits(gui, {score.sitter().name, name_of(score.seat())}, room.inset(space::hair, 0),
                        ui::heading(type::body, mix(color, palette::white, 0.3F), ui::Align::start));
}

std::vector<ui::Rect> grid_in(const ui::Rect& room, std::size_t count, std::size_t abreast) {
    std::vector<ui::Rect> places = room.grid(core::divided_up(count, abreast), abreast, space::hair);
    places.resize(count);
    return places;
}

/// Along the top of a tall screen. Returns the players' places.
std::vector<ui::Rect> draw_score_strip(ui::Gui& gui, ui::Rect room, const swamp::Position& position) {
    ui::Rect head = room.cut_top(type::label + 2).inset(space::small, 0);
    head.cut_left(gui.text(round_of(position), head, ui::heading(type::body, palette::cream, ui::Align::start)).w);
    head.cut_left(space::medium);
    draw_clock(gui, head, position.state, ui::Align::end);
    const std::size_t players = position.state.players;
    return grid_in(room, players, players > most_cards ? (players + 1) / 2 : players);
}

/// Beside the board. Returns the players' places.
std::vector<ui::Rect> draw_stack(ui::Gui& gui, ui::Rect room, const swamp::Position& position) {
    constexpr float least_chip_height = 50;
    const std::size_t abreast = gui.is_small() && position.state.players > most_cards ? 2 : 1;
    const std::size_t rows = core::divided_up<std::size_t>(position.state.players, abreast);
    gui.text(round_of(position), room.cut_top(ui::extent::icon), ui::heading(type::label));
    const float spare_height = room.h - static_cast<float>(rows) * least_chip_height;
    const float clock_height = std::clamp(spare_height, type::label, ui::extent::big_control);
    draw_clock(gui, room.cut_top(clock_height).inset(space::hair, 0), position.state, ui::Align::centre);
    return grid_in(room, position.state.players, abreast);
}

} // namespace

void draw_scores(ui::Gui& gui, const ui::Rect& room, const swamp::Match& match, const Roster& roster, std::size_t shown,
                 std::function<void()> show_more) {
    const ui::Canvas::Passage panel = gui.aside();
    constexpr float tallest_chip = 96;
    if (!gui.is_small() && match.state().players <= most_cards) {
        draw_cards(gui, room, match, roster, shown);
        return;
    }
    const swamp::Position& position = match.position_at(shown);
    ui::Rect rect = room;
    rect.h = std::min(room.h, tallest_chip * static_cast<float>(position.state.players + 1));
    const ui::Interaction state =
        gui.control({.id = "scores",
                     .rect = rect,
                     .name = tr("Scores"),
                     .value = core::joined({round_of(position), outlook_of(match, position)}, "\n"),
                     .on_press = std::move(show_more)});
    draw_panel(gui, rect, {state.focused ? palette::focus : palette::ink, ui::line::usual});
    const std::vector<ui::Rect> chips =
        (gui.is_tall() ? draw_score_strip : draw_stack)(gui, rect.inset(gutter - 1), position);
    for (std::size_t index = 0; index < chips.size(); ++index) {
        draw_chip(gui, chips[index], {match, roster, shown, player_shown_at(position.state, index)});
    }
    if (position.state.format.teams) {
        const ui::Rect between = lerp(chips[1], chips[2], 0.5F);
        gui.fill(between.centred(gui.is_tall() ? ui::Size{ui::line::usual, between.h}
                                               : ui::Size{between.w, ui::line::usual}),
                 skin.accent);
    }
}

} // namespace swamp_game
