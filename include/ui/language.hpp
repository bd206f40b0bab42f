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

    /// Throws core::InputError if there is no such language.
    Language(core::Assets assets, std::string_view code);

    /// The language's catalogue, with that of `theme` laid over it if there is one.
    const core::Catalogue& catalogue(const std::string& theme) const;

private:
    core::Assets assets_;
    std::string code_;
    /// Each is read when it is first needed, and shared by copies.
    std::shared_ptr<std::map<std::string, core::Catalogue>> by_theme_;
};

} // namespace ui
