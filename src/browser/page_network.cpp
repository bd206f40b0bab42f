#include "browser/page_network.hpp"

#include "browser/page_task.hpp"

#include <nlohmann/json.hpp>

namespace browser {
namespace {

using core::Json;

class Fetch : public core::Network::Exchange {
public:
    Fetch(Page page, const Json& call) : task_(std::move(page), {"fetch", "fetched", "endFetch"}, call) {}

    std::optional<core::Network::Answer> take_answer() override {
        const Json answer = task_.answer();
        if (answer.is_null()) {
            return std::nullopt;
        }
        return core::Network::Answer{.status = answer.at("status"), .body = answer.at("body")};
    }

private:
    PageTask task_;
};

} // namespace

std::unique_ptr<core::Network::Exchange> PageNetwork::send(const Call& call) {
    return std::make_unique<Fetch>(page_, Json{{"url", call.url},
                                               {"token", call.token},
                                               {"body", call.body ? Json(*call.body) : Json()},
                                               {"mostBytes", core::max_answer_bytes}});
}

} // namespace browser
