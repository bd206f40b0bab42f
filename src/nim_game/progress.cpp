#include "nim_game/progress.hpp"

namespace nim_game {

int Hearts::count() const {
    return static_cast<int>(won) + static_cast<int>(unaided) + static_cast<int>(practised);
}

Hearts Progress::hearts_of(const std::string& level) const {
    const auto found = levels.find(level);
    return found == levels.end() ? Hearts{} : found->second;
}

int Progress::total_hearts() const {
    int total = 0;
    for (const auto& [level, hearts] : levels) {
        total += hearts.count();
    }
    return total;
}

core::Ledger<Progress> open_progress(core::Store& store, const std::string& folder) {
    return {store, {folder + "/progress", 1}, {read_progress, write_progress}};
}

} // namespace nim_game
