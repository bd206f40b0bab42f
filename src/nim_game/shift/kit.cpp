#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenery/labels.hpp"
#include "nim_game/shift/pictures.hpp"
#include "nim_game/shift/scenes.hpp"
#include "nim_game/words/conditions.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/shift.hpp"
#include "ui/dialog.hpp"

#include <fmt/format.h>

#include <span>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

/// Something in a drawer: a tool, or an organ to use one on.
struct Drawer {
    std::string id;
    Phrase title;
    Phrase text;
    std::function<void(const ui::Rect&)> draw_picture;
    bool is_ready = false;
    std::function<void()> on_press;
};

void draw_drawer(ui::Gui& gui, const ui::Rect& rect, const Drawer& drawer) {
    constexpr float picture_side = 84;
    const ui::Interaction state = gui.control({.id = drawer.id,
                                               .rect = rect,
                                               .role = ui::Role::item,
                                               .name = drawer.title,
                                               .value = drawer.text,
                                               .state = {.disabled = !drawer.is_ready},
                                               .on_press = drawer.on_press});
    if (state.focused) {
        ui::focus_ring(gui, rect, ui::radius::control);
    }
    const ui::Color ready = state.hovered ? palette::white : palette::cream;
    gui.box(rect, ui::radius::control, drawer.is_ready ? ready : ui::Color{0xc4bcc8}, {palette::ink, ui::line::usual});
    ui::Rect room = rect.inset(space::small + ui::line::fine, space::small);
    drawer.draw_picture(room.cut_left(picture_side).fitted({1, 1}));
    room.cut_left(space::small);
    gui.text(drawer.title, room.cut_top(room.h * 0.32F), ui::heading(ui::type::label, palette::ink, ui::Align::start));
    gui.text(drawer.text, room, ui::paragraph(ui::type::body, palette::ink, ui::Align::start));
}

/// The tools; and once one is picked that needs an organ, the organs.
class KitScene final : public ui::Scene {
public:
    KitScene(App& app, const nim::Shift& shift, std::function<void(const nim::Deed&)> use)
        : app_(&app), shift_(&shift), use_(std::move(use)) {
        const std::span<const nim::Tool> tools = nim::all_tools;
        const auto held = std::ranges::find_if(tools, [&](nim::Tool tool) { return shift.count_of(tool) > 0; });
        set_focus(held == tools.end() ? "back" : std::string(key_of(*held)));
    }

    std::string_view name() const override { return "kit"; }
    bool is_overlay() const override { return true; }

    void back() override {
        if (picked_) {
            set_focus(std::string(key_of(*std::exchange(picked_, std::nullopt))));
            begin_phase();
        } else {
            pop();
        }
    }

    void draw(ui::Gui& gui) override {
        const std::vector<Drawer> drawers = picked_ ? organs(gui, *picked_) : tools(gui);
        ui::dialog(gui,
                   {.title = picked_ ? name_of(*picked_) : tr("Your tools"),
                    .prop = ui::Prop::cabinet,
                    .width = ui::dialog_width::broad,
                    .buttons = {way_back()}},
                   [&](ui::Column& column) {
                       column.text(picked_ ? core::joined({tool_words(*picked_), tr("Which organ?")})
                                           : trn("A tool works once. Each one left at dawn is worth {count} point.",
                                                 "A tool works once. Each one left at dawn is worth {count} points.",
                                                 nim::Shift::points_per_tool),
                                   ui::paragraph(ui::type::body, gui.skin().text));
                       const ui::Size size = gui.is_small() ? ui::Size{400, 140} : ui::Size{340, 136};
                       const std::vector<ui::Rect> places =
                           column.grid(drawers.size(), size * gui.text_scale(), space::small + ui::line::fine);
                       for (std::size_t index = 0; index < drawers.size(); ++index) {
                           draw_drawer(gui, places[index], drawers[index]);
                       }
                   });
    }

private:
    static nim::Deed deed_of(nim::Tool tool, std::size_t organ = 0) {
        return {.kind = nim::Deed::Kind::use, .index = organ, .tool = tool};
    }

    /// Where not all are in sight, those that are held come first.
    std::vector<Drawer> tools(ui::Gui& gui) {
        std::vector<Drawer> drawers;
        for (const nim::Tool tool : nim::all_tools) {
            const int count = shift_->count_of(tool);
            const auto draw_picture = [&gui, tool, count](const ui::Rect& rect) {
                gui.add(ui::Sprite{.rect = rect, .art = art_of(tool), .opacity = count > 0 ? 1 : 0.4F});
            };
            drawers.push_back({.id = std::string(key_of(tool)),
                               .title = core::headed(name_of(tool), numeral(count)),
                               .text = tool_words(tool),
                               .draw_picture = draw_picture,
                               .is_ready = count > 0,
                               .on_press = [this, tool] { pick(tool); }});
        }
        if (gui.is_small()) {
            std::ranges::stable_partition(drawers, &Drawer::is_ready);
        }
        return drawers;
    }

    std::vector<Drawer> organs(ui::Gui& gui, nim::Tool tool) {
        const nim::Match& match = shift_->match();
        std::vector<Drawer> drawers;
        for (std::size_t organ = 0; organ < match.setup().piles.size(); ++organ) {
            const auto draw_picture = [&gui, &match, organ](const ui::Rect& rect) {
                draw_organ(gui, rect, organ_look(match.rule(), organ).art, "content", organ);
                draw_condition_badge(gui, rect, match.rule(), organ);
            };
            const nim::Count drops = nim::organ_counts(match.position())[organ];
            const Phrase condition =
                match.rule().grip(organ).rises ? match.rule().name() : condition_title(shift_->condition_at(organ));
            drawers.push_back({.id = fmt::format("on-{}", organ + 1),
                               .title = organ_look(match.rule(), organ).name,
                               .text = core::joined({trn("{count} drop", "{count} drops", drops), condition}, "\n"),
                               .draw_picture = draw_picture,
                               .is_ready = shift_->allows(deed_of(tool, organ)),
                               .on_press = [this, deed = deed_of(tool, organ)] { apply(deed); }});
        }
        return drawers;
    }

    void pick(nim::Tool tool) {
        if (shift_->count_of(tool) == 0) {
            app_->context.refuse(tr("You have none. Patients give them."));
        } else if (!use_) {
            app_->context.refuse(tr("Choose a patient first."));
        } else if (nim::Shift::needs_organ(tool)) {
            picked_ = tool;
            set_focus("on-1");
            begin_phase();
        } else {
            apply(deed_of(tool));
        }
    }

    void apply(const nim::Deed& deed) {
        if (shift_->allows(deed)) {
            picked_.reset();
            use_(deed);
            pop();
        } else {
            app_->context.refuse(tool_refusal(deed.tool));
        }
    }

    App* app_;
    const nim::Shift* shift_;
    std::function<void(const nim::Deed&)> use_;
    std::optional<nim::Tool> picked_;
};

} // namespace

ScenePtr kit_scene(App& app, const nim::Shift& shift, std::function<void(const nim::Deed&)> use) {
    return std::make_unique<KitScene>(app, shift, std::move(use));
}

ui::Button kit_button(const nim::Shift& shift, std::function<void()> open, ui::Reach reach) {
    return {.id = "kit",
            .label = tr("Tools: {number}").with("number", shift.tool_count()),
            .on_press = std::move(open),
            .action = ui::action::hint,
            .icon = art_of(nim::Tool::stethoscope),
            .reach = reach};
}

} // namespace nim_game
