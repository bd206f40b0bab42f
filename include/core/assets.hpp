#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace core {

/// One game's files in assets/: its own folder, laid over the one that all games share.
class Assets {
public:
    Assets(const std::filesystem::path& root, std::string_view game)
        : own_(root / game), common_(root / "common"), languages_(root / "lang") {}

    /// The game's own file if it has one, and otherwise the common one, which may be missing too.
    std::filesystem::path find(const std::filesystem::path& name) const;
    /// Where the build puts the compiled form of lang/NAME.po.
    std::filesystem::path catalogue(const std::string& name) const { return languages_ / (name + ".json"); }

private:
    std::filesystem::path own_;
    std::filesystem::path common_;
    std::filesystem::path languages_;
};

} // namespace core
