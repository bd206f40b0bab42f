#include "school/teacher_link.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "nim/codec.hpp"

#include <nlohmann/json.hpp>

namespace school {
namespace {

constexpr std::string_view deletion = "/delete";

} // namespace

void TeacherLink::advance(Seconds now) {
    constexpr Seconds between_looks = 2;
    if (is_deleted_ || failure_ == Failure::no_class || failure_ == Failure::wrong_token) {
        return;
    }
    if (!doing_ && !deeds_.empty()) {
        doing_ = std::move(deeds_.front());
        deeds_.pop_front();
        query_.emplace(*network_, ticket_, doing_->rest, doing_->body);
    } else if (!query_ && now >= next_look_) {
        query_.emplace(*network_, ticket_, "", std::nullopt);
    }
    const bool is_deleting = doing_ && doing_->rest == deletion;
    const Query::Taker taker = [&](const core::Json& answer) {
        if (!is_deleting) {
            take(answer);
        }
    };
    const std::optional<Query::End> end = query_ ? query_->advance(now, taker) : std::nullopt;
    if (!end) {
        return;
    }
    // If the first answer was lost, the second try finds no class.
    is_deleted_ = is_deleting && (!end->failure || end->failure == Failure::no_class);
    if (!is_deleted_) {
        (doing_ ? refusal_ : failure_) = end->failure;
    }
    query_.reset();
    doing_.reset();
    next_look_ = now + between_looks;
}

void TeacherLink::take(const core::Json& answer) {
    const Phrase what = tr("what a fault is in", "the answer");
    Roll roll{.line = core::text_or(answer, "assignment", ""), .rounds = core::count_or(answer, "rounds", 0)};
    const std::size_t tasks = parse_assignment(roll.line).tasks.size();
    const core::Json& pupils = core::read_list(core::field(answer, "pupils", what), what);
    if (pupils.size() > max_pupils) {
        throw core::InputError(what);
    }
    for (const core::Json& pupil : pupils) {
        roll.pupils.push_back(read_pupil(pupil, tasks));
    }
    sort_by_name(roll.pupils);
    roll_ = std::move(roll);
}

void TeacherLink::rename(std::uint64_t pupil, const std::string& name) {
    deeds_.push_back({"/rename", core::Json{{"pupil", pupil}, {"name", name}}.dump()});
}

void TeacherLink::remove(std::uint64_t pupil) {
    deeds_.push_back({"/remove", core::Json{{"pupil", pupil}}.dump()});
}

void TeacherLink::pair(const std::vector<Pair>& pairs, const nim::Setup& setup, bool has_aids) {
    const core::Json body{
        {"pairs", pairs}, {"setup", nim::setup_json(setup)}, {"aids", has_aids}, {"rounds", roll_.value().rounds}};
    deeds_.push_back({"/pair", body.dump()});
}

void TeacherLink::delete_class() {
    deeds_.push_back({deletion, "{}"});
}

} // namespace school
