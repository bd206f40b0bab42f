#include "swamp_game/panels/candidates.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/formats.hpp"
#include "ui/fields.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

std::string id_of(Preset preset) {
    return fmt::format("preset-{}", key_of(preset));
}

class FormatScene : public ui::Scene {
public:
    explicit FormatScene(App& app) : setup_(&app.setup), before_(app.setup) {
        const std::optional<Preset> preset = preset_of(setup_->format);
        set_focus(preset ? id_of(*preset) : "board");
    }

    std::string_view name() const override { return "format"; }
    bool is_overlay() const override { return true; }

    void draw(ui::Gui& gui) override {
        ui::dialog(gui, {.title = tr("Which game?"), .width = ui::dialog_width::broad, .buttons = {done_button()}},
                   [this](ui::Column& column) {
                       const ui::Skin& colors = column.gui().skin();
                       draw_candidates(column, presets(), 340);
                       column.text(tr("Or mix your own"), ui::heading(ui::type::body, colors.soft, ui::Align::start));
                       column.gap(ui::space::hair);
                       draw_parts(column);
                       write_summary(column);
                   });
    }

private:
    std::vector<Candidate> presets() {
        std::vector<Candidate> candidates;
        for (const Preset preset : all_presets) {
            const auto choose = [this, preset] {
                *setup_ = before_;
                choose_preset(*setup_, preset);
                pop();
            };
            candidates.push_back({.id = id_of(preset),
                                  .portrait = preset_art(preset),
                                  .name = name_of(preset),
                                  .description = description_of(preset),
                                  .is_chosen = preset_of(setup_->format) == preset,
                                  .choose = choose});
        }
        return candidates;
    }

    /// From the seats as they were, so that a look at a small board costs none of them.
    void adopt(const swamp::Format& format) {
        *setup_ = before_;
        setup_->format = format;
        seat_for_format(*setup_);
    }

    template <typename Part, std::size_t Count>
    void draw_part(ui::Gui& gui, const ui::Field& field, Part swamp::Format::*part,
                   const std::array<Part, Count>& choices) {
        ui::chooser(gui, field, name_of(setup_->format.*part), [this, part, &choices](int step) {
            swamp::Format format = setup_->format;
            format.*part = choices.at(ui::cycled(static_cast<std::size_t>(format.*part), step, Count));
            adopt(format);
        });
    }

    void draw_parts(ui::Column& column) {
        ui::Gui& gui = column.gui();
        const float width = gui.is_tall() ? column.width() : (column.width() - ui::space::small) / 2 - 1;
        const std::vector<ui::Rect> rows = column.grid(4, {width, ui::field_height(gui)}, ui::space::small);
        draw_part(gui, {"board", tr("of a game", "Board"), rows[0]}, &swamp::Format::board, swamp::all_board_sizes);
        draw_part(gui, {"ending", tr("of a game", "Ending"), rows[1]}, &swamp::Format::ending, swamp::all_finishes);
        draw_part(gui, {"start", tr("of a game", "Start"), rows[2]}, &swamp::Format::start, swamp::all_starts);
        ui::toggle(gui, {"teams", name_of(Preset::teams), rows[3]}, setup_->format.teams, [this](bool on) {
            swamp::Format format = setup_->format;
            format.teams = on;
            adopt(format);
        });
    }

    /// In the room of the longest, so that the rows hold still under a finger.
    void write_summary(ui::Column& column) const {
        const ui::TextStyle style = ui::paragraph(ui::type::body, column.gui().skin().soft);
        const float height = ui::height_of(column.gui(), column.width(), [&](ui::Column& trial) {
            trial.text(summary_of({.start = swamp::Start::fair, .teams = true}, swamp::players_in_teams), style);
        });
        column.gui().text(summary_of(setup_->format, setup_->seats.size()), column.take(height), style);
    }

    swamp::Setup* setup_;
    swamp::Setup before_;
};

} // namespace

ScenePtr format_scene(App& app) {
    return std::make_unique<FormatScene>(app);
}

} // namespace swamp_game
