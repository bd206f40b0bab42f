#include "core/fields.hpp"
#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/rig.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace {

using Messages = std::map<std::string, std::vector<std::string>>;

Messages messages_of(const std::string& catalogue) {
    Messages messages;
    core::read_json(core::Assets(built_assets(), "nim").catalogue(catalogue), [&](const core::Json& json) {
        for (const core::Json& message : json.at("messages")) {
            messages[core::text_or(message, "id", "")] = core::texts_or_none(message, "forms");
        }
    });
    return messages;
}

bool is_medical(const std::string& text) {
    constexpr std::array stems{"blood",  "bleed",  "needle", "syringe", "vein",    "clot",
                               "thromb", "inject", "plasma", "vessel",  "transfus"};
    const std::string lower = core::lower_case(text);
    return std::ranges::any_of(stems, [&](const char* stem) { return lower.find(stem) != std::string::npos; });
}

} // namespace

TEST_CASE("Every message with a medical word has a Classroom wording without one") {
    const Messages classroom = messages_of("classroom/en");
    int medical = 0;
    for (const auto& [id, forms] : messages_of("pseudo")) {
        if (is_medical(id)) {
            CAPTURE(id);
            ++medical;
            REQUIRE(classroom.contains(id));
            CHECK(classroom.at(id).size() == forms.size());
            CHECK(std::ranges::none_of(classroom.at(id), is_medical));
        }
    }
    CHECK(medical > 0);
}

TEST_CASE("The Classroom catalogue has no message that the game lacks") {
    const Messages game = messages_of("pseudo");
    const Messages classroom = messages_of("classroom/en");
    REQUIRE_FALSE(classroom.empty());
    for (const auto& [id, forms] : classroom) {
        CAPTURE(id);
        CHECK(game.contains(id));
    }
}
