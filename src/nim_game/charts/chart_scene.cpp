#include "nim/charts.hpp"
#include "nim/labs/chart_toys.hpp"
#include "nim_game/charts/notes.hpp"
#include "nim_game/charts/scenes.hpp"
#include "nim_game/labs/bench.hpp"
#include "nim_game/words/conditions.hpp"
#include "nim_game/words/labs.hpp"
#include "ui/dialog.hpp"

namespace nim_game {
namespace {

constexpr ui::Color green_ink{0x12603f};

class ChartScene final : public ui::Scene {
public:
    ChartScene(App& app, nim::Condition condition, nim::Count needed)
        : app_(&app), condition_(std::move(condition)), needed_(needed),
          chart_({.kind = nim::ToyKind::worths,
                  .variant = nim::variant_with({condition_}),
                  .boards = {{nim::whole_chart(condition_)}},
                  .limit = filled_in(app.progress.get(), condition_)}) {
        set_focus(id_of(nim::Try{}));
        set_fallback_focus("done");
        announce(ui::Topic::notice);
    }

    std::string_view name() const override { return "chart"; }
    bool is_overlay() const override { return true; }

    bool intercept(const ui::Event& event) override {
        const ui::KeyPress* press = std::get_if<ui::KeyPress>(&event);
        for (const nim::Try& tried : tries()) {
            if (press != nullptr && !press->repeat && press->chord() == std::to_string(tried.amount)) {
                make(tried);
                return true;
            }
        }
        return false;
    }

    void draw(ui::Gui& gui) override {
        ui::Button done = done_button();
        done.look = is_enough() ? ui::Look::primary : ui::Look::plain;
        ui::filled_dialog(gui,
                          {.title = condition_title(condition_),
                           .prop = ui::Prop::notebook,
                           .width = ui::dialog_width::broad,
                           .buttons = {done}},
                          [&](ui::Rect room) {
                              const bool is_wrong = reaction_ && !reaction_->right;
                              const float height = gui.is_tall() ? 104 : gui.is_small() ? 30 : 64;
                              gui.text(gui.form() == ui::Form::low
                                           ? sentence()
                                           : core::joined({condition_words(condition_), sentence()}, "\n"),
                                       room.cut_top(height),
                                       ui::paragraph(ui::type::body, is_wrong      ? gui.skin().accent
                                                                     : is_enough() ? green_ink
                                                                                   : gui.skin().text));
                              room.cut_top(ui::space::hair);
                              draw_toy(gui,
                                       {.area = room,
                                        .reaction = reaction_ ? &*reaction_ : nullptr,
                                        .tried_at = tried_at_,
                                        .tries = tries(),
                                        .on_try = [this](const nim::Try& tried) { make(tried); }},
                                       chart_);
                          });
    }

private:
    std::vector<nim::Try> tries() const { return chart_.is_done() ? std::vector<nim::Try>() : chart_.tries(); }
    bool is_enough() const { return chart_.is_done() || (needed_ > 0 && chart_.marks().size() > needed_); }

    Phrase sentence() const {
        if (reaction_ && !reaction_->right) {
            return remark_words(*rule(), nim::Skill::chart, chart_, *reaction_);
        }
        if (chart_.is_done()) {
            return whole_chart_words(condition_);
        }
        return is_enough() ? tr("That is enough for this board. Go on if you like.")
                           : tr("Which is the smallest worth that is on no card?");
    }

    std::shared_ptr<const nim::Rule> rule() const { return nim::make_rule(nim::variant_with({condition_})); }

    void announce(ui::Topic topic) const {
        app_->context.announce(topic, core::joined({sentence(), toy_words(*rule(), chart_)}));
    }

    void make(const nim::Try& tried) {
        const bool was_enough = is_enough();
        reaction_ = chart_.play(tried);
        tried_at_ = app_->context.now();
        keep_chart(*app_, chart_);
        const bool has_arrived = chart_.is_done() || is_enough() != was_enough;
        app_->context.play(!reaction_->right ? "wrong" : has_arrived ? "correct" : "flip");
        announce(reaction_->right ? ui::Topic::move : ui::Topic::refusal);
        set_focus(has_arrived ? "done" : id_of(tried));
        if (has_arrived) {
            begin_phase();
        }
    }

    App* app_;
    nim::Condition condition_;
    nim::Count needed_;
    nim::Chart chart_;
    std::optional<nim::Reaction> reaction_;
    ui::Seconds tried_at_ = -ui::never;
};

} // namespace

ScenePtr chart_scene(App& app, const nim::Condition& condition, nim::Count needed) {
    return std::make_unique<ChartScene>(app, condition, needed);
}

} // namespace nim_game
