#include "browser/page_task.hpp"

#include <nlohmann/json.hpp>

namespace browser {

using core::Json;

PageTask::PageTask(Page page, Services services, const Json& order)
    : page_(std::move(page)), services_(services), number_(page_(services.start, Json::array({order}))) {}

PageTask::~PageTask() {
    page_(services_.end, Json::array({number_}));
}

Json PageTask::answer() const {
    return page_(services_.answer, Json::array({number_}));
}

} // namespace browser
