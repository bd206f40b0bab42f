#include "browser/port.hpp"

#include "browser/tab.hpp"

#include <nlohmann/json.hpp>

#include <cstdlib>

namespace browser {
namespace {

using core::Json;

Page page_behind(PageCall call) {
    return [call](std::string_view service, const Json& arguments) {
        const std::unique_ptr<char, void (*)(void*)> answer(
            call(core::json_text(Json::array({service, arguments})).c_str()), std::free);
        return Json::parse(answer.get());
    };
}

Json dispatch(const Program& program, PageCall call, const Json& message) {
    static std::optional<Tab> tab;
    if (message.at("kind") == "job") {
        return do_job(message);
    }
    if (message.at("kind") == "start") {
        tab.emplace(program, "/assets", page_behind(call), message);
        return nullptr;
    }
    return tab.value().answer(message);
}

} // namespace

const char* answer_page(const Program& program, PageCall call, const char* message) {
    static std::string answer;
    Json reply;
    try {
        reply["answer"] = dispatch(program, call, Json::parse(message));
    } catch (const std::exception& error) {
        reply = {{"failure", error.what()}};
    }
    answer = core::json_text(reply);
    return answer.c_str();
}

} // namespace browser
