#pragma once

#include "nim/shift/deed.hpp"
#include "nim/shift/operation.hpp"

#include <set>

namespace nim {

/// All that is kept of a shift.
struct ShiftLog {
    std::uint64_t seed = 0;
    int grade = 1;
    std::vector<Deed> deeds;

    bool operator==(const ShiftLog&) const = default;
};

/// A run of nine patients.
class Shift {
public:
    enum class Stage {
        choosing,
        scrubbing, ///< A patient is admitted, and the player is to say who starts.
        playing,
        discharged, ///< The board is over.
        over
    };

    /// A patient who has been seen.
    struct Visit {
        std::size_t step = 0;
        std::size_t face = 0;
        bool is_critical = false;
        bool is_won = false;
    };

    static constexpr std::size_t face_count = 12;
    static constexpr int points_per_life = 20;
    static constexpr int points_per_tool = 10;

    /// Throws core::InputError if a deed cannot be done.
    explicit Shift(const ShiftLog& log);

    const ShiftLog& log() const { return log_; }
    bool allows(const Deed& deed) const;
    /// The one way in. Throws core::InputError if it is not allowed, which changes nothing.
    void perform(const Deed& deed);

    Stage stage() const { return stage_; }
    std::size_t step() const { return step_; }
    std::size_t floor() const { return step_ / patients_per_floor; }
    int lives() const { return lives_; }
    int count_of(Tool tool) const { return tools_.at(static_cast<std::size_t>(tool)); }
    int tool_count() const;
    const std::vector<Visit>& visits() const { return visits_; }
    /// Dr. NIM is beaten.
    bool is_won() const { return !visits_.empty() && visits_.back().is_won && visits_.back().step + 1 == shift_length; }
    /// Once it is won, or no life is left, only `go_on` remains.
    bool is_decided() const { return is_won() || lives_ == 0; }
    /// Of the patients who were saved, and once it is won of the lives and tools that are left.
    int score() const;

    const std::array<Patient, 2>& offers() const { return offers_; }
    /// Who each of them is, below `face_count`.
    std::size_t face_of(std::size_t offer) const { return waiting_.at(offer); }

    // These are for the latest patient who was admitted.
    const Patient& patient() const { return offers_.at(admitted_); }
    std::size_t face() const { return face_of(admitted_); }
    const Operation& operation() const { return operation_.value(); }
    const Match& match() const { return operation().match(); }
    /// The organ's; plain if the rule has none.
    Condition condition_at(std::size_t organ) const;
    /// Whether what the tool tells is still true: from its use until the next move.
    bool is_in_use(Tool tool) const { return in_use_.contains(tool); }
    /// The one that a second opinion points to; none unless that is in use, and a move wins.
    std::optional<std::size_t> organ_in_opinion() const;

    /// Whether a lab report has given its worths. One does for every tree.
    bool is_reported(const Condition& condition) const;
    /// The one condition that there is time to chart for this patient, once it is chosen.
    const std::optional<Condition>& studied() const { return studied_; }

    /// Whether it is used on one organ.
    static bool needs_organ(Tool tool);

private:
    bool allows_use(Tool tool, std::size_t organ) const;
    void use(Tool tool, std::size_t organ);
    void discharge();
    void go_on();

    ShiftLog log_;
    Stage stage_ = Stage::choosing;
    std::size_t step_ = 0;
    int lives_;
    int points_ = 0;
    std::array<int, all_tools.size()> tools_{};
    std::vector<Visit> visits_;
    std::vector<std::size_t> waiting_; ///< Faces, of which the first two are on offer.
    std::vector<Condition> reported_;
    std::array<Patient, 2> offers_;
    std::size_t admitted_ = 0;
    std::optional<Operation> operation_;
    std::set<Tool> in_use_;
    std::optional<Condition> studied_;
};

} // namespace nim
