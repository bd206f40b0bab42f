#pragma once

#include "swamp/displacement.hpp"
#include "swamp/match.hpp"

namespace swamp_game {

/// A move as a person puts it together. It offers only what the engine lists, and changes nothing in the match.
class Picker {
public:
    /// `match` must outlive this, and `clear` be called whenever it changes.
    explicit Picker(const swamp::Match& match) : match_(&match) {}

    void clear();
    void select(swamp::Area animal);
    /// Each of these gives the moves, if that completes any. An area is one of `targets`, and on a destination the
    /// animal does the first of `options_at`. A fly in the last home takes the home with it.
    std::vector<swamp::Move> pick(swamp::Area area);
    /// Narrows the choice to a verb that `offers` allows, or widens it again.
    std::vector<swamp::Move> pick(swamp::Verb verb);
    /// Takes back one choice, if there is one.
    void back();

    bool picks_an_animal() const { return match_->position().phase == swamp::Phase::play && !animal_; }
    std::optional<swamp::Area> animal() const { return animal_; }
    std::optional<swamp::Verb> verb() const { return verb_; }
    const std::optional<swamp::Displacement>& displacement() const { return displacement_; }

    /// What can be picked next: homes by an area of their middle tile, places for a fly, animals or destinations.
    swamp::AreaSet targets() const;
    /// The likeliest first. A DISPLACE is given by its first step alone.
    std::vector<swamp::Action> options_at(swamp::Area area) const;
    bool offers(swamp::Verb verb) const;
    /// Those that there is a choice between.
    std::vector<swamp::Home> homes() const;
    /// The one of those that is centred on an area's tile, or else one that holds it.
    std::optional<swamp::Home> home_at(swamp::Area area) const;
    /// The area among the targets that stands for a home.
    swamp::Area stop_of(swamp::Home home) const;

private:
    struct Option {
        swamp::Area at{};
        swamp::Action action;
    };

    bool shows(const Option& option) const;
    std::vector<swamp::Move> displace(swamp::Area area);

    const swamp::Match* match_;
    std::optional<swamp::Area> animal_;
    std::vector<Option> options_;
    std::optional<swamp::Verb> verb_;
    std::optional<swamp::Displacement> displacement_;
};

} // namespace swamp_game
