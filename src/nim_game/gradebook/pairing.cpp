#include "nim_game/gradebook/live.hpp"
#include "nim_game/menus/board_request.hpp"
#include "nim_game/sketch/sketch.hpp"
#include "nim_game/words/classroom.hpp"
#include "nim_game/words/rules.hpp"
#include "ui/dialog.hpp"
#include "ui/fields.hpp"

#include <algorithm>

namespace nim_game {
namespace {

class PairingScene final : public LiveScene {
public:
    PairingScene(App& app, std::shared_ptr<LiveClass> live, std::optional<std::uint64_t> pupil)
        : LiveScene(app, std::move(live)), is_two_(pupil.has_value()) {
        const school::ReadyLesson* lesson = ready_lesson_of(app.content, live_->book.value().assignment);
        board_ = live_->board.value_or(lesson != nullptr ? lesson->game : nim::Setup{.piles = {3, 5, 7}});
        two_[0] = pupil.value_or(pupils().front().id);
        two_[1] = next_pupil(two_[0], 1, two_[0]);
        set_focus(is_two_ ? "second" : "start");
        set_fallback_focus("start");
    }

    std::string_view name() const override { return "pairing"; }

private:
    const std::vector<school::Pupil>& pupils() const { return live_->book.value().pupils; }

    std::uint64_t next_pupil(std::uint64_t from, int step, std::uint64_t but) const {
        std::size_t index =
            static_cast<std::size_t>(std::ranges::find(pupils(), from, &school::Pupil::id) - pupils().begin());
        for (std::size_t tries = 0; tries < pupils().size(); ++tries) {
            index = ui::cycled(index, step, pupils().size());
            if (pupils()[index].id != but) {
                return pupils()[index].id;
            }
        }
        return from;
    }

    void draw_dialog(ui::Gui& gui) override {
        const ui::Button start{.id = "start",
                               .label = is_two_ ? tr("Start their game") : tr("Start the games"),
                               .on_press = [this] { pair(); },
                               .look = ui::Look::primary,
                               .icon = "pair"};
        const ui::Button change = link("board", tr("Edit board"), "sliders", [this] {
            return board_form_scene(*app_, {.title = tr("The pupils' board"),
                                            .note = tr("Each pair plays this board, on their own devices."),
                                            .setup = board_,
                                            .take = [this](const nim::Setup& setup) { board_ = setup; }});
        });
        ui::dialog(gui, {.title = tr("Pair up for games"), .buttons = {cancel_button(), change, start}},
                   [this](ui::Column& column) { write_form(column); });
    }

    void write_form(ui::Column& column) {
        ui::Gui& gui = column.gui();
        const ui::TextStyle plain = ui::paragraph(ui::type::body, gui.skin().text);
        ui::either(gui, {.id = "who", .rect = column.take(ui::field_height(gui)), .name = tr("Who plays")},
                   {tr("Everyone"), tr("Two pupils")}, is_two_, [this](bool two) { is_two_ = two; });
        if (is_two_) {
            write_chooser(column, 0, "first", tr("Goes first"));
            write_chooser(column, 1, "second", tr("Goes second"));
        } else {
            const Phrase odd = tr("One is left over, and goes on with the tasks.");
            column.text(core::joined({tr("Each pupil gets a partner who has done about as much."),
                                      pupils().size() % 2 == 1 ? odd : Phrase()}),
                        plain);
        }
        ui::toggle(gui,
                   {.id = "aids", .label = tr("Hints and undo for all"), .rect = column.take(ui::field_height(gui))},
                   has_aids_, [this](bool on) { has_aids_ = on; });
        const Sketch sketch{.variant = board_.variant, .position = nim::position_of(board_.piles), .is_bare = true};
        column.illustrated(
            {360, 130}, [&](ui::Rect rect) { draw_sketch(gui, rect, sketch); },
            [&](ui::Column& words) { words.text(rule_summary(board_.variant), plain); });
    }

    void write_chooser(ui::Column& column, std::size_t seat, std::string id, Phrase label) {
        const school::Pupil* pupil = live_->pupil(two_.at(seat));
        ui::chooser(
            column.gui(),
            {.id = std::move(id), .label = std::move(label), .rect = column.take(ui::field_height(column.gui()))},
            pupil != nullptr ? verbatim(pupil->name) : tr("Nobody"),
            [this, seat](int step) { two_.at(seat) = next_pupil(two_.at(seat), step, two_.at(1 - seat)); });
    }

    void pair() {
        const std::vector<school::Pair> pairs = is_two_ ? std::vector{two_} : school::pairs_of(pupils());
        if (pairs.empty() ||
            (is_two_ && (two_[0] == two_[1] || live_->pupil(two_[0]) == nullptr || live_->pupil(two_[1]) == nullptr))) {
            app_->context.refuse(tr("A game needs two pupils."));
            return;
        }
        live_->board = board_;
        live_->link.pair(pairs, board_, has_aids_);
        app_->context.notices.confirm(tr("Each pupil's game will appear above their tasks."));
        pop();
    }

    bool is_two_;
    bool has_aids_ = false;
    school::Pair two_{};
    nim::Setup board_;
};

} // namespace

ScenePtr pairing_scene(App& app, std::shared_ptr<LiveClass> live, std::optional<std::uint64_t> pupil) {
    return std::make_unique<PairingScene>(app, std::move(live), pupil);
}

} // namespace nim_game
