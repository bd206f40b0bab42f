#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "swamp/names.hpp"
#include "swamp_game/board/tiles.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words.hpp"
#include "ui/fields.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

constexpr std::array<std::optional<swamp::Strength>, 4> occupants{std::nullopt, swamp::Strength::easy,
                                                                  swamp::Strength::medium, swamp::Strength::hard};

class NewGameScene : public ui::Scene {
public:
    explicit NewGameScene(App& app) : app_(&app), setup_(&app.setup) { set_focus("start"); }

    std::string_view name() const override { return "new-game"; }
    bool is_overlay() const override { return true; }

    bool intercept(const ui::Event& event) override {
        const ui::KeyPress* press = std::get_if<ui::KeyPress>(&event);
        if (press == nullptr) {
            return false;
        }
        if (press->ctrl && (press->key == "C" || press->key == "V")) {
            press->key == "C" ? copy() : paste();
        } else if (press->key.size() == 1 && press->key[0] >= '0' && press->key[0] <= '9') {
            type((std::exchange(is_typing_, true) ? std::to_string(setup_->seed) : "") + press->key);
        } else if (press->key == "Backspace") {
            is_typing_ = true;
            type(std::to_string(setup_->seed / 10));
        } else {
            return false;
        }
        return true;
    }

    void draw(ui::Gui& gui) override {
        ui::Rect room = ui::dialog(gui, gui.stage().centred({1180, 700}), "New game");
        const auto start = [this] {
            replace(play_scene(*app_, swamp::Match(*setup_)));
            setup_->seed = app_->fresh_seed();
        };
        const ui::Rect bar = room.cut_bottom(64);
        room.cut_bottom(14);
        const std::vector<ui::Rect> halves = room.columns(2, 30);
        draw_seats(gui, halves[0]);
        draw_seed(gui, halves[1]);
        ui::button_row(gui, bar,
                       {{"back", "Back", [this] { pop(); }, ui::Look::plain, ui::action::back},
                        {"start", "Start", start, ui::Look::primary, {}, "play", ui::Reach::focus, 32, 240}});
    }

private:
    void draw_seats(ui::Gui& gui, ui::Rect room) {
        const ui::Rect note = room.cut_bottom(96);
        const std::vector<ui::Rect> rows = room.rows(1 + swamp::max_players, 10);
        std::vector<std::optional<swamp::Strength>>& seats = setup_->seats;
        ui::chooser(gui, {"players", "Players", rows[0]}, std::to_string(seats.size()), [&seats](int step) {
            constexpr std::size_t counts = swamp::max_players - swamp::min_players + 1;
            seats.resize(swamp::min_players + ui::cycled(seats.size() - swamp::min_players, step, counts),
                         swamp::Strength::easy);
        });
        for (std::size_t index = 0; index < seats.size(); ++index) {
            const swamp::Seat seat = static_cast<swamp::Seat>(index);
            ui::Rect row = rows[index + 1];
            gui.sprite(token_art(seat, swamp::Kind::frog), row.cut_left(76).fitted({1, 1}));
            gui.sprite(portrait_art(seats[index]), row.cut_right(76).fitted({1, 1}));
            ui::chooser(gui, {fmt::format("seat-{}", index + 1), std::string(name_of(seat)), row.inset(6, 0)},
                        name_of(seats[index]), [&occupant = seats[index]](int step) {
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
            gui.text("Empty seat", row.inset(22, 5), ui::caption(21, ui::palette::dormant, ui::Align::start));
        }
        gui.text(message_.empty() ? advice() : message_, note.inset(0, 8),
                 ui::paragraph(21, message_.empty() ? skin.soft : ui::palette::focus));
    }

    std::string_view advice() const {
        if (memory().focus == "seed") {
            return "Type any number. The same number always gives the same board.";
        }
        return setup_->seats.size() > 2
                   ? "Games of three or four are often decided on points: the most animals, then the most captures."
                   : "Two players make the best game. Who starts is drawn by lot.";
    }

    void draw_seed(ui::Gui& gui, ui::Rect room) {
        const ui::Rect tools = room.cut_bottom(56);
        room.cut_bottom(10);
        ui::chooser(gui, {"seed", "Board number", room.cut_bottom(58)}, std::to_string(setup_->seed), [this](int step) {
            set_seed(step > 0 ? setup_->seed + 1 : std::max<std::uint64_t>(setup_->seed, 1) - 1);
        });
        room.cut_bottom(10);
        const swamp::Board board = swamp::Board::shuffled(setup_->seed);
        draw_tiles(gui, BoardLayout(board, room));
        foresee_deal(gui, ScreenLayout(gui, board).board);
        const auto shuffle = [this] {
            set_seed(app_->fresh_seed());
            app_->context.play("flip");
        };
        ui::link_row(gui, tools,
                     {{.id = "shuffle", .label = "Shuffle", .on_press = shuffle, .icon = "dice"},
                      {.id = "copy", .label = "Copy", .on_press = [this] { copy(); }, .icon = "copy"},
                      {.id = "paste", .label = "Paste", .on_press = [this] { paste(); }, .icon = "paste"}});
    }

    void set_seed(std::uint64_t seed) {
        setup_->seed = seed;
        is_typing_ = false;
        message_.clear();
    }

    void read_seed(std::string_view text) {
        try {
            setup_->seed = core::parse_number(core::trimmed(core::plain_text(text)), "the board number");
            message_.clear();
            app_->context.play("select");
        } catch (const core::InputError& error) {
            message_ = fmt::format("That will not do: {}.", error.what());
            app_->context.play("refuse");
        }
    }

    void type(const std::string& digits) {
        read_seed(digits);
        set_focus("seed");
    }

    void copy() {
        const bool copied = app_->context.devices.clipboard.set_text(std::to_string(setup_->seed));
        message_ = copied ? "Copied. Anyone who types or pastes that number here gets the same board."
                          : "The clipboard is not available. The number can be copied by hand.";
        app_->context.play(copied ? "select" : "refuse");
    }

    void paste() {
        is_typing_ = false;
        read_seed(app_->context.devices.clipboard.text());
    }

    App* app_;
    swamp::Setup* setup_;
    std::string message_;
    bool is_typing_ = false; ///< The first digit replaces the number, and later ones lengthen it.
};

} // namespace

ScenePtr new_game_scene(App& app) {
    return std::make_unique<NewGameScene>(app);
}

} // namespace swamp_game
