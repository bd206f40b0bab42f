#include "swamp/names.hpp"
#include "swamp_game/board/tiles.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/names.hpp"
#include "ui/prop_panel.hpp"

#include <fmt/format.h>

#include <bitset>

namespace swamp_game {
namespace {

namespace palette = ui::palette;
using swamp::Cell;

constexpr ui::Seconds flip_length = 0.3;

std::string picture_of(const Fact& fact) {
    return fact.about == "wetland" ? "hero/reeds" : fmt::format("hero/{}-idle", fact.about);
}

class FactsScene : public ui::Scene {
public:
    FactsScene(App& app, const swamp::Board& board) : app_(&app), board_(board) {
        flipped_at_.fill(-ui::never);
        set_focus("tile-J");
    }

    std::string_view name() const override { return "facts"; }

    void draw(ui::Gui& gui) override {
        draw_pond(gui);
        ui::Rect stage = gui.stage().inset(ui::space::medium);
        ui::Rect side =
            gui.is_tall() ? stage.cut_bottom(std::max(stage.h - stage.w, 430.F)) : stage.cut_right(stage.w * 0.42F);
        const BoardLayout layout(board_,
                                 gui.is_tall() ? stage.inset(0, ui::space::hair) : stage.inset(ui::space::small, 0));
        for (std::size_t index = 0; index < swamp::cell_count; ++index) {
            draw_cell(gui, layout, static_cast<Cell>(index));
        }
        for (std::size_t index = 0; index < swamp::cell_count; ++index) {
            add_control(gui, layout, static_cast<Cell>(index));
        }
        side = side.centred({side.w, std::min(side.h, 720.F)});
        ui::Rect bar = side.cut_bottom(ui::extent::control);
        side.cut_bottom(ui::space::small);
        ui::button(gui, bar.cut_right(bar.w * 0.36F), done_button());
        bar.cut_right(ui::space::medium);
        draw_panel(gui, bar);
        gui.text(trn("tiles", "{count} of {total} turned over", "{count} of {total} turned over", turned_.count())
                     .with("total", swamp::cell_count),
                 bar.inset(ui::space::small, ui::space::hair), ui::paragraph(ui::type::body, skin.soft));
        ui::prop_panel(gui, side, ui::Prop::notebook, tr("Nature facts"), [&](ui::Rect room) {
            // Each fact is read from its start.
            const std::string id = reading_ ? "fact-" + letter_of(*reading_) : "fact";
            ui::scrolled(
                gui, id, room, [&](ui::Column& column) { draw_sheet(column, room.h); }, ui::Align::centre);
        });
    }

private:
    const Fact& fact_on(Cell cell) const { return app_->content.fact_of(board_.tiles().at(index_of(cell))); }

    void draw_cell(ui::Gui& gui, const BoardLayout& layout, Cell cell) const {
        const float amount = gui.animation(flipped_at_.at(index_of(cell)), flip_length);
        const bool is_over = turned_.test(index_of(cell));
        draw_tile(gui, layout, cell, is_over ? 1 - amount : 1);
        if (is_over && amount == 1) {
            gui.sprite(picture_of(fact_on(cell)), layout.token_at(layout.centre_of(cell), 1.7F));
        }
    }

    void add_control(ui::Gui& gui, const BoardLayout& layout, Cell cell) {
        const ui::Interaction state =
            gui.control({.id = "tile-" + letter_of(cell),
                         .rect = ui::Rect::around(layout.centre_of(cell), ui::Size{1.72F, 1.49F} * layout.radius()),
                         .role = ui::Role::place,
                         .name = tr("Tile {letter}").with("letter", verbatim(letter_of(cell))),
                         .value = turned_.test(index_of(cell)) ? fact_on(cell).title : Phrase(),
                         .state = {.selected = reading_ == cell},
                         .on_press = [this, cell] { turn(cell); }});
        if (state.focused) {
            gui.polyline(layout.outline_of(cell), {palette::focus, ui::line::thick});
        }
    }

    void turn(Cell cell) {
        if (!turned_.test(index_of(cell))) {
            turned_.set(index_of(cell));
            flipped_at_.at(index_of(cell)) = app_->context.now();
        }
        reading_ = cell;
        app_->context.play("flip");
        app_->context.announce(ui::Topic::notice, core::joined({fact_on(cell).title, fact_on(cell).text}, "\n"));
    }

    void draw_sheet(ui::Column& column, float room_height) const {
        ui::Gui& gui = column.gui();
        const float side = room_height * 0.34F;
        const bool is_cramped = room_height < 300;
        const ui::TextStyle text = ui::paragraph(is_cramped ? ui::type::body : ui::type::label, gui.skin().text);
        if (!reading_) {
            draw_hero(gui, column.take(side), swamp::Kind::frog);
            column.text(tr("Something true about the swamp is written on the back of every tile. Turn one over!"),
                        text);
            return;
        }
        const Fact& fact = fact_on(*reading_);
        const auto draw_picture = [&](ui::Rect rect) { gui.sprite(picture_of(fact), rect.fitted({1, 1})); };
        const auto write_title = [&](ui::Column& place) {
            place.text(fact.title, ui::heading(is_cramped ? ui::type::label : ui::type::title, gui.skin().accent));
        };
        if (is_cramped) {
            column.beside({ui::extent::big_control, ui::extent::big_control}, draw_picture, write_title);
        } else {
            draw_picture(column.take(side));
            write_title(column);
        }
        column.text(fact.text, text);
    }

    App* app_;
    swamp::Board board_;
    std::bitset<swamp::cell_count> turned_;
    std::array<ui::Seconds, swamp::cell_count> flipped_at_{};
    std::optional<Cell> reading_;
};

} // namespace

ScenePtr facts_scene(App& app, const swamp::Board& board) {
    return std::make_unique<FactsScene>(app, board);
}

} // namespace swamp_game
