#include "core/catalogue.hpp"

#include "core/fields.hpp"
#include "core/text.hpp"

#include <fmt/args.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace core {
namespace {

constexpr std::uint64_t plural_period = 100;
/// Stands between a context and its message, as in gettext's own files.
constexpr char context_glue = '\4';

/// Refuses "{}" and "{1}", for which fmt 9 reads past the end of named arguments.
void require_names(std::string_view pattern) {
    for (std::size_t brace = pattern.find('{'); brace != std::string_view::npos; brace = pattern.find('{', brace + 1)) {
        if (pattern.find_first_of("0123456789:}", brace) == brace + 1) {
            throw fmt::format_error("a placeholder has no name");
        }
    }
}

/// Before it, Spanish has "e" in place of "y".
bool starts_with_sound_of_i(const std::string& word) {
    const std::string plain = sort_key(word);
    return plain.starts_with('i') || (plain.starts_with("hi") && !plain.starts_with("hie"));
}

} // namespace

void Catalogue::lay_over(const Json& compiled) {
    Layer layer;
    for (const Json& form : list_or_none(compiled, "plural_forms")) {
        layer.plural_forms.push_back(static_cast<std::size_t>(read_count(form, each_of("plural_forms"))));
    }
    layer.plural_forms.resize(2 * plural_period);
    for (const Json& message : list_or_none(compiled, "messages")) {
        layer.messages[text_or(message, "id", "")] = texts_or_none(message, "forms");
    }
    layers_.insert(layers_.begin(), std::move(layer));
}

std::string Catalogue::word(const Phrase& phrase) const {
    if (phrase.kind_ == Phrase::Kind::verbatim) {
        return phrase.source_;
    }
    if (phrase.kind_ == Phrase::Kind::sequence) {
        std::string text;
        for (const Phrase& part : phrase.values_) {
            text += (text.empty() ? "" : phrase.source_) + word(part);
        }
        return text;
    }
    if (phrase.kind_ == Phrase::Kind::pair) {
        // Translators: the same as the other one, unless your word for "and" changes before this sound.
        Phrase pair = starts_with_sound_of_i(word(phrase.values_.back()))
                          ? tr("the end of a list, before the sound i", "{items} and {last}")
                          : tr("the end of a list", "{items} and {last}");
        return word(std::move(pair).with("items", phrase.values_.front()).with("last", phrase.values_.back()));
    }
    for (const Layer& layer : layers_) {
        try {
            if (const std::string* pattern = find(layer, phrase)) {
                return fill(*pattern, phrase);
            }
        } catch (const fmt::format_error&) {
            // A translator's slip must not end the game.
            continue;
        }
    }
    return fill(phrase.plural_.empty() || phrase.count_ == 1 ? phrase.source_ : phrase.plural_, phrase);
}

const std::string* Catalogue::find(const Layer& layer, const Phrase& phrase) {
    const auto found = layer.messages.find(
        phrase.context_.empty() ? phrase.source_ : std::string(phrase.context_) + context_glue + phrase.source_);
    const std::uint64_t like =
        phrase.count_ < plural_period ? phrase.count_ : plural_period + phrase.count_ % plural_period;
    const std::size_t form = phrase.plural_.empty() ? 0 : layer.plural_forms[static_cast<std::size_t>(like)];
    return found != layer.messages.end() && form < found->second.size() ? &found->second[form] : nullptr;
}

std::string Catalogue::fill(std::string_view pattern, const Phrase& phrase) const {
    if (pattern.find('{') == std::string_view::npos) {
        return std::string(pattern);
    }
    require_names(pattern);
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (std::size_t index = 0; index < phrase.names_.size(); ++index) {
        // A name is a whole literal, and so ends in a zero.
        arguments.push_back(fmt::arg(phrase.names_[index].data(), word(phrase.values_[index])));
    }
    return fmt::vformat(pattern, arguments);
}

} // namespace core
