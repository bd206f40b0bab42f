#include "nim/review.hpp"
#include "nim_game/labs/scenes.hpp"
#include "nim_game/result/level_result.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace nim_game {
namespace {

constexpr int losses_for_warm_up = 2;
constexpr int losses_for_lab = 3;

class LevelLost final : public LevelResult {
public:
    LevelLost(App& app, std::size_t index)
        : LevelResult(app, index), last_chance_(last_chance(game_.match, nim::Side::player)) {
        lesson_ = explain_loss(game_.match, skill_for(app, game_.match, game_.origin));
        open(lesson_.spoken());
    }

private:
    /// Since the level was last won. Its other boards have no help of this kind.
    int losses() const {
        const std::map<std::string, int>& counts = app_->progress.get().losses;
        const auto found = counts.find(level().id);
        return game_.origin.mode != Mode::level || found == counts.end() ? 0 : found->second;
    }

    std::vector<ui::Button> ways_on() override {
        std::vector<ui::Button> row;
        if (losses() >= losses_for_lab && app_->content.has_lab(level().skill)) {
            row.push_back({"lab", tr("Do the lab again"), [this] { redo_lab(); }});
        }
        if (losses() >= losses_for_warm_up) {
            row.push_back(
                {"warm-up", tr("Try a warm-up"), [this] { brief(nim::warm_up_setup(level()), Mode::warm_up); }});
        }
        const auto again = [this] { brief(setup(), game_.origin.mode); };
        if (last_chance_) {
            row.push_back(
                {"go-back", tr("Back to the move that lost"), [this, move = *last_chance_] { go_back(move); }});
            row.push_back({"again", tr("Start again"), again});
        } else {
            row.push_back({"go-back", tr("Choose who starts again"), again});
        }
        return row;
    }

    void redo_lab() {
        const auto briefing = [app = app_, index = index_, board = level().setup] {
            return briefing_scene(*app, index, board, Mode::level);
        };
        replace(lab_scene(*app_, level().skill, briefing));
    }

    void go_back(std::size_t move) {
        if (app_->table.rewind(move)) {
            resume();
        }
    }

    std::optional<std::size_t> last_chance_;
};

} // namespace

ScenePtr level_lost(App& app, std::size_t level) {
    return std::make_unique<LevelLost>(app, level);
}

} // namespace nim_game
