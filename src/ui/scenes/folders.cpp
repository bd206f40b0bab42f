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

enum class Wanted { folder, file };

TextStyle name_style(float size, Color color) {
    TextStyle style = caption(size, color, Align::start);
    style.shortens = true;
    return style;
}

/// A file's name cannot say whose it is, since names never become paths.
std::optional<table::Player> owner_of(const fs::path& file) {
    // Larger files are listed by their names alone, so that a page opens at once.
    constexpr std::size_t most_bytes = std::size_t{2} << 20U;
    try {
        return table::player_in(core::read_file(file, most_bytes));
    } catch (const core::InputError&) {
        return std::nullopt;
    } catch (const core::FileError&) {
        return std::nullopt;
    }
}

class FoldersScene : public Scene {
public:
    FoldersScene(Application& app, std::string title, Wanted wanted, PathTaker take)
        : app_(&app), title_(std::move(title)), wanted_(wanted), take_(std::move(take)), places_(app.places()) {
        if (app.last_folder.empty() || !visit(app.last_folder)) {
            visit(places_.front().path);
        }
        set_focus(wanted == Wanted::folder ? "save" : "entry-1");
        set_fallback_focus("up");
    }

    std::string_view name() const override { return "folders"; }
    bool is_overlay() const override { return true; }

    bool intercept(const Event& event) override {
        if (const FileDrop* drop = std::get_if<FileDrop>(&event); drop != nullptr && wanted_ == Wanted::file) {
            choose(core::path_from_utf8(drop->path));
            return true;
        }
        return pager_.intercept(event);
    }

    void draw(Gui& gui) override {
        Rect room = dialog(gui, gui.stage().centred({1120, 706}), title_);
        draw_places(gui, room.cut_top(54));
        room.cut_top(12);
        draw_path(gui, room.cut_top(54));
        Rect bar = room.cut_bottom(60);
        room = room.inset(0, 14);
        for (const Pager::Cell& cell : pager_.cells(room, 10)) {
            draw_entry(gui, cell);
        }
        if (entries_.empty()) {
            gui.text(wanted_ == Wanted::file
                         ? "No player's file is here. Look in another place, or drop the file on this window."
                         : "Press Save here to keep the player's file in this folder.",
                     room.inset(160, 40), paragraph(24, gui.skin().soft));
        } else {
            pager_.draw_vacancies(gui, room, 10);
        }
        std::vector<Button> buttons{{"cancel", "Cancel", [this] { pop(); }, Look::plain, action::back}};
        if (wanted_ == Wanted::folder) {
            buttons.push_back({"save", "Save here", [this] { choose(folder_); }, Look::primary, {}, "export"});
        }
        button_row(gui, bar.inset(250, 0), std::move(buttons));
        pager_.draw(gui, bar.cut_right(230));
    }

private:
    void draw_places(Gui& gui, const Rect& rect) {
        std::vector<Button> buttons;
        for (const Place& place : places_) {
            buttons.push_back({.id = fmt::format("place-{}", buttons.size() + 1),
                               .label = place.name,
                               .on_press = [this, &place] { go_to(place.path); },
                               .look = place.path == folder_ ? Look::active : Look::quiet,
                               .size = 21});
        }
        button_row(gui, rect, std::move(buttons));
    }

    void draw_path(Gui& gui, Rect rect) {
        button(gui, rect.cut_left(130),
               {.id = "up",
                .label = "Up",
                .on_press = [this] { go_to(folder_.parent_path()); },
                .icon = "up",
                .size = 21});
        // The end of a path says the most.
        const fs::path parent = folder_.parent_path();
        const bool is_deep = parent.parent_path().has_relative_path();
        const fs::path shown = is_deep ? "..." / parent.filename() / folder_.filename() : folder_;
        gui.text(core::one_line(core::utf8_of(shown)), rect.inset(16, 6), name_style(22, palette::focus));
    }

    void draw_entry(Gui& gui, const Pager::Cell& cell) {
        const core::FolderEntry& entry = entries_[cell.item];
        const auto press = [this, entry] { entry.is_folder ? go_to(entry.path) : choose(entry.path); };
        const Interaction state =
            gui.control({.id = fmt::format("entry-{}", cell.place), .rect = cell.rect, .on_press = press});
        gui.box(cell.rect, 15, entry.is_folder ? gui.skin().raised : palette::cream, {palette::ink, 3});
        if (state.focused) {
            focus_ring(gui, cell.rect.inset(2), 13);
        }
        Rect room = cell.rect.inset(12, 8);
        const std::string file_name = core::one_line(core::utf8_of(entry.path.filename()));
        if (!owners_.contains(entry.path)) {
            owners_[entry.path] = entry.is_folder ? std::nullopt : owner_of(entry.path);
        }
        if (const std::optional<table::Player>& owner = owners_[entry.path]) {
            draw_player_picture(gui, room.cut_left(room.h), owner->picture);
            room = room.inset(10, -3);
            gui.text(file_name, room.cut_bottom(room.h * 0.42F), name_style(16, palette::ink));
            gui.text(name_of(*owner), room, name_style(23, palette::ink));
        } else {
            icon(gui, entry.is_folder ? "folder" : "import", room.cut_left(40));
            gui.text(file_name, room.inset(10, 0), name_style(21, entry.is_folder ? palette::cream : palette::ink));
        }
    }

    bool visit(const fs::path& folder) {
        try {
            entries_ = core::list_folder(folder);
        } catch (const core::FileError& error) {
            app_->context.refuse(fmt::format("That folder cannot be opened: {}.", error.cause()));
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
    std::string title_;
    Wanted wanted_;
    PathTaker take_;
    std::vector<Place> places_;
    fs::path folder_;
    std::vector<core::FolderEntry> entries_;
    std::map<fs::path, std::optional<table::Player>> owners_; ///< Of the files that have been in sight.
    Pager pager_{2, 5};
};

} // namespace

std::unique_ptr<Scene> folder_choice_scene(Application& app, std::string title, PathTaker take) {
    return std::make_unique<FoldersScene>(app, std::move(title), Wanted::folder, std::move(take));
}

std::unique_ptr<Scene> file_choice_scene(Application& app, std::string title, PathTaker take) {
    return std::make_unique<FoldersScene>(app, std::move(title), Wanted::file, std::move(take));
}

} // namespace ui
