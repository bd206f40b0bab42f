#include "browser/description_json.hpp"

#include <nlohmann/json.hpp>

namespace browser {

core::Json rect_json(const ui::Rect& rect, float scale) {
    return {rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale};
}

core::Json description_json(const ui::Description& description, std::string_view scene, float scale) {
    constexpr std::array<std::string_view, 8> roles{"button", "toggle", "slider", "choice",
                                                    "field",  "item",   "area",   "place"};
    core::Json json{{"scene", scene},
                    {"isMenu", description.is_menu},
                    {"controls", core::Json::array()},
                    {"paragraphs", core::Json::array()},
                    {"paragraphRects", core::Json::array()}};
    for (const ui::Description::Part& part : description.controls) {
        json["controls"].push_back({{"id", part.id},
                                    {"role", roles.at(static_cast<std::size_t>(part.role))},
                                    {"name", part.name},
                                    {"value", part.value},
                                    {"rect", rect_json(part.rect, scale)},
                                    {"focused", part.focused},
                                    {"selected", part.state.selected},
                                    {"disabled", part.state.disabled},
                                    {"spare", part.is_spare}});
    }
    for (const ui::Paragraph& paragraph : description.paragraphs) {
        json["paragraphs"].push_back(paragraph.text);
        json["paragraphRects"].push_back(rect_json(paragraph.rect, scale));
    }
    return json;
}

} // namespace browser
