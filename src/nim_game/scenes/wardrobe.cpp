#include "core/numbers.hpp"
#include "nim_game/outfits.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenes.hpp"
#include "ui/props.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace nim_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;

constexpr float shelf_thickness = 16;
constexpr float tag_height = 34;
constexpr ui::Color glass{0x8fcfe0};
constexpr ui::Color bulb{0xfff6c4};
constexpr ui::Color lining{0x8a6248};
constexpr ui::Duotone silhouette{{0x2b1610}, {0x2b1610}};

struct WardrobeParts {
    ui::Rect mirror;
    ui::Rect shelves;
    ui::Rect caption;
    std::size_t across = 5;
};

WardrobeParts wardrobe_parts(const ui::Canvas& canvas, ui::Rect room) {
    constexpr float mirror_share = 0.32F;
    constexpr float tall_mirror_share = 0.38F;
    constexpr ui::Size tall_mirror_shape{10, 9};
    constexpr float two_lines = 62;
    WardrobeParts places;
    if (canvas.is_tall()) {
        places.mirror = room.cut_top(room.h * tall_mirror_share).fitted(tall_mirror_shape);
        places.across = 4;
        room.cut_top(space::medium);
    } else {
        places.mirror = room.cut_left(room.w * mirror_share);
        room.cut_left(space::large);
    }
    places.caption = room.cut_bottom(two_lines + space::medium);
    room.cut_bottom(space::medium);
    places.shelves = room;
    return places;
}

/// A dressing room's, with bulbs down its sides. Returns its glass.
ui::Rect draw_mirror(ui::Canvas& canvas, const ui::Rect& rect) {
    constexpr float rim = 30;
    constexpr float bulb_size = 18;
    constexpr float bulb_pitch = 58;
    canvas.box(rect, ui::radius::panel, palette::brass, {palette::ink, ui::line::usual});
    const ui::Rect pane = rect.inset(rim, space::medium);
    canvas.box(pane, ui::radius::control, glass, {palette::ink, ui::line::usual});
    for (const float length : {0.2F, 0.3F}) {
        const ui::Point corner = pane.origin() + ui::Point{space::medium, space::medium};
        const std::array<ui::Point, 2> gleam{corner + ui::Point{0, pane.w * length},
                                             corner + ui::Point{pane.w * length, 0}};
        canvas.polyline(gleam, {mix(glass, palette::white, 0.6F), ui::line::thick});
    }
    for (const ui::Rect& row : pane.rows(static_cast<std::size_t>(pane.h / bulb_pitch), 0)) {
        const float out = rim / 2 - ui::line::fine;
        for (const float x : {row.x - out, row.right() + out}) {
            canvas.box(ui::Rect::around({x, row.centre().y}, {bulb_size, bulb_size}), bulb_size / 2, bulb,
                       {palette::ink, ui::line::thin});
        }
    }
    return pane;
}

void draw_price(ui::Canvas& canvas, const ui::Rect& place, const Outfit& outfit) {
    constexpr float tag_width = 76;
    const ui::Rect tag = place.centred({std::min(place.w, tag_width), place.h});
    canvas.box(tag, ui::radius::small, palette::cream, {palette::ink, ui::line::thin});
    ui::Rect room = tag.inset(ui::line::thick, ui::line::thin);
    if (!outfit.hearts) {
        ui::icon(canvas, "diploma", room);
        return;
    }
    ui::icon(canvas, "heart", room.cut_left(room.h - space::hair));
    canvas.text(numeral(*outfit.hearts), room, ui::heading(ui::type::body, palette::ink));
}

std::string id_of(const Outfit& outfit) {
    return "wear-" + std::string(outfit.id);
}

/// The heart at a mirror, beside all that hearts unlock.
class WardrobeScene : public ui::Scene {
public:
    explicit WardrobeScene(App& app) : app_(&app), described_(outfit_named(progress().outfit)) {
        for (const Outfit& outfit : all_outfits()) {
            if (is_new(outfit, progress())) {
                fresh_.insert(outfit.id);
                described_ = &outfit;
            }
        }
        if (described_ == nullptr) {
            described_ = &all_outfits().front();
        }
        set_focus(id_of(*described_));
    }

    std::string_view name() const override { return "wardrobe"; }
    bool is_overlay() const override { return true; }

    void enter() override {
        if (has_new_outfit(progress())) {
            app_->progress.change(mark_outfits_seen);
        }
    }

    void draw(ui::Gui& gui) override {
        ui::filled_dialog(
            gui,
            {.title = tr("Wardrobe"),
             .prop = ui::Prop::cabinet,
             .width = ui::dialog_width::broad,
             .buttons = {{.id = "take-off",
                          .label = tr("Take it off"),
                          .on_press = [this] { take_off(); },
                          .look = outfit_named(progress().outfit) != nullptr ? ui::Look::plain : ui::Look::dormant},
                         done_button()}},
            [&](ui::Rect room) {
                const WardrobeParts places = wardrobe_parts(gui, room);
                draw_reflection(gui, draw_mirror(gui, places.mirror));
                draw_shelves(gui, places);
                ui::panel(gui, places.caption, palette::cream);
                gui.text(words_about(*described_), places.caption.inset(space::medium, ui::line::thick),
                         ui::paragraph(ui::type::label, palette::ink));
            });
    }

private:
    const Progress& progress() const { return app_->progress.get(); }
    bool is_worn(const Outfit& outfit) const { return progress().outfit == outfit.id; }

    Phrase standing_of(const Outfit& outfit) const {
        if (is_worn(outfit)) {
            return tr("It suits you!");
        }
        if (is_unlocked(outfit, progress())) {
            return fresh_.contains(outfit.id) ? tr("New! Try it on.") : tr("Try it on.");
        }
        if (!outfit.hearts) {
            return tr("Pass the exam to wear it.");
        }
        return trn("Earn {count} more heart.", "Earn {count} more hearts.", *outfit.hearts - progress().total_hearts());
    }

    Phrase words_about(const Outfit& outfit) const { return core::joined({outfit.name, standing_of(outfit)}, "\n"); }

    void draw_reflection(ui::Gui& gui, const ui::Rect& pane) const {
        const float hop = ui::hump(gui.animation(changed_at_, 0.4));
        const bool is_pleased = gui.within(changed_at_, 1.2);
        const ui::Rect place = pane.inset(space::hair).fitted(heart_size);
        draw_heart(gui, heart_standing({pane.centre().x, place.at(0, 0.94F).y}, place.h),
                   {.face = is_pleased ? HeartFace::cheer : HeartFace::ready,
                    .arms = is_pleased ? HeartArms::cheer : HeartArms::flex,
                    .beat = resting_beat(gui),
                    .hop = space::medium * hop});
    }

    void draw_shelves(ui::Gui& gui, const WardrobeParts& places) {
        const std::vector<Outfit>& outfits = all_outfits();
        const std::size_t across = places.across;
        const std::vector<ui::Rect> rows = places.shelves.rows(core::divided_up(outfits.size(), across), space::medium);
        for (std::size_t shelf = 0; shelf < rows.size(); ++shelf) {
            ui::Rect row = rows[shelf];
            ui::draw_shelf(gui, row.cut_bottom(shelf_thickness));
            const std::size_t count = std::min(across, outfits.size() - shelf * across);
            const float width = row.w * static_cast<float>(count) / static_cast<float>(across);
            const std::vector<ui::Rect> niches = row.centred({width, row.h}).columns(count, 0);
            for (std::size_t index = 0; index < count; ++index) {
                draw_niche(gui, niches[index].inset(ui::line::thick, 0), outfits[shelf * across + index]);
            }
        }
    }

    void draw_niche(ui::Gui& gui, const ui::Rect& rect, const Outfit& outfit) {
        const bool unlocked = is_unlocked(outfit, progress());
        const ui::Interaction state = gui.control({.id = id_of(outfit),
                                                   .rect = rect,
                                                   .role = ui::Role::toggle,
                                                   .name = outfit.name,
                                                   .value = standing_of(outfit),
                                                   .state = {.selected = is_worn(outfit), .disabled = !unlocked},
                                                   .on_press = [this, &outfit] { choose(outfit); }});
        if (state.focused) {
            ui::focus_ring(gui, rect, ui::radius::control);
        }
        // A finger's focus has no ring, but is described all the same.
        if (gui.focus() == id_of(outfit)) {
            described_ = &outfit;
        }
        const ui::Color open = is_worn(outfit) ? palette::sky : mix(lining, palette::cream, 0.65F);
        gui.box(rect, ui::radius::control, unlocked ? open : lining, {palette::ink, ui::line::usual});
        ui::Rect place = rect.inset(space::small + ui::line::fine);
        if (!unlocked) {
            draw_price(gui, place.cut_bottom(tag_height).moved({0, space::hair}), outfit);
        }
        gui.add(ui::Sprite{.rect = picture_filling(outfit, place),
                           .art = art_of(outfit),
                           .tone = unlocked ? std::nullopt : std::optional(silhouette)});
        if (is_worn(outfit) || fresh_.contains(outfit.id)) {
            ui::icon(gui, is_worn(outfit) ? "tick" : "star",
                     {rect.right() - ui::extent::icon, rect.y - space::hair, ui::extent::icon, ui::extent::icon});
        }
    }

    void choose(const Outfit& outfit) {
        if (is_worn(outfit)) {
            take_off();
        } else if (is_unlocked(outfit, progress())) {
            wear(outfit.id);
            fresh_.erase(outfit.id);
            changed_at_ = app_->context.now();
            app_->context.announce(ui::Topic::notice, words_about(outfit));
        } else {
            app_->context.refuse_aloud(words_about(outfit));
        }
    }

    void take_off() {
        if (progress().outfit.empty()) {
            app_->context.refuse(tr("You have nothing to take off."));
            return;
        }
        wear({});
        app_->context.announce(ui::Topic::notice, tr("It is back on the shelf."));
    }

    void wear(std::string_view id) {
        app_->progress.change([id = std::string(id)](Progress& kept) { kept.outfit = id; });
        app_->context.play("zip");
    }

    App* app_;
    const Outfit* described_;          ///< The one that last had the focus.
    std::set<std::string_view> fresh_; ///< New on this visit, and not yet tried on.
    ui::Seconds changed_at_ = -ui::never;
};

} // namespace

ScenePtr wardrobe_scene(App& app) {
    return std::make_unique<WardrobeScene>(app);
}

} // namespace nim_game
