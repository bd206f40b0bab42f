#pragma once

#include "swamp/master/features.hpp"

#include <span>
#include <vector>

// All sums are taken in a fixed order, so that every machine gets the same floats.

namespace swamp::master {

template <std::size_t Width>
using Vector = std::array<float, Width>;

/// Some rows of the network's weights.
template <std::size_t Width>
struct Layer {
    std::size_t first = 0;
    std::size_t rows = 0;

    constexpr std::size_t end() const { return first + rows * Width; }
    /// The rows from `row` on.
    constexpr Layer from(std::size_t row) const { return {first + row * Width, rows - row}; }
};

inline constexpr std::size_t choice_width = 32;
inline constexpr std::size_t animal_width = 24;
inline constexpr std::size_t side_width = 48;
inline constexpr std::size_t rivalry_width = 24;

namespace layer {

// The policy.
inline constexpr Layer<choice_width> mover{0, side_features.row_count()};
inline constexpr Layer<choice_width> origin{mover.end(), spot_rows};
inline constexpr Layer<choice_width> destination{origin.end(), spot_rows};
inline constexpr Layer<choice_width> deed{destination.end(), deed_features.row_count()};
inline constexpr Layer<choice_width> liking{deed.end(), 1};
// The judgement. The first three have rows for the side to move, and then as many for a side that waits.
inline constexpr Layer<animal_width> animal{liking.end(), 2 * spot_rows};
inline constexpr Layer<side_width> side{animal.end(), 2 * side_features.row_count()};
inline constexpr Layer<side_width> outlook{side.end(), 2 * outlook_features.row_count()};
inline constexpr Layer<side_width> army{outlook.end(), animal_width};
inline constexpr Layer<rivalry_width> own{army.end(), side_width};
inline constexpr Layer<rivalry_width> rivals{own.end(), side_width};
inline constexpr Layer<side_width> side_worth{rivals.end(), 1};
inline constexpr Layer<rivalry_width> rivalry_worth{side_worth.end(), 1};

} // namespace layer

inline constexpr std::size_t weight_count = layer::rivalry_worth.end();

struct Network {
    std::vector<float> weights = std::vector<float>(weight_count);

    template <std::size_t Width>
    const float* row(Layer<Width> layer, std::size_t index = 0) const {
        return weights.data() + layer.first + index * Width;
    }

    /// `base` with some rows added.
    template <std::size_t Width, std::size_t Count>
    Vector<Width> sum(Layer<Width> layer, const Rows<Count>& rows, const Vector<Width>& base = {}) const {
        return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            const std::array<const float*, Count> parts{row(layer, rows[Index])...};
            Vector<Width> total;
            for (std::size_t lane = 0; lane < Width; ++lane) {
                total[lane] = (base[lane] + ... + parts[Index][lane]);
            }
            return total;
        }(std::make_index_sequence<Count>());
    }

    /// `total` with each row added as often as its `amounts` says.
    template <std::size_t Width, std::size_t Count>
    Vector<Width> mix(Layer<Width> layer, const Vector<Count>& amounts, Vector<Width> total = {}) const {
        for (std::size_t index = 0; index < Count; ++index) {
            const float* part = row(layer, index);
            for (std::size_t lane = 0; lane < Width; ++lane) {
                total[lane] += amounts[index] * part[lane];
            }
        }
        return total;
    }
};

template <std::size_t Width>
Vector<Width> rectified(Vector<Width> values) {
    for (float& value : values) {
        value = value > 0 ? value : 0;
    }
    return values;
}

template <std::size_t Width>
float dot(const Vector<Width>& values, const float* weights) {
    // Four sums side by side fit a vector register.
    Vector<4> sums{};
    for (std::size_t first = 0; first < Width; first += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane) {
            sums[lane] += values[first + lane] * weights[first + lane];
        }
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

/// A weight is kept in a byte, as its square root, which leaves the finest steps to the small ones.
inline constexpr float largest_weight = 127.F * 127 / 4096;
std::vector<std::uint8_t> packed(const Network& network);
/// Throws std::invalid_argument unless there is a byte for each weight.
Network unpacked(std::span<const std::uint8_t> bytes);
/// That of weights.bin, which scripts/train-swamp-master writes.
const Network& trained_network();

} // namespace swamp::master
