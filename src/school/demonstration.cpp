#include "school/demonstration.hpp"

#include "nim/grouping.hpp"
#include "nim/opponents.hpp"
#include "nim/puzzles/puzzle.hpp"
#include "nim/reasons.hpp"

#include <algorithm>

namespace school {
namespace {

nim::Setup against_doctor(nim::Setup setup) {
    // When he is behind, one drop at a time would bore a class.
    return {.piles = std::move(setup.piles), .variant = std::move(setup.variant), .varied = true};
}

} // namespace

std::string_view key_of(Reveal reveal) {
    constexpr std::array<std::string_view, 6> keys{"board", "bags", "partners", "binary", "verdict", "moves"};
    return keys.at(static_cast<std::size_t>(reveal));
}

std::string_view key_of(Method method) {
    return method == Method::twins ? "twins" : "bags";
}

Demonstration::Demonstration(const nim::Setup& setup, Method method) : match_(against_doctor(setup)), method_(method) {
    settle();
}

bool Demonstration::has_methods() const {
    return match_.rule().lens().bags_drops();
}

nim::Skill Demonstration::skill() const {
    return has_methods() && method_ == Method::twins ? nim::Skill::twin_sets : nim::all_skills.back();
}

std::vector<Reveal> Demonstration::steps() const {
    const nim::Position& position = match_.position();
    const nim::Counting counting = match_.rule().lens().counting;
    const bool has_bags = !nim::group(match_.rule(), position, skill(), match_.position_at(0)).bags.empty();
    std::vector<Reveal> steps{Reveal::board};
    if (has_bags || !has_methods()) {
        steps.push_back(Reveal::bags);
    }
    if (counting != nim::Counting::pairs && counting != nim::Counting::doses) {
        steps.push_back(Reveal::partners);
    }
    // A split organ has several numbers, and only one line to write them in.
    if (has_bags && position.size() == position.back().organ + 1) {
        steps.push_back(Reveal::binary);
    }
    steps.push_back(Reveal::verdict);
    steps.push_back(Reveal::moves);
    return steps;
}

std::optional<nim::Move> Demonstration::shown_win() const {
    return reveal_ == Reveal::moves && !wins_.empty() ? std::optional(wins_[win_]) : std::nullopt;
}

bool Demonstration::can_step(int direction) const {
    return direction < 0 ? reveal_ != Reveal::board : reveal_ != Reveal::moves || win_ + 1 < wins_.size();
}

void Demonstration::step(int direction) {
    if (!can_step(direction)) {
        return;
    }
    if (reveal_ == Reveal::moves && (direction > 0 || win_ > 0)) {
        win_ = direction > 0 ? win_ + 1 : win_ - 1;
        return;
    }
    const std::vector<Reveal> all = steps();
    reveal_ = *std::next(std::ranges::find(all, reveal_), direction > 0 ? 1 : -1);
}

void Demonstration::show(Reveal reveal) {
    const std::vector<Reveal> all = steps();
    reveal_ = *std::prev(std::ranges::upper_bound(all, reveal));
    win_ = 0;
}

void Demonstration::set_board(nim::Setup setup) {
    match_ = nim::Match(against_doctor(std::move(setup)));
    is_playing_ = false;
    settle();
}

void Demonstration::set_method(Method method) {
    method_ = method;
    settle();
}

void Demonstration::begin_game(nim::Side starter) {
    nim::Setup setup = match_.setup();
    setup.starter = starter;
    match_ = nim::Match(std::move(setup));
    is_playing_ = true;
    cover_answer();
}

void Demonstration::play(const nim::Move& move) {
    match_.play(move);
    cover_answer();
}

void Demonstration::let_doctor_move() {
    play(nim::reply(match_));
}

bool Demonstration::undo() {
    if (match_.moves().empty()) {
        return false;
    }
    match_.rewind(match_.moves().size() - 1);
    cover_answer();
    return true;
}

void Demonstration::settle() {
    wins_ = nim::distinct_wins(match_.rule(), match_.position());
    const auto is_beyond_skill = [this](const nim::Move& move) {
        return !nim::win_by(match_.rule(), match_.position(), move).reason.is_taught(skill());
    };
    if (!std::ranges::all_of(wins_, is_beyond_skill)) {
        std::erase_if(wins_, is_beyond_skill);
    }
    show(reveal_);
}

void Demonstration::cover_answer() {
    reveal_ = reveal_ >= Reveal::verdict || match_.winner() ? Reveal::board : reveal_;
    settle();
}

} // namespace school
