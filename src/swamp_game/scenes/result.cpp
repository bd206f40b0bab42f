#include "swamp_game/actions.hpp"
#include "swamp_game/panels/scores.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/names.hpp"
#include "swamp_game/words/standing.hpp"

namespace swamp_game {
namespace {

/// A key that was being tapped to skip ahead must not start the next game.
constexpr ui::Seconds deaf_time = 0.8;

enum class Mood { win, loss, draw };

class ResultScene : public ui::Scene {
public:
    explicit ResultScene(App& app)
        : app_(&app), match_(app.table.match()), winners_(match_.state().winners()), opened_at_(app.context.now()) {
        constexpr std::array<std::string_view, 3> stings{"win", "loss", "draw"};
        app.context.devices.speaker.loop("");
        app.context.play(stings.at(static_cast<std::size_t>(mood())));
        app.context.announce(ui::Topic::result, core::joined({headline_of(match_), reason_for_end(match_)}, "\n"));
        set_focus("again");
    }

    std::string_view name() const override { return "result"; }
    std::string status() const override { return status_of(match_, match_.position()); }

    bool intercept(const ui::Event& event) override {
        const bool is_press =
            std::holds_alternative<ui::KeyPress>(event) || std::holds_alternative<ui::PadPress>(event);
        return is_press && app_->context.now() < opened_at_ + deaf_time;
    }

    void draw(ui::Gui& gui) override {
        draw_bayou(gui);
        ui::Rect stage = gui.stage().inset(12);
        const ui::Rect bar = stage.cut_bottom(70);
        draw_cast(gui, stage);
        const float height = 330 + 54 * static_cast<float>(match_.state().players);
        const ui::Rect sheet = stage.centred({620, height}).moved({0, 30});
        ui::Rect room = ui::dialog(gui, sheet, headline_of(match_));
        gui.text(name_of(match_.setup()), room.cut_bottom(24), ui::caption(17, skin.soft));
        gui.text(reason_for_end(match_), room.cut_bottom(84), ui::paragraph(22));
        draw_winners(gui, room.cut_top(110));
        draw_standings(gui, room.inset(0, 4));
        ui::button_row(gui, bar, buttons());
    }

private:
    Mood mood() const {
        const auto is_person = [this](swamp::Player player) { return !match_.level_of(player); };
        const bool people_play = std::ranges::count(match_.setup().seats, std::optional<swamp::Strength>()) > 0;
        if (people_play && std::ranges::none_of(winners_, is_person)) {
            return Mood::loss;
        }
        return winners_.size() == 1 ? Mood::win : Mood::draw;
    }

    void draw_cast(ui::Gui& gui, const ui::Rect& stage) const {
        constexpr std::array<std::string_view, 3> frog{"cheer", "sad", "idle"};
        const std::string_view others = mood() == Mood::draw ? "idle" : "cheer";
        const auto hop = [&](bool hops, ui::Seconds delay) {
            return ui::Point{0, hops ? -22 * std::abs(ui::wave(gui.idle_time() + delay, 1.3)) : 0};
        };
        draw_hero(gui, ui::Rect{stage.x, stage.bottom() - 320, 310, 310}.moved(hop(mood() == Mood::win, 0)),
                  swamp::Kind::frog, frog.at(static_cast<std::size_t>(mood())));
        draw_hero(gui,
                  ui::Rect{stage.right() - 310, stage.bottom() - 320, 310, 310}.moved(hop(mood() != Mood::draw, 0.3)),
                  swamp::Kind::snake, others);
        draw_hero(gui, {stage.x + 90, stage.bottom() - 530, 160, 160}, swamp::Kind::fly,
                  mood() == Mood::win ? "cheer" : "idle");
    }

    void draw_winners(ui::Gui& gui, const ui::Rect& room) const {
        const std::vector<ui::Rect> places =
            room.centred({room.h * static_cast<float>(winners_.size()), room.h}).columns(winners_.size(), 0);
        const float drop = 1 - ui::overshoot(gui.animation(opened_at_ + 0.4, 0.5));
        for (std::size_t index = 0; index < winners_.size(); ++index) {
            const ui::Rect place = places[index];
            gui.sprite(token_art(match_.seat_of(winners_[index]), swamp::Kind::frog),
                       ui::Rect::around(place.at(0.5F, 0.62F), {88, 88}));
            gui.sprite("fx/crown", ui::Rect::around(place.at(0.5F, 0.14F - 0.3F * drop), {48, 48}));
        }
        for (const float side : {-1.F, 1.F}) {
            const float size = 44 + ui::stepped(10 * ui::wave(gui.idle_time() + side / 3, 1.4), 4);
            const float away = side * (room.h * static_cast<float>(winners_.size()) / 2 + 30);
            gui.sprite("fx/sparkle", ui::Rect::around(room.centre() + ui::Point{away, 0}, {size, size}));
        }
    }

    void draw_standings(ui::Gui& gui, const ui::Rect& room) const {
        const swamp::State& state = match_.state();
        const std::vector<ui::Rect> rows = room.rows(state.players, 6);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const swamp::Player player = static_cast<swamp::Player>(index);
            const swamp::Seat seat = match_.seat_of(player);
            gui.box(rows[index], 14, skin.panel, {skin.raised, 3});
            ui::Rect row = rows[index].inset(10, 5);
            gui.sprite(portrait_art(match_.level_of(player)), row.cut_left(row.h));
            gui.text(name_of(seat), row.cut_left(104).inset(8, 0), ui::heading(26, color_of(seat), ui::Align::start));
            gui.text(captures_of(state, player), row.cut_right(136),
                     ui::caption(19, ui::palette::cream, ui::Align::end));
            draw_area_bar(gui, row.centred({row.w, 28}), seat, state.of(player).size());
        }
    }

    std::vector<ui::Button> buttons() {
        const auto again = [this] {
            replace(started_game(*app_, swamp::Match({app_->fresh_seed(), match_.setup().seats})));
        };
        std::vector<ui::Button> row{
            {"again", tr("Play again"), again, ui::Look::primary, {}, "play"},
            link("replay", tr("Watch the replay"), "film", [this] { return replay_scene(*app_, match_); }),
            {"title", tr("the first screen", "Title"), [this] { go_home(); }, ui::Look::plain, ui::action::back}};
        if (app_->table.can_undo()) {
            const auto undo = [this] {
                app_->table.undo();
                replace(play_scene(*app_));
            };
            row.insert(row.end() - 1, {"undo", tr("Undo"), undo, ui::Look::plain, action::undo});
        }
        return row;
    }

    App* app_;
    swamp::Match match_;
    std::vector<swamp::Player> winners_;
    ui::Seconds opened_at_;
};

} // namespace

ScenePtr result_scene(App& app) {
    return std::make_unique<ResultScene>(app);
}

} // namespace swamp_game
