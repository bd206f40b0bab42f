#include "swamp/army_text.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "swamp/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

namespace swamp {
namespace {

constexpr std::string_view spent_mark = "*";

std::optional<Kind> kind_named(const std::string& word) {
    for (const Kind kind : all_kinds) {
        if (key_of(kind) == core::lower_case(word)) {
            return kind;
        }
    }
    return std::nullopt;
}

} // namespace

std::string army_text(const Board& board, const State& state, Player player) {
    std::vector<std::string> words;
    for (const Kind kind : all_kinds) {
        const AreaSet areas = state.of(player) & state.of(kind);
        if (!areas.empty()) {
            words.emplace_back(key_of(kind));
        }
        for (const Area area : areas) {
            words.push_back(board.name_of(area).append(state.spent.contains(area) ? spent_mark : ""));
        }
    }
    return fmt::format("{}", fmt::join(words, " "));
}

void put_army(const Board& board, State& state, Player player, std::string_view text) {
    std::istringstream words{std::string(text)};
    std::optional<Kind> kind;
    for (std::string word; words >> word;) {
        if (const std::optional<Kind> named = kind_named(word)) {
            kind = named;
            continue;
        }
        const bool spent = word.ends_with(spent_mark);
        const std::optional<Area> area = board.area_named(word.substr(0, word.size() - (spent ? 1U : 0U)));
        if (!area) {
            throw core::InputError(verbatim(core::in_quotes(word) + " is neither a kind of animal nor an area"));
        }
        if (!kind) {
            throw core::InputError(verbatim("no kind of animal comes before " + board.name_of(*area)));
        }
        if (state.at(*area)) {
            throw core::InputError(verbatim("two animals are on area " + board.name_of(*area)));
        }
        state.put(*area, {.owner = player, .kind = *kind, .spent = spent});
    }
}

} // namespace swamp
