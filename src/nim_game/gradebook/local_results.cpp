#include "core/error.hpp"
#include "core/files.hpp"
#include "core/letters.hpp"
#include "core/text.hpp"
#include "nim_game/gradebook/gradebook.hpp"
#include "nim_game/gradebook/scenes.hpp"
#include "nim_game/words/classroom.hpp"
#include "school/in_tray.hpp"
#include "table/player_file.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/saving.hpp"
#include "ui/scenes/folders.hpp"
#include "ui/scenes/page.hpp"
#include "ui/scenes/players.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace nim_game {
namespace {

namespace fs = std::filesystem;

class LocalResultsScene final : public ui::Scene {
public:
    explicit LocalResultsScene(App& app) : app_(&app) {
        for (const table::Player& player : app.players.all()) {
            add(player, open_progress(app.store, table::folder_of(app.program(), player.id)).get());
        }
        show_fullest();
        set_fallback_focus("add");
    }

    std::string_view name() const override { return "local-results"; }
    bool is_overlay() const override { return true; }

    bool intercept(const ui::Event& event) override {
        const ui::FileDrop* drop = std::get_if<ui::FileDrop>(&event);
        if (drop != nullptr) {
            gather(core::path_from_utf8(drop->path));
        }
        return drop != nullptr;
    }

    void draw(ui::Gui& gui) override {
        std::vector<ui::Button> foot{
            way_back(),
            {.id = "add", .label = tr("Add files"), .on_press = [this] { ask_for_files(); }, .icon = "import"}};
        if (books_.size() > 1) {
            foot.push_back({.id = "other",
                            .label = tr("Other tasks"),
                            .on_press = [this] { shown_ = ui::cycled(shown_, 1, books_.size()); },
                            .icon = "right",
                            .name = tr("Show another assignment")});
        }
        if (!books_.empty()) {
            foot.push_back(by_task_button(*app_, *this, books_[shown_]));
            foot.push_back(csv_button(*app_, *this, books_[shown_], "results"));
        }
        for (ui::Button& button : foot) {
            button.size = ui::type::body;
        }
        if (books_.empty()) {
            ui::dialog(gui, {.title = tr("of a class", "Results"), .buttons = foot}, [&gui](ui::Column& column) {
                column.text(tr("Nobody has begun an assignment on this computer."),
                            ui::paragraph(ui::type::label, gui.skin().text));
                column.text(tr("Pupils on other devices press Hand in, and send you the file. Add their files here, or "
                               "drop them on this window."),
                            ui::paragraph(ui::type::body, gui.skin().soft));
            });
            return;
        }
        const Gradebook& book = books_[shown_];
        ui::filled_dialog(
            gui, {.title = title_of(app_->content, book.assignment), .width = gui.stage().w, .buttons = foot},
            [&](ui::Rect room) {
                draw_gradebook(gui, room, app_->content, book, [this](const school::Pupil& pupil) { open(pupil); });
            });
    }

private:
    bool add(const table::Player& player, const Progress& progress) {
        return tray_.add(app_->context.language.catalogue("").word(ui::name_of(player)), player.picture,
                         progress.school);
    }

    void show_fullest() {
        books_.clear();
        shown_ = 0;
        for (const std::string& line : tray_.lines()) {
            try {
                Gradebook book(app_->content, line);
                book.pupils = tray_.pupils_at(line, book.assignment.tasks.size());
                books_.push_back(std::move(book));
            } catch (const core::InputError& error) {
                app_->context.notices.answer(unopened_words(error));
            }
        }
    }

    void open(const school::Pupil& pupil) {
        push(ui::page_scene(
            "report", {.title = tr("One pupil"), .width = ui::dialog_width::broad}, [this, pupil](ui::Column& column) {
                column.text(verbatim(pupil.name), ui::heading(ui::type::title, column.gui().skin().text));
                column.gap(0);
                write_report(column, app_->content, books_[shown_], pupil);
            }));
    }

    void ask_for_files() {
        if (ui::WebPage* page = app_->context.devices.page) {
            page->choose_file();
        } else {
            push(ui::folder_choice_scene(*app_, ui::FolderUse::read_players,
                                         [this](const fs::path& path) { return gather(path); }));
        }
    }

    /// Returns whose it is.
    Phrase read_handed_in(const fs::path& file) {
        const table::PlayerFile contents(core::read_file(file, table::max_player_file_bytes));
        if (!add(contents.player(), read_progress(contents.document(app_->program(), "progress")))) {
            throw core::InputError(
                tr("{player} has begun no assignment").with("player", ui::name_of(contents.player())));
        }
        return ui::name_of(contents.player());
    }

    /// One bad file does not keep the others out, and is named.
    Phrase read_folder(const fs::path& folder) {
        std::size_t count = 0;
        for (const core::FolderEntry& entry : core::list_folder(folder)) {
            const Phrase skipped = tr("{file} is left out: {cause}.")
                                       .with("file", verbatim(core::one_line(core::utf8_of(entry.path.filename()))));
            if (entry.is_folder || core::lower_case(core::utf8_of(entry.path.extension())) != ".json") {
                continue;
            }
            try {
                read_handed_in(entry.path);
                ++count;
            } catch (const core::InputError& error) {
                app_->context.notices.tell(Phrase(skipped).with("cause", error.cause()));
            } catch (const core::FileError& error) {
                app_->context.notices.tell(Phrase(skipped).with("cause", error.cause()));
            }
        }
        if (count == 0) {
            throw core::InputError(tr("no pupil's file is in that folder"));
        }
        return trn("{count} file is added.", "{count} files are added.", count);
    }

    bool gather(const fs::path& path) {
        const bool is_added = ui::attempt(app_->context, tr("Nothing was added: {cause}."), [&] {
            std::error_code unreadable;
            return fs::is_directory(path, unreadable) ? read_folder(path)
                                                      : tr("{player} is added.").with("player", read_handed_in(path));
        });
        if (is_added) {
            show_fullest();
        }
        return is_added;
    }

    App* app_;
    school::InTray tray_;
    std::vector<Gradebook> books_;
    std::size_t shown_ = 0;
};

} // namespace

ScenePtr local_results_scene(App& app) {
    return std::make_unique<LocalResultsScene>(app);
}

} // namespace nim_game
