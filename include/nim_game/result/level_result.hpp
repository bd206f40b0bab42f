#pragma once

#include "nim_game/result/lesson_result.hpp"

namespace nim_game {

/// Of a level in Story mode.
class LevelResult : public LessonResult {
protected:
    LevelResult(App& app, std::size_t index);

    /// The buttons before Review and Map.
    virtual std::vector<ui::Button> ways_on() = 0;

    const nim::Level& level() const { return app_->content.campaign.levels[index_]; }
    void brief(const nim::Setup& board, Mode mode);

    std::size_t index_;

private:
    Phrase lesson_title() const final;
    std::vector<ui::Button> buttons() final;
};

} // namespace nim_game
