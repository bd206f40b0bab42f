#pragma once

#include "nim/rule.hpp"
#include "ui/gui.hpp"

namespace nim_game {

/// Where things stand in the operating theatre.
struct Room {
    explicit Room(const ui::Canvas& canvas);

    float floor = 0;
    ui::Rect monitor;
    ui::Rect corner; ///< For the game's name and rule.
    ui::Rect centre; ///< Between the figures, the monitor and the buttons.
    ui::Rect bar;
    ui::Rect heart;
    ui::Rect doctor;
    ui::Rect heart_speech;
    ui::Rect doctor_speech;

    /// Where rescued drops go in.
    ui::Point heart_inlet() const { return heart.at(0.62F, 0.5F); }
};

enum class Dressing { bare, furnished };

void draw_room(ui::Gui& gui, const Room& room, Dressing dressing = Dressing::bare);
/// `beat` runs from 0 to 1 in each heartbeat.
void draw_monitor(ui::Gui& gui, const Room& room, const Phrase& text, float beat, ui::Color color = ui::palette::mint);
void draw_corner(ui::Gui& gui, const Room& room, const Phrase& title, const nim::Variant& variant);

} // namespace nim_game
