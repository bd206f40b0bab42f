#include "ui/color.hpp"

#include <fmt/format.h>

#include <cmath>

namespace ui {

Color mix(Color from, Color to, float amount) {
    const auto channel = [amount](std::uint8_t first, std::uint8_t second) {
        return static_cast<std::uint32_t>(
            std::lround(std::lerp(static_cast<float>(first), static_cast<float>(second), amount)));
    };
    return {channel(from.red(), to.red()) << 16U | channel(from.green(), to.green()) << 8U |
                channel(from.blue(), to.blue()),
            static_cast<std::uint8_t>(channel(from.alpha, to.alpha))};
}

std::string svg_paint(std::string_view attribute, Color color) {
    if (color.alpha == 0) {
        return fmt::format(R"({}="none")", attribute);
    }
    return fmt::format(R"({0}="#{1:06x}" {0}-opacity="{2:.3f}")", attribute, color.rgb, color.alpha / 255.0);
}

} // namespace ui
