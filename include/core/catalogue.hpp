#pragma once

#include "core/json.hpp"
#include "core/phrase.hpp"

#include <optional>
#include <unordered_map>

namespace core {

/// The wordings of a language. With no layers it is English, as the source has it.
class Catalogue {
public:
    /// Lays a gettext catalogue, as the build compiles it, over those that are here. Throws InputError.
    void lay_over(const Json& compiled);

    /// By the topmost layer that has the message and whose placeholders are the message's own.
    std::string word(const Phrase& phrase) const;

private:
    struct Layer {
        std::vector<std::size_t> plural_forms; ///< For the counts below 200. The last hundred repeat.
        std::unordered_map<std::string, std::vector<std::string>> messages;
    };

    static const std::string* find(const Layer& layer, const Phrase& phrase);
    std::string fill(std::string_view pattern, const Phrase& phrase) const;

    std::vector<Layer> layers_; ///< The topmost first.
};

} // namespace core
