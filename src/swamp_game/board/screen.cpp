#include "swamp_game/board/screen.hpp"

#include "swamp_game/board/layout.hpp"

#include <algorithm>

namespace swamp_game {
namespace {

using ui::Rect;
namespace extent = ui::extent;

constexpr float button_height = extent::control + ui::space::hair;
constexpr float tool_height = extent::control + ui::space::small;
constexpr float widest_column = 330;

Rect take_top(Rect& room, float height) {
    const Rect part = room.cut_top(height);
    room.cut_top(gutter);
    return part;
}

Rect take_bottom(Rect& room, float height) {
    const Rect part = room.cut_bottom(height);
    room.cut_bottom(gutter);
    return part;
}

Rect take_left(Rect& room, float width) {
    const Rect part = room.cut_left(width);
    room.cut_left(gutter);
    return part;
}

Rect take_right(Rect& room, float width) {
    const Rect part = room.cut_right(width);
    room.cut_right(gutter);
    return part;
}

void append(std::vector<Rect>& places, const Rect& row, std::size_t count) {
    const std::vector<Rect> more = row.columns(count, gutter);
    places.insert(places.end(), more.begin(), more.end());
}

struct Columns {
    Rect left;
    Rect middle;
    Rect right;
};

/// The columns have at least these widths, and share what a board of the full height leaves.
Columns columns_of(Rect room, float left, float right) {
    const float spare = room.w - room.h * board_shape.w / board_shape.h - 2 * gutter - left - right;
    const float more = std::max(0.F, spare / 2);
    Columns columns;
    columns.left = take_left(room, std::min(left + more, widest_column));
    columns.right = take_right(room, std::min(right + more, widest_column));
    columns.middle = room;
    return columns;
}

ScreenLayout wide_layout(const Rect& stage, const ScreenNeeds& needs) {
    constexpr float column_width = 254;
    constexpr float tallest_column = 800;
    constexpr float keyed_tool_height = 80;
    constexpr float plate_height = 54;
    constexpr float prompt_share = 0.15F;
    const Columns columns = columns_of(stage, column_width, column_width);
    Rect left = columns.left.centred({columns.left.w, std::min(stage.h, tallest_column)});
    Rect right = columns.right.centred(left.size());
    ScreenLayout screen{.board = columns.middle.inset(ui::space::hair)};
    append(screen.aids, take_bottom(left, keyed_tool_height), std::min(needs.aids, tool_count));
    if (needs.aids > tool_count) {
        Rect row = take_bottom(left, plate_height);
        while (screen.aids.size() + 1 < needs.aids) {
            screen.aids.push_back(take_left(row, plate_height));
        }
        screen.aids.push_back(row);
    }
    screen.story = left;
    screen.banner = take_top(right, plate_height);
    screen.prompt = take_top(right, right.h * prompt_share);
    screen.button = take_bottom(right, needs.is_game ? keyed_tool_height : button_height);
    append(screen.tools, take_bottom(right, keyed_tool_height), tool_count);
    screen.card = right;
    return screen;
}

ScreenLayout low_layout(const Rect& stage, const ScreenNeeds& needs) {
    constexpr float scores_width = 156;
    constexpr float lesson_width = 236;
    constexpr float actions_width = 240;
    constexpr float prompt_area = actions_width * 152;
    Columns columns = columns_of(stage, needs.is_lesson ? lesson_width : scores_width, actions_width);
    ScreenLayout screen{.board = columns.middle};
    const std::size_t above = needs.aids > tool_count ? needs.aids / 2 : 0;
    append(screen.aids, take_bottom(columns.left, tool_height), needs.aids - above);
    if (above > 0) {
        append(screen.aids, take_bottom(columns.left, tool_height), above);
    }
    screen.banner = take_top(columns.left, needs.is_lesson ? ui::space::huge : extent::control);
    screen.story = columns.left;
    screen.prompt = take_top(columns.right, prompt_area / columns.right.w);
    screen.button = take_bottom(columns.right, button_height);
    append(screen.tools, take_bottom(columns.right, tool_height), tool_count);
    screen.card = columns.right;
    return screen;
}

/// The aids that have no place yet share a row with the tools.
void place_tool_row(ScreenLayout& screen, const Rect& row, const ScreenNeeds& needs) {
    const std::vector<Rect> places = row.columns(needs.aids - screen.aids.size() + tool_count, gutter);
    screen.aids.insert(screen.aids.end(), places.begin(), places.end() - tool_count);
    screen.tools.assign(places.end() - tool_count, places.end());
}

void place_first_aids(ScreenLayout& screen, Rect& row, const ScreenNeeds& needs) {
    while (screen.aids.size() < (needs.is_game ? 2U : 1U)) {
        screen.aids.push_back(take_left(row, ui::extent::big_control));
    }
}

/// The rows at the foot of an upright phone. A game's two buttons leave the banner no room there.
void place_narrow_foot(ScreenLayout& screen, Rect& room, const ScreenNeeds& needs) {
    constexpr float button_share = 0.44F;
    Rect last = take_bottom(room, tool_height);
    place_first_aids(screen, last, needs);
    screen.button = needs.is_game ? last : take_right(last, room.w * button_share);
    screen.banner = last;
    place_tool_row(screen, take_bottom(room, tool_height), needs);
}

ScreenLayout tall_layout(Rect room, const ScreenNeeds& needs) {
    constexpr float least_broad_width = 700;
    const float scores_height = needs.players > swamp::most_players_on(swamp::BoardSize::small) ? 140 : 88;
    constexpr float least_lesson_height = 180;
    constexpr float most_lesson_height = 236;
    constexpr float lesson_share = 0.2F;
    constexpr float tallest_card = 310;
    constexpr float banner_share = 0.22F;
    const bool is_broad = room.w >= least_broad_width;
    const float lesson_height = std::clamp(room.h * lesson_share, least_lesson_height, most_lesson_height);
    ScreenLayout screen{.story = take_top(room, needs.is_lesson ? lesson_height : scores_height)};
    const Rect broad_foot = is_broad ? take_bottom(room, tool_height) : Rect();
    if (!is_broad) {
        place_narrow_foot(screen, room, needs);
    }

    const float prompt_height = is_broad ? extent::big_control : button_height;
    const float least_card = is_broad ? extent::big_control + gutter : 2 * extent::control + ui::space::large;
    const float spare = room.h - room.w * board_shape.h / board_shape.w - prompt_height - 2 * gutter;
    screen.card = take_bottom(room, std::clamp(spare, least_card, tallest_card));
    screen.prompt = take_bottom(room, prompt_height);
    if (is_broad) {
        // A tablet has room for the main button beside the tools.
        Rect row = broad_foot;
        place_first_aids(screen, screen.prompt, needs);
        screen.button = take_right(row, room.w * (needs.is_game ? 0.37F : 0.26F));
        place_tool_row(screen, row, needs);
    }
    if (needs.is_game || is_broad) {
        screen.banner = take_left(screen.prompt, needs.is_game ? extent::control : room.w * banner_share);
    }
    screen.board = room;
    return screen;
}

} // namespace

ScreenLayout screen_layout(const ui::Canvas& canvas, const ScreenNeeds& needs) {
    const Rect stage = canvas.stage().inset(gutter);
    switch (canvas.form()) {
    case ui::Form::tall: return tall_layout(stage, needs);
    case ui::Form::low: return low_layout(stage, needs);
    case ui::Form::wide: break;
    }
    return wide_layout(stage, needs);
}

} // namespace swamp_game
