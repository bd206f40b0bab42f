#pragma once

#include "browser/game.hpp"
#include "browser/page_devices.hpp"
#include "browser/page_network.hpp"
#include "browser/page_storage.hpp"
#include "ui/pacer.hpp"
#include "ui/pad_repeat.hpp"

namespace browser {

/// A game in a browser's tab. It answers the messages of src/browser/page/protocol.js.
class Tab {
public:
    /// `assets` is the folder of the files that the game itself reads.
    Tab(const Program& program, const std::filesystem::path& assets, const Page& page, const core::Json& start);

    core::Json answer(const core::Json& message);

private:
    void resize(const core::Json& message);
    void press_pad(const core::Json& message, ui::Seconds now);
    void press_for_player(const ui::KeyPress& press);
    void follow_fullscreen(const core::Json& message);
    core::Json step(ui::Seconds now);
    core::Json frame_json(const ui::Frame& frame) const;
    core::Json words() const;

    PageDevices devices_;
    PageStorage storage_;
    PageNetwork network_;
    Game game_;
    ui::Pacer pacer_;
    ui::PadRepeat pad_;
    float units_per_point_ = 1;
    float pixels_per_unit_ = 1;
};

} // namespace browser
