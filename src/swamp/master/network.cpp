#include "swamp/master/network.hpp"

#include <cmath>
#include <stdexcept>

namespace swamp::master {
namespace {

constexpr int zero_byte = 128;
constexpr float steps_per_root = 64;

constexpr std::uint8_t trained_bytes[]{
#include "master_weights.inc"
};

} // namespace

std::vector<std::uint8_t> packed(const Network& network) {
    std::vector<std::uint8_t> bytes;
    for (const float weight : network.weights) {
        const float root = std::copysign(std::sqrt(std::min(std::abs(weight), largest_weight)), weight);
        bytes.push_back(static_cast<std::uint8_t>(zero_byte + std::lround(root * steps_per_root)));
    }
    return bytes;
}

Network unpacked(std::span<const std::uint8_t> bytes) {
    if (bytes.size() != weight_count) {
        throw std::invalid_argument("these weights are for a network of another shape");
    }
    Network network;
    std::ranges::transform(bytes, network.weights.begin(), [](std::uint8_t byte) {
        const float root = static_cast<float>(byte - zero_byte) / steps_per_root;
        return root * std::abs(root);
    });
    return network;
}

const Network& trained_network() {
    static const Network network = unpacked(trained_bytes);
    return network;
}

} // namespace swamp::master
