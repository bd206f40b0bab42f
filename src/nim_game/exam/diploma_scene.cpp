#include "core/letters.hpp"
#include "nim_game/exam/diploma.hpp"
#include "nim_game/exam/hall.hpp"
#include "nim_game/exam/scenes.hpp"
#include "nim_game/paper/scenes.hpp"
#include "nim_game/scenery/finale.hpp"
#include "ui/scenes/players.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

constexpr ui::Color parchment{0xfff6df};
constexpr ui::Color gilt{0xe0a52e};
constexpr ui::Color binding{0x5b3a9e};
constexpr ui::Color blue_ink{0x22337f};

void draw_scrawl(ui::Canvas& canvas, const ui::Rect& place) {
    const ui::Rect rect = place.fitted(scrawl_size);
    std::string paths;
    for (const ScrawlStroke& stroke : scrawl) {
        paths += fmt::format(R"svg(<path d="{}" stroke-width="{}"/>)svg", stroke.path, stroke.width);
    }
    canvas.add(ui::Figure{rect, fmt::format(R"svg(<g transform="scale({})" fill="none" {} )svg"
                                            R"svg(stroke-linecap="round" stroke-linejoin="round">{}</g>)svg",
                                            rect.w / scrawl_size.w, ui::svg_paint("stroke", blue_ink), paths)});
}

void draw_frame(ui::Canvas& canvas, const ui::Rect& rect, float corner) {
    canvas.fill(rect.moved({space::small, space::small}), palette::night.faded(0.35F), ui::radius::control);
    canvas.box(rect, ui::radius::control, binding, {palette::ink, ui::line::thick});
    canvas.box(rect.inset(space::medium), ui::radius::small, parchment, {palette::ink, ui::line::thin});
    canvas.box(rect.inset(space::large), space::hair, palette::none, {gilt, ui::line::thin});
    const ui::Rect centres = rect.inset(space::large + corner / 2);
    const std::array<ui::Point, 4> corners{centres.at(0, 0), centres.at(1, 0), centres.at(1, 1), centres.at(0, 1)};
    for (std::size_t turn = 0; turn < corners.size(); ++turn) {
        canvas.add(ui::Sprite{ui::Rect::around(corners.at(turn), {corner, corner}), "prop/flourish",
                              90 * static_cast<float>(turn)});
    }
}

/// One that is too long for a line takes two, even if it has no space to break at.
void write_name(ui::Canvas& canvas, const ui::Rect& rect, const table::Player& player) {
    ui::TextStyle style = ui::heading(ui::type::display * 1.4F, blue_ink);
    const Phrase name = ui::name_of(player);
    if (canvas.fits(name, rect.size(), style)) {
        canvas.text(name, rect, style);
        return;
    }
    style.size = ui::type::title;
    style.wrap = true;
    const std::vector<std::size_t> bounds = core::letter_bounds(player.name);
    if (canvas.fits(name, rect.size(), style) || bounds.size() < 3) {
        canvas.text(name, rect, style);
        return;
    }
    style.wrap = false;
    style.shortens = true;
    const std::size_t middle = bounds[bounds.size() / 2];
    const std::vector<ui::Rect> lines = rect.rows(2, 0);
    canvas.text(verbatim(player.name.substr(0, middle)), lines[0], style);
    canvas.text(verbatim(player.name.substr(middle)), lines[1], style);
}

/// A line to write on, with what it is for beneath. Returns the room above it.
ui::Rect draw_blank(ui::Canvas& canvas, ui::Rect rect, const Phrase& label) {
    canvas.text(label, rect.cut_bottom(space::large + space::hair), ui::caption(ui::type::body, palette::quiet_ink));
    canvas.fill(rect.cut_bottom(ui::line::fine), palette::quiet_ink);
    return rect;
}

class DiplomaScene : public ui::Scene {
public:
    explicit DiplomaScene(App& app) : app_(&app), opened_at_(app.context.now()) {
        set_focus(is_nameless() ? "write-name" : "done");
        set_fallback_focus("done");
        app.context.play("fanfare");
    }

    std::string_view name() const override { return "diploma"; }

    void enter() override {
        app_->context.announce(ui::Topic::result, tr("The diploma of {player}, signed with a scowl by Dr. NIM.")
                                                      .with("player", ui::name_of(app_->players.current())));
    }

    void draw(ui::Gui& gui) override {
        ui::Rect room = draw_exam_hall(gui, *app_, nim::ExamStanding::passed);
        // Before the paper, so that it falls behind the words.
        draw_confetti(gui, opened_at_);
        ui::button_bar(gui, room.cut_bottom(ui::button_bar_height(gui, room.w, buttons())), buttons());
        room.cut_bottom(space::medium);
        draw_certificate(gui, room);
    }

private:
    bool is_nameless() const { return app_->players.current().name.empty(); }

    std::vector<ui::Button> buttons() {
        std::vector<ui::Button> row{done_button()};
        row.push_back(link("print", tr("Print"), "printer", [this] { return print_diploma_scene(*app_); }));
        row.push_back(link("write-name", is_nameless() ? tr("Write your name") : tr("Change name"), "pencil",
                           [this] { return ui::player_form_scene(*app_, app_->players.current()); }));
        if (is_nameless()) {
            row.front().look = ui::Look::plain;
            row.back().look = ui::Look::primary;
        }
        return row;
    }

    void draw_certificate(ui::Gui& gui, const ui::Rect& rect) const {
        const float corner = gui.is_small() ? 76 : 104;
        draw_frame(gui, rect, corner);
        ui::Rect room = rect.inset(space::huge, space::huge - space::small);
        if (gui.is_tall()) {
            room = room.inset(0, space::large);
        }
        const float height = room.h;
        const ui::Rect foot = room.cut_bottom(height * (gui.is_tall() ? 0.42F : 0.34F));
        const float share = room.h / 100;
        gui.text(words_.title, room.cut_top(27 * share).inset(corner * 0.7F, 0),
                 ui::heading(ui::type::display * 1.6F, palette::red_ink));
        gui.text(words_.awarded_to, room.cut_top(14 * share), ui::paragraph(ui::type::label, palette::quiet_ink));
        const ui::Rect name = room.cut_top(28 * share);
        write_name(gui, name, app_->players.current());
        gui.fill(room.cut_top(ui::line::thin).inset(name.w / 10, 0), gilt, ui::line::fine);
        gui.text(words_.deed, room.inset(gui.is_tall() ? 0 : corner, space::hair),
                 ui::paragraph(ui::type::label, palette::ink));
        draw_foot(gui, foot, corner);
    }

    /// The date, the seal and the signature, clear of the corners.
    void draw_foot(ui::Gui& gui, ui::Rect rect, float corner) const {
        constexpr float blank_height = 96;
        ui::Rect seal;
        if (gui.is_tall()) {
            rect.cut_bottom(space::large);
            seal = rect.cut_top(rect.h - blank_height - space::large);
        } else {
            rect = rect.inset(corner * 0.75F, 0);
            seal = rect;
            rect.cut_bottom(space::medium);
        }
        seal = seal.fitted(seal_size);
        gui.sprite("prop/seal", seal);
        const std::vector<ui::Rect> sides = rect.columns(2, gui.is_tall() ? space::large : seal.w + 2 * space::medium);
        const ui::Rect date = draw_blank(gui, sides[0], words_.under_date);
        ui::TextStyle hand = ui::heading(ui::type::label, blue_ink);
        hand.valign = ui::Align::end;
        gui.text(verbatim(app_->progress.get().diploma_date), date, hand);
        ui::Rect signature = draw_blank(gui, sides[1], words_.under_signature);
        draw_scrawl(gui, signature.cut_bottom(std::min(signature.h, scrawl_size.h)));
    }

    App* app_;
    DiplomaWords words_;
    ui::Seconds opened_at_;
};

} // namespace

ScenePtr diploma_scene(App& app) {
    return std::make_unique<DiplomaScene>(app);
}

} // namespace nim_game
