#include "platform/window_memory.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <utility>

namespace platform {
namespace {

constexpr ui::Seconds settling_time = 0.5;

std::optional<int> coordinate(const core::Json& file, const char* key) {
    constexpr double farthest = SDL_MAX_SINT16;
    const auto entry = file.find(key);
    if (entry == file.end() || !entry->is_number() || std::abs(entry->get<double>()) > farthest) {
        return std::nullopt;
    }
    return entry->get<int>();
}

std::optional<Placement> placement_in(const core::Json& file) {
    const std::optional<int> x = coordinate(file, "x");
    const std::optional<int> y = coordinate(file, "y");
    const int width = coordinate(file, "width").value_or(0);
    const int height = coordinate(file, "height").value_or(0);
    if (!x || !y || width <= 0 || height <= 0) {
        return std::nullopt;
    }
    return Placement{{*x, *y, width, height}, file.value("maximized", core::Json()) == true};
}

} // namespace

WindowMemory::WindowMemory(core::Storage& storage, const std::string& program)
    : store_(storage), document_{program + "/window"} {
    store_.load(document_, [this](const core::Json& file) { left_ = placement_in(file); });
}

void WindowMemory::begin(const Placement& placement) {
    left_ = placement;
}

void WindowMemory::watch(const std::optional<Placement>& placement, ui::Seconds now) {
    std::optional<Placement> seen = placement;
    if (seen && seen->maximized && left_) {
        seen->area = left_->area;
    }
    if (seen == left_) {
        unsaved_.reset();
    } else if (seen != unsaved_) {
        unsaved_ = seen;
        unsaved_since_ = now;
    } else if (now - unsaved_since_ >= settling_time) {
        flush();
    }
}

void WindowMemory::flush() {
    if (!unsaved_) {
        return;
    }
    left_ = std::exchange(unsaved_, std::nullopt);
    const auto any_object_will_do = [](const core::Json& /*file*/) {};
    store_.update(document_, any_object_will_do, [this](core::Json& file) {
        file["x"] = left_->area.x;
        file["y"] = left_->area.y;
        file["width"] = left_->area.w;
        file["height"] = left_->area.h;
        file["maximized"] = left_->maximized;
    });
}

} // namespace platform
