#include "core/assets.hpp"

namespace core {

std::filesystem::path Assets::find(const std::filesystem::path& name) const {
    std::error_code ignored;
    return (std::filesystem::exists(own_ / name, ignored) ? own_ : common_) / name;
}

} // namespace core
