#include "browser/tab.hpp"

#include "browser/description_json.hpp"
#include "browser/drawing_lines.hpp"
#include "browser/events.hpp"
#include "ui/speech/actions.hpp"

#include <nlohmann/json.hpp>

namespace browser {
namespace {

using core::Json;

Visit visit_of(const Json& start) {
    const Json& saved = start.at("savedGame");
    return {start.at("query"), saved.is_string() ? std::optional(saved.get<std::string>()) : std::nullopt,
            start.value("bookmark", "")};
}

} // namespace

Tab::Tab(const Program& program, const std::filesystem::path& assets, const Page& page, const Json& start)
    : devices_(page), storage_(page), network_(page),
      game_(program.open({devices_.devices(),
                          {assets, program.asset_folder},
                          storage_,
                          devices_,
                          network_,
                          {},
                          start.value("languages", std::vector<std::string>())},
                         visit_of(start))),
      pacer_(*game_.shell, start.at("now")) {
    // The page asks for frames only as often as its display shows them.
    pacer_.follow_display(0);
    if (start.at("byTouch") == true) {
        game_.app->context.device = ui::Device::touch;
    }
    if (start.at("canSave") != true) {
        game_.app->context.notices.tell(
            tr("This browser does not let the game save. You can play, but all is lost when "
               "you leave. To keep it, allow this site to store data."));
    }
}

Json Tab::answer(const Json& message) {
    const std::string kind = message.at("kind");
    const ui::Seconds now = message.at("now");
    if (kind == "describe") {
        return description_json(game_.shell->describe(), game_.shell->top().name(), 1 / units_per_point_);
    }
    if (kind == "words") {
        return words();
    }
    pacer_.advance(now);
    if (kind == "step") {
        return step(now);
    }
    if (kind == "resize") {
        resize(message);
    } else if (kind == "attend") {
        game_.shell->attend(message.at("on"));
        pad_.release_all();
    } else if (kind == "fonts") {
        devices_.forget_widths();
    } else if (kind == "language") {
        game_.shell->apply_settings();
    } else if (kind == "voiceless") {
        devices_.is_voiceless = true;
    } else if (kind == "read") {
        game_.app->context.wanted_reading = ui::reading_of(message.at("action").get<std::string>());
    } else if (kind == "fullscreen") {
        follow_fullscreen(message);
    } else if (kind == "pad") {
        press_pad(message, now);
    } else if (kind == "paste") {
        devices_.pasted = message.at("text").get<std::string>();
        press_for_player({.key = "V", .ctrl = true});
        devices_.pasted.reset();
    } else if (kind == "back") {
        press_for_player({.key = "Esc"});
    } else if (const std::optional<ui::Event> event = event_of(message, units_per_point_)) {
        pacer_.send(*event);
    }
    pacer_.redraw();
    return nullptr;
}

void Tab::resize(const Json& message) {
    const ui::Size points{message.at("width"), message.at("height")};
    const ui::Size view = ui::view_of_window(points);
    units_per_point_ = view.w / points.w;
    pixels_per_unit_ = message.at("pixelRatio").get<float>() / units_per_point_;
    game_.shell->resize(view);
    pacer_.redraw_at_once();
}

void Tab::press_pad(const Json& message, ui::Seconds now) {
    const ui::PadButton button = message.at("button");
    if (message.at("on") == true) {
        pacer_.send(pad_.press(button, message.at("family"), now));
    } else {
        pad_.release(button);
    }
}

void Tab::press_for_player(const ui::KeyPress& press) {
    // A finger has no use for the hints of keys.
    const ui::Device device = game_.app->context.device;
    pacer_.send(press);
    game_.app->context.device = device;
}

void Tab::follow_fullscreen(const Json& message) {
    ui::Context& context = game_.app->context;
    context.preferences.impose([on = message.at("on") == true](ui::Settings& settings) { settings.fullscreen = on; });
    if (message.value("refused", false)) {
        context.refuse(tr("This browser has no full screen. On a phone, add the game to the home screen."));
    }
}

Json Tab::step(ui::Seconds now) {
    if (const std::optional<ui::PadPress> press = pad_.repeat(now)) {
        pacer_.send(*press);
    }
    Json shown;
    if (pacer_.is_due(now)) {
        const ui::Frame frame = game_.shell->frame();
        pacer_.drawn(now, frame.next_due);
        shown = frame_json(frame);
    }
    return {{"frame", std::move(shown)}, {"rest", pacer_.rest(now)}};
}

Json Tab::frame_json(const ui::Frame& frame) const {
    const ui::Context& context = game_.app->context;
    const std::string_view scene = game_.shell->top().name();
    Json json{
        {"shapes", lines_of(frame.drawing, pixels_per_unit_)},
        {"theme", frame.drawing.art_theme},
        {"scene", scene},
        {"title", game_.shell->title()},
        {"caret", frame.caret ? rect_json(*frame.caret, 1 / units_per_point_) : Json()},
        {"fullscreen", context.settings().fullscreen},
        {"game", game_.app->any_table().id_in_play()},
        {"hasGame", game_.app->any_table().has_game()},
        {"bookmark", game_.app->bookmark},
        {"language", context.language.code()},
        {"isLanguageChosen", !context.settings().language.empty()},
        {"description", frame.description ? description_json(*frame.description, scene, 1 / units_per_point_) : Json()},
        {"announcements", Json::array()}};
    for (const ui::Announcement& line : frame.narration) {
        // The game's own voice and a screen reader would speak over each other.
        if (line.topic != ui::Topic::focus && !context.settings().has_voice()) {
            json["announcements"].push_back(line.text);
        }
    }
    return json;
}

Json Tab::words() const {
    const core::Catalogue& catalogue = game_.app->context.language.catalogue("");
    Json readings = Json::array();
    for (const ui::Binding& binding : ui::speech_bindings()) {
        if (ui::reading_of(binding.action)) {
            readings.push_back({{"action", binding.action}, {"name", catalogue.word(binding.label)}});
        }
    }
    return {{"readings", std::move(readings)},
            {"board", catalogue.word(tr("of a game", "Board"))},
            {"done", catalogue.word(tr("Done"))},
            {"cancel", catalogue.word(tr("Cancel"))},
            {"paste", catalogue.word(tr("Paste here"))},
            {"failure", catalogue.word(tr("Something went wrong. Your games are saved up to the last move."))},
            {"reload", catalogue.word(tr("a web page", "Load again"))}};
}

} // namespace browser
