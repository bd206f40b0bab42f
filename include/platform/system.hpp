#pragma once

#include "ui/application.hpp"

#include <filesystem>
#include <span>
#include <string>

namespace platform {

/// The assets beside the program, or where it is installed. Throws Error if any of `needed` is missing.
std::filesystem::path find_assets(std::span<const std::string_view> needed);

/// The program of that name beside this one, which is this one unless it has been renamed.
std::filesystem::path executable_named(const std::string& program);
/// For what can be made again. This makes it; empty if there can be none.
std::filesystem::path cache_folder(const std::string& program);
/// The folder that holds each program's folder of the players' files; empty if there can be none.
std::filesystem::path data_folder(const std::string& program);
/// The home folder, the usual ones in it, and drives that are plugged in.
std::vector<ui::Place> known_places();

/// The best first, such as "de-AT".
std::vector<std::string> preferred_languages();

/// Tells of a failure on standard error, and in a message box where one can be shown.
void report_failure(const std::string& game_name, const std::string& message);

class SystemClipboard : public ui::Clipboard {
public:
    std::optional<std::string> text() override;
    bool set_text(const std::string& text) override;
};

} // namespace platform
