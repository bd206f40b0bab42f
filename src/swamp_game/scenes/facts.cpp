#include "swamp/names.hpp"
#include "swamp_game/board/tiles.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/names.hpp"
#include "ui/prop_panel.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

namespace palette = ui::palette;
using swamp::Cell;

constexpr ui::Seconds flip_length = 0.3;

std::string picture_of(const Fact& fact) {
    return fact.about == "wetland" ? "hero/reeds" : fmt::format("hero/{}-idle", fact.about);
}

/// A large board has several of each tile, and so of each fact.
swamp::Board one_of_each(const swamp::Board& board) {
    swamp::Tiles tiles;
    for (const swamp::Tile& tile : board.tiles()) {
        if (std::ranges::count(tiles, tile.number, &swamp::Tile::number) == 0) {
            tiles.push_back(tile);
        }
    }
    return swamp::Board(std::move(tiles));
}

class FactsScene : public ui::Scene {
public:
    FactsScene(App& app, const swamp::Board& board)
        : app_(&app), board_(one_of_each(board)), opened_at_(app.context.now()) {
        set_focus("tile-J");
        for (std::size_t index = swamp::tiles_in_a_set; index-- > 0;) {
            if (is_found(static_cast<Cell>(index))) {
                set_focus("tile-" + swamp::letters_of(static_cast<Cell>(index)));
            }
        }
    }

    std::string_view name() const override { return "facts"; }

    void draw(ui::Gui& gui) override {
        draw_pond(gui);
        ui::Rect stage = gui.stage().inset(ui::space::medium);
        ui::Rect side =
            gui.is_tall() ? stage.cut_bottom(std::max(stage.h - stage.w, 430.F)) : stage.cut_right(stage.w * 0.42F);
        const BoardLayout layout(board_,
                                 gui.is_tall() ? stage.inset(0, ui::space::hair) : stage.inset(ui::space::small, 0));
        for (std::size_t index = 0; index < swamp::tiles_in_a_set; ++index) {
            draw_cell(gui, layout, static_cast<Cell>(index));
        }
        for (std::size_t index = 0; index < swamp::tiles_in_a_set; ++index) {
            add_control(gui, layout, static_cast<Cell>(index));
        }
        side = side.centred({side.w, std::min(side.h, 720.F)});
        ui::Rect bar = side.cut_bottom(ui::extent::control);
        side.cut_bottom(ui::space::small);
        ui::button(gui, bar.cut_right(bar.w * 0.36F), done_button());
        bar.cut_right(ui::space::medium);
        draw_panel(gui, bar);
        gui.text(trn("nature facts", "{count} of {total} found", "{count} of {total} found",
                     app_->progress.get().facts.size())
                     .with("total", swamp::tiles_in_a_set),
                 bar.inset(ui::space::small, ui::space::hair), ui::paragraph(ui::type::body, skin.soft));
        ui::prop_panel(gui, side, ui::Prop::notebook, tr("Nature facts"), [&](ui::Rect room) {
            // Each fact is read from its start.
            const std::string id = reading_ ? "fact-" + swamp::letters_of(*reading_) : "fact";
            ui::scrolled(
                gui, id, room, [&](ui::Column& column) { draw_sheet(column, room.h); }, ui::Align::centre);
        });
    }

private:
    const Fact& fact_on(Cell cell) const { return app_->content.fact_of(board_.tiles().at(index_of(cell))); }

    bool is_found(Cell cell) const {
        return app_->progress.get().facts.contains(board_.tiles().at(index_of(cell)).number);
    }

    /// Those that have been found turn over one after another.
    void draw_cell(ui::Gui& gui, const BoardLayout& layout, Cell cell) const {
        const float amount =
            gui.animation(opened_at_ + flip_length * (1 + static_cast<double>(index_of(cell)) / 8), flip_length);
        const bool is_over = is_found(cell);
        draw_tile(gui, layout, cell, is_over ? 1 - amount : 1);
        if (is_over && amount == 1) {
            gui.sprite(picture_of(fact_on(cell)), layout.token_at(layout.centre_of(cell), 1.7F));
        }
    }

    void add_control(ui::Gui& gui, const BoardLayout& layout, Cell cell) {
        const ui::Interaction state =
            gui.control({.id = "tile-" + swamp::letters_of(cell),
                         .rect = ui::Rect::around(layout.centre_of(cell), ui::Size{1.72F, 1.49F} * layout.radius()),
                         .role = ui::Role::place,
                         .name = tr("Tile {letter}").with("letter", verbatim(swamp::letters_of(cell))),
                         .value = is_found(cell) ? fact_on(cell).title : tr("a nature fact", "Not found yet"),
                         .state = {.selected = reading_ == cell},
                         .on_press = [this, cell] { read(cell); }});
        if (state.focused) {
            gui.polyline(layout.outline_of(cell), {palette::focus, ui::line::thick});
        }
    }

    void read(Cell cell) {
        reading_ = cell;
        app_->context.play("flip");
        app_->context.announce(ui::Topic::notice, is_found(cell)
                                                      ? core::joined({fact_on(cell).title, fact_on(cell).text}, "\n")
                                                      : guidance());
    }

    Phrase guidance() const {
        if (reading_) {
            return tr(
                "You have not found this one yet. In a game, let one of your animals evolve or eat on this tile.");
        }
        return tr("Every tile has a true fact on its back. Evolve or eat on a tile in a game to turn it over, and read "
                  "it here!");
    }

    void draw_sheet(ui::Column& column, float room_height) const {
        ui::Gui& gui = column.gui();
        const float side = room_height * 0.34F;
        const bool is_cramped = room_height < 300;
        const ui::TextStyle text = ui::paragraph(is_cramped ? ui::type::body : ui::type::label, gui.skin().text);
        if (!reading_ || !is_found(*reading_)) {
            draw_hero(gui, column.take(side), swamp::Kind::frog);
            column.text(guidance(), text);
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
    ui::Seconds opened_at_;
    std::optional<Cell> reading_;
};

} // namespace

ScenePtr facts_scene(App& app, const swamp::Board& board) {
    return std::make_unique<FactsScene>(app, board);
}

} // namespace swamp_game
