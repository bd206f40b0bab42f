#pragma once

#include "nim/rule.hpp"
#include "ui/gui.hpp"

#include <optional>

namespace nim_game {

/// What the heart has to say, for which a small window makes room.
struct Thought {
    Phrase text;
    ui::Size picture; ///< Of anything that is shown with it.
};

/// Where things stand in the operating theatre. In a tall window the doctor is at the top, behind a counter that bears
/// the rule, and the heart is at the bottom, beside the buttons.
struct Room {
    /// `chapter` is the id of the one whose ward this is; empty for the operating theatre.
    explicit Room(const ui::Canvas& canvas, const Thought& thought = {}, std::string_view chapter = {});

    std::string_view ward;
    bool bears_names = false; ///< Players' own, which the monitor and the corner cut short if they must.
    float floor = 0;
    std::optional<float> counter; ///< Its top edge, below which the doctor is hidden.
    ui::Rect monitor;
    ui::Rect corner; ///< For the rule and, but for a tall window, the game's name.
    ui::Rect centre; ///< Between the figures, the monitor and the buttons.
    ui::Rect bar;    ///< One row of buttons, or in a tall window two.
    ui::Rect heart;
    ui::Rect doctor;
    ui::Rect heart_speech; ///< In a small window, also for any other sentence about the board.
    ui::Rect doctor_speech;

    /// Where rescued drops go in.
    ui::Point heart_inlet() const { return heart.at(0.62F, 0.5F); }

private:
    void arrange_wide(const ui::Canvas& canvas);
    void arrange_low(const ui::Canvas& canvas, const Thought& thought);
    void arrange_tall(const ui::Canvas& canvas, const Thought& thought);
};

/// The name of the track that plays in a ward.
std::string music_of(std::string_view ward);

void draw_room(ui::Gui& gui, const Room& room);
/// Without the things that are placed by the board and the figures.
void draw_unfurnished_room(ui::Gui& gui, const Room& room);
/// `beat` runs from 0 to 1 in each heartbeat.
void draw_monitor(ui::Gui& gui, const Room& room, const Phrase& text, float beat, ui::Color color = ui::palette::mint);
/// In a tall window the title stands where the doctor's speech would, so it must be left out while he speaks.
void draw_corner(ui::Gui& gui, const Room& room, const Phrase& title, const nim::Variant& variant);

} // namespace nim_game
