#include "core/error.hpp"
#include "core/person.hpp"
#include "nim_game/gradebook/live.hpp"
#include "ui/dialog.hpp"
#include "ui/objection.hpp"
#include "ui/scenes/players.hpp"
#include "ui/scenes/question.hpp"
#include "ui/text_field.hpp"

namespace nim_game {
namespace {

/// One pupil of a live class, for the teacher.
class PupilScene final : public LiveScene {
public:
    PupilScene(App& app, std::shared_ptr<LiveClass> live, std::uint64_t id)
        : LiveScene(app, std::move(live)), pupil_(*live_->pupil(id)),
          name_(app.context, *this,
                {.id = "nickname", .label = tr("Nickname"), .most_letters = core::max_name_letters, .on_enter = [this] {
                     rename();
                 }}) {
        name_.set_text(pupil_.name);
        set_focus("done");
    }

    std::string_view name() const override { return "pupil"; }

    void tick() override {
        LiveScene::tick();
        const school::Pupil* pupil = live_->pupil(pupil_.id);
        if (pupil == nullptr || is_removed_) {
            pop();
        } else {
            pupil_ = *pupil;
        }
    }

private:
    void draw_dialog(ui::Gui& gui) override {
        constexpr float rename_width = 170;
        std::vector<ui::Button> foot{done_button(),
                                     link("remove", tr("a pupil", "Remove"), "bin", [this] { return removal(); })};
        if (live_->book.value().pupils.size() > 1) {
            foot.push_back(
                link("pair", tr("Pair up"), "pair", [this] { return pairing_scene(*app_, live_, pupil_.id); }));
        }
        ui::dialog(gui, {.title = tr("One pupil"), .width = ui::dialog_width::broad, .buttons = foot},
                   [&](ui::Column& column) {
                       ui::Rect row = column.take(ui::extent::control);
                       if (!gui.is_tall()) {
                           ui::draw_player_picture(gui, row.cut_left(row.h), pupil_.picture);
                       }
                       const ui::Rect button = row.cut_right(rename_width);
                       name_.draw(gui, row.inset(ui::space::small, 0));
                       ui::button(gui, button,
                                  {.id = "rename",
                                   .label = tr("Rename"),
                                   .on_press = [this] { rename(); },
                                   .look = name_.text() == pupil_.name ? ui::Look::plain : ui::Look::primary});
                       write_report(column, app_->content, live_->book.value(), pupil_);
                   });
    }

    void rename() {
        if (name_.text() == pupil_.name) {
            app_->context.notices.answer(tr("Type the new nickname first."));
            set_focus("nickname");
            return;
        }
        try {
            live_->link.rename(pupil_.id, core::required_name(name_.text()));
            pop();
        } catch (const core::InputError& error) {
            app_->context.refuse(ui::objection_to(error));
        }
    }

    ScenePtr removal() {
        const auto remove = [this] {
            live_->link.remove(pupil_.id);
            is_removed_ = true;
        };
        return ui::question_scene(
            {.name = "remove-pupil",
             .title = tr("Remove this pupil?"),
             .text = tr("{name} will be gone from the class, with their results and games. With the code, they could "
                        "join again.")
                         .with("name", verbatim(pupil_.name)),
             .draw_picture = [picture = pupil_.picture](ui::Gui& gui,
                                                        ui::Rect rect) { ui::draw_player_picture(gui, rect, picture); },
             .safe = {.id = "keep", .label = tr("a pupil", "Keep")},
             .other = {.id = "remove", .label = tr("a pupil", "Remove"), .on_press = remove, .icon = "bin"}});
    }

    school::Pupil pupil_;
    ui::TextField name_;
    bool is_removed_ = false;
};

} // namespace

ScenePtr pupil_scene(App& app, std::shared_ptr<LiveClass> live, std::uint64_t pupil) {
    return std::make_unique<PupilScene>(app, std::move(live), pupil);
}

} // namespace nim_game
