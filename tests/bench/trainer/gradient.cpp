#include "bench/trainer/gradient.hpp"

#include <cmath>

namespace trainer {
namespace {

using namespace swamp::master;

/// A slope before a rectifier, whose results were `values`.
template <std::size_t Width>
Vector<Width> where_active(Vector<Width> slope, const Vector<Width>& values) {
    for (std::size_t lane = 0; lane < Width; ++lane) {
        slope[lane] = values[lane] > 0 ? slope[lane] : 0;
    }
    return slope;
}

template <std::size_t Width>
void accumulate(Vector<Width>& total, const Vector<Width> more, float factor = 1) {
    for (std::size_t lane = 0; lane < Width; ++lane) {
        total[lane] += factor * more[lane];
    }
}

} // namespace

template <std::size_t Width>
void Gradient::add(Layer<Width> layer, std::size_t row, const Vector<Width>& slope, float factor) {
    const Vector<Width> copy = slope;
    float* total = slopes.data() + layer.first + row * Width;
    for (std::size_t lane = 0; lane < Width; ++lane) {
        total[lane] += factor * copy[lane];
    }
}

template <std::size_t Width, std::size_t Count>
void Gradient::add_to_rows(Layer<Width> layer, const Rows<Count>& rows, const Vector<Width>& slope) {
    for (const std::size_t row : rows) {
        add(layer, row, slope);
    }
}

template <std::size_t Width>
Vector<Width> Gradient::retrace_dot(Layer<Width> layer, const Vector<Width>& values, float slope) {
    add(layer, 0, values, slope);
    return network_->mix(layer, Vector<1>{slope});
}

template <std::size_t Width, std::size_t Count>
Vector<Count> Gradient::retrace_mix(Layer<Width> layer, const Vector<Count>& amounts, const Vector<Width>& slope) {
    Vector<Count> before{};
    for (std::size_t row = 0; row < Count; ++row) {
        add(layer, row, slope, amounts[row]);
        before[row] = dot(slope, network_->row(layer, row));
    }
    return before;
}

void Gradient::add_turn(const Tape& tape, float advantage, float curiosity) {
    // Options that matter less than this are not worth retracing.
    constexpr float least_slope = 0.002F;
    std::vector<float> chances;
    std::size_t first = 0;
    for (const Tape::Choice& choice : tape.choices) {
        const std::span options(tape.options.data() + first, choice.end - first);
        const float best = std::ranges::max(options, {}, &Tape::Option::liking).liking;
        chances.clear();
        float total = 0;
        float mean_liking = 0;
        for (const Tape::Option& option : options) {
            total += chances.emplace_back(std::exp(option.liking - best));
            mean_liking += chances.back() * option.liking;
        }
        const Vector<choice_width> shared =
            network_->sum(layer::origin, choice.origin, network_->sum(layer::mover, choice.side));
        Vector<choice_width> shared_slope{};
        for (std::size_t index = 0; index < options.size(); ++index) {
            const Tape::Option& option = options[index];
            const float chance = chances[index] / total;
            const float slope = advantage * ((first + index == choice.taken ? 1.F : 0.F) - chance) -
                                curiosity * chance * (option.liking - mean_liking / total);
            if (std::abs(slope) < least_slope) {
                continue;
            }
            const Vector<choice_width> values = rectified(
                network_->sum(layer::deed, option.deed, network_->sum(layer::destination, option.destination, shared)));
            const Vector<choice_width> before = where_active(retrace_dot(layer::liking, values, slope), values);
            add_to_rows(layer::destination, option.destination, before);
            add_to_rows(layer::deed, option.deed, before);
            accumulate(shared_slope, before);
        }
        add_to_rows(layer::origin, choice.origin, shared_slope);
        add_to_rows(layer::mover, choice.side, shared_slope);
        first = choice.end;
    }
}

void Gradient::add_position(const Workings& workings, const Chances& errors) {
    const auto sides_in = static_cast<float>(std::ranges::count(workings.sides, true, &Workings::OfSide::is_in));
    std::array<Vector<side_width>, swamp::max_players> of_strengths{};
    for (std::size_t index = 0; index < workings.sides.size(); ++index) {
        const Workings::OfSide& side = workings.sides[index];
        if (!side.is_in) {
            continue;
        }
        const Vector<rivalry_width> of_rivalry =
            where_active(retrace_dot(layer::rivalry_worth, side.rivalry, errors[index]), side.rivalry);
        accumulate(of_strengths[index], retrace_dot(layer::side_worth, side.strength, errors[index]));
        accumulate(of_strengths[index], retrace_mix(layer::own, side.strength, of_rivalry));
        const Vector<side_width> of_rivals = retrace_mix(layer::rivals, side.rivals, of_rivalry);
        for (std::size_t rival = 0; rival < workings.sides.size(); ++rival) {
            accumulate(of_strengths[rival], of_rivals, rival == index ? 0 : 1 / (sides_in - 1));
        }
    }
    for (std::size_t index = 0; index < workings.sides.size(); ++index) {
        if (const Workings::OfSide& side = workings.sides[index]; side.is_in) {
            add_side(side, where_active(of_strengths[index], side.strength));
        }
    }
}

void Gradient::add_side(const Workings::OfSide& side, const Vector<side_width>& slope) {
    add_to_rows(layer::side.from(side.role * side_features.row_count()), side.side, slope);
    add_to_rows(layer::outlook.from(side.role * outlook_features.row_count()), side.outlook, slope);
    Vector<animal_width> of_animal{};
    accumulate(of_animal, retrace_mix(layer::army, side.army, slope), animal_share);
    const Layer<animal_width> animals = layer::animal.from(side.role * spot_rows);
    for (const Spot& spot : side.animals) {
        add_to_rows(animals, spot, where_active(of_animal, network_->sum(animals, spot)));
    }
}

} // namespace trainer
