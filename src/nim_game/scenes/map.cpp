#include "nim_game/menus/hospital.hpp"
#include "nim_game/menus/stops.hpp"
#include "nim_game/notebook.hpp"
#include "nim_game/outfits.hpp"
#include "nim_game/scenes.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace nim_game {
namespace {

namespace extent = ui::extent;
namespace palette = ui::palette;
namespace space = ui::space;

constexpr float total_width = 160;
constexpr float icon_button_width = 76;

struct MapParts {
    ui::Rect building; ///< In a small window it may be higher than this, and scrolls.
    ui::Rect way_out;
    ui::Rect description;
    ui::Rect notebook;
    ui::Rect wardrobe;
    ui::Rect total;
    bool has_labels = false; ///< The notebook and the wardrobe have room for their names.
    float ground = 0;
};

/// From the right of the bar.
void cut_tools(ui::Rect& bar, float tool_width, MapParts& places) {
    places.total = bar.cut_right(total_width);
    for (ui::Rect* tool : {&places.wardrobe, &places.notebook}) {
        bar.cut_right(space::small);
        *tool = bar.cut_right(tool_width);
    }
    bar.cut_right(space::small);
}

MapParts as_wings(const ui::Canvas& canvas) {
    constexpr ui::Size largest{1220, 720};
    constexpr ui::Size largest_low{1180, 620};
    constexpr float way_out_width = 160;
    constexpr float labelled_width = 184;
    const ui::Size most = canvas.is_small() ? largest_low : largest;
    MapParts places;
    ui::Rect room = canvas.stage().inset(space::hair);
    room = room.centred({std::min(room.w, most.w), room.h});
    room.cut_bottom(canvas.is_small() ? space::hair : space::medium);
    ui::Rect bar = room.cut_bottom(extent::control).inset(ui::line::thick, 0);
    room.cut_bottom(canvas.is_small() ? space::small + ui::line::fine : space::medium);
    places.building = room.cut_bottom(std::min(room.h, most.h));
    places.ground = places.building.bottom();
    places.way_out = bar.cut_left(way_out_width);
    bar.cut_left(space::small);
    places.has_labels = !canvas.is_small() && canvas.text_scale() == 1;
    cut_tools(bar, places.has_labels ? labelled_width : icon_button_width, places);
    places.description = bar;
    return places;
}

MapParts as_tower(const ui::Canvas& canvas) {
    constexpr float widest = 620;
    MapParts places;
    ui::Rect room = canvas.stage().inset(space::medium);
    room = room.centred({std::min(room.w, widest), room.h});
    places.way_out = room.cut_bottom(extent::control);
    cut_tools(places.way_out, icon_button_width, places);
    room.cut_bottom(space::small);
    places.description = room.cut_bottom(extent::control);
    room.cut_bottom(space::medium + space::hair);
    places.building = room;
    places.ground = room.bottom();
    return places;
}

/// The hospital, cut open: a ward for each chapter, and a vein that winds through its levels.
class MapScene : public ui::Scene {
public:
    MapScene(App& app, std::string stop) : app_(&app), described_(std::move(stop)) { set_focus(described_); }

    std::string_view name() const override { return "map"; }
    void enter() override { app_->context.devices.speaker.loop("title"); }

    void draw(ui::Gui& gui) override {
        const MapParts places = gui.is_tall() ? as_tower(gui) : as_wings(gui);
        Route route;
        std::vector<std::size_t> counts;
        for (std::size_t chapter = 0; chapter < chapters().size(); ++chapter) {
            counts.push_back(route.emplace_back(stops_of(*app_, chapter)).size());
        }
        const auto draw_hospital = [&](const ui::Rect& rect) {
            draw_wards(gui, lay_out_wards(gui, draw_building(gui, rect), chapters(), counts), route);
        };
        draw_night(gui, places.ground);
        const float height = std::max(least_building_height(gui, places.building.w, counts), places.building.h);
        ui::scrolled(
            gui, "hospital", places.building, [&](ui::Column& column) { draw_hospital(column.take(height)); },
            ui::Align::end);
        draw_bar(gui, places, route);
    }

private:
    using Route = std::vector<std::vector<Stop>>; ///< By chapter.

    const std::vector<nim::Chapter>& chapters() const { return app_->content.campaign.chapters; }

    void draw_wards(ui::Gui& gui, const std::vector<Ward>& wards, const Route& route) {
        for (std::size_t chapter = 0; chapter < wards.size(); ++chapter) {
            const std::vector<Stop>& stops = route[chapter];
            const auto locked = std::ranges::find_if_not(stops, &Stop::is_open);
            const bool is_saved =
                std::ranges::all_of(stops, [](const Stop& stop) { return stop.is_won || !stop.level; });
            draw_ward(gui, wards[chapter], chapters()[chapter], ward_color(chapter),
                      static_cast<std::size_t>(locked - stops.begin()),
                      is_saved ? DoctorFace::dismay : DoctorFace::idle);
            for (std::size_t index = 0; index < stops.size(); ++index) {
                offer(gui, wards[chapter].stops[index], stops[index], ward_color(chapter));
            }
        }
    }

    void offer(ui::Gui& gui, ui::Point centre, const Stop& stop, ui::Color color) {
        const ui::Rect target = ui::Rect::around(centre, {extent::control, extent::control});
        const ui::Interaction state = gui.control({.id = stop.id,
                                                   .rect = target,
                                                   .role = ui::Role::item,
                                                   .name = stop.title,
                                                   .value = stop.standing,
                                                   .state = {.disabled = !stop.is_open()},
                                                   .on_press = [this, stop] { visit(stop); }});
        const ui::Rect rect = target.inset(ui::line::fine);
        if (state.focused) {
            ui::focus_ring(gui, rect, rect.h / 2);
        }
        // A finger's focus has no ring, but is described all the same.
        if (gui.focus() == stop.id) {
            described_ = stop.id;
        }
        draw_stop(gui, rect, stop, color);
    }

    void draw_bar(ui::Gui& gui, const MapParts& places, const Route& route) {
        ui::button(gui, places.way_out,
                   {.id = "title",
                    .label = tr("the first screen", "Title"),
                    .on_press = [this] { pop(); },
                    .action = ui::action::back});
        for (const std::vector<Stop>& stops : route) {
            if (const auto stop = std::ranges::find(stops, described_, &Stop::id); stop != stops.end()) {
                draw_description(gui, places.description, *stop);
            }
        }
        draw_tools(gui, places);
        draw_total(gui, places.total);
    }

    void draw_description(ui::Gui& gui, const ui::Rect& rect, const Stop& stop) {
        ui::button(gui, rect,
                   {.id = "described",
                    .label = stop.is_open() ? stop.title : stop.why_locked,
                    .on_press = [this, stop] { visit(stop); },
                    .look = stop.is_open() ? ui::Look::primary : ui::Look::dormant,
                    .icon = stop.is_open() ? "play" : "lock"});
    }

    void draw_tools(ui::Gui& gui, const MapParts& places) {
        const auto draw_tool = [&](const ui::Rect& rect, ui::Button button, Phrase name) {
            button.name = std::move(name);
            if (!places.has_labels) {
                button.label = {};
            }
            ui::button(gui, rect, std::move(button));
        };
        draw_tool(places.notebook,
                  link("notebook", tr("Notebook"), "notebook", [this] { return notebook_scene(*app_); }),
                  tr("Notebook"));
        const bool has_news = has_new_outfit(app_->progress.get());
        draw_tool(places.wardrobe, link("wardrobe", tr("Wardrobe"), "hat", [this] { return wardrobe_scene(*app_); }),
                  has_news ? tr("Wardrobe: something new") : tr("Wardrobe"));
        if (has_news) {
            const ui::Point corner = places.wardrobe.at(1, 0) + ui::Point{-space::small, space::hair};
            ui::icon(gui, "star", ui::Rect::around(corner, {extent::icon, extent::icon}));
        }
    }

    void draw_total(ui::Gui& gui, const ui::Rect& rect) const {
        const Phrase total = tr("{earned} / {total}")
                                 .with("earned", app_->progress.get().total_hearts())
                                 .with("total", app_->content.most_hearts());
        const ui::TextStyle style = ui::heading(ui::type::label);
        const float wanted = extent::icon + space::small + gui.text_width(total, style) + 1;
        ui::panel(gui, rect);
        ui::Rect room = rect.centred({std::min(wanted, rect.w - 2 * space::medium), rect.h - 2 * space::small});
        ui::icon(gui, "heart", room.cut_left(extent::icon));
        room.cut_left(space::small);
        const ui::Canvas::Passage picture = gui.picture(room, [&total](ui::Reading reading) {
            return reading == ui::Reading::screen ? core::headed(tr("hearts earned"), total) : Phrase();
        });
        gui.text(total, room, style);
    }

    void visit(const Stop& stop) {
        if (stop.is_open()) {
            replace(stop.visit());
        } else {
            app_->context.refuse_aloud(stop.why_locked);
        }
    }

    App* app_;
    std::string described_; ///< The stop that last had the focus.
};

} // namespace

ScenePtr map_scene(App& app, std::size_t level) {
    return std::make_unique<MapScene>(app, stop_id(level));
}

ScenePtr map_at_exam_scene(App& app) {
    return std::make_unique<MapScene>(app, std::string(exam_stop_id));
}

} // namespace nim_game
