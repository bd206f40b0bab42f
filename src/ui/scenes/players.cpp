#include "ui/scenes/players.hpp"

#include "core/calendar.hpp"
#include "core/error.hpp"
#include "core/letters.hpp"
#include "table/player_file.hpp"
#include "ui/pager.hpp"
#include "ui/scenes/folders.hpp"
#include "ui/scenes/question.hpp"

#include <fmt/format.h>

namespace ui {
namespace {

class PlayersScene : public Scene {
public:
    explicit PlayersScene(Application& app) : app_(&app) {}

    std::string_view name() const override { return "players"; }
    bool is_overlay() const override { return true; }
    void enter() override { look_again(); }

    void look_again() override {
        players_ = app_->players.all();
        pager_.set_count(players_.size());
        const auto found = std::ranges::find(players_, current().id, &table::Player::id);
        const std::size_t place =
            pager_.show(found == players_.end() ? 0 : static_cast<std::size_t>(found - players_.begin()));
        set_focus(fmt::format("player-{}", place));
        set_fallback_focus("player-1");
    }

    bool intercept(const Event& event) override {
        if (const FileDrop* drop = std::get_if<FileDrop>(&event)) {
            import_from(core::path_from_utf8(drop->path));
            look_again();
            return true;
        }
        return pager_.intercept(event);
    }

    void draw(Gui& gui) override {
        Rect room = dialog(gui, gui.stage().centred({1220, 706}), "Who is playing?");
        Rect bar = room.cut_bottom(60);
        room.cut_bottom(18);
        const Rect side = room.cut_right(320);
        room.cut_right(22);
        gui.text("Each player keeps their own games, progress and settings, in Dr. NIM and in Swamp.",
                 room.cut_bottom(44).moved({0, 10}), paragraph(19, gui.skin().soft));
        if (const std::optional<Rect> vacancy = pager_.draw_vacancies(gui, room, 16)) {
            const Interaction state = gui.control({.id = "vacancy", .rect = *vacancy, .on_press = [this] {
                                                       push(player_form_scene(*app_, std::nullopt));
                                                   }});
            if (state.focused) {
                focus_ring(gui, *vacancy, 18);
            }
            icon(gui, "plus", vacancy->centred({64, 64}));
        }
        for (const Pager::Cell& cell : pager_.cells(room, 16)) {
            draw_badge(gui, cell);
        }
        draw_tools(gui, side);
        const Rect pages = bar.cut_right(side.w);
        Button add = link("add", "New player", "plus", [this] { return player_form_scene(*app_, std::nullopt); });
        button_row(gui, bar.inset(10, 0).moved({-10, 0}),
                   {{"done", "Done", [this] { pop(); }, Look::primary, action::back},
                    std::move(add),
                    link("import", "Import", "import", [this] { return importing(); })});
        pager_.draw(gui, pages);
    }

private:
    const table::Player& current() const { return app_->players.current(); }

    void draw_badge(Gui& gui, const Pager::Cell& cell) {
        const table::Player& player = players_[cell.item];
        const bool plays = player.id == current().id;
        const auto choose = [this, id = player.id] {
            app_->choose_player(id);
            app_->context.play("select");
        };
        const Interaction state =
            gui.control({.id = fmt::format("player-{}", cell.place), .rect = cell.rect, .on_press = choose});
        if (state.focused) {
            focus_ring(gui, cell.rect, 22);
        }
        gui.box(cell.rect, 22, plays ? palette::cream : gui.skin().raised, {palette::ink, 4});
        Rect room = cell.rect.inset(12);
        const Rect foot = room.cut_bottom(26);
        draw_player_name(gui, room.cut_bottom(40), player, heading(26, plays ? palette::ink : palette::cream));
        draw_player_picture(gui, room.inset(4), player.picture);
        if (plays) {
            gui.text("is playing", foot, caption(18, palette::ink));
            icon(gui, "tick", {cell.rect.right() - 46, cell.rect.y + 10, 36, 36});
        }
    }

    void draw_tools(Gui& gui, const Rect& rect) {
        panel(gui, rect, gui.skin().raised, {palette::ink, 4});
        Rect room = rect.inset(20, 16);
        draw_player_picture(gui, room.cut_top(128), current().picture);
        draw_player_name(gui, room.cut_top(58).inset(0, 6), current(), heading(32, palette::focus));
        std::vector<Button> tools{
            link("rename", "Name, picture", "pencil", [this] { return player_form_scene(*app_, current()); }),
            link("export", "Export", "export", [this] { return exporting(); }),
            link("reset", "Reset", "broom", [this] { return resetting(); }),
            link("delete", "Delete", "bin", [this] { return deletion(); })};
        const std::vector<Rect> places = room.rows(tools.size(), 12);
        for (std::size_t index = 0; index < tools.size(); ++index) {
            tools[index].size = 23;
            button(gui, places[index], std::move(tools[index]));
        }
    }

    /// `erase` is given the player's id, and `done` is told if it succeeds.
    std::unique_ptr<Scene> ask(Question question, bool (table::Players::*erase)(const std::string&),
                               std::string done) const {
        question.draw_picture = [picture = current().picture](Gui& gui, Rect rect) {
            draw_player_picture(gui, rect.inset(10), picture);
        };
        question.safe = {"keep", "Keep everything"};
        question.other.on_press = [this, erase, id = current().id, done = std::move(done)] {
            if ((app_->players.*erase)(id)) {
                app_->context.notices.confirm(done);
            }
            app_->load_player();
        };
        return question_scene(std::move(question));
    }

    std::unique_ptr<Scene> resetting() {
        const std::string who = name_of(current());
        return ask({.name = "reset-player",
                    .title = "Start afresh?",
                    .text = fmt::format("{} will lose all progress and every saved game, in both Dr. NIM and Swamp. "
                                        "The name, picture and settings stay.",
                                        who),
                    .other = {.id = "reset", .label = "Reset", .icon = "broom"}},
                   &table::Players::reset, fmt::format("{} starts afresh.", who));
    }

    std::unique_ptr<Scene> deletion() {
        const std::string who = name_of(current());
        return ask({.name = "delete-player",
                    .title = "Delete this player?",
                    .text = fmt::format("{} will be gone for good, with all progress, settings and saved games, in "
                                        "both Dr. NIM and Swamp.",
                                        who),
                    .other = {.id = "delete", .label = "Delete", .icon = "bin"}},
                   &table::Players::erase, fmt::format("{} has been deleted.", who));
    }

    std::unique_ptr<Scene> exporting() {
        return folder_choice_scene(*app_, "Export to which folder?", [this](const std::filesystem::path& folder) {
            return attempt("The player was not exported", [&] {
                const std::string stem =
                    fmt::format("player-{}-{}", current().picture, core::date_key(core::local_date(core::time_now())));
                const std::filesystem::path file = core::free_name(folder, stem, ".json");
                core::write_file(file, table::export_player(*app_->storage, current()));
                return fmt::format("{} is saved as {}", name_of(current()), core::one_line(core::utf8_of(file)));
            });
        });
    }

    std::unique_ptr<Scene> importing() {
        return file_choice_scene(*app_, "Import which player?",
                                 [this](const std::filesystem::path& file) { return import_from(file); });
    }

    bool import_from(const std::filesystem::path& file) {
        return attempt("The file was not imported", [&] {
            const std::string bytes = core::read_file(file, table::max_player_file_bytes);
            app_->choose_player(table::import_player(*app_->storage, app_->players, bytes).id);
            const std::string wanted = table::player_in(bytes).name;
            return wanted == current().name
                       ? fmt::format("{} is here, and is playing now.", name_of(current()))
                       : fmt::format("There is a {} already, so this one is {}.", wanted, current().name);
        });
    }

    /// Tells what `work` reports, or else why it failed.
    bool attempt(std::string_view failure, const std::function<std::string()>& work) {
        try {
            app_->context.notices.confirm(work());
            return true;
        } catch (const core::InputError& error) {
            app_->context.refuse(fmt::format("{}: {}.", failure, error.what()));
        } catch (const core::FileError& error) {
            app_->context.refuse(fmt::format("{}: {}.", failure, error.cause()));
        }
        return false;
    }

    Application* app_;
    std::vector<table::Player> players_;
    Pager pager_{4, 2};
};

} // namespace

std::unique_ptr<Scene> players_scene(Application& app) {
    return std::make_unique<PlayersScene>(app);
}

std::string name_of(const table::Player& player) {
    if (!player.name.empty()) {
        return player.name;
    }
    return player.id == table::first_player ? "Player 1" : "Guest";
}

void draw_player_picture(Canvas& canvas, const Rect& rect, std::string_view picture) {
    icon(canvas, fmt::format("player/{}", picture), rect);
}

void draw_player_name(Canvas& canvas, const Rect& rect, const table::Player& player, TextStyle style) {
    style.shortens = true;
    canvas.text(name_of(player), rect, style);
}

} // namespace ui
