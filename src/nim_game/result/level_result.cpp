#include "nim_game/result/level_result.hpp"

#include "nim_game/words/titles.hpp"

namespace nim_game {

LevelResult::LevelResult(App& app, std::size_t index) : LessonResult(app), index_(index) {}

void LevelResult::brief(const nim::Setup& board, Mode mode) {
    replace(briefing_scene(*app_, index_, board, mode));
}

std::vector<ui::Button> LevelResult::buttons() {
    std::vector<ui::Button> row = ways_on();
    row.push_back(review_button());
    row.push_back({"map", tr("Map"), [this] { go_home(map_scene(*app_, index_)); }, ui::Look::plain, ui::action::back});
    return row;
}

Phrase LevelResult::lesson_title() const {
    return level_title(app_->content, level(), game_.origin.mode);
}

} // namespace nim_game
