#include "swamp/ranking.hpp"
#include "swamp/turns.hpp"
#include "swamp_game/board/animals.hpp"
#include "swamp_game/board/tiles.hpp"
#include "swamp_game/panels/ranking.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/endings.hpp"
#include "swamp_game/words/formats.hpp"
#include "swamp_game/words/names.hpp"
#include "swamp_game/words/standing.hpp"
#include "ui/prop_panel.hpp"
#include "ui/props.hpp"
#include "ui/scenes/ending.hpp"

namespace swamp_game {
namespace {

/// A key that was being tapped to skip ahead must not start the next game.
constexpr ui::Seconds deaf_time = 0.8;

namespace space = ui::space;

enum class Mood { win, loss, draw };

/// The sign with the ranking hangs over the final board, or beside it.
struct Places {
    ui::Rect sign;
    ui::Rect board;
};

float width_of_sign(const ui::Canvas& canvas, const ui::Rect& room) {
    constexpr float least = 530;
    constexpr float share = 0.42F;
    return canvas.is_tall() ? room.w : std::max(least, room.w * share);
}

Places places_of(const ui::Canvas& canvas, ui::Rect room, ui::Size sign) {
    constexpr float most_tall_share = 0.58F;
    Places places;
    if (canvas.is_tall()) {
        places.sign = room.cut_top(std::min(sign.h, room.h * most_tall_share));
        room.cut_top(space::small);
    } else {
        places.sign = room.cut_right(sign.w).centred({sign.w, std::min(sign.h, room.h)});
        room.cut_right(space::medium);
    }
    places.board = room;
    return places;
}

class ResultScene : public ui::EndingScene {
public:
    explicit ResultScene(App& app)
        : EndingScene(app), app_(&app), match_(app.table.match()), origin_(app.table.record().origin),
          roster_(match_.setup(), origin_), winners_(match_.state().winners()), opened_at_(app.context.now()) {
        constexpr std::array<std::string_view, 3> stings{"win", "loss", "draw"};
        app.context.devices.speaker.loop("");
        app.context.play(stings.at(static_cast<std::size_t>(mood())));
        app.context.announce(ui::Topic::result,
                             core::joined({headline_of(match_, roster_), reason_for_end(match_)}, "\n"));
        set_focus(buttons().front().id);
    }

    std::string status() const override { return status_of(match_, match_.position()); }

    bool intercept(const ui::Event& event) override {
        const bool is_press =
            std::holds_alternative<ui::KeyPress>(event) || std::holds_alternative<ui::PadPress>(event);
        return is_press && app_->context.now() < opened_at_ + deaf_time;
    }

    void draw(ui::Gui& gui) override {
        draw_bayou(gui);
        ui::Rect room = gui.stage().inset(space::medium, space::small + 2);
        std::vector<ui::Button> choices = buttons();
        const ui::Rect bar = room.cut_bottom(ui::button_bar_height(gui, room.w, choices));
        room.cut_bottom(space::medium);
        const ui::Margins margins = ui::margins_of_prop(gui);
        const ui::Column::Content content = [this](ui::Column& column) { write_ranking(column); };
        const float width = width_of_sign(gui, room);
        const float height = height_of(gui, width - 2 * margins.side, content) + margins.top + margins.bottom;
        const Places places = places_of(gui, room, {width, height});
        draw_final_board(gui, places.board);
        ui::prop_panel(gui, places.sign, ui::Prop::signboard, headline_of(match_, roster_),
                       [&](ui::Rect face) { ui::scrolled(gui, "ranking", face, content); });
        ui::button_bar(gui, bar, std::move(choices));
    }

private:
    Mood mood() const {
        const auto is_person = [this](swamp::Player player) { return match_.is_played_here(player); };
        const swamp::Setup& setup = match_.setup();
        if ((setup.viewpoint.is_distant ? setup.viewpoint.seat.has_value() : swamp::count_of_people(setup) > 0) &&
            std::ranges::none_of(winners_, is_person)) {
            return Mood::loss;
        }
        return match_.state().is_draw() ? Mood::draw : Mood::win;
    }

    /// After a win against one computer, the next up the ladder.
    std::optional<swamp::Strength> next_rival() const {
        const std::optional<swamp::Strength> rival = rival_in(match_.setup());
        return rival && mood() == Mood::win ? level_above(*rival) : std::nullopt;
    }

    Phrase footnote() const {
        const std::optional<swamp::Strength> rival = rival_in(match_.setup());
        const Phrase record = rival ? record_of(app_->progress.get().against(*rival)) : Phrase();
        const Phrase facts = trn("{count} of {total} nature facts found", "{count} of {total} nature facts found",
                                 app_->progress.get().facts.size())
                                 .with("total", swamp::tiles_in_a_set);
        return core::joined(
            {record.empty() ? Phrase()
                            : tr("Against {rival}: {record}").with("rival", name_of(*rival)).with("record", record),
             app_->is_retry && !record.empty() ? tr("Only a first try counts.") : Phrase(), facts,
             title_of(match_.setup())},
            "\n");
    }

    static void introduce(ui::Column& column, swamp::Strength rival, const ui::Skin& wood) {
        column.beside(
            {ui::extent::big_control, ui::extent::big_control},
            [&](ui::Rect rect) { column.gui().sprite(portrait_art(rival), rect); },
            [&](ui::Column& words) {
                words.text(tr("Next up: {rival}").with("rival", name_of(rival)),
                           ui::heading(ui::type::label, wood.accent, ui::Align::start));
                words.gap(0);
                words.text(description_of(rival), ui::paragraph(ui::type::body, wood.text, ui::Align::start));
            });
    }

    void write_ranking(ui::Column& column) const {
        const ui::Skin wood = ui::skin_of(ui::Prop::signboard, column.gui().theme());
        for (const swamp::Rank& rank : swamp::ranking_of(match_.state())) {
            draw_rank(column, match_, roster_, match_.state(), rank);
        }
        column.gap(space::small);
        column.text(reason_for_end(match_), ui::paragraph(ui::type::body, wood.text));
        if (const std::optional<swamp::Strength> rival = next_rival()) {
            introduce(column, *rival, wood);
        }
        column.gap(space::small);
        column.text(footnote(), ui::caption(ui::type::note, wood.soft));
    }

    /// The cast stands in the corners that the hexagon leaves.
    void draw_final_board(ui::Gui& gui, const ui::Rect& room) const {
        constexpr float hero_share = 0.3F;
        constexpr float board_share = 0.9F;
        const ui::Rect whole = room.fitted(board_shape);
        const BoardLayout layout(match_.board(), whole.scaled(board_share, whole.at(0.5F, 0.2F)));
        draw_tiles(gui, layout);
        draw_animals(gui, layout, match_, match_.position());
        const float size = whole.h * hero_share;
        draw_cast(gui, whole.centred({std::min(room.w, whole.w + size), whole.h}), size);
    }

    void draw_cast(ui::Gui& gui, const ui::Rect& room, float size) const {
        constexpr std::array<std::string_view, 3> frog{"cheer", "sad", "idle"};
        const auto seat = [&](float x, bool hops, ui::Seconds delay) {
            const float lift = hops ? 0.08F * size * std::abs(ui::wave(gui.idle_time() + delay, 1.3)) : 0;
            return ui::Rect{x, room.bottom() - size - lift, size, size};
        };
        draw_hero(gui, seat(room.x, mood() == Mood::win, 0), swamp::Kind::frog,
                  frog.at(static_cast<std::size_t>(mood())));
        draw_hero(gui, seat(room.right() - size, mood() != Mood::draw, 0.3), swamp::Kind::snake,
                  mood() == Mood::draw ? "idle" : "cheer");
        const ui::Rect fly{room.x, room.y, 0.65F * size, 0.65F * size};
        draw_hero(gui, fly, swamp::Kind::fly, mood() == Mood::win ? "cheer" : "idle");
        if (mood() != Mood::draw) {
            draw_champion(gui, fly.moved({room.w - fly.w, 0}));
        }
    }

    /// A crown drops on a frog of the winner's colour.
    void draw_champion(ui::Gui& gui, const ui::Rect& place) const {
        const float drop = 1 - ui::overshoot(gui.animation(opened_at_ + 0.4, 0.5));
        gui.sprite(token_art(match_.seat_of(winners_.front()), swamp::Kind::frog),
                   ui::Rect::around(place.at(0.5F, 0.64F), place.size() * 0.8F));
        gui.sprite("fx/crown", ui::Rect::around(place.at(0.5F, 0.2F - 0.3F * drop), place.size() * 0.44F));
        for (const float side : {-1.F, 1.F}) {
            const float scale = 0.3F + ui::stepped(0.06F * ui::wave(gui.idle_time() + side / 3, 1.4), 0.03F);
            gui.sprite("fx/sparkle", ui::Rect::around(place.at(0.5F + 0.42F * side, 0.2F), place.size() * scale));
        }
    }

    std::function<void()> starting(swamp::Setup setup, bool on_a_new_board) {
        return [this, setup, on_a_new_board]() mutable {
            setup.seed = on_a_new_board ? app_->fresh_seed() : setup.seed;
            app_->setup.seats = setup.seats;
            app_->setup.format = setup.format;
            app_->setup.first.reset();
            app_->origin = origin_;
            replace(started_game(*app_, swamp::Match(setup), origin_));
        };
    }

    std::vector<ui::Button> buttons() {
        swamp::Setup setup{.seats = match_.setup().seats, .format = match_.setup().format};
        std::vector<ui::Button> row{
            {.id = "again",
             .label = tr("Play again"),
             .on_press = starting(setup, true),
             .icon = "dice",
             .name = tr("Play again, on a new board")},
            {.id = "rematch",
             .label = tr("Swap sides"),
             .on_press = starting(swamp::rematch_of(match_), false),
             .icon = "tool/swap",
             .name = tr("A rematch on this board, with sides swapped")},
            link("review", tr("of a game", "Review"), "chart", [this] { return review_scene(*app_, match_, origin_); }),
            link("replay", tr("a game shown again", "Replay"), "film",
                 [this] { return replay_scene(*app_, match_, origin_); }),
            title_button()};
        if (match_.setup().viewpoint.is_distant) {
            const std::vector<ui::Button> distant = ui::ending_buttons(*app_, *this);
            row.insert(row.erase(row.begin(), row.begin() + 2), distant.begin(), distant.end());
        } else if (const std::optional<swamp::Strength> rival = next_rival()) {
            *std::ranges::max_element(setup.seats) = rival;
            row.insert(row.begin(), {.id = "next",
                                     .label = tr("Play {rival}").with("rival", name_of(*rival)),
                                     .on_press = starting(setup, true),
                                     .icon = portrait_art(rival)});
        }
        row.front().look = ui::Look::primary;
        if (app_->table.has_game() && app_->table.can_undo()) {
            const auto undo = [this] {
                app_->batches.undo(app_->table);
                replace(play_scene(*app_));
            };
            row.insert(row.end() - 1,
                       {.id = "undo", .label = tr("Undo"), .on_press = undo, .action = ui::action::undo});
        }
        return row;
    }

    App* app_;
    swamp::Match match_;
    Origin origin_;
    Roster roster_;
    std::vector<swamp::Player> winners_;
    ui::Seconds opened_at_;
};

} // namespace

ScenePtr result_scene(App& app) {
    return std::make_unique<ResultScene>(app);
}

} // namespace swamp_game
