#include "nim/charts.hpp"

#include "nim/setup.hpp"
#include "nim/worths.hpp"

namespace nim {

bool has_chart(const Condition& condition) {
    return !takings_of(condition).empty();
}

Counts chart_of(const Condition& condition, Count last) {
    const Worths worths(takings_of(condition));
    Counts chart;
    for (Count drops = 0; drops <= last; ++drops) {
        chart.push_back(worths.of(drops));
    }
    return chart;
}

// A worth depends only on as many before it as the biggest amount, so once those come again, all that follows does.
std::optional<Repeat> repeat_in(const Condition& condition, Count last) {
    if (condition.ailment != Ailment::subtract || last < condition.numbers.back()) {
        return std::nullopt;
    }
    const Counts chart = chart_of(condition, last);
    const auto latest = chart.end() - static_cast<std::ptrdiff_t>(condition.numbers.back());
    const auto earliest = std::search(chart.begin(), chart.end(), latest, chart.end());
    if (earliest == latest) {
        return std::nullopt;
    }
    const auto next = std::search(earliest + 1, chart.end(), latest, chart.end());
    Repeat repeat{.start = static_cast<Count>(earliest - chart.begin()), .period = static_cast<Count>(next - earliest)};
    while (repeat.start > 0 && chart[static_cast<std::size_t>(repeat.start - 1)] ==
                                   chart[static_cast<std::size_t>(repeat.start - 1 + repeat.period)]) {
        --repeat.start;
    }
    return repeat;
}

Count chart_end(const Condition& condition, Count drops) {
    Count last = 0;
    while (last < drops && !repeat_in(condition, last)) {
        ++last;
    }
    return last;
}

Count whole_chart(const Condition& condition) {
    constexpr Count longest_that_splits = 20;
    constexpr std::size_t most_amounts = 7;
    if (condition.ailment == Ailment::subtract) {
        return condition.numbers.size() <= most_amounts ? chart_end(condition, max_drops) : 0;
    }
    return has_chart(condition) && condition.ailment != Ailment::octal ? longest_that_splits : 0;
}

} // namespace nim
