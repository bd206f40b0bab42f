#include "swamp_game/board/watch_scene.hpp"

#include "swamp_game/board/tiles.hpp"
#include "swamp_game/panels/parts.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/words/survey.hpp"

namespace swamp_game {
namespace {

/// With no cursor, the area of interest is where the last move ended.
Phrase words_for(const swamp::Match& match, std::size_t shown, ui::Reading reading) {
    const swamp::Position& position = match.position_at(shown);
    const swamp::Action* last = shown == 0 ? nullptr : std::get_if<swamp::Action>(&match.moves()[shown - 1]);
    switch (reading) {
    case ui::Reading::board: return census_of(match, position.state);
    case ui::Reading::last_move: return recap_of(match, shown);
    case ui::Reading::detail: return last == nullptr ? Phrase() : surroundings_of(match, position.state, last->to());
    default: return glance_at(match, position);
    }
}

} // namespace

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
    const ui::Canvas::Passage picture =
        gui.picture(window, [&](ui::Reading reading) { return words_for(match, target, reading); });
    gui.clipped(window, [&] { gui.control(view_.control(layout, {})); });
    view_.show(gui, [&] {
        draw_tiles(gui, layout);
        playback_.draw(gui, layout, match, target);
        draw_marks(layout);
    });
}

} // namespace swamp_game
