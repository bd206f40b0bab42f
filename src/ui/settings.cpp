#include "ui/settings.hpp"

#include "core/letters.hpp"
#include "core/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace ui {
namespace {

struct NumberEntry {
    const char* name;
    int Settings::*member;
    Range range;
};

struct FlagEntry {
    const char* name;
    bool Settings::*member;
};

constexpr std::array<NumberEntry, 4> numbers{{{"music_volume", &Settings::music_volume, volume_range},
                                              {"effects_volume", &Settings::effects_volume, volume_range},
                                              {"text_size", &Settings::text_size, text_size_range},
                                              {"animation_speed", &Settings::animation_speed, speed_range}}};
constexpr std::array<FlagEntry, 5> flags{{{"mute", &Settings::mute},
                                          {"fullscreen", &Settings::fullscreen},
                                          {"reduced_motion", &Settings::reduced_motion},
                                          {"speak", &Settings::speak},
                                          {"read_to_me", &Settings::read_to_me}}};
constexpr std::array<std::pair<const char*, std::string Settings::*>, 2> texts{
    {{"language", &Settings::language}, {"nickname", &Settings::nickname}}};

void read_flag(const core::Json& file, const std::string& name, bool& flag) {
    const auto entry = file.find(name);
    if (entry != file.end() && entry->is_boolean()) {
        flag = entry->get<bool>();
    }
}

/// "enter" and "ENTER" are "Enter".
std::string key_name_from(const std::string& typed) {
    std::string name = core::lower_case(typed);
    const auto capitalise = [&name](std::size_t index) {
        name.replace(index, 1, core::capitals(name.substr(index, 1)));
    };
    if (name == "pgup" || name == "pgdn") {
        capitalise(2);
    }
    capitalise(0);
    return name;
}

KeyChoices read_keys(const core::Json& file) {
    KeyChoices choices;
    const auto keys = file.find("keys");
    if (keys == file.end() || !keys->is_object()) {
        return choices;
    }
    for (const auto& [action, key] : keys->items()) {
        if (key.is_string()) {
            choices[action] = key_name_from(key.get<std::string>());
        }
    }
    return choices;
}

/// An entry that is missing, of the wrong type or out of range keeps its default.
void read_settings(const core::Json& file, Settings& settings) {
    for (const NumberEntry& number : numbers) {
        const auto entry = file.find(number.name);
        if (entry != file.end() && entry->is_number()) {
            const double value = entry->get<double>();
            if (value >= number.range.least && value <= number.range.most) {
                settings.*number.member = static_cast<int>(value);
            }
        }
    }
    for (const FlagEntry& flag : flags) {
        read_flag(file, flag.name, settings.*flag.member);
    }
    for (auto& [name, on] : settings.switches) {
        read_flag(file, name, on);
    }
    settings.keys = read_keys(file);
    for (const auto& [name, member] : texts) {
        if (const auto entry = file.find(name); entry != file.end() && entry->is_string()) {
            settings.*member = core::one_line(entry->get<std::string>());
        }
    }
}

core::Json json_of(const Settings& settings) {
    core::Json file = settings.switches;
    for (const NumberEntry& number : numbers) {
        file[number.name] = settings.*number.member;
    }
    for (const FlagEntry& flag : flags) {
        file[flag.name] = settings.*flag.member;
    }
    file["keys"] = settings.keys;
    for (const auto& [name, member] : texts) {
        file[name] = settings.*member;
    }
    return file;
}

} // namespace

Preferences::Preferences(core::Store& store, const std::string& folder, std::vector<Binding> bindings,
                         std::vector<Switch> switches)
    : store_(&store), bindings_(std::move(bindings)), switches_(std::move(switches)), keymap_(bindings_) {
    load(folder);
}

bool Preferences::load(const std::string& folder) {
    document_ = {folder + "/settings", 1};
    settings_ = {};
    for (const Switch& entry : switches_) {
        settings_.switches.emplace(entry.name, entry.on);
    }
    const bool is_there = store_->load(document_, [this](const core::Json& file) { read_settings(file, settings_); });
    keymap_ = Keymap(bindings_, settings_.keys);
    written_ = settings_;
    return is_there;
}

bool Preferences::is_on(std::string_view name) const {
    const auto entry = settings_.switches.find(name);
    return entry != settings_.switches.end() && entry->second;
}

void Preferences::change(const Edit& edit) {
    edit(settings_);
    keymap_ = Keymap(bindings_, settings_.keys);
    if (settings_ == written_) {
        return;
    }
    const core::Json before = json_of(written_);
    const core::Json after = json_of(settings_);
    const auto merge = [&](core::Json& file) {
        for (const auto& [name, value] : after.items()) {
            if (value != before.at(name)) {
                file[name] = value;
            }
        }
    };
    const auto any_object_will_do = [](const core::Json& /*file*/) {};
    if (store_->update(document_, any_object_will_do, merge)) {
        written_ = settings_;
    }
}

void Preferences::impose(const Edit& edit) {
    edit(settings_);
    edit(written_);
}

} // namespace ui
