#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/titles.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

namespace palette = ui::palette;

constexpr std::array<ui::Color, 5> wing_colors{{{0xe8805f}, {0xe0a93b}, {0x3f8fd0}, {0x8a5cc7}, {0x2fa58a}}};
constexpr float stop_size = 58;

std::string id_of(std::size_t level) {
    return fmt::format("level-{}", level + 1);
}

void draw_night(ui::Gui& gui, float ground) {
    const ui::Rect view = gui.view();
    gui.set_layer(ui::Layer::backdrop);
    for (const ui::Rect& band : ui::Rect{0, 0, view.w, ground}.rows(40, -1)) {
        gui.fill(band, mix(ui::Color{0x141238}, ui::Color{0x1d5f66}, band.y / ground));
    }
    gui.fill({0, ground, view.w, view.h - ground}, ui::Color{0x132a38});
    core::Random random(7);
    for (int star = 0; star < 70; ++star) {
        const ui::Point place{view.w * random.fraction(), ground * 0.6F * random.fraction()};
        const float size = 3 + static_cast<float>(star % 3);
        gui.fill(ui::Rect::around(place, {size, size}), ui::Color{0xb9c4e8}, size);
    }
    gui.set_layer(ui::Layer::content);
}

/// The hospital, cut open: a wing for each chapter, and a vein that winds through its levels.
class MapScene : public ui::Scene {
public:
    MapScene(App& app, std::size_t level) : app_(&app), described_(level) { set_focus(id_of(level)); }

    std::string_view name() const override { return "map"; }
    void enter() override { app_->context.devices.speaker.loop("title"); }

    void draw(ui::Gui& gui) override {
        const Room room(gui);
        const float ground = room.bar.y - 12;
        const float height = std::min(ground - gui.stage().y - 4, 720.F);
        ui::Rect building{gui.stage().centre().x - 610, ground - height, 1220, height};
        draw_night(gui, ground);
        const ui::Rect roof = building.cut_top(110).centred({1220, 112});
        gui.box(building.inset(6, -2), 6, palette::ink, {});
        gui.sprite("map/roof", roof);
        gui.text(tr("St. Bouton's Hospital"), ui::Rect::around(roof.at(0.5F, 0.665F), {380, 44}), ui::heading(34));
        const std::vector<nim::Chapter>& chapters = app_->content.campaign.chapters;
        const std::vector<ui::Rect> wings = building.inset(12, 5).columns(chapters.size(), 6);
        for (std::size_t chapter = 0; chapter < chapters.size(); ++chapter) {
            draw_wing(gui, wings[chapter], chapter);
        }
        draw_bar(gui, room.bar.centred({1208, room.bar.h}));
    }

private:
    const std::vector<nim::Level>& levels() const { return app_->content.campaign.levels; }

    Phrase title_of(std::size_t level) const { return level_title(app_->content, levels()[level], Mode::level); }

    Phrase why_locked(std::size_t level) const {
        // Translators: {level} is a level's title, such as "7. Triage".
        return tr("{level}: win level {number} first").with("level", title_of(level)).with("number", level);
    }

    void draw_wing(ui::Gui& gui, ui::Rect wing, std::size_t chapter) {
        const nim::Chapter& facts = app_->content.campaign.chapters[chapter];
        std::vector<std::size_t> own;
        for (std::size_t level = 0; level < levels().size(); ++level) {
            if (levels()[level].chapter == chapter) {
                own.push_back(level);
            }
        }
        const ui::Color color = wing_colors.at(chapter % wing_colors.size());
        gui.fill(wing, mix(color, palette::ink, app_->is_open(own.front()) ? 0.55F : 0.72F), 14);
        wing = wing.inset(8);
        const ui::Rect picture = wing.cut_top(wing.w * 170 / 220);
        gui.sprite("map/" + facts.id, picture);
        gui.box(picture.inset(-1), 19, palette::none, {palette::ink, 4});
        const ui::Rect plate = wing.cut_top(30).inset(14, -6).moved({0, -10});
        gui.box(plate, 14, palette::cream, {palette::ink, 4});
        gui.text(core::authored(facts.name), plate.inset(10, 6), ui::heading(23, palette::ink));
        draw_path(gui, wing, own, color);
    }

    void draw_path(ui::Gui& gui, const ui::Rect& area, const std::vector<std::size_t>& own, ui::Color color) {
        const std::vector<ui::Rect> lines = area.inset(0, own.size() > 4 ? 0 : 24).rows((own.size() + 1) / 2, 0);
        std::vector<ui::Point> stops;
        for (std::size_t index = 0; index < own.size(); ++index) {
            const bool left = (index % 2 == 0) == (index / 2 % 2 == 0);
            stops.push_back(lines[index / 2].at(left ? 0.3F : 0.7F, 0.5F) - ui::Point{0, 8});
        }
        for (std::size_t index = 1; index < stops.size(); ++index) {
            const ui::Point from = stops[index - 1];
            const ui::Point to = stops[index];
            const ui::Point bend =
                index % 2 == 1 ? ui::Point{0, 10} : ui::Point{from.x > area.centre().x ? 68.F : -68.F, 0};
            gui.curve({from, lerp(from, to, 0.1F) + bend, lerp(from, to, 0.9F) + bend, to},
                      {{palette::ink, 15}, {app_->is_open(own[index]) ? color : ui::Color{0x4b4460}, 8}});
        }
        for (std::size_t index = 0; index < own.size(); ++index) {
            draw_stop(gui, stops[index], own[index], color);
        }
    }

    void draw_stop(ui::Gui& gui, ui::Point centre, std::size_t level, ui::Color color) {
        const bool open = app_->is_open(level);
        const Hearts hearts = app_->progress.get().hearts_of(levels()[level].id);
        const ui::Rect rect = ui::Rect::around(centre, {stop_size, stop_size});
        const ui::Interaction state = gui.control(
            {.id = id_of(level),
             .rect = rect,
             .role = ui::Role::item,
             .name = title_of(level),
             .value = open ? trn("{count} heart of 3", "{count} hearts of 3", hearts.count()) : tr("level", "Locked"),
             .state = {.disabled = !open},
             .on_press = [this, level] { visit(level); }});
        if (state.focused) {
            ui::focus_ring(gui, rect, stop_size / 2);
            described_ = level;
        }
        if (!open) {
            gui.box(rect, stop_size / 2, ui::Color{0x4b4460}, {palette::ink, 4});
            ui::icon(gui, "lock", rect.inset(13));
            return;
        }
        gui.box(rect, stop_size / 2, hearts.won ? mix(color, palette::cream, 0.55F) : palette::cream,
                {palette::ink, 4});
        gui.text(numeral(level + 1), rect.inset(8), ui::heading(28, palette::ink));
        draw_awards(gui, ui::Rect::around(centre + ui::Point{0, 34}, {72, 25}), hearts.count());
        if (level == app_->next_level() && !hearts.won) {
            const float hop = 5 * std::abs(ui::wave(gui.idle_time(), 1.4));
            draw_heart(gui, heart_standing(centre + ui::Point{-44, 14}, 62), {.arms = HeartArms::point, .hop = hop});
        }
    }

    void draw_bar(ui::Gui& gui, ui::Rect bar) {
        ui::button(gui, bar.cut_left(190),
                   {"title", tr("screen", "Title"), [this] { pop(); }, ui::Look::plain, ui::action::back});
        ui::Rect total = bar.cut_right(190);
        ui::panel(gui, total, palette::panel, {palette::ink, 4});
        total = total.inset(16, 10);
        ui::icon(gui, "heart", total.cut_left(40));
        gui.text(tr("{earned} / {total}")
                     .with("earned", app_->progress.get().total_hearts())
                     .with("total", 3 * levels().size()),
                 total, ui::heading(28));
        const ui::Rect plate = bar.inset(16, 0);
        const Phrase title = title_of(described_);
        ui::panel(gui, plate, palette::panel, {palette::ink, 4});
        gui.text(app_->is_open(described_) ? title : why_locked(described_), plate.inset(20, 10),
                 ui::heading(28, app_->is_open(described_) ? palette::focus : palette::soft));
    }

    void visit(std::size_t level) {
        if (app_->is_open(level)) {
            replace(briefing_scene(*app_, level, levels()[level].setup, Mode::level));
        } else {
            app_->context.play("refuse");
            app_->context.announce(ui::Topic::refusal, why_locked(level));
        }
    }

    App* app_;
    std::size_t described_; ///< The level that last had the focus.
};

} // namespace

ScenePtr map_scene(App& app, std::size_t level) {
    return std::make_unique<MapScene>(app, level);
}

} // namespace nim_game
