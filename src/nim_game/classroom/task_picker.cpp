#include "nim_game/classroom/scenes.hpp"
#include "nim_game/classroom/tiles.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/classroom.hpp"
#include "nim_game/words/rules.hpp"
#include "nim_game/words/titles.hpp"
#include "ui/dialog.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

class TaskPickerScene final : public ui::Scene {
public:
    TaskPickerScene(App& app, school::TaskKind kind, std::function<void(school::Task)> take)
        : kind_(kind), take_(std::move(take)) {
        if (kind == school::TaskKind::lab) {
            for (const nim::Skill skill : nim::all_skills) {
                if (app.content.has_lab(skill)) {
                    offer({.kind = kind, .lab = skill}, idea_name(app.content, skill),
                          core::authored(app.content.lesson(skill).idea));
                }
            }
        } else {
            for (const nim::Level& level : app.content.campaign.levels) {
                offer({.kind = kind, .level = level.id}, level_title(app.content, level, Mode::level),
                      tr("{board}, with the idea {name}")
                          .with("board", pattern_words(level.setup.piles))
                          .with("name", idea_name(app.content, level.skill)));
            }
        }
        set_focus(tiles_.front().id);
    }

    std::string_view name() const override { return "task-picker"; }
    bool is_overlay() const override { return true; }

    void draw(ui::Gui& gui) override {
        const bool is_lab = kind_ == school::TaskKind::lab;
        ui::dialog(gui,
                   {.title = is_lab ? tr("Which lab?") : tr("Which level?"),
                    .prop = ui::Prop::pinboard,
                    .width = ui::dialog_width::broad,
                    .buttons = {cancel_button()}},
                   [&](ui::Column& column) {
                       column.text(is_lab ? tr("A lab teaches one idea, hands on. Each builds on those before it.")
                                          : tr("A level is a game to win. It needs the lab of its idea."),
                                   ui::paragraph(ui::type::body, gui.skin().text));
                       draw_tiles(column, tiles_, is_lab ? column.width() : 480);
                   });
    }

private:
    void offer(const school::Task& task, Phrase name, Phrase note) {
        tiles_.push_back({.id = fmt::format("choice-{}", tiles_.size() + 1),
                          .icon = icon_of(kind_),
                          .name = std::move(name),
                          .note = std::move(note),
                          .on_press = [this, task] {
                              take_(task);
                              pop();
                          }});
    }

    school::TaskKind kind_;
    std::function<void(school::Task)> take_;
    std::vector<Tile> tiles_;
};

} // namespace

ScenePtr task_picker_scene(App& app, school::TaskKind kind, std::function<void(school::Task)> take) {
    return std::make_unique<TaskPickerScene>(app, kind, std::move(take));
}

} // namespace nim_game
