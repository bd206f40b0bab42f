#include "nim/labs/chart_toys.hpp"

#include <algorithm>
#include <utility>

namespace nim {

Chart::Chart(const ToySetup& setup)
    : rule_(make_rule(setup.variant)), has_worths_(setup.kind == ToyKind::worths), last_(setup.boards.front().front()) {
    while (marks_.size() <= std::min(setup.limit, last_)) {
        marks_.push_back(mark_of(position_of({marks_.size()})));
    }
}

std::optional<Condition> Chart::condition() const {
    const std::vector<Condition> conditions = conditions_of(rule_->variant(), 1);
    return has_worths_ && !conditions.empty() ? std::optional(conditions.front()) : std::nullopt;
}

Count Chart::mark_of(const Position& position) const {
    return has_worths_ ? rule_->nim_sum(position).value_or(0) : Count{rule_->is_safe(position)};
}

std::vector<Try> Chart::tries() const {
    if (!has_worths_) {
        return {{.amount = 1}, {.amount = 0}};
    }
    Count most = 2;
    for (Count drops = 0; drops <= last_; ++drops) {
        most = std::max(most, mark_of(position_of({drops})));
    }
    std::vector<Try> tries;
    for (Count worth = 0; worth <= most; ++worth) {
        tries.push_back({.amount = worth});
    }
    return tries;
}

std::vector<Chart::Option> Chart::options() const {
    const Position position = position_of({marks_.size()});
    std::vector<Option> options;
    for (const Move& move : rule_->legal_moves(position)) {
        const Position left = rule_->after(position, move);
        Option option{.runs = counts_of(left), .mark = mark_of(left)};
        std::ranges::sort(option.runs);
        if (std::ranges::count(options, option) == 0) {
            options.push_back(option);
        }
    }
    std::ranges::sort(options, {}, [](const Option& option) { return std::pair(option.runs.size(), option.runs); });
    return options;
}

Reaction Chart::play(const Try& tried) {
    if (tried.amount == mark_of(position_of({marks_.size()}))) {
        marks_.push_back(tried.amount);
        return {.tried = tried};
    }
    Remark remark = tried.amount == 1 ? Remark::reaches_safe : Remark::reaches_no_safe;
    if (has_worths_) {
        const bool is_reached = std::ranges::count(options(), tried.amount, &Option::mark) > 0;
        remark = is_reached ? Remark::worth_is_reached : Remark::smaller_is_free;
    }
    return {.tried = tried, .right = false, .remark = remark};
}

std::vector<Try> SafeMap::tries() const {
    std::vector<Try> tries;
    for (std::size_t row = 0; row <= corner_[1]; ++row) {
        for (Count amount = 0; amount <= corner_[0]; ++amount) {
            if (const Try square{.row = row, .amount = amount}; std::ranges::count(found_, square) == 0) {
                tries.push_back(square);
            }
        }
    }
    return tries;
}

Reaction SafeMap::play(const Try& tried) {
    const Position position = position_at(tried);
    if (rule_->is_safe(position)) {
        found_.push_back(tried);
        return {.tried = tried};
    }
    return {.tried = tried,
            .right = false,
            .remark = Remark::reaches_safe,
            .from = position,
            .moves = {way_to_found(tried).value_or(rule_->winning_moves(position).front())},
            .first = Side::opponent};
}

bool SafeMap::is_done() const {
    return std::ranges::none_of(tries(), [this](const Try& square) { return rule_->is_safe(position_at(square)); });
}

bool SafeMap::is_ruled_out(const Try& square) const {
    return way_to_found(square).has_value();
}

std::optional<Move> SafeMap::way_to_found(const Try& square) const {
    const Position position = position_at(square);
    for (const Move& move : rule_->winning_moves(position)) {
        if (std::ranges::count(found_, square_of(rule_->after(position, move))) > 0) {
            return move;
        }
    }
    return std::nullopt;
}

Branches::Branches(const ToySetup& setup)
    : tree_(setup.variant.conditions.at(0).numbers), worths_(branch_worths(tree_, {.drops = tree_.size()})) {}

std::vector<Try> Branches::tries() const {
    std::vector<Try> tries;
    for (Count worth = 1; worth <= std::ranges::max(worths_) + 1; ++worth) {
        tries.push_back({.amount = worth});
    }
    return tries;
}

std::size_t Branches::present() const {
    const auto is_labelled = [this](std::size_t vessel) { return std::ranges::count(labelled_, Count{vessel}) > 0; };
    std::size_t vessel = 0;
    for (std::size_t next = 0; next < tree_.size(); ++next) {
        if (!is_labelled(next) && (is_labelled(vessel) || feeder_of(tree_, next) == vessel)) {
            vessel = next;
        }
    }
    return vessel;
}

Reaction Branches::play(const Try& tried) {
    const std::size_t vessel = present();
    if (tried.amount == worths_[vessel]) {
        labelled_.push_back(vessel);
        return {.tried = tried};
    }
    const std::size_t end = end_of_branch(tree_, vessel);
    if (end == vessel + 1) {
        return {.tried = tried, .right = false, .remark = Remark::tip_is_one};
    }
    return {.tried = tried,
            .right = false,
            .remark = end_of_branch(tree_, vessel + 1) == end ? Remark::one_more : Remark::lonely_and_one};
}

} // namespace nim
