#include "swamp_game/board/deal.hpp"

#include "swamp_game/board/tiles.hpp"

namespace swamp_game {

void Deal::begin(const ui::Context& context) {
    start_ = context.now() + 0.25;
    flips_heard_ = 0;
}

void Deal::tick(const ui::Context& context) {
    constexpr int flips = 10;
    if (!is_over(context) && amount(context) * flips > flips_heard_ + 1) {
        context.play("flip", flips_heard_++ % 5);
    }
}

double Deal::amount(const ui::Context& context) const {
    return context.settings().reduced_motion ? 1 : (context.now() - start_) * context.pace() / deal_length;
}

} // namespace swamp_game
