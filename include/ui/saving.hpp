#pragma once

#include "ui/application.hpp"
#include "ui/scene.hpp"

namespace ui {

/// A file for the player to take away.
struct Saving {
    std::string stem;   ///< Ours, and never a player's words.
    std::string ending; ///< ".pdf".
    /// Its bytes. It may throw core::InputError or core::FileError.
    std::function<std::string()> make;
    /// What to say once it is saved, with a {file}.
    Phrase success = tr("Saved as {file}");
    Phrase failure = tr("The file was not saved: {cause}.");
};

/// A browser downloads it. The desktop asks for a folder, over `owner`, and replaces nothing there.
void save_file(Application& app, Scene& owner, Saving saving);

/// The current player's file, which holds all their progress and games.
void export_current_player(Application& app, Scene& owner);

/// Tells what `work` reports, or else the `failure`, with its {cause}. True if it succeeded.
bool attempt(Context& context, Phrase failure, const std::function<Phrase()>& work);

} // namespace ui
