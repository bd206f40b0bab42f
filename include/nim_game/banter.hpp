#pragma once

#include "core/random.hpp"
#include "nim/match.hpp"
#include "nim_game/content.hpp"
#include "ui/context.hpp"

#include <set>

namespace nim_game {

/// What the opponent says. No line comes twice in a game; with none left, he is silent.
class Banter {
public:
    /// `content` and `context` must outlive it.
    Banter(const Content& content, ui::Context& context, std::uint64_t seed)
        : content_(&content), context_(&context), random_(seed) {}

    void begin_game(nim::Opponent speaker);
    /// Never in the words of his last greeting.
    void greet();
    /// False if he has nothing new to say.
    bool say(std::string_view moment);
    /// Remarks on his own move, or on the one before it. This looks at sizes only, never at who is ahead.
    bool remark(const nim::Match& match, std::size_t move_index);

    const Phrase& line() const { return line_; }
    ui::Seconds spoken_at() const { return spoken_at_; }

private:
    const Content* content_;
    ui::Context* context_;
    core::Random random_;
    nim::Opponent speaker_ = nim::Opponent::nim;
    std::set<std::string> used_;
    Phrase greeting_;
    Phrase line_;
    ui::Seconds spoken_at_ = 0;
};

} // namespace nim_game
