#pragma once

#include "swamp_game/app.hpp"
#include "swamp_game/board/playback.hpp"
#include "swamp_game/board/screen.hpp"
#include "swamp_game/board/view.hpp"
#include "ui/scene.hpp"

namespace swamp_game {

/// A board that is only watched: what a replay and a review share.
class WatchScene : public ui::Scene {
public:
    void enter() override { app_->context.devices.speaker.loop("play"); }
    bool intercept(const ui::Event& event) override { return view_.intercept(event); }
    void act(std::string_view action) override { view_.act(action); }

protected:
    explicit WatchScene(App& app) : app_(&app) {}

    /// Draws the backdrop, Done and Zoom, and gives the places for the rest.
    ScreenLayout draw_frame(ui::Gui& gui, const swamp::Match& match, bool has_large_story);
    /// The animals on their way to where `target` moves leave them, and over those whatever `draw_marks` draws.
    void draw_board(ui::Gui& gui, const ui::Rect& window, const swamp::Match& match, std::size_t target,
                    const std::function<void(const BoardLayout&)>& draw_marks);

    App* app_;
    Playback playback_;
    BoardView view_;
};

} // namespace swamp_game
