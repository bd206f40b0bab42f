#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "swamp/names.hpp"
#include "swamp_game/board/tiles.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/names.hpp"
#include "ui/fields.hpp"
#include "ui/text_field.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

constexpr std::array<std::optional<swamp::Strength>, 4> occupants{std::nullopt, swamp::Strength::easy,
                                                                  swamp::Strength::medium, swamp::Strength::hard};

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
        set_seed(setup_->seed);
        set_focus("start");
    }

    std::string_view name() const override { return "new-game"; }
    bool is_overlay() const override { return true; }

    void draw(ui::Gui& gui) override {
        ui::Rect room = ui::dialog(gui, gui.stage().centred({1180, 700}), tr("New game"));
        const ui::Rect bar = room.cut_bottom(64);
        room.cut_bottom(14);
        const std::vector<ui::Rect> halves = room.columns(2, 30);
        draw_seats(gui, halves[0]);
        draw_seed(gui, halves[1]);
        ui::button_row(gui, bar,
                       {{"back", tr("Back"), [this] { pop(); }, ui::Look::plain, ui::action::back},
                        {"start",
                         tr("Start"),
                         [this] { start(); },
                         refusal_.empty() ? ui::Look::primary : ui::Look::dormant,
                         {},
                         "play",
                         ui::Reach::focus,
                         32,
                         240}});
    }

private:
    void draw_seats(ui::Gui& gui, ui::Rect room) {
        const ui::Rect note = room.cut_bottom(96);
        const std::vector<ui::Rect> rows = room.rows(1 + swamp::max_players, 10);
        std::vector<std::optional<swamp::Strength>>& seats = setup_->seats;
        ui::chooser(gui, {"players", tr("how many", "Players"), rows[0]}, numeral(seats.size()), [&seats](int step) {
            constexpr std::size_t counts = swamp::max_players - swamp::min_players + 1;
            seats.resize(swamp::min_players + ui::cycled(seats.size() - swamp::min_players, step, counts),
                         swamp::Strength::easy);
        });
        for (std::size_t index = 0; index < seats.size(); ++index) {
            const swamp::Seat seat = static_cast<swamp::Seat>(index);
            ui::Rect row = rows[index + 1];
            gui.sprite(token_art(seat, swamp::Kind::frog), row.cut_left(76).fitted({1, 1}));
            gui.sprite(portrait_art(seats[index]), row.cut_right(76).fitted({1, 1}));
            ui::chooser(gui, {fmt::format("seat-{}", index + 1), name_of(seat), row.inset(6, 0)}, name_of(seats[index]),
                        [&occupant = seats[index]](int step) {
                            const auto place = std::ranges::find(occupants, occupant) - occupants.begin();
                            occupant =
                                occupants.at(ui::cycled(static_cast<std::size_t>(place), step, occupants.size()));
                        });
        }
        for (std::size_t index = seats.size(); index < swamp::max_players; ++index) {
            ui::Rect row = rows[index + 1];
            gui.sprite(token_art(static_cast<swamp::Seat>(index), swamp::Kind::frog, "spent"),
                       row.cut_left(76).fitted({1, 1}));
            row.cut_right(76);
            gui.box(row.inset(6, 0), 15, ui::palette::none, {skin.raised, 3});
            gui.text(tr("Empty seat"), row.inset(22, 5), ui::caption(21, ui::palette::dormant, ui::Align::start));
        }
        gui.text(refusal_.empty() ? advice() : refusal_, note.inset(0, 8),
                 ui::paragraph(21, refusal_.empty() ? skin.soft : ui::palette::focus));
    }

    Phrase advice() const {
        if (memory().focus == "seed") {
            return tr("Type any number. The same number always gives the same board.");
        }
        return setup_->seats.size() > 2
                   ? tr("Games of three or four are often decided on points: the most animals, then the most captures.")
                   : tr("Two players make the best game. Who starts is drawn by lot.");
    }

    void draw_seed(ui::Gui& gui, ui::Rect room) {
        const ui::Rect tools = room.cut_bottom(56);
        room.cut_bottom(10);
        ui::Rect line = room.cut_bottom(58);
        gui.text(tr("Board number"), line.cut_left(170).inset(4),
                 ui::caption(21, ui::palette::cream, ui::Align::start));
        seed_.draw(gui, line.inset(4, 0));
        room.cut_bottom(10);
        const swamp::Board board = swamp::Board::shuffled(setup_->seed);
        draw_tiles(gui, BoardLayout(board, room));
        foresee_deal(gui, ScreenLayout(gui, board).board);
        const auto shuffle = [this] {
            set_seed(app_->fresh_seed());
            app_->context.play("flip");
            app_->context.announce(ui::Topic::notice, name_of(*setup_));
        };
        ui::link_row(gui, tools,
                     {{.id = "shuffle", .label = tr("Shuffle"), .on_press = shuffle, .icon = "dice"},
                      seed_.copy_button(),
                      seed_.paste_button()});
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
        replace(started_game(*app_, swamp::Match(*setup_)));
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
