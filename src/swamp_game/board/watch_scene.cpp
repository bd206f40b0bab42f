#include "swamp_game/board/watch_scene.hpp"

#include "swamp_game/board/tiles.hpp"
#include "swamp_game/panels/parts.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/words/names.hpp"

namespace swamp_game {

ScreenLayout WatchScene::draw_frame(ui::Gui& gui, const swamp::Match& match, bool has_large_story) {
    std::vector<ui::Button> aids{done_button(), view_.zoom_button(app_->context)};
    aids.front().look = ui::Look::plain;
    aids.front().icon = "door";
    ScreenLayout screen =
        screen_layout(gui, {.aids = aids.size(), .is_lesson = has_large_story, .players = match.state().players});
    draw_pond(gui);
    draw_tools(gui, screen.aids, std::move(aids));
    return screen;
}

void WatchScene::draw_board(ui::Gui& gui, const ui::Rect& window, const swamp::Match& match, std::size_t target,
                            const std::function<void(const BoardLayout&)>& draw_marks) {
    const BoardLayout layout = view_.place(gui, match.board(), window);
    ui::Control board = view_.control(layout, {});
    board.value = census_of(match, playback_.position(match).state);
    gui.clipped(window, [&] { gui.control(std::move(board)); });
    view_.show(gui, [&] {
        draw_tiles(gui, layout);
        playback_.draw(gui, layout, match, target);
        draw_marks(layout);
    });
}

} // namespace swamp_game
