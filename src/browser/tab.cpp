#include "browser/tab.hpp"

#include "browser/drawing_lines.hpp"
#include "browser/events.hpp"

#include <nlohmann/json.hpp>

namespace browser {
namespace {

using core::Json;

Visit visit_of(const Json& start) {
    const Json& saved = start.at("savedGame");
    return {start.at("query"), saved.is_string() ? std::optional(saved.get<std::string>()) : std::nullopt,
            start.value("bookmark", "")};
}

Json rect_json(const ui::Rect& rect, float scale) {
    return {rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale};
}

} // namespace

Tab::Tab(const Program& program, const std::filesystem::path& assets, const Page& page, const Json& start)
    : devices_(page), storage_(page), network_(page),
      game_(program.open({devices_.devices(), {assets, program.asset_folder}, storage_, devices_, network_, {}},
                         visit_of(start))),
      pacer_(*game_.shell, start.at("now")) {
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
        return description();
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
        shown = {{"shapes", lines_of(frame.drawing, pixels_per_unit_)},
                 {"theme", frame.drawing.art_theme},
                 {"scene", game_.shell->top().name()},
                 {"title", game_.shell->title()},
                 {"caret", frame.caret ? rect_json(*frame.caret, 1 / units_per_point_) : Json()},
                 {"fullscreen", game_.app->context.settings().fullscreen},
                 {"game", game_.app->any_table().id_in_play()},
                 {"bookmark", game_.app->bookmark},
                 {"announcements", Json::array()}};
        for (const ui::Announcement& announcement : frame.announcements) {
            if (announcement.topic != ui::Topic::chatter) {
                shown["announcements"].push_back(announcement.text);
            }
        }
    }
    return {{"frame", std::move(shown)}, {"rest", pacer_.rest(now)}};
}

Json Tab::description() const {
    const ui::Description description = game_.shell->describe();
    Json json{{"scene", game_.shell->top().name()}, {"controls", Json::array()}, {"paragraphs", Json::array()}};
    for (const ui::Description::Part& part : description.controls) {
        json["controls"].push_back({{"id", part.id},
                                    {"name", part.name},
                                    {"value", part.value},
                                    {"rect", rect_json(part.rect, 1 / units_per_point_)},
                                    {"focused", part.focused}});
    }
    for (const ui::Paragraph& paragraph : description.paragraphs) {
        json["paragraphs"].push_back(paragraph.text);
    }
    return json;
}

Json Tab::words() const {
    const core::Catalogue& catalogue = game_.app->context.language.catalogue("");
    return {{"done", catalogue.word(tr("Done"))},
            {"cancel", catalogue.word(tr("Cancel"))},
            {"paste", catalogue.word(tr("Paste here"))},
            {"failure", catalogue.word(tr("Something went wrong. Your games are saved up to the last move."))},
            {"reload", catalogue.word(tr("a web page", "Load again"))}};
}

} // namespace browser
