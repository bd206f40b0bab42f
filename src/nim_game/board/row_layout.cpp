#include "nim_game/board/layout_parts.hpp"
#include "nim_game/scenery/cast.hpp"

#include <algorithm>

namespace nim_game {
namespace {

namespace space = ui::space;

constexpr float organ_shape = organ_size.w / organ_size.h;
constexpr float words_height = 50; ///< A name over a note.

/// Shares a panel among a row's parts, in the fullest way that leaves the drops large enough.
class RowDivider {
public:
    RowDivider(const ui::Canvas& canvas, const nim::Match& match)
        : canvas_(&canvas), places_(std::ranges::max(capacities(match))), grouping_(grouping_of(match.rule(), 0)),
          has_conditions_(match.setup().variant.kind == nim::RuleKind::conditions) {
        // A chart may come to be written under the drops of any of them.
        grouping_.one_line = grouping_.one_line || has_conditions_;
    }

    /// A tree has all the height that there is.
    RowLayout divide(const ui::Rect& panel, bool has_trees) const {
        constexpr float least_roomy_height = 124;
        constexpr float least_stacked_height = 112;
        constexpr float least_grand_height = 190;
        const bool narrow = is_narrow(*canvas_, panel);
        if (has_trees ||
            (canvas_->is_small() && panel.h < (narrow ? least_stacked_height : words_height + space::medium))) {
            return slim(panel);
        }
        RowLayout full = panel.h < least_roomy_height ? lined(panel) : roomy(panel);
        if (narrow || (panel.h >= least_grand_height && drop_width(stacked(panel)) >= drop_width(full))) {
            full = stacked(panel);
        }
        return (canvas_->is_small() || (has_conditions_ && !full.roomy)) && starves_drops(full) ? slim(panel) : full;
    }

    /// Few organs get taller panels for as long as that makes their drops larger.
    float tallest(float width) const {
        constexpr float usual = 156;
        constexpr float most = 300;
        if (canvas_->is_tall()) {
            return most + space::huge;
        }
        const auto drop_at = [&](float height) { return drop_width(roomy({0, 0, width, height})); };
        const float largest = drop_at(most);
        float height = usual;
        while (height < most && drop_at(height) < largest) {
            height += space::small;
        }
        return height;
    }

private:
    float drop_width(const RowLayout& row) const { return wrapping_in(row.tube, places_, grouping_).drop_width; }

    bool starves_drops(const RowLayout& full) const {
        constexpr float ample_drop = 54;
        constexpr float worth_the_words = 1.25F;
        return drop_width(full) < std::min(ample_drop, drop_width(slim(full.panel)) / worth_the_words);
    }

    /// The words are a header to the tube, with the organ and the count at its ends.
    RowLayout roomy(const ui::Rect& panel) const {
        constexpr float organ_width = 140;
        constexpr float count_width = 80;
        RowLayout row{.panel = panel, .roomy = true};
        ui::Rect room = panel.inset(space::small, space::hair);
        row.organ = room.cut_left(std::min(organ_width, room.h * organ_shape)).inset(space::hair);
        row.count = room.cut_right(count_width).inset(space::hair, 0);
        room = room.inset(space::hair, space::small);
        ui::Rect header = room.cut_top(std::min(room.h * 0.36F, ui::type::title * canvas_->text_scale()));
        header = header.inset(space::hair, 0).moved({0, -ui::line::thin});
        row.name = header.cut_left(header.w / 2);
        row.note = header;
        row.tube = room;
        row.count = {row.count.x, room.y, row.count.w, room.h};
        return row;
    }

    /// All side by side.
    static RowLayout lined(const ui::Rect& panel) {
        constexpr float organ_width = 104;
        constexpr float words_width = 150;
        constexpr float count_width = 58;
        RowLayout row{.panel = panel};
        ui::Rect room = panel.inset(space::small, space::hair);
        row.organ = room.cut_left(std::min(organ_width, room.h * organ_shape));
        row.count = room.cut_right(count_width).inset(space::hair, 0);
        add_words(row, room.cut_left(words_width).inset(space::hair, 0));
        row.tube = room.inset(0, room.h > ui::extent::control ? space::hair : 0);
        return row;
    }

    /// The tube has the whole width, under all the rest.
    RowLayout stacked(const ui::Rect& panel) const {
        constexpr float tallest_header = 170;
        constexpr float count_width = 70;
        RowLayout row{.panel = panel};
        row.tube = panel.inset(space::small + 2);
        row.tube.cut_top(std::max(words_height, panel.h * (canvas_->is_tall() ? 0.25F : 0.34F)));
        const Wrapping wrapping = wrapping_in(row.tube, places_, grouping_);
        const float spare = row.tube.h - wrapping.lines * wrapping.drop_width * cell_shape - space::large;
        row.tube.cut_top(std::clamp(spare, 0.F, std::max(0.F, panel.y + tallest_header - row.tube.y)));
        ui::Rect header = ui::Rect{row.tube.x, panel.y, row.tube.w, row.tube.y - panel.y}.inset(space::hair, 0);
        header.cut_top(ui::line::thick);
        row.organ = header.cut_left(header.h * organ_shape);
        row.count = header.cut_right(count_width);
        add_words(row, header.inset(space::small, 0));
        return row;
    }

    /// No note, and a name only if it can stand under the organ.
    static RowLayout slim(const ui::Rect& panel) {
        constexpr float organ_width = 92;
        constexpr float count_width = 46;
        constexpr float least_named_height = 76;
        RowLayout row{.panel = panel};
        ui::Rect room = panel.inset(space::small, panel.h > ui::extent::control ? space::small : ui::line::thin);
        if (room.h >= least_named_height) {
            row.organ = room.cut_left(organ_width);
            row.organ = row.organ.centred({row.organ.w, std::min(row.organ.h, organ_width + ui::type::body)});
            row.name = row.organ.cut_bottom(ui::type::body);
        } else {
            row.organ = room.cut_left(std::min(ui::extent::control, room.h * organ_shape));
        }
        room.cut_left(space::hair);
        row.count = room.cut_right(count_width);
        row.count.cut_left(space::hair);
        row.tube = room;
        return row;
    }

    static void add_words(RowLayout& row, const ui::Rect& room) {
        ui::Rect words = room.centred({room.w, std::min(room.h, words_height + space::medium)});
        row.name = words.cut_top(words.h * 0.56F);
        row.note = words;
    }

    const ui::Canvas* canvas_;
    nim::Count places_;
    Grouping grouping_;
    bool has_conditions_;
};

} // namespace

void lay_out_rows(const ui::Canvas& canvas, const nim::Match& match, const ui::Rect& area, BoardLayout& layout) {
    const RowDivider divider(canvas, match);
    const bool is_crowded = match.setup().piles.size() > 4 || canvas.form() == ui::Form::low;
    // One or two organs fill the room.
    const bool has_trees = nim::has_ailment(match.setup().variant, nim::Ailment::capillaries);
    const float tallest = match.setup().piles.size() <= 2 || has_trees ? area.h : divider.tallest(area.w);
    add_rows(match, area, tallest, is_crowded ? ui::line::thick : space::medium, layout);
    // Dividing one panel for all keeps rounding from giving the rows different shapes.
    const ui::Rect lowest = std::ranges::min(layout.rows, {}, [](const RowLayout& row) { return row.panel.h; }).panel;
    const RowLayout model = divider.divide(lowest, has_trees);
    for (RowLayout& row : layout.rows) {
        const ui::Rect panel = row.panel;
        const float down = panel.y - lowest.y;
        const float extra = panel.h - lowest.h;
        row = model;
        for (ui::Rect* part : {&row.organ, &row.name, &row.note, &row.count}) {
            const bool is_beside_tube = part->centre().y > model.tube.y;
            *part = part->moved({0, down + (is_beside_tube ? extra / 2 : 0)});
        }
        row.panel = panel;
        row.tube = {model.tube.x, model.tube.y + down, model.tube.w, model.tube.h + extra};
    }
}

} // namespace nim_game
