#include "ui/language.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "core/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ui {
namespace {

/// Only a build with tests has it, and no list offers it.
constexpr const char* pseudo_language = "pseudo";

void read_if_there(const std::filesystem::path& file, const std::function<void(const core::Json&)>& read) {
    if (std::filesystem::exists(file)) {
        core::read_json(file, read);
    }
}

void lay_over(core::Catalogue& catalogue, const std::filesystem::path& file) {
    read_if_there(file, [&catalogue](const core::Json& json) { catalogue.lay_over(json); });
}

std::string hyphenated(std::string code) {
    std::ranges::replace(code, '_', '-');
    return code;
}

/// "pt_BR.UTF-8" becomes "pt-br".
std::string plain_tag(std::string_view tag) {
    return hyphenated(core::lower_case(core::trimmed(tag.substr(0, tag.find_first_of(".@")))));
}

std::string without_country(std::string_view tag) {
    const std::string plain = plain_tag(tag);
    return plain.substr(0, plain.find('-'));
}

} // namespace

Language::Language(core::Assets assets, std::string_view code)
    : assets_(std::move(assets)), code_(code), by_theme_(std::make_shared<std::map<std::string, core::Catalogue>>()) {
    lay_over((*by_theme_)[""], assets_.catalogue(code_));
}

std::string Language::tag() const {
    return code_ == pseudo_language ? std::string(english) : hyphenated(code_);
}

const core::Catalogue& Language::catalogue(const std::string& theme) const {
    const auto [entry, is_new] = by_theme_->try_emplace(theme);
    if (is_new) {
        entry->second = catalogue("");
        lay_over(entry->second, assets_.catalogue(theme + "/" + code_));
    }
    return entry->second;
}

Phrase own_language_name() {
    // Translators: not the word for English, but the name of your own language, such as Deutsch.
    return tr("this language, in itself", "English");
}

Languages::Languages(core::Assets assets, const std::vector<std::string>& preferred)
    : assets_(std::move(assets)), offered_{{std::string(Language::english), own_language_name().english()}} {
    read_if_there(assets_.catalogue("index"), [this](const core::Json& index) {
        for (const core::Json& entry : core::list_or_none(index, "languages")) {
            offered_.push_back({core::text_or(entry, "code", ""), core::text_or(entry, "name", "")});
        }
    });
    for (const std::string& tag : preferred) {
        if (const Entry* entry = find(tag)) {
            usual_ = static_cast<std::size_t>(entry - offered_.data());
            break;
        }
    }
}

const Languages::Entry* Languages::find(std::string_view tag) const {
    for (const auto simplified : {plain_tag, without_country}) {
        for (const Entry& entry : offered_) {
            if (simplified(entry.code) == simplified(tag)) {
                return &entry;
            }
        }
    }
    return nullptr;
}

std::string Languages::code_for(const std::string& setting) const {
    if (setting == pseudo_language && is_at_hand(setting)) {
        return setting;
    }
    const Entry* entry = find(setting);
    return (entry != nullptr ? *entry : usual()).code;
}

std::string Languages::code_named(const std::string& typed) const {
    if (std::string code = code_for(typed); code == typed || find(typed) != nullptr) {
        return code;
    }
    std::vector<std::string> tags;
    for (const Entry& entry : offered_) {
        tags.push_back(hyphenated(entry.code));
    }
    throw core::InputError(verbatim(
        fmt::format("there is no language {}; choose from {}", core::in_quotes(typed), fmt::join(tags, ", "))));
}

bool Languages::is_at_hand(const std::string& code) const {
    return code == Language::english || std::filesystem::exists(assets_.catalogue(code));
}

} // namespace ui
