#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "swamp_game/board/screen.hpp"
#include "swamp_game/board/tiles.hpp"
#include "swamp_game/panels/scores.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/names.hpp"
#include "ui/fields.hpp"
#include "ui/text_field.hpp"
#include "ui/web_buttons.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

namespace space = ui::space;

constexpr std::size_t most_seed_letters = 40;

class NewGameScene : public ui::Scene {
public:
    explicit NewGameScene(App& app)
        : app_(&app), setup_(&app.setup), seed_(app.context, *this,
                                                {.id = "seed",
                                                 .label = tr("Board number"),
                                                 .content = ui::TextField::Content::number,
                                                 .most_letters = most_seed_letters,
                                                 .on_change = [this] { read_seed(); },
                                                 .on_enter = [this] { start(); }}) {
        app.seat_current_player();
        set_seed(setup_->seed);
        set_focus("start");
    }

    std::string_view name() const override { return "new-game"; }
    bool is_overlay() const override { return true; }

    void draw(ui::Gui& gui) override {
        const ui::Button back{
            .id = "back", .label = tr("Back"), .on_press = [this] { pop(); }, .action = ui::action::back};
        const ui::Button begin{.id = "start",
                               .label = tr("Start"),
                               .on_press = [this] { start(); },
                               .look = refusal_.empty() ? ui::Look::primary : ui::Look::dormant,
                               .icon = "play",
                               .size = ui::type::title,
                               .least_width = 240};
        const std::vector<ui::Button> buttons = ui::with_link_button(
            {back, begin}, app_->context, [this] { return Table::line_of(swamp::Match(*setup_)); });
        const ui::Dialog dialog{.title = tr("New game"), .width = ui::dialog_width::broad, .buttons = buttons};
        // At a fixed height, the rows hold still under a finger as seats are added.
        ui::filled_dialog(gui, dialog, [&](ui::Rect room) {
            ui::scrolled(gui, "content", room, [this, room](ui::Column& column) { draw_form(column, room.h); });
        });
        const swamp::Board board = swamp::Board::shuffled(setup_->seed);
        foresee_deal(gui, BoardLayout(board, screen_layout(gui, {.aids = 2, .is_game = true}).board));
    }

private:
    void draw_form(ui::Column& column, float room_height) {
        constexpr float least_height = 300;
        ui::Gui& gui = column.gui();
        if (gui.is_tall()) {
            draw_seats(column);
            draw_note(column);
            draw_seed(gui, column.take(std::max(least_height, room_height - column.height() - space::medium)));
            return;
        }
        const float height = std::max(least_height, room_height);
        const ui::Rect row = column.take(
            std::max(height, ui::height_of(gui, column.width() / 2, [this](ui::Column& trial) { draw_left(trial); })));
        ui::Column left(gui, row.origin(), row.w / 2);
        draw_left(left);
        draw_seed(gui, {row.centre().x + space::large, row.y, row.w / 2 - space::large, height});
    }

    void draw_left(ui::Column& column) {
        draw_seats(column);
        draw_note(column);
    }

    void draw_seats(ui::Column& column) {
        ui::Gui& gui = column.gui();
        const std::size_t seats = setup_->seats.size();
        const bool has_aids_switch = count_of_people(*setup_) > 1;
        const std::vector<ui::Rect> rows =
            column.list(seats + (has_aids_switch ? 3 : 2), {column.width(), ui::extent::control}, space::small);
        ui::chooser(gui, {"players", tr("how many", "Players"), rows[0]}, numeral(seats),
                    [this](int step) { add_seats(step); });
        for (std::size_t index = 0; index < seats; ++index) {
            draw_seat(gui, rows[index + 1], static_cast<swamp::Seat>(index));
        }
        ui::chooser(gui, {"first", tr("Moves first"), rows[seats + 1]},
                    setup_->first ? Roster(*setup_, app_->agreed_origin())[*setup_->first].short_name
                                  : tr("who moves first", "By lot"),
                    [this, seats](int step) {
                        const std::size_t next =
                            ui::cycled(setup_->first ? index_of(*setup_->first) : seats, step, seats + 1);
                        setup_->first = next < seats ? std::optional(static_cast<swamp::Seat>(next)) : std::nullopt;
                    });
        if (has_aids_switch) {
            ui::toggle(gui, {"aids", tr("Hints, threats, undo"), rows.back()}, app_->origin.aids,
                       [this](bool on) { app_->origin.aids = on; });
        }
    }

    void add_seats(int step) {
        constexpr std::size_t counts = swamp::max_players - swamp::min_players + 1;
        const std::size_t seats =
            swamp::min_players + ui::cycled(setup_->seats.size() - swamp::min_players, step, counts);
        setup_->seats.resize(seats, swamp::Strength::easy);
        app_->origin.people.resize(seats);
        if (setup_->first && index_of(*setup_->first) >= seats) {
            setup_->first.reset();
        }
    }

    void draw_seat(ui::Gui& gui, ui::Rect row, swamp::Seat seat) {
        const Sitter sitter = Roster(*setup_, app_->agreed_origin())[seat];
        const bool is_guest = sitter.naming == Sitter::Naming::colour && sitter.portrait == portrait_art(std::nullopt);
        const Phrase name = is_guest ? tr("a player with no name", "Guest") : sitter.name;
        gui.sprite(token_art(seat, swamp::Kind::frog), row.cut_left(row.h));
        row.cut_left(space::small);
        ui::Button change = link(fmt::format("seat-{}", index_of(seat) + 1), {}, "",
                                 [this, seat] { return sitter_scene(*app_, seat); });
        change.name = core::joined({name_of(seat), name}, ": ");
        ui::button(gui, row, std::move(change));
        ui::Rect face = row.inset(space::medium - 2, space::small).moved({0, -ui::line::thin});
        gui.sprite(sitter.portrait, face.cut_left(face.h));
        ui::icon(gui, "pencil", face.cut_right(ui::extent::icon));
        draw_name(gui, face.inset(space::small, 0), {.name = name},
                  ui::heading(ui::type::label, ui::palette::ink, ui::Align::start));
    }

    void draw_note(ui::Column& column) const {
        const ui::Skin& colors = column.gui().skin();
        column.text(refusal_.empty() ? advice() : refusal_,
                    ui::paragraph(ui::type::body, refusal_.empty() ? colors.soft : colors.accent));
    }

    Phrase advice() const {
        if (memory().focus == "seed") {
            return tr("Type any number. The same number always gives the same board.");
        }
        if (memory().focus == "first") {
            return tr("Whoever moves first is the last to choose a home.");
        }
        if (const std::optional<swamp::Strength> rival = rival_in(*setup_)) {
            return core::joined({name_of(*rival), description_of(*rival)}, ": ");
        }
        return setup_->seats.size() > 2
                   ? tr("Games of three or four are often decided on points: the most animals, then the most captures.")
                   : tr("Two players make the best game.");
    }

    void draw_seed(ui::Gui& gui, ui::Rect room) {
        const ui::Rect tools = room.cut_bottom(ui::extent::control);
        room.cut_bottom(space::small);
        ui::Rect line = room.cut_bottom(ui::extent::control);
        gui.text(tr("Board number"), line.cut_left(line.w * 0.32F).inset(space::hair),
                 ui::paragraph(ui::type::body, gui.skin().text, ui::Align::start));
        seed_.draw(gui, line);
        room.cut_bottom(space::small);
        draw_tiles(gui, BoardLayout(swamp::Board::shuffled(setup_->seed), room));
        const auto shuffle = [this] {
            set_seed(app_->fresh_seed());
            app_->context.play("flip");
            app_->context.announce(ui::Topic::notice, name_of(*setup_));
        };
        ui::button_row(gui, tools,
                       ui::quiet({{.id = "shuffle", .label = tr("Shuffle"), .on_press = shuffle, .icon = "dice"},
                                  seed_.copy_button(),
                                  seed_.paste_button()}));
    }

    void set_seed(std::uint64_t seed) {
        setup_->seed = seed;
        seed_.set_text(std::to_string(seed));
        refusal_ = {};
    }

    void read_seed() {
        try {
            setup_->seed = core::parse_number(core::trimmed(core::plain_text(seed_.text())), tr("the board number"));
            refusal_ = {};
        } catch (const core::InputError& error) {
            refusal_ = seed_.text().empty() ? tr("Type a board number, or press Shuffle.")
                                            : tr("That will not do: {cause}.").with("cause", error.cause());
            app_->context.announce(ui::Topic::refusal, refusal_);
        }
    }

    void start() {
        if (!refusal_.empty()) {
            app_->context.play("refuse");
            app_->context.announce(ui::Topic::refusal, refusal_);
            set_focus("seed");
            return;
        }
        replace(started_game(*app_, swamp::Match(*setup_), app_->agreed_origin()));
        setup_->seed = app_->fresh_seed();
    }

    App* app_;
    swamp::Setup* setup_;
    ui::TextField seed_;
    Phrase refusal_;
};

} // namespace

ScenePtr new_game_scene(App& app) {
    return std::make_unique<NewGameScene>(app);
}

} // namespace swamp_game
