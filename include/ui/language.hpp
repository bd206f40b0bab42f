#pragma once

#include "core/assets.hpp"
#include "core/catalogue.hpp"

#include <map>
#include <memory>

namespace ui {

/// The language that screens are shown in, and each theme's wording of it.
class Language {
public:
    static constexpr std::string_view english = "en";

    /// `code` is English's, or that of a catalogue which is there.
    Language(core::Assets assets, std::string_view code);

    const std::string& code() const { return code_; }
    /// As browsers and voices have it: "pt-BR".
    std::string tag() const;
    /// The language's catalogue, with that of `theme` laid over it if there is one.
    const core::Catalogue& catalogue(const std::string& theme) const;

private:
    core::Assets assets_;
    std::string code_;
    /// Each is read when it is first needed, and shared by copies.
    std::shared_ptr<std::map<std::string, core::Catalogue>> by_theme_;
};

/// In any language, the name of that language.
Phrase own_language_name();

/// The languages that there are, and the one that the system asks for.
class Languages {
public:
    struct Entry {
        std::string code;
        std::string name; ///< In itself.
    };

    /// `preferred` are the system's, the best first, such as "pt-PT" or "de_AT".
    Languages(core::Assets assets, const std::vector<std::string>& preferred);

    const std::vector<Entry>& offered() const { return offered_; }
    const Entry& usual() const { return offered_[usual_]; }
    /// The one for that country, or else any of that language; null if there is none.
    const Entry* find(std::string_view tag) const;
    /// The code for a setting: the usual one if that is empty or unknown.
    std::string code_for(const std::string& setting) const;
    /// The code for `--lang`. Throws core::InputError if there is no such language.
    std::string code_named(const std::string& typed) const;

    /// A browser has only those that it has fetched.
    bool is_at_hand(const std::string& code) const;
    Language load(std::string_view code) const { return {assets_, code}; }

private:
    core::Assets assets_;
    std::vector<Entry> offered_;
    std::size_t usual_ = 0;
};

} // namespace ui
