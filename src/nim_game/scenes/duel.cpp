#include "core/error.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/sides.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"
#include "ui/scenes/players.hpp"
#include "ui/text_field.hpp"

#include "nim_game/scenery/cast.hpp"
#include "ui/objection.hpp"

namespace nim_game {
namespace {

/// Two people at one screen say who they are, and whether they want the aids.
class DuelScene final : public ui::Scene {
public:
    DuelScene(App& app, nim::Setup setup, Mode mode)
        : app_(&app), setup_(std::move(setup)), mode_(mode), has_aids_(app.progress.get().duel.has_aids),
          first_(app.context, *this, options_for("name-1", Who::player_1, [this] { set_focus("name-2"); })),
          second_(app.context, *this, options_for("name-2", Who::player_2, [this] { start(); })) {
        first_.set_text(app.progress.get().duel.names[0]);
        second_.set_text(app.progress.get().duel.names[1]);
        set_focus("start");
    }

    std::string_view name() const override { return "duel"; }
    bool is_overlay() const override { return true; }

    void draw(ui::Gui& gui) override {
        const ui::Button go{
            .id = "start", .label = tr("Start"), .on_press = [this] { start(); }, .look = ui::Look::primary};
        ui::dialog(gui, {.title = tr("Two players"), .buttons = {cancel_button(), go}}, [&](ui::Column& column) {
            column.text(tr("Write your names, if you like. Rematches keep the score."),
                        ui::paragraph(ui::type::body, gui.skin().text));
            ui::Rect row = column.take(ui::extent::big_control);
            draw_heart(gui, row.cut_left(row.h).fitted(heart_size), {});
            first_.draw(gui, row.inset(ui::space::small, ui::space::hair));
            row = column.take(ui::extent::big_control);
            draw_portrait(gui, row.cut_left(row.h), nim::Opponent::human);
            second_.draw(gui, row.inset(ui::space::small, ui::space::hair));
            ui::toggle(
                gui,
                {.id = "aids", .label = tr("Hints, undo and the X-ray"), .rect = column.take(ui::field_height(gui))},
                has_aids_, [this](bool on) { has_aids_ = on; });
        });
    }

private:
    static ui::TextField::Options options_for(std::string id, Who who, std::function<void()> on_enter) {
        return {.id = std::move(id),
                .label = name_of(who),
                .most_letters = nim::max_side_name_letters,
                .on_enter = std::move(on_enter)};
    }

    void start() {
        try {
            setup_.names = {nim::side_name(first_.text()), nim::side_name(second_.text())};
        } catch (const core::InputError& error) {
            app_->context.refuse(ui::objection_to(error));
            return;
        }
        app_->progress.change(
            [duel = DuelChoices{setup_.names, has_aids_}](Progress& progress) { progress.duel = duel; });
        app_->xray = {};
        replace(started_game(*app_, setup_, {.mode = mode_, .aids = has_aids_}));
    }

    App* app_;
    nim::Setup setup_;
    Mode mode_;
    bool has_aids_;
    ui::TextField first_;
    ui::TextField second_;
};

} // namespace

ScenePtr duel_scene(App& app, nim::Setup setup, Mode mode) {
    return std::make_unique<DuelScene>(app, std::move(setup), mode);
}

} // namespace nim_game
