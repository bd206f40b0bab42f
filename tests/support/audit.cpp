#include "support/audit.hpp"

#include "support/photograph.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <fstream>
#include <set>

namespace {

using Faults = std::vector<std::string>;

constexpr float phone_width = 390;

/// The least size of something in units: `usual`, or so many points on a phone.
float least_size(const Rig& rig, float usual, float on_a_phone) {
    return std::min(rig.points.w, rig.points.h) == phone_width ? on_a_phone * rig.view.w / rig.points.w : usual;
}

ui::Rect seen_part(const ui::Rect& rect, const std::optional<ui::Rect>& clip) {
    return clip ? intersection(rect, *clip) : rect;
}

bool inside(const ui::Rect& inner, const ui::Rect& outer) {
    return inner.x >= outer.x - 1 && inner.y >= outer.y - 1 && inner.right() <= outer.right() + 1 &&
           inner.bottom() <= outer.bottom() + 1;
}

double luminance(ui::Color color) {
    const auto linear = [](int channel) {
        const double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.red()) + 0.7152 * linear(color.green()) + 0.0722 * linear(color.blue());
}

double contrast(ui::Color first, ui::Color second) {
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// The top scene's own items: an overlay's begin at the box that dims what is below.
std::vector<ui::Item> items_of(Rig& rig) {
    std::vector<ui::Item> items = rig.shell().frame().drawing.items;
    if (rig.shell().top().is_overlay()) {
        const auto dimmer = std::find_if(items.rbegin(), items.rend(),
                                         [](const ui::Item& item) { return item.layer == ui::Layer::backdrop; });
        items.erase(items.begin(), dimmer.base());
    }
    std::erase_if(items, [](const ui::Item& item) {
        return item.layer == ui::Layer::floating || item.layer == ui::Layer::foreseen;
    });
    return items;
}

void check_label(const Rig& rig, const std::vector<ui::Item>& items, std::size_t index, const ui::Rect& view,
                 Faults& faults) {
    const auto& label = std::get<ui::Label>(items[index].shape);
    const std::optional<ui::Rect>& clip = items[index].clip;
    // A line that is half scrolled away is judged on another page.
    if (clip && !inside({clip->x, label.rect.y, clip->w, label.rect.h}, clip->inset(0, 14))) {
        return;
    }
    if (label.overflows || !inside(label.rect, clip.value_or(view))) {
        faults.push_back("clipped: " + label.text);
    }
    if (label.size < least_size(rig, 14, 14)) {
        faults.push_back("tiny: " + label.text);
    }
    std::optional<ui::Color> ground;
    for (std::size_t other = 0; other < items.size(); ++other) {
        const auto* box = std::get_if<ui::Box>(&items[other].shape);
        const auto* rival = std::get_if<ui::Label>(&items[other].shape);
        if (box != nullptr && box->fill.alpha == 255) {
            const ui::Rect solid = seen_part(box->rect, items[other].clip);
            if (other < index && solid.contains(label.rect.centre())) {
                ground = box->fill;
            } else if (other > index && solid.h > 0 && overlap(solid, label.rect.inset(2))) {
                faults.push_back("covered: " + label.text);
            }
        } else if (rival != nullptr && other < index &&
                   overlap(seen_part(rival->rect.inset(1), items[other].clip), label.rect.inset(1))) {
            faults.push_back(fmt::format("overlap: {} and {}", rival->text, label.text));
        }
    }
    if (ground && label.outline == 0 && contrast(*ground, label.color) < 4.5) {
        faults.push_back(fmt::format("faint on #{:06x}: {}", ground->rgb, label.text));
    }
}

/// By arrows alone, as on a gamepad. Left and Right do not leave a control that they adjust.
std::set<std::string> reachable(const std::vector<ui::Control>& controls, const std::string& start) {
    std::set<std::string> seen{start};
    std::vector<std::string> open{start};
    while (!open.empty()) {
        const std::string id = open.back();
        open.pop_back();
        const ui::Control* from = ui::find_control(controls, id);
        for (const auto direction :
             {ui::Direction::up, ui::Direction::down, ui::Direction::left, ui::Direction::right}) {
            const bool sideways = direction == ui::Direction::left || direction == ui::Direction::right;
            const ui::Control* next = ui::neighbour(controls, id, direction);
            if (next != nullptr && !(sideways && from != nullptr && from->on_adjust) && seen.insert(next->id).second) {
                open.push_back(next->id);
            }
        }
    }
    return seen;
}

void check_controls(Rig& rig, const std::vector<std::string>& board_parts, const ui::Rect& view, Faults& faults) {
    std::vector<ui::Control> controls = rig.shell().controls();
    std::erase_if(controls, [](const ui::Control& control) { return control.role == ui::Role::scroll_area; });
    const bool menu = rig.shell().top().is_menu();
    const std::set<std::string> by_arrows = reachable(controls, rig.focus());
    if (menu && ui::find_control(controls, rig.focus()) == nullptr) {
        faults.push_back("no focus is shown: " + rig.focus());
    }
    const auto on_board = [&](const ui::Control& control) {
        return std::ranges::any_of(board_parts, [&](const std::string& part) { return control.id.starts_with(part); });
    };
    for (const ui::Control& control : controls) {
        const ui::Rect seen = seen_part(control.rect, control.clip);
        if (control.name.empty()) {
            faults.push_back("nameless: " + control.id);
        }
        if (seen.w > 0 && seen.h > 0 && !inside(seen, view)) {
            faults.push_back("off screen: " + control.id);
        }
        if (on_board(control)) {
            continue;
        }
        if (std::min(control.rect.w, control.rect.h) < least_size(rig, 40, 44)) {
            faults.push_back("too small: " + control.id);
        }
        const bool by_pad = rig.shell().context().preferences.keymap().button_of(control.action).has_value();
        if (!by_pad && !(menu && by_arrows.contains(control.id))) {
            faults.push_back("out of reach: " + control.id);
        }
        for (const ui::Control& other : controls) {
            const ui::Rect shared = intersection(seen_part(other.rect, other.clip), seen);
            if (&other != &control && std::min(shared.w, shared.h) > 1) {
                faults.push_back(fmt::format("overlap: controls {} and {}", control.id, other.id));
            }
        }
    }
}

/// The pseudo-language accents every vowel, so a word with a plain one is not from it. Single letters name keys,
/// letters before a digit name areas, and the player's own words are nobody's to translate.
std::string bypassing_word(const std::string& text, const Rig& rig) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (std::size_t start = text.find_first_of(letters); start != std::string::npos;) {
        const std::size_t end = text.find_first_not_of(letters, start);
        const std::string word = text.substr(start, end - start);
        const bool is_area =
            word.size() == 2 && end != std::string::npos && std::isdigit(static_cast<unsigned char>(text[end])) != 0;
        if (word.size() > 1 && !is_area && word.find_first_of("aeiouyAEIOUY") != std::string::npos &&
            !rig.is_own_word(word)) {
            return word;
        }
        start = text.find_first_of(letters, end);
    }
    return {};
}

void check_page(Rig& rig, const std::vector<std::string>& board_parts, Faults& faults) {
    const ui::Rect view{0, 0, rig.view.w, rig.view.h};
    const std::vector<ui::Item> items = items_of(rig);
    std::set<std::string> art;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (std::holds_alternative<ui::Label>(items[index].shape)) {
            check_label(rig, items, index, view, faults);
        } else if (const auto* sprite = std::get_if<ui::Sprite>(&items[index].shape)) {
            if (art.insert(sprite->art).second &&
                !std::filesystem::exists(rig.assets.find("art/" + sprite->art + ".svg"))) {
                faults.push_back("no such art: " + sprite->art);
            }
        }
    }
    check_controls(rig, board_parts, view, faults);
}

/// Runs `look` with each scrolling area at each of its pages, and leaves it where it was.
void on_every_page(Rig& rig, const std::function<void()>& look) {
    look();
    for (const ui::Control& control : rig.shell().controls()) {
        if (control.role != ui::Role::scroll_area) {
            continue;
        }
        ui::Scroll& scroll = *control.scroll;
        const float before = scroll.target;
        for (float offset = 0; offset < scroll.range + scroll.window.h / 2; offset += scroll.window.h / 2) {
            scroll.jump_to(offset);
            look();
        }
        scroll.jump_to(before);
    }
}

/// A dialog is as large as its content. Anything else reaches across most of the stage, both ways.
void check_filling(Rig& rig, Faults& faults) {
    if (rig.shell().top().is_overlay()) {
        return;
    }
    ui::Point least{rig.view.w, rig.view.h};
    ui::Point most;
    for (const ui::Item& item : items_of(rig)) {
        if (const ui::Rect rect = std::visit([](const auto& shape) { return shape.rect; }, item.shape);
            item.layer == ui::Layer::content) {
            least = {std::min(least.x, rect.x), std::min(least.y, rect.y)};
            most = {std::max(most.x, rect.right()), std::max(most.y, rect.bottom())};
        }
    }
    const ui::Rect stage = ui::Canvas(rig.shell().context(), {}, rig.view).stage();
    if (most.x - least.x < 0.7F * stage.w || most.y - least.y < 0.8F * stage.h) {
        faults.push_back("does not fill the window");
    }
}

void check_words_for_a_finger(Rig& rig, Faults& faults) {
    for (const ui::Paragraph& paragraph : rig.shell().describe().paragraphs) {
        for (const char* word : {"click", "Click", "Esc", "Enter", "the mouse", "arrow key", "Arrow key"}) {
            if (paragraph.text.find(word) != std::string::npos) {
                faults.push_back("not for a finger: " + paragraph.text);
            }
        }
    }
}

struct Viewing {
    ui::Size points;
    ui::Device device = ui::Device::keyboard;
    std::string_view language = "en";
    int text_size = 100;
    bool is_pictured = false;
};

constexpr std::array<Viewing, 13> usual_viewings{{
    {.points = {390, 844}, .device = ui::Device::touch, .is_pictured = true},
    {.points = {844, 390}, .device = ui::Device::touch, .is_pictured = true},
    {.points = {768, 1024}, .device = ui::Device::touch, .is_pictured = true},
    {.points = {1024, 768}, .device = ui::Device::pointer},
    {.points = {1280, 720}, .is_pictured = true},
    {.points = {5120, 1440}, .device = ui::Device::pad},
    {.points = {360, 640}, .text_size = 150},
    {.points = {360, 640}, .language = "pseudo", .is_pictured = true},
    {.points = {360, 640}, .device = ui::Device::touch, .language = "pseudo", .text_size = 150},
    {.points = {640, 360}, .language = "pseudo", .is_pictured = true},
    {.points = {640, 360}, .device = ui::Device::pad, .language = "pseudo", .text_size = 150},
    {.points = {1280, 720}, .device = ui::Device::pointer, .language = "pseudo"},
    {.points = {1280, 720}, .language = "pseudo", .text_size = 150},
}};

/// Those, and the tightest windows in each translation; or in one alone, if DRNIM_AUDIT_LANGUAGE names it.
std::vector<Viewing> viewings_of(const ui::Languages& languages) {
    const char* only = std::getenv("DRNIM_AUDIT_LANGUAGE");
    std::vector<Viewing> viewings;
    for (const ui::Languages::Entry& language : languages.offered()) {
        if (only != nullptr && language.code != only) {
            continue;
        }
        if (language.code == ui::Language::english) {
            viewings.insert(viewings.end(), usual_viewings.begin(), usual_viewings.end());
            continue;
        }
        for (const auto& [points, device] : {std::pair(ui::Size{360, 640}, ui::Device::touch),
                                             {{640, 360}, ui::Device::keyboard},
                                             {{1280, 720}, ui::Device::pointer}}) {
            viewings.push_back(
                {.points = points, .device = device, .language = language.code, .is_pictured = only != nullptr});
        }
    }
    return viewings;
}

/// What is said on coming to the screen.
void write_transcript(Rig& rig, const std::filesystem::path& file) {
    std::filesystem::create_directories(file.parent_path());
    std::ofstream out(file);
    for (const ui::Announcement& line :
         ui::Narrator().follow(rig.shell().describe(), {}, ui::Listener::unsighted, false, core::Catalogue())) {
        out << line.text << " | ";
    }
    out << '\n';
}

void view_as(Rig& rig, const Viewing& viewing) {
    ui::Context& context = rig.shell().context();
    context.preferences.impose([&](ui::Settings& settings) { settings.text_size = viewing.text_size; });
    context.device = viewing.device;
    rig.show_in(viewing.language);
    rig.resize(viewing.points.w, viewing.points.h);
}

Faults faults_when(Rig& rig, const Viewing& viewing, const std::vector<std::string>& board_parts) {
    view_as(rig, viewing);
    Faults faults = faults_of(rig, board_parts);
    check_filling(rig, faults);
    if (viewing.language == "pseudo") {
        std::ranges::move(wording_faults_of(rig), std::back_inserter(faults));
    } else if (viewing.device == ui::Device::touch && viewing.language == ui::Language::english) {
        check_words_for_a_finger(rig, faults);
    }
    return faults;
}

} // namespace

Faults faults_of(Rig& rig, const std::vector<std::string>& board_parts) {
    Faults faults;
    on_every_page(rig, [&] { check_page(rig, board_parts, faults); });
    std::ranges::sort(faults);
    faults.erase(std::unique(faults.begin(), faults.end()), faults.end());
    return faults;
}

Faults wording_faults_of(Rig& rig) {
    Faults faults;
    const auto check = [&](const std::string& text) {
        if (const std::string word = bypassing_word(text, rig); !word.empty()) {
            faults.push_back(fmt::format("not from the catalogue: {} in \"{}\"", word, text));
        }
    };
    on_every_page(rig, [&] {
        const ui::Frame frame = rig.shell().frame();
        for (const ui::Item& item : frame.drawing.items) {
            if (const auto* label = std::get_if<ui::Label>(&item.shape); label != nullptr && !label->is_typed) {
                check(label->text);
            }
        }
        for (const ui::Announcement& announcement : frame.announcements) {
            check(announcement.text);
        }
    });
    for (const ui::Description::Part& part : rig.shell().describe().controls) {
        check(part.name);
        check(part.role == ui::Role::text_field ? "" : part.value);
    }
    return faults;
}

Faults faults_at_every_size(Rig& rig, const std::vector<std::string>& board_parts) {
    static int screens = 0;
    ++screens;
    const char* pictures = std::getenv("DRNIM_AUDIT_PICTURES");
    const Viewing before{rig.points, rig.shell().context().device, "en", rig.shell().context().settings().text_size};
    const std::string focus = rig.focus();
    rig.wait(0.5);
    // The first frame takes what has been announced, and only the pseudo-language can judge that.
    std::vector<Viewing> viewings = viewings_of(rig.shell().context().languages);
    std::ranges::stable_partition(viewings, [](const Viewing& viewing) { return viewing.language == "pseudo"; });
    Faults faults;
    for (const Viewing& viewing : viewings) {
        const std::string how = fmt::format("{}x{}-{}", viewing.points.w, viewing.points.h, viewing.language);
        for (const std::string& fault : faults_when(rig, viewing, board_parts)) {
            faults.push_back(fmt::format("{} at {}, {}%: {}", rig.scene(), how, viewing.text_size, fault));
        }
        if (pictures != nullptr && viewing.is_pictured) {
            photograph(rig, std::filesystem::path(pictures) / how / fmt::format("{:03}-{}.png", screens, rig.scene()));
        }
    }
    view_as(rig, before);
    rig.shell().top().memory().focus = focus;
    if (pictures != nullptr) {
        write_transcript(rig, std::filesystem::path(pictures) / "spoken" /
                                  fmt::format("{:03}-{}.txt", screens, rig.scene()));
    }
    return faults;
}
