#pragma once

#include "nim/labs/toys.hpp"
#include "nim_game/sketch/sketch.hpp"

#include <functional>
#include <string>

namespace nim_game {

/// Where a toy is drawn, and what has just been done to it.
struct Bench {
    ui::Rect area;
    nim::Variant variant;
    nim::Skill skill = nim::Skill::last_drop;
    const nim::Reaction* reaction = nullptr; ///< To the last try, while it is still of interest.
    std::size_t shown = 0;                   ///< How many of its moves have been played out.
    bool is_praised = false;                 ///< The toy is done, and the host says what it has shown.
    ui::Seconds tried_at = -ui::never;
    std::vector<nim::Try> tries; ///< Those that may be made now.
    std::function<void(const nim::Try&)> on_try;
    std::function<void(const Phrase&)> refuse; ///< Says why a press is no try.

    /// The try that has just gone wrong, if one has.
    std::optional<nim::Try> mistake() const;
    /// The reaction's board as far as it has been played out; none if it has no board.
    std::optional<Sketch> playing() const;
    Sketch sketch_of(nim::Position position) const;
};

/// Of drops in their groups.
ui::Canvas::Passage picture_of_groups(ui::Gui& gui, const Bench& bench, const ui::Rect& area, const nim::Counts& piles,
                                      const nim::Grouping& grouping);

std::string id_of(const nim::Try& tried);
/// The control of a try, or nothing if it may not be made now.
std::optional<ui::Control> control_of(const Bench& bench, const nim::Try& tried, const ui::Rect& rect, Phrase name);
/// Adds a control, and says whether it is hovered, held or focused. The ring goes round `ring`.
bool offer(ui::Gui& gui, std::optional<ui::Control> control, const ui::Rect& ring);
bool offer(ui::Gui& gui, const Bench& bench, const nim::Try& tried, const ui::Rect& rect, Phrase name);
/// A try as a button.
void offer_button(ui::Gui& gui, const Bench& bench, const nim::Try& tried, const ui::Rect& rect, Phrase label,
                  std::string icon = {});
/// How far a wrong try shakes sideways.
ui::Point shake(ui::Gui& gui, const Bench& bench, const nim::Try& tried);
/// Takes the foot of `area` for a button to each try, in two rows if one would be too tight for a finger.
std::vector<ui::Rect> cut_answers(ui::Rect& area, std::size_t count);
/// Takes a strip from the foot of `area`, and says in it how the toy is worked.
void draw_instruction(ui::Gui& gui, const Bench& bench, ui::Rect& area, const Phrase& text);

void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Duel& toy);
void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Tour& toy);
void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Sort& toy);
void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Complete& toy);
void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Bundle& toy);
void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Pack& toy);
void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Join& toy);
void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Rebuild& toy);
void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Digits& toy);
void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Chart& toy);
void draw_toy(ui::Gui& gui, const Bench& bench, const nim::SafeMap& toy);
void draw_toy(ui::Gui& gui, const Bench& bench, const nim::Branches& toy);

} // namespace nim_game
