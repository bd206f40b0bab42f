#include "nim/shift/shift.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "nim/charts.hpp"
#include "nim/reasons.hpp"

#include <algorithm>
#include <numeric>

namespace nim {
namespace {

/// How many winning moves in a row make a win plain, on each floor.
constexpr std::array<std::size_t, 3> proofs{3, 3, 4};

} // namespace

Shift::Shift(const ShiftLog& log)
    : log_{.seed = log.seed, .grade = log.grade}, lives_(terms_of(log.grade).lives), waiting_(face_count),
      offers_(patients_at(log.seed, log.grade, 0, 0)) {
    core::Random random(log.seed);
    std::iota(waiting_.begin(), waiting_.end(), std::size_t{0});
    random.shuffle(waiting_);
    tools_.at(static_cast<std::size_t>(Tool::stethoscope)) = 1;
    for (const Deed& deed : log.deeds) {
        perform(deed);
    }
}

bool Shift::allows(const Deed& deed) const {
    const bool is_at_bedside = stage_ == Stage::scrubbing || stage_ == Stage::playing;
    switch (deed.kind) {
    case Deed::Kind::admit: return stage_ == Stage::choosing && deed.index < offers_.size();
    case Deed::Kind::first:
    case Deed::Kind::second: return stage_ == Stage::scrubbing;
    case Deed::Kind::move: return stage_ == Stage::playing && match().rule().is_legal(match().position(), deed.move);
    case Deed::Kind::use: return is_at_bedside && count_of(deed.tool) > 0 && allows_use(deed.tool, deed.index);
    case Deed::Kind::study:
        return is_at_bedside && terms_of(log_.grade).has_notebook && !studied_ && has_chart(condition_at(deed.index));
    case Deed::Kind::finish: return stage_ == Stage::playing && operation().is_plainly_won(proofs.at(floor()));
    case Deed::Kind::give_up: return stage_ == Stage::playing;
    case Deed::Kind::go_on: break;
    }
    return stage_ == Stage::discharged;
}

void Shift::perform(const Deed& deed) {
    if (!allows(deed)) {
        throw core::InputError(
            tr("{text} cannot be done at that point").with("text", verbatim(core::in_quotes(deed_text(deed)))));
    }
    log_.deeds.push_back(deed);
    switch (deed.kind) {
    case Deed::Kind::admit:
        admitted_ = deed.index;
        operation_ = Operation(patient().setup);
        stage_ = Stage::scrubbing;
        break;
    case Deed::Kind::first:
    case Deed::Kind::second:
        operation_->begin(deed.kind == Deed::Kind::first ? Side::player : Side::opponent);
        stage_ = Stage::playing;
        // A plate lasts until the player's own move.
        std::erase_if(in_use_, [&deed](Tool tool) { return tool != Tool::plate && deed.kind == Deed::Kind::second; });
        break;
    case Deed::Kind::move:
        operation_->play(deed.move);
        in_use_.clear();
        break;
    case Deed::Kind::use: use(deed.tool, deed.index); break;
    case Deed::Kind::study: studied_ = condition_at(deed.index); break;
    case Deed::Kind::finish: operation_->play_out(); break;
    case Deed::Kind::give_up: operation_->give_up(); break;
    case Deed::Kind::go_on: go_on(); break;
    }
    if (stage_ == Stage::playing && operation().is_won()) {
        discharge();
    }
}

int Shift::tool_count() const {
    return std::accumulate(tools_.begin(), tools_.end(), 0);
}

int Shift::score() const {
    return points_ + (is_won() ? lives_ * points_per_life + tool_count() * points_per_tool : 0);
}

Condition Shift::condition_at(std::size_t organ) const {
    const std::vector<Condition> conditions = conditions_of(patient().setup.variant, patient().setup.piles.size());
    return organ < conditions.size() ? conditions[organ] : Condition{};
}

std::optional<std::size_t> Shift::organ_in_opinion() const {
    const std::optional<Win> win =
        is_in_use(Tool::opinion) ? simplest_win(match().rule(), match().position()) : std::nullopt;
    return win ? std::optional(match().position()[win->move.pile].organ) : std::nullopt;
}

bool Shift::is_reported(const Condition& condition) const {
    return std::ranges::any_of(reported_, [&condition](const Condition& reported) {
        return reported.ailment == condition.ailment &&
               (condition.ailment == Ailment::capillaries || reported == condition);
    });
}

bool Shift::needs_organ(Tool tool) {
    return tool == Tool::report || tool == Tool::transfusion || tool == Tool::tourniquet;
}

bool Shift::allows_use(Tool tool, std::size_t organ) const {
    const Condition condition = condition_at(organ);
    switch (tool) {
    case Tool::report:
        return (has_chart(condition) || condition.ailment == Ailment::capillaries) && !is_reported(condition);
    case Tool::transfusion: return operation().can_transfuse(organ);
    case Tool::tourniquet: return operation().can_tie_off(organ);
    default: return !is_in_use(tool);
    }
}

void Shift::use(Tool tool, std::size_t organ) {
    --tools_.at(static_cast<std::size_t>(tool));
    if (tool == Tool::report) {
        reported_.push_back(condition_at(organ));
    } else if (needs_organ(tool)) {
        tool == Tool::transfusion ? operation_->transfuse(organ) : operation_->tie_off(organ);
        // What was heard was of another board.
        std::erase_if(in_use_, [](Tool used) { return used != Tool::plate; });
    } else {
        in_use_.insert(tool);
    }
}

void Shift::discharge() {
    const bool is_saved = operation().is_won() == true;
    visits_.push_back({.step = step_, .face = face(), .is_critical = patient().is_critical, .is_won = is_saved});
    stage_ = Stage::discharged;
    in_use_.clear();
    studied_.reset();
    if (!is_saved) {
        lives_ = std::max(0, lives_ - patient().stake());
        return;
    }
    const Reward& reward = patient().reward;
    points_ += reward.points;
    lives_ += reward.life ? 1 : 0;
    if (reward.tool) {
        ++tools_.at(static_cast<std::size_t>(*reward.tool));
    }
}

void Shift::go_on() {
    if (is_decided()) {
        stage_ = Stage::over;
        return;
    }
    // The one who was passed over waits at the back. Only a long fight with Dr. NIM brings anyone in twice.
    const std::size_t passed_over = face_of(1 - admitted_);
    waiting_.erase(waiting_.begin(), waiting_.begin() + 2);
    waiting_.push_back(passed_over);
    if (waiting_.size() < 2) {
        waiting_.push_back(visits_.at(visits_.size() + 1 - face_count).face);
    }
    step_ = std::min(step_ + 1, shift_length - 1);
    offers_ = patients_at(log_.seed, log_.grade, step_, visits_.size() - step_);
    stage_ = Stage::choosing;
}

} // namespace nim
