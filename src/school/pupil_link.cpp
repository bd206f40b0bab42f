#include "school/pupil_link.hpp"

#include "core/fields.hpp"

#include <nlohmann/json.hpp>

namespace school {

bool PupilLink::advance(Seconds now, const Marks& marks, bool is_watching) {
    constexpr Seconds between_looks = 3;
    constexpr Seconds between_marks = 0.5;
    if (failure_ && !is_passing(*failure_)) {
        return false;
    }
    if (!query_) {
        const bool has_news = !has_sent(marks);
        const Seconds pause = has_news && !failure_ ? between_marks : between_looks;
        if ((!has_news && !is_watching) || (has_asked_ && now < answered_at_ + pause)) {
            return false;
        }
        has_asked_ = true;
        query_.emplace(*network_, ticket_, has_news ? "/marks" : "",
                       has_news ? std::optional(core::Json{{"marks", marks_json(marks)}}.dump()) : std::nullopt);
    }
    const std::optional<Pupil> before = pupil_;
    const std::optional<Query::End> end = query_->advance(
        now, [&](const core::Json& answer) { pupil_ = read_pupil(core::object_or_none(answer, "you"), marks.size()); });
    if (!end) {
        return false;
    }
    query_.reset();
    answered_at_ = now;
    return std::exchange(failure_, end->failure) != end->failure || pupil_ != before;
}

} // namespace school
