#include "ui/saving.hpp"

#include "core/calendar.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/letters.hpp"
#include "table/player_file.hpp"
#include "ui/scenes/folders.hpp"
#include "ui/scenes/players.hpp"

#include <fmt/format.h>

namespace ui {
namespace {

/// `save` is given the bytes, and returns the name of the file that it has made.
bool save_by(Context& context, const Saving& saving, const std::function<std::string(const std::string&)>& save) {
    return attempt(context, saving.failure,
                   [&] { return Phrase(saving.success).with("file", verbatim(save(saving.make()))); });
}

} // namespace

void save_file(Application& app, Scene& owner, Saving saving) {
    if (WebPage* page = app.context.devices.page) {
        save_by(app.context, saving, [&](const std::string& bytes) {
            page->download(saving.stem + saving.ending, bytes);
            return saving.stem + saving.ending;
        });
        return;
    }
    const PathTaker save_in = [&app, saving = std::move(saving)](const std::filesystem::path& folder) {
        return save_by(app.context, saving, [&](const std::string& bytes) {
            const std::filesystem::path file = core::free_name(folder, saving.stem, saving.ending);
            core::write_file(file, bytes);
            return core::one_line(core::utf8_of(file));
        });
    };
    owner.push(folder_choice_scene(app, FolderUse::save, save_in));
}

void export_current_player(Application& app, Scene& owner) {
    const table::Player& player = app.players.current();
    save_file(app, owner,
              {.stem = fmt::format("player-{}-{}", player.picture, core::date_key(core::local_date(core::time_now()))),
               .ending = ".json",
               .make = [&app, player] { return table::export_player(*app.storage, player); },
               .success = tr("{player} is saved as {file}").with("player", name_of(player)),
               .failure = tr("The player was not exported: {cause}.")});
}

bool attempt(Context& context, Phrase failure, const std::function<Phrase()>& work) {
    try {
        context.notices.confirm(work());
        return true;
    } catch (const core::InputError& error) {
        context.refuse(std::move(failure).with("cause", error.cause()));
    } catch (const core::FileError& error) {
        context.refuse(std::move(failure).with("cause", error.cause()));
    }
    return false;
}

} // namespace ui
