#include "ui/scenes/folders.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/letters.hpp"
#include "core/text.hpp"
#include "table/player_file.hpp"
#include "ui/pager.hpp"
#include "ui/scenes/players.hpp"

#include <fmt/format.h>

#include <map>

namespace ui {
namespace {

namespace fs = std::filesystem;

enum class Wanted { folder, file, either };

TextStyle name_style(float size, Color color) {
    return shortened(caption(size, color, Align::start));
}

Phrase phrase_of(const fs::path& path) {
    return verbatim(core::one_line(core::utf8_of(path)));
}

/// A file's name cannot say whose it is, since names never become paths.
std::optional<table::Player> owner_of(const fs::path& file) {
    // Larger files are listed by their names alone, so that a page opens at once.
    constexpr std::size_t most_bytes = std::size_t{2} << 20U;
    try {
        return table::PlayerFile(core::read_file(file, most_bytes)).player();
    } catch (const core::InputError&) {
        return std::nullopt;
    } catch (const core::FileError&) {
        return std::nullopt;
    }
}

class FoldersScene : public Scene {
public:
    FoldersScene(Application& app, Phrase title, Wanted wanted, PathTaker take)
        : app_(&app), title_(std::move(title)), wanted_(wanted), take_(std::move(take)), places_(app.places()),
          pager_(app.context, {.wide = {2, 5}, .low = {2, 2}, .tall = {1, 6}}) {
        if (app.last_folder.empty() || !visit(app.last_folder)) {
            visit(places_.front().path);
        }
        set_focus(wanted == Wanted::file ? "entry-1" : "save");
        set_fallback_focus("up");
    }

    std::string_view name() const override { return "folders"; }
    bool is_overlay() const override { return true; }

    bool intercept(const Event& event) override {
        if (const FileDrop* drop = std::get_if<FileDrop>(&event); drop != nullptr && wanted_ != Wanted::folder) {
            choose(core::path_from_utf8(drop->path));
            return true;
        }
        return pager_.intercept(event);
    }

    void draw(Gui& gui) override {
        std::vector<Button> buttons{cancel_button()};
        if (wanted_ != Wanted::file) {
            buttons.push_back({.id = "save",
                               .label = wanted_ == Wanted::folder ? tr("Save here") : tr("Read all here"),
                               .on_press = [this] { choose(folder_); },
                               .look = Look::primary,
                               .icon = wanted_ == Wanted::folder ? "export" : "import"});
        }
        filled_dialog(gui, {.title = title_, .prop = Prop::cabinet, .width = dialog_width::broad, .buttons = buttons},
                      [&](Rect room) {
                          draw_places(gui, room);
                          Rect path = room.cut_top(extent::control);
                          room.cut_top(space::small);
                          if (pager_.page_count() > 1) {
                              pager_.draw(gui, path.cut_right(gui.is_tall() ? path.w * 0.42F : path.w / 4));
                          }
                          draw_path(gui, path);
                          draw_entries(gui, room);
                      });
    }

private:
    void draw_places(Gui& gui, Rect& room) {
        std::vector<Button> buttons;
        for (const Place& place : places_) {
            buttons.push_back({.id = fmt::format("place-{}", buttons.size() + 1),
                               .label = place.name,
                               .on_press = [this, &place] { go_to(place.path); },
                               .look = place.path == folder_ ? Look::active : Look::quiet,
                               .size = type::body});
        }
        const Rect rect = room.cut_top(button_bar_height(gui, room.w, buttons));
        button_bar(gui, rect, std::move(buttons));
        room.cut_top(space::small);
    }

    void draw_path(Gui& gui, Rect rect) {
        // The whole strip is the control, since arrows could pass by a small one in the corner.
        const Interaction state =
            gui.control({.id = "up", .rect = rect, .name = tr("The folder above"), .on_press = [this] {
                             go_to(folder_.parent_path());
                         }});
        const Rect key = rect.cut_left(extent::control + space::small).inset(line::fine);
        if (state.focused) {
            focus_ring(gui, key, radius::control);
        }
        panel(gui, key, state.hovered ? palette::white : palette::cream);
        icon(gui, "up", key.centred({extent::icon, extent::icon}));
        // The end of a path says the most.
        const fs::path parent = folder_.parent_path();
        const bool is_deep = parent.parent_path().has_relative_path();
        fs::path shown = is_deep ? "..." / parent.filename() / folder_.filename() : folder_;
        if (gui.is_tall() && folder_.has_filename()) {
            shown = folder_.filename();
        }
        gui.text(phrase_of(shown), rect.inset(space::medium, space::small), name_style(type::body, gui.skin().accent));
    }

    void draw_entries(Gui& gui, const Rect& room) {
        for (const Pager::Cell& cell : pager_.cells(room, space::small)) {
            draw_entry(gui, cell);
        }
        if (!entries_.empty()) {
            pager_.draw_vacancies(gui, room, space::small);
            return;
        }
        gui.text(wanted_ != Wanted::folder
                     ? tr("No player's file is here. Look in another place, or drop the file on this window.")
                     : tr("Press Save here to keep the file in this folder."),
                 room.inset(room.w / 10, space::medium), paragraph(type::label, gui.skin().soft));
    }

    void draw_entry(Gui& gui, const Pager::Cell& cell) {
        const core::FolderEntry& entry = entries_[cell.item];
        if (!owners_.contains(entry.path)) {
            owners_[entry.path] = entry.is_folder ? std::nullopt : owner_of(entry.path);
        }
        const std::optional<table::Player>& owner = owners_[entry.path];
        const Phrase file_name = phrase_of(entry.path.filename());
        const Phrase kind = entry.is_folder ? tr("Folder") : tr("File");
        const auto press = [this, entry] { entry.is_folder ? go_to(entry.path) : choose(entry.path); };
        if (gui.control({.id = fmt::format("entry-{}", cell.place),
                         .rect = cell.rect,
                         .role = Role::item,
                         .name = file_name,
                         .value = owner ? name_of(*owner) : kind,
                         .on_press = press})
                .focused) {
            focus_ring(gui, cell.rect.inset(line::fine), radius::control - line::fine);
        }
        gui.box(cell.rect, radius::control, entry.is_folder ? gui.skin().raised : palette::cream,
                {palette::ink, line::thin});
        Rect room = cell.rect.centred({cell.rect.w - space::large, extent::control - space::medium});
        const Rect picture = room.cut_left(room.h);
        room = room.inset(space::small, 0);
        if (owner) {
            draw_player_picture(gui, picture, owner->picture);
            gui.text(file_name, room.cut_bottom(type::body + 1), name_style(type::note, palette::ink));
            gui.text(name_of(*owner), room, name_style(type::label, palette::ink));
        } else {
            icon(gui, entry.is_folder ? "folder" : "import", picture.inset(space::hair));
            gui.text(file_name, room, name_style(type::body, entry.is_folder ? gui.skin().text : palette::ink));
        }
    }

    bool visit(const fs::path& folder) {
        try {
            entries_ = core::list_folder(folder);
        } catch (const core::FileError& error) {
            app_->context.refuse(tr("That folder cannot be opened: {cause}.").with("cause", error.cause()));
            return false;
        }
        std::erase_if(entries_, [this](const core::FolderEntry& entry) {
            return !entry.is_folder &&
                   (wanted_ == Wanted::folder || core::lower_case(core::utf8_of(entry.path.extension())) != ".json");
        });
        folder_ = folder;
        pager_.set_count(entries_.size());
        pager_.show(0);
        return true;
    }

    void go_to(const fs::path& folder) {
        if (visit(folder)) {
            app_->context.play("page");
            begin_phase();
        }
    }

    void choose(const fs::path& path) {
        if (take_(path)) {
            app_->last_folder = folder_;
            pop();
        }
    }

    Application* app_;
    Phrase title_;
    Wanted wanted_;
    PathTaker take_;
    std::vector<Place> places_;
    fs::path folder_;
    std::vector<core::FolderEntry> entries_;
    std::map<fs::path, std::optional<table::Player>> owners_; ///< Of the files that have been in sight.
    Pager pager_;
};

} // namespace

std::unique_ptr<Scene> folder_choice_scene(Application& app, FolderUse use, PathTaker take) {
    if (use == FolderUse::save) {
        return std::make_unique<FoldersScene>(app, tr("Save in which folder?"), Wanted::folder, std::move(take));
    }
    return std::make_unique<FoldersScene>(app, tr("Where are the files?"), Wanted::either, std::move(take));
}

std::unique_ptr<Scene> file_choice_scene(Application& app, Phrase title, PathTaker take) {
    return std::make_unique<FoldersScene>(app, std::move(title), Wanted::file, std::move(take));
}

} // namespace ui
