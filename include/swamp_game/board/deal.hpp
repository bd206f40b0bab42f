#pragma once

#include "ui/gui.hpp"

namespace swamp_game {

/// The turning over of the tiles as a game opens, and its sound.
class Deal {
public:
    void begin(const ui::Context& context);
    void skip() { start_ = -ui::never; }
    void tick(const ui::Context& context);

    ui::Seconds start() const { return start_; }
    bool is_over(const ui::Context& context) const { return amount(context) >= 1; }

private:
    double amount(const ui::Context& context) const;

    ui::Seconds start_ = -ui::never;
    int flips_heard_ = 0;
};

} // namespace swamp_game
