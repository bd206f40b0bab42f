#pragma once

#include "ui/application.hpp"
#include "ui/scene.hpp"

// SDL2 has no file dialog, and the system's could not be worked by a gamepad.

namespace ui {

/// Returns whether it is done with, and the scene may close.
using PathTaker = std::function<bool(const std::filesystem::path&)>;

enum class FolderUse {
    save,
    read_players ///< Its players' files are shown, and one of them may be taken in its place.
};

std::unique_ptr<Scene> folder_choice_scene(Application& app, FolderUse use, PathTaker take);
/// Offers the files that end in ".json", and takes one that is dropped on the window.
std::unique_ptr<Scene> file_choice_scene(Application& app, Phrase title, PathTaker take);

} // namespace ui
