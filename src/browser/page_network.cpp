#include "browser/page_network.hpp"

#include <nlohmann/json.hpp>

namespace browser {
namespace {

using core::Json;

class Fetch : public core::Network::Exchange {
public:
    Fetch(Page page, const Json& call) : page_(std::move(page)), number_(page_("fetch", Json::array({call}))) {}
    ~Fetch() override { page_("endFetch", Json::array({number_})); }
    Fetch(const Fetch&) = delete;
    Fetch& operator=(const Fetch&) = delete;

    std::optional<core::Network::Answer> take_answer() override {
        const Json answer = page_("fetched", Json::array({number_}));
        if (answer.is_null()) {
            return std::nullopt;
        }
        return core::Network::Answer{.status = answer.at("status"), .body = answer.at("body")};
    }

private:
    Page page_;
    int number_;
};

} // namespace

std::unique_ptr<core::Network::Exchange> PageNetwork::send(const Call& call) {
    return std::make_unique<Fetch>(page_, Json{{"url", call.url},
                                               {"token", call.token},
                                               {"body", call.body ? Json(*call.body) : Json()},
                                               {"mostBytes", core::max_answer_bytes}});
}

} // namespace browser
