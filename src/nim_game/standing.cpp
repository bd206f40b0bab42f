#include "nim_game/standing.hpp"

#include <algorithm>
#include <set>
#include <vector>

namespace nim_game {

std::size_t levels_passed(const Content& content, const Progress& progress) {
    const std::vector<nim::Level>& levels = content.campaign.levels;
    std::size_t count = levels.size();
    while (count > 0 && !progress.hearts_of(levels[count - 1].id).won) {
        --count;
    }
    return count;
}

std::size_t next_level(const Content& content, const Progress& progress) {
    const std::vector<nim::Level>& levels = content.campaign.levels;
    if (const std::size_t passed = levels_passed(content, progress); passed < levels.size()) {
        return passed;
    }
    std::size_t index = 0;
    while (index + 1 < levels.size() && progress.hearts_of(levels[index].id).won) {
        ++index;
    }
    return index;
}

nim::Skill known_skill(const Content& content, const Progress& progress) {
    const std::size_t passed = levels_passed(content, progress);
    const nim::Skill used = passed == 0 ? nim::Skill::last_drop : content.campaign.levels[passed - 1].skill;
    const std::set<nim::Skill>& labs = progress.labs_seen;
    return labs.empty() ? used : std::max(used, *labs.rbegin());
}

void credit_game(Progress& progress, const Origin& origin, bool won, bool helped) {
    if (won && origin.mode == Mode::level) {
        Hearts& hearts = progress.levels[origin.level];
        hearts.won = true;
        hearts.unaided = hearts.unaided || !helped;
        progress.losses.erase(origin.level);
    } else if (origin.mode == Mode::level) {
        ++progress.losses[origin.level];
    } else if (won && !helped && origin.mode == Mode::practice) {
        progress.levels[origin.level].practised = true;
    }
}

Prize prize_at_stake(const Record& game, const Progress& progress) {
    if (game.helped) {
        return Prize::none;
    }
    if (game.origin.mode == Mode::task) {
        return Prize::star;
    }
    return game.origin.mode == Mode::level && !progress.hearts_of(game.origin.level).unaided ? Prize::heart
                                                                                             : Prize::none;
}

bool is_first_sight(core::Ledger<Progress>& progress, const std::string& key) {
    const bool is_first = !progress.get().seen.contains(key);
    if (is_first) {
        progress.change([key](Progress& kept) { kept.seen.insert(key); });
    }
    return is_first;
}

} // namespace nim_game
