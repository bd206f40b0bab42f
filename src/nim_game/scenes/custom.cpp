#include "nim_game/menus/board_form.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/setups.hpp"
#include "nim_game/words/sides.hpp"
#include "ui/fields.hpp"
#include "ui/web_buttons.hpp"

#include <nlohmann/json.hpp>

namespace nim_game {
namespace {

class OwnGameForm final : public BoardForm {
public:
    explicit OwnGameForm(App& app)
        : BoardForm(app, app.progress.get().custom, tr("Custom game"), tr("The board as a line, to type or to share")) {
    }

private:
    std::vector<ui::Button> buttons() override {
        return ui::with_link_button(
            {way_back(), start_button(tr("Start")), line().copy_button(), line().paste_button()}, app_->context,
            [this] { return Table::line_of(nim::Match(setup())); });
    }

    void draw_players(ui::Gui& gui, const ui::Rect& upper, const ui::Rect& lower) override {
        draw_opponent(gui, upper);
        draw_starter(gui, lower);
    }

    /// His portrait goes after the label, if that leaves room.
    void draw_opponent(ui::Gui& gui, const ui::Rect& row) {
        constexpr float label_share = 0.39F;
        const Phrase label = tr("Opponent");
        ui::chooser(gui, {.id = "opponent", .label = label, .rect = row}, name_of(who_is(setup().opponent)),
                    [this](int step) {
                        change([step](nim::Setup& board) {
                            board.perfect = false;
                            board.opponent = next_opponent(board, step);
                        });
                    });
        ui::Rect room = ui::Rect(row).cut_left(row.w * label_share);
        const ui::Rect portrait = room.cut_right(row.h).inset(0, ui::space::hair);
        if (gui.text_width(label, ui::caption(ui::type::body)) + ui::space::medium <= room.w) {
            draw_portrait(gui, portrait, setup().opponent);
        }
    }

    void adopted() override {
        app_->progress.change([board = setup()](Progress& progress) { progress.custom = board; });
    }

    void finish() override { replace(chosen_game(*app_, setup(), Mode::custom)); }
};

nim::Setup for_two_people(nim::Setup setup) {
    setup.opponent = nim::Opponent::human;
    setup.perfect = false;
    return setup;
}

class InvitationForm final : public BoardForm {
public:
    explicit InvitationForm(App& app)
        : BoardForm(app, for_two_people(app.progress.get().custom), tr("Choose the board")) {}

private:
    // What could be copied here would be taken for the invitation.
    std::vector<ui::Button> buttons() override { return {way_back(), start_button(tr("step", "Next"))}; }

    void draw_players(ui::Gui& gui, const ui::Rect& upper, const ui::Rect& lower) override {
        gui.text(tr("Your opponent is the friend you invite."), upper.inset(ui::space::small, 0),
                 ui::paragraph(ui::type::body, gui.skin().soft, ui::Align::start));
        draw_starter(gui, lower);
    }

    nim::Setup suited(nim::Setup board) const override { return for_two_people(std::move(board)); }
    void finish() override { push(ui::hosting_scene(*app_, nim::Game::setup_json(setup()))); }
};

} // namespace

ScenePtr custom_scene(App& app, ui::Purpose purpose) {
    if (purpose == ui::Purpose::invite) {
        return std::make_unique<InvitationForm>(app);
    }
    return std::make_unique<OwnGameForm>(app);
}

} // namespace nim_game
