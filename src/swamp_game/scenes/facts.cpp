#include "swamp/names.hpp"
#include "swamp_game/board/tiles.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/names.hpp"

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
        ui::Rect stage = gui.stage().inset(14);
        ui::Rect side = stage.cut_right(stage.w * 0.39F);
        const BoardLayout layout(board_, stage.inset(8, 0));
        for (std::size_t index = 0; index < swamp::cell_count; ++index) {
            draw_cell(gui, layout, static_cast<Cell>(index));
        }
        for (std::size_t index = 0; index < swamp::cell_count; ++index) {
            add_control(gui, layout, static_cast<Cell>(index));
        }
        side = side.centred({side.w, std::min(side.h, 720.F)});
        ui::button_row(gui, side.cut_bottom(64),
                       {{"done", tr("Done"), [this] { pop(); }, ui::Look::primary, ui::action::back}});
        side.cut_bottom(14);
        draw_sheet(gui, ui::dialog(gui, side, tr("Nature facts")));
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
            gui.polyline(layout.outline_of(cell), {palette::focus, 7});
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

    void draw_sheet(ui::Gui& gui, ui::Rect room) const {
        gui.text(trn("tiles", "{count} of {total} turned over", "{count} of {total} turned over", turned_.count())
                     .with("total", swamp::cell_count),
                 room.cut_bottom(28), ui::caption(18, skin.soft));
        const ui::Rect picture = room.cut_top(room.h * 0.38F).fitted({1, 1});
        if (!reading_) {
            draw_hero(gui, picture, swamp::Kind::frog);
            gui.text(tr("Something true about the swamp is written on the back of every tile. Turn one over!"),
                     room.inset(8), ui::paragraph(26));
            return;
        }
        const Fact& fact = fact_on(*reading_);
        gui.sprite(picture_of(fact), picture);
        gui.text(fact.title, room.cut_top(58), ui::heading(32, palette::focus));
        gui.text(fact.text, room.inset(4), ui::paragraph(24));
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
