#pragma once

#include "swamp/master/judgement.hpp"
#include "swamp/master/policy.hpp"

namespace trainer {

/// How each weight of a network should change, added up over many positions.
class Gradient {
public:
    /// `network` must outlive this.
    explicit Gradient(const swamp::master::Network& network) : network_(&network) {}

    /// Towards making a turn's choices likelier by `advantage`, and all choices more even by `curiosity`.
    void add_turn(const swamp::master::Tape& tape, float advantage, float curiosity);
    /// Towards judging a position so that each side's `errors`, the right chance less the judged one, shrink.
    void add_position(const swamp::master::Workings& workings, const swamp::master::Chances& errors);

    std::vector<float> slopes = std::vector<float>(swamp::master::weight_count);

private:
    template <std::size_t Width>
    using Vector = swamp::master::Vector<Width>;
    template <std::size_t Width>
    using Layer = swamp::master::Layer<Width>;

    template <std::size_t Width>
    void add(Layer<Width> layer, std::size_t row, const Vector<Width>& slope, float factor = 1);
    template <std::size_t Width, std::size_t Count>
    void add_to_rows(Layer<Width> layer, const swamp::master::Rows<Count>& rows, const Vector<Width>& slope);
    /// These retrace a step of the network, and give the slope of what went into it.
    template <std::size_t Width>
    Vector<Width> retrace_dot(Layer<Width> layer, const Vector<Width>& values, float slope);
    template <std::size_t Width, std::size_t Count>
    Vector<Count> retrace_mix(Layer<Width> layer, const Vector<Count>& amounts, const Vector<Width>& slope);
    void add_side(const swamp::master::Workings::OfSide& side, const Vector<swamp::master::side_width>& slope);

    const swamp::master::Network* network_;
};

} // namespace trainer
