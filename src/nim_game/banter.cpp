#include "nim_game/banter.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace nim_game {
namespace {

constexpr nim::Count many = 5;

bool empties_an_organ(const nim::Match& match, std::size_t move) {
    const std::size_t organ = match.position_at(move)[match.moves()[move].pile].organ;
    return nim::organ_counts(match.position_at(move + 1))[organ] == 0;
}

std::string_view moment_of_player(const nim::Match& match, std::size_t move) {
    const nim::Count take = match.moves()[move].take;
    if (empties_an_organ(match, move)) {
        return "player_emptied";
    }
    if (take >= many) {
        return "player_took_many";
    }
    return take == 1 ? "player_took_one" : "";
}

std::string_view moment_of_size(nim::Count take) {
    if (take >= many) {
        return "took_many";
    }
    return take == 1 ? "took_one" : "took_some";
}

} // namespace

void Banter::begin_game(nim::Opponent speaker) {
    speaker_ = speaker;
    used_.clear();
    line_ = {};
}

void Banter::greet() {
    if (say("opening")) {
        greeting_ = line_;
    }
}

bool Banter::say(std::string_view moment) {
    const Lines& lines = content_->lines.at(speaker_);
    std::vector<std::string> fresh;
    if (const auto suited = lines.find(moment); suited != lines.end()) {
        std::ranges::copy_if(suited->second, std::back_inserter(fresh), [this](const std::string& line) {
            return !used_.contains(line) && core::authored(line) != greeting_;
        });
    }
    if (fresh.empty()) {
        return false;
    }
    const std::string line = random_.pick(fresh);
    used_.insert(line);
    line_ = core::authored(line);
    spoken_at_ = context_->now();
    context_->announce(ui::Topic::chatter, line_);
    return true;
}

bool Banter::remark(const nim::Match& match, std::size_t move_index) {
    const nim::Counts left = nim::counts_of(match.position_at(move_index + 1));
    const nim::Count total = std::accumulate(left.begin(), left.end(), nim::Count{0});
    // His lines are about drops that were taken.
    if (match.rule().is_over(match.position_at(move_index + 1)) || match.moves()[move_index].take == 0) {
        return false;
    }
    return (total <= many && random_.below(2) == 0 && say("few_left")) ||
           (empties_an_organ(match, move_index) && say("emptied")) ||
           (move_index > 0 && random_.below(2) == 0 && say(moment_of_player(match, move_index - 1))) ||
           say(moment_of_size(match.moves()[move_index].take));
}

} // namespace nim_game
