#include "nim_game/menus/board_request.hpp"

#include "nim_game/menus/board_form.hpp"

#include <utility>

namespace nim_game {
namespace {

nim::Setup board_alone(nim::Setup setup) {
    return {.piles = std::move(setup.piles), .variant = std::move(setup.variant)};
}

class RequestForm final : public BoardForm {
public:
    RequestForm(App& app, BoardRequest request)
        : BoardForm(app, board_alone(request.setup), request.title), request_(std::move(request)) {}

private:
    std::vector<ui::Button> buttons() override { return {way_back(), start_button(tr("Use this board"))}; }

    void draw_players(ui::Gui& gui, const ui::Rect& upper, const ui::Rect& lower) override {
        gui.text(request_.note, {upper.x, upper.y, upper.w, lower.bottom() - upper.y},
                 ui::paragraph(ui::type::body, gui.skin().soft));
    }

    nim::Setup suited(nim::Setup board) const override { return board_alone(std::move(board)); }

    void finish() override {
        request_.take(setup());
        pop();
    }

    BoardRequest request_;
};

} // namespace

ScenePtr board_form_scene(App& app, BoardRequest request) {
    return std::make_unique<RequestForm>(app, std::move(request));
}

} // namespace nim_game
