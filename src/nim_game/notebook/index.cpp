#include "nim_game/notebook/index.hpp"

#include "nim_game/actions.hpp"
#include "nim_game/menus/hospital.hpp"

#include <fmt/format.h>

#include <map>
#include <span>
#include <utility>
#include <vector>

namespace nim_game {
namespace {

std::string id_of(nim::Skill skill) {
    return fmt::format("page-{}", nim::key_of(skill));
}

class IndexScene : public ui::Scene {
public:
    IndexScene(App& app, nim::Skill open_page, std::function<void(nim::Skill)> turn_to)
        : app_(&app), open_page_(open_page), turn_to_(std::move(turn_to)) {
        set_focus(id_of(open_page));
    }

    std::string_view name() const override { return "notebook-index"; }
    bool is_overlay() const override { return true; }

    void draw(ui::Gui& gui) override {
        ui::dialog(
            gui,
            {.title = tr("notebook", "Index"),
             .prop = ui::Prop::notebook,
             .width = ui::dialog_width::broad,
             .buttons =
                 {{.id = "done", .label = tr("Back"), .on_press = [this] { pop(); }, .action = ui::action::back}}},
            [this](ui::Column& column) { list_pages(column); });
    }

private:
    void list_pages(ui::Column& column) {
        ui::Gui& gui = column.gui();
        const std::size_t met = static_cast<std::size_t>(last_notebook_page(*app_)) + 1;
        const nim::Campaign& campaign = app_->content.campaign;
        std::map<std::size_t, std::vector<nim::Skill>> by_ward;
        for (const nim::Skill skill : std::span(nim::all_skills).first(met)) {
            by_ward[campaign.levels.at(app_->content.level_needing(skill)).chapter].push_back(skill);
        }
        for (const auto& ideas : by_ward) {
            const std::size_t ward = ideas.first;
            const auto write = [&](ui::Column& inner) { write_ward(inner, ward, ideas.second); };
            const float width = column.width() - 2 * ui::space::small;
            const ui::Rect band = column.take(ui::height_of(gui, width, write) + 2 * ui::space::small);
            gui.fill(band, mix(ward_color(ward), ui::palette::cream, 0.55F), ui::radius::control);
            ui::Column inner(gui, band.inset(ui::space::small).origin(), width);
            write(inner);
            column.gap(ui::space::hair);
        }
        if (const std::size_t to_come = nim::skill_count - met; to_come > 0) {
            column.text(trn("{count} more idea waits for you in the hospital.",
                            "{count} more ideas wait for you in the hospital.", to_come),
                        ui::paragraph(ui::type::body, gui.skin().soft));
        }
    }

    /// The ward's picture and name, and beside or under them the ideas that are met there.
    void write_ward(ui::Column& column, std::size_t ward, const std::vector<nim::Skill>& skills) {
        constexpr ui::Size sign{236, ui::extent::control};
        ui::Gui& gui = column.gui();
        const nim::Chapter& chapter = app_->content.campaign.chapters[ward];
        const auto draw_sign = [&](ui::Rect rect) {
            gui.sprite("map/" + chapter.id, rect.cut_left(rect.h * ward_picture_size.w / ward_picture_size.h));
            rect.cut_left(ui::space::small);
            ui::TextStyle style = ui::heading(ui::type::label, ui::palette::ink, ui::Align::start);
            style.wrap = true;
            gui.text(core::authored(chapter.name), rect, style);
        };
        const auto write_pages = [&](ui::Column& pages) {
            const std::vector<ui::Rect> places = pages.grid(skills.size(), {156, sign.h}, ui::space::small);
            for (std::size_t index = 0; index < skills.size(); ++index) {
                const nim::Skill skill = skills[index];
                ui::button(gui, places[index],
                           {.id = id_of(skill),
                            .label = core::authored(app_->content.lesson(skill).name),
                            .on_press = [this, skill] { choose(skill); },
                            .look = skill == open_page_ ? ui::Look::active : ui::Look::plain,
                            .role = ui::Role::item});
            }
        };
        if (gui.is_tall()) {
            draw_sign(column.take(sign.h));
            column.gap(ui::space::small);
            write_pages(column);
        } else {
            column.beside(sign, draw_sign, write_pages);
        }
    }

    void choose(nim::Skill skill) {
        turn_to_(skill);
        pop();
    }

    App* app_;
    nim::Skill open_page_;
    std::function<void(nim::Skill)> turn_to_;
};

} // namespace

nim::Skill last_notebook_page(const App& app) {
    return app.context.preferences.is_on(setting::all_levels) ? nim::all_skills.back() : app.known_skill();
}

ScenePtr notebook_index_scene(App& app, nim::Skill open_page, std::function<void(nim::Skill)> turn_to) {
    return std::make_unique<IndexScene>(app, open_page, std::move(turn_to));
}

} // namespace nim_game
