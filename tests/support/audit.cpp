#include "support/audit.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace {

using Faults = std::vector<std::string>;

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
    std::erase_if(items, [](const ui::Item& item) { return item.layer == ui::Layer::floating; });
    return items;
}

void check_label(const std::vector<ui::Item>& items, std::size_t index, const ui::Rect& view, Faults& faults) {
    const auto& label = std::get<ui::Label>(items[index].shape);
    if (label.overflows || !inside(label.rect, view)) {
        faults.push_back("clipped: " + label.text);
    }
    std::optional<ui::Color> ground;
    for (std::size_t other = 0; other < items.size(); ++other) {
        const auto* box = std::get_if<ui::Box>(&items[other].shape);
        const auto* rival = std::get_if<ui::Label>(&items[other].shape);
        if (box != nullptr && box->fill.alpha == 255 && other < index && box->rect.contains(label.rect.centre())) {
            ground = box->fill;
        } else if (box != nullptr && box->fill.alpha == 255 && other > index &&
                   overlap(box->rect, label.rect.inset(2))) {
            faults.push_back("covered: " + label.text);
        } else if (rival != nullptr && other < index && overlap(rival->rect.inset(1), label.rect.inset(1))) {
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
    const bool menu = rig.shell().top().is_menu();
    const std::set<std::string> by_arrows = reachable(controls, rig.focus());
    if (menu && ui::find_control(controls, rig.focus()) == nullptr) {
        faults.push_back("no focus is shown: " + rig.focus());
    }
    const auto on_board = [&](const ui::Control& control) {
        return std::ranges::any_of(board_parts, [&](const std::string& part) { return control.id.starts_with(part); });
    };
    for (const ui::Control& control : controls) {
        if (!inside(control.rect, view)) {
            faults.push_back("off screen: " + control.id);
        }
        if (on_board(control)) {
            continue;
        }
        if (std::min(control.rect.w, control.rect.h) < 40) {
            faults.push_back("too small: " + control.id);
        }
        const bool by_pad = rig.shell().context().preferences.keymap().button_of(control.action).has_value();
        if (!by_pad && !(menu && by_arrows.contains(control.id))) {
            faults.push_back("out of reach: " + control.id);
        }
        for (const ui::Control& other : controls) {
            if (&other != &control && overlap(other.rect.inset(1), control.rect)) {
                faults.push_back(fmt::format("overlap: controls {} and {}", control.id, other.id));
            }
        }
    }
}

/// The pseudo-language accents every vowel, so a word with a plain one is not from it. Single letters name keys and
/// areas, and the player's own words are nobody's to translate.
std::string bypassing_word(const std::string& text, const Rig& rig) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (std::size_t start = text.find_first_of(letters); start != std::string::npos;) {
        const std::size_t end = text.find_first_not_of(letters, start);
        const std::string word = text.substr(start, end - start);
        if (word.size() > 1 && word.find_first_of("aeiouyAEIOUY") != std::string::npos && !rig.is_own_word(word)) {
            return word;
        }
        start = text.find_first_of(letters, end);
    }
    return {};
}

} // namespace

Faults faults_of(Rig& rig, const std::vector<std::string>& board_parts) {
    const ui::Rect view{0, 0, rig.view.w, rig.view.h};
    const std::vector<ui::Item> items = items_of(rig);
    Faults faults;
    std::set<std::string> art;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (std::holds_alternative<ui::Label>(items[index].shape)) {
            check_label(items, index, view, faults);
        } else if (const auto* sprite = std::get_if<ui::Sprite>(&items[index].shape)) {
            if (art.insert(sprite->art).second &&
                !std::filesystem::exists(rig.assets.find("art/" + sprite->art + ".svg"))) {
                faults.push_back("no such art: " + sprite->art);
            }
        }
    }
    check_controls(rig, board_parts, view, faults);
    return faults;
}

Faults wording_faults_of(Rig& rig) {
    Faults faults;
    const auto check = [&](const std::string& text) {
        if (const std::string word = bypassing_word(text, rig); !word.empty()) {
            faults.push_back(fmt::format("not from the catalogue: {} in \"{}\"", word, text));
        }
    };
    const ui::Frame frame = rig.shell().frame();
    for (const ui::Item& item : frame.drawing.items) {
        if (const auto* label = std::get_if<ui::Label>(&item.shape); label != nullptr && !label->is_typed) {
            check(label->text);
        }
    }
    for (const ui::Announcement& announcement : frame.announcements) {
        check(announcement.text);
    }
    for (const ui::Description::Part& part : rig.shell().describe().controls) {
        if (part.name.empty()) {
            faults.push_back("nameless: " + part.id);
        }
        check(part.name);
        check(part.role == ui::Role::text_field ? "" : part.value);
    }
    return faults;
}

Faults faults_at_every_size(Rig& rig, const std::vector<std::string>& board_parts) {
    Faults faults;
    rig.wait(0.5);
    for (const int text_size : {150, 100}) {
        rig.shell().context().preferences.impose([=](ui::Settings& settings) { settings.text_size = text_size; });
        for (const ui::Size size : {ui::Size{800, 450}, {1024, 768}, {2560, 1080}, {3840, 2160}, {1280, 720}}) {
            rig.resize(size.w, size.h);
            for (const std::string& fault : faults_of(rig, board_parts)) {
                faults.push_back(fmt::format("{} at {}x{}, {}%: {}", rig.scene(), size.w, size.h, text_size, fault));
            }
        }
    }
    return faults;
}
