#include "browser/events.hpp"

#include <nlohmann/json.hpp>

namespace browser {

std::optional<ui::Event> event_of(const core::Json& report, float units_per_point) {
    const std::string kind = report.at("kind");
    const ui::Point at = ui::Point{report.value("x", 0.F), report.value("y", 0.F)} * units_per_point;
    const std::string text = report.value("text", "");
    const auto is = [&report](const char* flag) { return report.value(flag, false); };
    if (kind == "key" && ui::is_key_name(text)) {
        return ui::KeyPress{text, is("ctrl"), is("alt"), is("shift"), is("repeat")};
    }
    if (kind == "move") {
        return ui::PointerMove{at};
    }
    if (kind == "down") {
        return ui::PointerDown{at, is("secondary"), is("repeat"), is("shift")};
    }
    if (kind == "up") {
        return ui::PointerUp{at};
    }
    if (kind == "cancel") {
        return ui::PointerCancel{};
    }
    if (kind == "touch") {
        return ui::Touch{report.at("phase"), report.at("finger"), at};
    }
    if (kind == "wheel") {
        return ui::Wheel{.steps = report.at("steps")};
    }
    if (kind == "text") {
        return ui::TextInput{text};
    }
    if (kind == "composition") {
        return ui::Composition{text};
    }
    if (kind == "replacement") {
        return ui::TextReplacement{text};
    }
    if (kind == "use") {
        return ui::ControlUse{text, report.at("deed")};
    }
    if (kind == "file") {
        return ui::FileDrop{text};
    }
    return std::nullopt;
}

} // namespace browser
