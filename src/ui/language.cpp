#include "ui/language.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace ui {
namespace {

bool lay_over(core::Catalogue& catalogue, const std::filesystem::path& file) {
    if (!std::filesystem::exists(file)) {
        return false;
    }
    core::read_json(file, [&catalogue](const core::Json& json) { catalogue.lay_over(json); });
    return true;
}

} // namespace

Language::Language(core::Assets assets, std::string_view code)
    : assets_(std::move(assets)), code_(code), by_theme_(std::make_shared<std::map<std::string, core::Catalogue>>()) {
    const bool is_a_name = code.find_first_of("./\\:") == std::string_view::npos;
    if (code != english && !(is_a_name && lay_over((*by_theme_)[""], assets_.catalogue(code_)))) {
        throw core::InputError(verbatim("there is no language " + core::in_quotes(code)));
    }
}

const core::Catalogue& Language::catalogue(const std::string& theme) const {
    const auto [entry, is_new] = by_theme_->try_emplace(theme);
    if (is_new && !theme.empty()) {
        entry->second = catalogue("");
        lay_over(entry->second, assets_.catalogue(theme + "/" + code_));
    }
    return entry->second;
}

} // namespace ui
