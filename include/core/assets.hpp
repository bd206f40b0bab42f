#pragma once

#include <filesystem>
#include <string_view>

namespace core {

/// One game's files in assets/: its own folder, laid over the one that all games share.
class Assets {
public:
    Assets(const std::filesystem::path& root, std::string_view game) : own_(root / game), common_(root / "common") {}

    /// The game's own file if it has one, and otherwise the common one, which may be missing too.
    std::filesystem::path find(const std::filesystem::path& name) const;

private:
    std::filesystem::path own_;
    std::filesystem::path common_;
};

} // namespace core
