#include "nim/prescriptions.hpp"

#include <algorithm>
#include <set>

namespace nim {

Condition draw_prescription(std::size_t amounts, Count biggest, core::Random& random) {
    while (true) {
        std::set<Count> drawn;
        while (drawn.size() < amounts) {
            drawn.insert(random.between(1, biggest));
        }
        const bool has_even = std::ranges::any_of(drawn, [](Count amount) { return amount % 2 == 0; });
        if (has_even && *drawn.begin() <= 2 && *drawn.rbegin() > amounts) {
            return {.ailment = Ailment::subtract, .numbers = {drawn.begin(), drawn.end()}};
        }
    }
}

} // namespace nim
