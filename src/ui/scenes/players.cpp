#include "ui/scenes/players.hpp"

#include "core/files.hpp"
#include "core/person.hpp"
#include "table/player_file.hpp"
#include "ui/props.hpp"
#include "ui/saving.hpp"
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
        const auto found = std::ranges::find(players_, current().id, &table::Player::id);
        set_focus(fmt::format("player-{}", found == players_.end() ? 1 : found - players_.begin() + 1));
        set_fallback_focus("player-1");
    }

    bool intercept(const Event& event) override {
        if (const FileDrop* drop = std::get_if<FileDrop>(&event)) {
            import_from(core::path_from_utf8(drop->path));
            look_again();
            return true;
        }
        return false;
    }

    void draw(Gui& gui) override {
        const std::vector<Button> buttons{
            done_button(),
            link("add", tr("New player"), "plus", [this] { return player_form_scene(*app_, std::nullopt); }),
            {.id = "import", .label = tr("Import"), .on_press = [this] { begin_import(); }, .icon = "import"}};
        filled_dialog(
            gui,
            {.title = tr("Who is playing?"), .prop = Prop::pinboard, .width = dialog_width::broad, .buttons = buttons},
            [&](Rect room) {
                const Rect tools = gui.is_tall() ? room.cut_bottom(244) : room.cut_right(gui.is_small() ? 430 : 320);
                gui.is_tall() ? room.cut_bottom(space::large) : room.cut_right(space::large);
                scrolled(gui, "content", room, [this](Column& column) { draw_badges(column); });
                draw_tools(gui, tools);
            });
    }

private:
    const table::Player& current() const { return app_->players.current(); }

    void draw_badges(Column& column) {
        Gui& gui = column.gui();
        const Size badge{170, gui.is_small() ? 190.F : 214.F};
        // Whole rows, so that a few badges are no wider than many.
        const std::size_t across =
            static_cast<std::size_t>((column.width() + space::medium) / (badge.w + space::medium));
        const std::size_t rows = std::max<std::size_t>(players_.size() / across + 1, gui.form() == Form::low ? 1 : 2);
        column.text(tr("Each player keeps their own games, progress and settings, in Dr. NIM and in Swamp."),
                    paragraph(type::body, gui.skin().text));
        const std::vector<Rect> places = column.grid(rows * across, badge);
        for (std::size_t index = 0; index < places.size(); ++index) {
            if (index < players_.size()) {
                draw_badge(gui, places[index], index);
            } else {
                gui.box(places[index], radius::small, palette::none, {gui.skin().raised, line::usual});
            }
        }
        draw_vacancy(gui, places[players_.size()]);
    }

    void draw_vacancy(Gui& gui, const Rect& rect) {
        const auto add = [this] { push(player_form_scene(*app_, std::nullopt)); };
        if (gui.control({.id = "vacancy", .rect = rect, .name = tr("An empty place for a player"), .on_press = add})
                .focused) {
            focus_ring(gui, rect, radius::small);
        }
        icon(gui, "plus", rect.centred({extent::control, extent::control}));
    }

    void draw_badge(Gui& gui, const Rect& rect, std::size_t index) {
        const table::Player& player = players_[index];
        const bool plays = player.id == current().id;
        const auto choose = [this, id = player.id] {
            app_->choose_player(id);
            app_->context.play("select");
        };
        if (gui.control({.id = fmt::format("player-{}", index + 1),
                         .rect = rect,
                         .role = Role::item,
                         .name = name_of(player),
                         .state = {.selected = plays},
                         .on_press = choose})
                .focused) {
            focus_ring(gui, rect, radius::small);
        }
        gui.box(rect, radius::small, plays ? palette::white : gui.skin().raised, {palette::ink, line::usual});
        Rect room = rect.inset(space::small + 2);
        const Rect foot = room.cut_bottom(type::body + line::fine);
        gui.text(name_of(player), room.cut_bottom(type::title), shortened(heading(type::label, palette::ink)));
        draw_player_picture(gui, room.inset(space::hair), player.picture);
        draw_pin(gui, rect.origin() + Point{20, 20}, plays ? palette::red : palette::sky);
        if (plays) {
            gui.text(tr("under a player's name", "is playing"), foot, caption(type::note, palette::ink));
            icon(gui, "tick", rect.inset(space::small).cut_top(extent::icon).cut_right(extent::icon));
        }
    }

    void draw_tools(Gui& gui, const Rect& rect) {
        panel(gui, rect, gui.skin().raised);
        Rect room = rect.inset(space::medium);
        const std::size_t across = gui.is_small() ? 2 : 1;
        const std::vector<Button> tools{
            link("rename", tr("Name, picture"), "pencil", [this] { return player_form_scene(*app_, current()); }),
            {.id = "export",
             .label = tr("Export"),
             .on_press = [this] { export_current_player(*app_, *this); },
             .icon = "export"},
            link("reset", tr("a player's progress", "Reset"), "broom", [this] { return resetting(); }),
            link("delete", tr("Delete"), "bin", [this] { return deletion(); })};
        const std::size_t rows = tools.size() / across;
        const std::vector<Rect> places =
            room.cut_bottom(static_cast<float>(rows) * (extent::control + space::small) - space::small)
                .grid(rows, across, space::small);
        room.cut_bottom(space::small);
        const Rect picture =
            gui.is_tall() ? room.cut_left(room.h) : room.cut_top(room.h - type::display - space::small);
        draw_player_picture(gui, picture, current().picture);
        gui.text(name_of(current()), room.inset(space::medium, 0),
                 shortened(heading(type::title, palette::ink, gui.is_tall() ? Align::start : Align::centre)));
        for (std::size_t index = 0; index < tools.size(); ++index) {
            button(gui, places[index], tools[index]);
        }
    }

    /// `erase` is given the player's id, and `done` is told if it succeeds.
    std::unique_ptr<Scene> ask(Question question, bool (table::Players::*erase)(const std::string&),
                               Phrase done) const {
        question.draw_picture = [picture = current().picture](Gui& gui, Rect rect) {
            draw_player_picture(gui, rect, picture);
        };
        question.safe = {"keep", tr("Keep everything")};
        question.other.on_press = [this, erase, id = current().id, done = std::move(done)] {
            if ((app_->players.*erase)(id)) {
                app_->context.notices.confirm(done);
            }
            app_->load_player();
        };
        return question_scene(std::move(question));
    }

    std::unique_ptr<Scene> resetting() {
        const Phrase who = name_of(current());
        return ask({.name = "reset-player",
                    .title = tr("Start afresh?"),
                    .text = tr("{player} will lose all progress and every saved game, in both Dr. NIM and Swamp. The "
                               "name, picture and settings stay.")
                                .with("player", who),
                    .other = {.id = "reset", .label = tr("a player's progress", "Reset"), .icon = "broom"}},
                   &table::Players::reset, tr("{player} starts afresh.").with("player", who));
    }

    std::unique_ptr<Scene> deletion() {
        const Phrase who = name_of(current());
        return ask({.name = "delete-player",
                    .title = tr("Delete this player?"),
                    .text = tr("{player} will be gone for good, with all progress, settings and saved games, in both "
                               "Dr. NIM and Swamp.")
                                .with("player", who),
                    .other = {.id = "delete", .label = tr("Delete"), .icon = "bin"}},
                   &table::Players::erase, tr("{player} has been deleted.").with("player", who));
    }

    void begin_import() {
        if (WebPage* page = app_->context.devices.page) {
            page->choose_file();
        } else {
            push(file_choice_scene(*app_, tr("Import which player?"),
                                   [this](const std::filesystem::path& file) { return import_from(file); }));
        }
    }

    bool import_from(const std::filesystem::path& file) {
        return attempt(app_->context, tr("The file was not imported: {cause}."), [&] {
            const std::string bytes = core::read_file(file, table::max_player_file_bytes);
            const table::Imported imported = table::import_player(*app_->storage, app_->players, bytes);
            app_->choose_player(imported.player.id);
            if (imported.wanted_name == current().name) {
                return tr("{player} is here, and is playing now.").with("player", name_of(current()));
            }
            return tr("There is a {wanted} already, so this one is {player}.")
                .with("wanted", verbatim(imported.wanted_name))
                .with("player", name_of(current()));
        });
    }

    Application* app_;
    std::vector<table::Player> players_;
};

} // namespace

std::unique_ptr<Scene> players_scene(Application& app) {
    return std::make_unique<PlayersScene>(app);
}

Phrase name_of(const table::Player& player) {
    if (!player.name.empty()) {
        return verbatim(player.name);
    }
    return player.id == table::first_player ? tr("a player with no name", "Player 1")
                                            : tr("a player with no name", "Guest");
}

void draw_player_picture(Canvas& canvas, const Rect& rect, std::string_view picture) {
    icon(canvas, core::picture_art(picture), rect);
}

} // namespace ui
