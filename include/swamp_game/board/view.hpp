#pragma once

#include "swamp/match.hpp"
#include "swamp_game/board/camera.hpp"
#include "swamp_game/board/layout.hpp"
#include "ui/buttons.hpp"
#include "ui/input.hpp"

#include <functional>
#include <optional>

namespace swamp_game {

/// What a scene does with the pointer on its board. Any of these may be missing.
struct Gestures {
    std::function<void(std::optional<swamp::Area>)> on_tap; ///< With no area, beside the tiles.
    std::function<bool(swamp::Area)> can_lift;
    std::function<void(swamp::Area)> on_lift;
    /// With no area if that was off the board, or the drag was called off.
    std::function<void(std::optional<swamp::Area>)> on_set_down;
};

/// A board in its place on the screen: it zooms and pans, and tells taps from drags.
class BoardView {
public:
    static constexpr std::string_view id = "board";

    /// Where the board lies in this frame. It pans so that `cursor` is in sight.
    BoardLayout place(ui::Gui& gui, const swamp::Board& board, const ui::Rect& window,
                      std::optional<swamp::Area> cursor = std::nullopt);
    /// What `draw` draws is cut off at the window, which has a rim while the board is larger.
    void show(ui::Gui& gui, const std::function<void()>& draw) const;
    /// The control that takes the pointer.
    ui::Control control(const BoardLayout& layout, const Gestures& gestures);
    /// Steps in, and from the last step back to the whole board.
    ui::Button zoom_button(const ui::Context& context);

    /// True for a pinch.
    bool intercept(const ui::Event& event);
    /// True for a zoom key.
    bool act(std::string_view action);
    /// An animal that is carried to the edge of the window pans the board.
    void tick();
    /// Brings the place of a move into sight, once.
    void reveal(const swamp::Board& board, const swamp::Move& move);
    /// As many of `company` as fit, and `area` whatever happens.
    void reveal(swamp::Area area, swamp::AreaSet company = {}) {
        wanted_ = area;
        company_ = company;
    }
    /// Zooms in on an area, if the whole board is too small to pick areas on.
    void close_in_on(swamp::Area area) { picked_ = area; }
    /// What the zoom button closes in on, while there is no cursor.
    void attend_to(std::optional<swamp::Area> area) { subject_ = area; }
    /// Forgets the press that is going on, and tells nobody.
    void let_go() { press_.reset(); }

    const ui::Rect& window() const { return camera_.window(); }
    /// Where a lifted animal is.
    std::optional<ui::Point> carried_at() const;
    /// Only what can be seen.
    std::optional<swamp::Area> area_at(const BoardLayout& layout, ui::Point point) const;

private:
    enum class Grip { resting, panning, carrying };

    struct Press {
        ui::Point from;
        ui::Point at;
        std::optional<swamp::Area> area;
        Grip grip = Grip::resting;
    };

    void drag(ui::Point to, const Gestures& gestures);
    void release(const BoardLayout& layout, std::optional<ui::Point> at, const Gestures& gestures);
    void zoom(int steps, ui::Point about);
    void slide_to(const BoardLayout& layout, swamp::Area area, swamp::AreaSet company, ui::Seconds now);

    Camera camera_;
    std::optional<Press> press_;
    std::optional<swamp::Area> wanted_;
    swamp::AreaSet company_;
    std::optional<swamp::Area> picked_;
    std::optional<swamp::Area> subject_;
    ui::Point pointer_;
    ui::Point interest_; ///< What keys and the button zoom about.
    ui::Point slide_;    ///< How far from its place the board was when it began to slide there.
    ui::Seconds slide_start_ = -ui::never;
};

} // namespace swamp_game
