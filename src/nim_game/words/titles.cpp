#include "nim_game/words/titles.hpp"
#include "nim_game/words/sides.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace nim_game {

std::string counts_words(const nim::Position& position) {
    return fmt::to_string(fmt::join(nim::counts_of(position), " "));
}

Phrase game_title(const Content& content, const Record& game) {
    if (game.origin.mode == Mode::task) {
        return task_title(game.origin.task);
    }
    if (const std::optional<std::size_t> level = content.level_index(game.origin.level)) {
        return level_title(content, content.campaign.levels[*level], game.origin.mode);
    }
    if (game.origin.mode == Mode::exam) {
        return tr("The exam");
    }
    const nim::Match& match = game.match;
    return nim::is_classic(match.setup()) ? tr("board", "Classic") : match.rule().name();
}

Phrase task_title(std::size_t task) {
    return tr("Task {number}").with("number", task + 1);
}

Phrase score_words(const nim::Setup& setup, const std::array<std::size_t, 2>& score) {
    if (!setup.has_names() && score == Origin().score) {
        return {};
    }
    // Translators: two names, each with the games that they have won.
    return tr("{first}: {first_wins} · {second}: {second_wins}")
        .with("first", name_of(who_is(setup, nim::Side::player)))
        .with("first_wins", score[0])
        .with("second", name_of(who_is(setup, nim::Side::opponent)))
        .with("second_wins", score[1]);
}

Phrase level_title(const Content& content, const nim::Level& level, Mode mode) {
    Phrase title = mode == Mode::practice ? tr("level", "{number}. {name}: bonus") : tr("level", "{number}. {name}");
    if (mode == Mode::warm_up) {
        title = tr("level", "{number}. {name}: warm-up");
    }
    return std::move(title)
        .with("number", content.level_index(level.id).value_or(0) + 1)
        .with("name", core::authored(level.name));
}

} // namespace nim_game
