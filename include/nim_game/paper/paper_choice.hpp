#pragma once

#include "nim_game/app.hpp"
#include "nim_game/paper/pen.hpp"
#include "ui/buttons.hpp"
#include "ui/gui.hpp"

namespace nim_game {

/// A4 or Letter. It goes with the printer, so it is remembered for the machine and not for a player.
class PaperChoice {
public:
    /// `app` must outlive this.
    explicit PaperChoice(App& app);

    void draw(ui::Gui& gui, const ui::Rect& rect);
    /// In the language and theme of the moment.
    Stationery stationery() const;

private:
    void choose(paper::Format format);

    App* app_;
    paper::Format format_ = paper::Format::a4;
};

/// The foot of a dialog that saves a PDF, where `done` gives up the lead to saving.
std::vector<ui::Button> pdf_buttons(ui::Button done, std::function<void()> save, bool is_ready = true);

} // namespace nim_game
