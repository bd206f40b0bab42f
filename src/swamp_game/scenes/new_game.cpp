#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/person.hpp"
#include "core/text.hpp"
#include "swamp_game/board/screen.hpp"
#include "swamp_game/board/tiles.hpp"
#include "swamp_game/panels/parts.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/formats.hpp"
#include "swamp_game/words/names.hpp"
#include "ui/fields.hpp"
#include "ui/objection.hpp"
#include "ui/text_field.hpp"
#include "ui/web_buttons.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace swamp_game {
namespace {

namespace space = ui::space;

constexpr std::size_t most_seed_letters = 40;

class NewGameScene : public ui::Scene {
public:
    NewGameScene(App& app, ui::Purpose purpose)
        : app_(&app), purpose_(purpose), setup_(&app.setup), seed_(app.context, *this,
                                                                   {.id = "seed",
                                                                    .label = tr("Board number"),
                                                                    .content = ui::TextField::Content::number,
                                                                    .most_letters = most_seed_letters,
                                                                    .on_change = [this] { read_seed(); },
                                                                    .on_enter = [this] { start(); }}) {
        if (invites()) {
            usual_ = {app.setup, std::exchange(app.origin, {})};
            app.setup.seats[0] = app.setup.seats[1] = std::nullopt;
        } else {
            app.seat_current_player();
        }
        set_seed(setup_->seed);
        set_focus("start");
    }

    ~NewGameScene() override {
        if (usual_) {
            std::tie(app_->setup, app_->origin) = *usual_;
        }
    }

    std::string_view name() const override { return "new-game"; }
    bool is_overlay() const override { return true; }

    void enter() override { app_->origin.people.resize(setup_->seats.size()); }

    void draw(ui::Gui& gui) override {
        const ui::Button back = way_back();
        const ui::Button begin{.id = "start",
                               .label = invites() ? tr("step", "Next") : tr("Start"),
                               .on_press = [this] { start(); },
                               .look = refusal_.empty() ? ui::Look::primary : ui::Look::dormant,
                               .icon = "play",
                               .size = ui::type::title,
                               .least_width = 240};
        const std::vector<ui::Button> buttons = ui::with_link_button(
            {back, begin}, app_->context, [this] { return Table::line_of(swamp::Match(*setup_)); });
        const ui::Dialog dialog{.title = invites() ? tr("Choose the game") : tr("New game"),
                                .width = ui::dialog_width::broad,
                                .buttons = buttons};
        // At a fixed height, the rows hold still under a finger as seats are added.
        ui::filled_dialog(gui, dialog, [&](ui::Rect room) {
            ui::scrolled(gui, "content", room, [this, room](ui::Column& column) { draw_form(column, room.h); });
        });
        const swamp::Board board = swamp::Board::shuffled(setup_->seed, setup_->format.board);
        foresee_deal(
            gui, BoardLayout(board,
                             screen_layout(gui, {.aids = 2, .is_game = true, .players = setup_->seats.size()}).board));
    }

private:
    bool invites() const { return purpose_ == ui::Purpose::invite; }

    /// The host takes the first of the people's seats.
    Sitter sitter_at(swamp::Seat seat) const {
        Sitter sitter = Roster(*setup_, app_->agreed_origin())[seat];
        if (invites() && !setup_->seats.at(index_of(seat))) {
            const bool is_host = swamp::first_person(*setup_) == seat;
            sitter.name = is_host ? tr("player", "You") : tr("A friend");
            sitter.naming = Sitter::Naming::own_name;
            sitter.portrait = is_host ? core::picture_art(app_->players.current().picture) : sitter.portrait;
        }
        return sitter;
    }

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
        const ui::Size row{column.width(), ui::extent::control};
        const std::vector<ui::Rect> head = column.list(2, row, space::small);
        ui::chooser(gui, {"players", tr("how many", "Players"), head[0]}, numeral(seats),
                    [this](int step) { add_seats(step); });
        draw_format(gui, head[1]);
        column.gap(space::small);
        draw_sitters(column);
        column.gap(space::small);
        const bool has_aids_switch = swamp::count_of_people(*setup_) > 1 && !invites();
        const std::vector<ui::Rect> rows = column.list(has_aids_switch ? 2 : 1, row, space::small);
        ui::chooser(gui, {"first", tr("Moves first"), rows.front()},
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
        const auto seats = static_cast<std::size_t>(std::clamp(static_cast<int>(setup_->seats.size()) + step,
                                                               int{swamp::min_players}, int{swamp::max_players}));
        // Fewer players take back what more players brought about, unless a format was chosen since.
        if (setup_->format != format_for_seats_) {
            chosen_ = *setup_;
        }
        swamp::Setup fitted = chosen_;
        choose_seat_count(fitted, seats);
        const std::size_t before = setup_->seats.size();
        choose_seat_count(*setup_, seats);
        if (invites() && seats > before) {
            setup_->seats.back() = std::nullopt;
        }
        setup_->format = fitted.format;
        format_for_seats_ = fitted.format;
        app_->origin.people.resize(seats);
    }

    void draw_format(ui::Gui& gui, const ui::Rect& row) {
        ui::Button change = link("format", {}, "", [this] { return format_scene(*app_); });
        // Translators: {format} is Classic, Feast, Big swamp and so on.
        const Phrase label = tr("Game: {format}").with("format", name_of(setup_->format));
        change.name = label;
        draw_choice(gui, row, std::move(change), preset_art(preset_of(setup_->format).value_or(Preset::classic)),
                    label);
    }

    /// More than two sit in two columns, which are the teams if there are any.
    void draw_sitters(ui::Column& column) {
        const std::size_t seats = setup_->seats.size();
        const std::size_t abreast = seats > swamp::min_players ? 2 : 1;
        const std::size_t rows = core::divided_up(seats, abreast);
        const bool has_teams = setup_->format.teams;
        const float gap = seats > swamp::most_players_on(swamp::BoardSize::large) ? 0 : space::small;
        const float rim = has_teams ? space::hair : 0;
        const ui::Rect table = column.take(static_cast<float>(rows) * (ui::extent::control + gap) - gap + 2 * rim);
        const std::vector<ui::Rect> sides = table.columns(abreast, has_teams ? space::huge : space::small);
        if (has_teams) {
            for (const ui::Rect& side : sides) {
                column.gui().box(side, ui::radius::control, column.gui().skin().raised,
                                 {ui::palette::ink, ui::line::thin});
            }
            draw_versus(column.gui(), table.centred({space::huge, table.h}));
        }
        for (std::size_t index = 0; index < seats; ++index) {
            draw_seat(column.gui(), sides[index % abreast].inset(rim).rows(rows, gap)[index / abreast],
                      static_cast<swamp::Seat>(index), abreast > 1);
        }
    }

    /// A button that shows what has been chosen, and opens the choice.
    static void draw_choice(ui::Gui& gui, const ui::Rect& rect, ui::Button button, std::string picture,
                            const Phrase& label) {
        constexpr float least_width_for_pencil = 300;
        ui::button(gui, rect, std::move(button));
        const bool is_narrow = rect.w < least_width_for_pencil;
        ui::Rect face =
            rect.inset(is_narrow ? space::small : space::medium - 2, space::small).moved({0, -ui::line::thin});
        gui.sprite(std::move(picture), face.cut_left(face.h));
        if (!is_narrow) {
            ui::icon(gui, "pencil", face.cut_right(ui::extent::icon));
        }
        gui.text(label, face.inset(is_narrow ? space::hair : space::small, 0),
                 ui::shortened(ui::heading(ui::type::label, ui::palette::ink, ui::Align::start)));
    }

    void draw_seat(ui::Gui& gui, ui::Rect row, swamp::Seat seat, bool is_narrow) {
        const Sitter sitter = sitter_at(seat);
        const bool is_guest = sitter.naming == Sitter::Naming::colour && sitter.portrait == portrait_art(std::nullopt);
        const Phrase name = is_guest ? tr("a player with no name", "Guest") : sitter.name;
        gui.sprite(token_art(seat, swamp::Kind::frog), row.cut_left(is_narrow ? space::huge : row.h).fitted({1, 1}));
        row.cut_left(is_narrow ? space::hair : space::small);
        ui::Button change = link(fmt::format("seat-{}", index_of(seat) + 1), {}, "",
                                 [this, seat] { return sitter_scene(*app_, seat, purpose_); });
        change.name = core::headed(name_of(seat), name);
        draw_choice(gui, row, std::move(change), sitter.portrait, name);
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
        const swamp::Format& format = setup_->format;
        if (memory().focus == "first") {
            return format.start == swamp::Start::fair ? tr("Whoever moves first starts with some flies asleep.")
                                                      : tr("Whoever moves first is the last to choose a home.");
        }
        if (setup_->seats.size() > swamp::min_players && !format.teams && !format.is_feast()) {
            return tr("With three or more, this game is long and often ends in a stalemate. Try Feast.");
        }
        if (format != swamp::Format()) {
            return aim_of(format, setup_->seats.size());
        }
        if (const std::optional<swamp::Strength> rival = rival_in(*setup_)) {
            return core::headed(name_of(*rival), description_of(*rival));
        }
        return description_of(Preset::classic);
    }

    void draw_seed(ui::Gui& gui, ui::Rect room) {
        const ui::Rect tools = room.cut_bottom(ui::extent::control);
        room.cut_bottom(space::small);
        ui::Rect line = room.cut_bottom(ui::extent::control);
        gui.text(tr("Board number"), line.cut_left(line.w * 0.32F).inset(space::hair),
                 ui::paragraph(ui::type::body, gui.skin().text, ui::Align::start));
        seed_.draw(gui, line);
        room.cut_bottom(space::small);
        draw_tiles(gui, BoardLayout(swamp::Board::shuffled(setup_->seed, setup_->format.board), room));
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
            refusal_ = seed_.text().empty() ? tr("Type a board number, or press Shuffle.") : ui::objection_to(error);
            app_->context.announce(ui::Topic::refusal, refusal_);
        }
    }

    void start() {
        if (!refusal_.empty()) {
            app_->context.refuse_aloud(refusal_);
            set_focus("seed");
            return;
        }
        if (!invites()) {
            replace(started_game(*app_, swamp::Match(*setup_), app_->agreed_origin()));
            setup_->seed = app_->fresh_seed();
        } else if (swamp::count_of_people(*setup_) > 1) {
            push(ui::hosting_scene(*app_, swamp::Game::setup_json(*setup_)));
            usual_.value().first.seed = app_->fresh_seed();
        } else {
            app_->context.refuse(tr("Leave one seat for you, and one for a friend."));
        }
    }

    App* app_;
    ui::Purpose purpose_;
    std::optional<std::pair<swamp::Setup, Origin>> usual_; ///< What New game offered before an invitation was made.
    swamp::Setup* setup_;
    swamp::Setup chosen_;
    std::optional<swamp::Format> format_for_seats_;
    ui::TextField seed_;
    Phrase refusal_;
};

} // namespace

ScenePtr new_game_scene(App& app, ui::Purpose purpose) {
    return std::make_unique<NewGameScene>(app, purpose);
}

} // namespace swamp_game
