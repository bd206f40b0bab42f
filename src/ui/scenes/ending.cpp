#include "ui/scenes/ending.hpp"

namespace ui {

void EndingScene::hear(const table::News& news) {
    is_outdated_ = is_outdated_ || news.kept_moves.has_value();
}

void EndingScene::leave_if_outdated() {
    if (is_outdated_) {
        replace(application_->table_scene());
    }
}

} // namespace ui
