#include "platform/system_fonts.hpp"

#ifdef DRNIM_FONTCONFIG

#include "platform/shared_library.hpp"

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <memory>
#include <span>

namespace platform {
namespace {

class Fontconfig {
public:
    Fontconfig() {
        if (!library_.is_complete()) {
            return;
        }
        const Owned<FcConfig> config(load_config_(), destroy_config_);
        const Owned<FcPattern> wanted(parse_(reinterpret_cast<const FcChar8*>("sans-serif:bold")), destroy_pattern_);
        if (config && wanted) {
            substitute_(config.get(), wanted.get(), FcMatchPattern);
            // This adds the user's language, which chooses between Chinese and Japanese forms.
            add_defaults_(wanted.get());
            FcResult result = FcResultMatch;
            fonts_.reset(sort_(config.get(), wanted.get(), FcFalse, nullptr, &result));
        }
    }

    std::vector<FontFile> fonts_with(std::u32string_view letters) const {
        std::vector<FontFile> files;
        if (!fonts_) {
            return files;
        }
        for (const FcPattern* font : std::span(fonts_->fonts, static_cast<std::size_t>(fonts_->nfont))) {
            FcChar8* path = nullptr;
            int index = 0;
            if (is_plain(font) && covers(font, letters) && get_string_(font, FC_FILE, 0, &path) == FcResultMatch &&
                get_integer_(font, FC_INDEX, 0, &index) == FcResultMatch) {
                files.push_back({reinterpret_cast<const char*>(path), index});
            }
        }
        return files;
    }

private:
    template <typename Resource>
    using Owned = std::unique_ptr<Resource, void (*)(Resource*)>;

    bool has(const FcPattern* font, const char* property) const {
        FcBool value = FcFalse;
        return get_bool_(font, property, 0, &value) == FcResultMatch && value == FcTrue;
    }

    /// A variable font is also listed once for each of its weights.
    bool is_plain(const FcPattern* font) const {
        return has(font, FC_OUTLINE) && !has(font, FC_COLOR) && !has(font, FC_VARIABLE);
    }

    bool covers(const FcPattern* font, std::u32string_view letters) const {
        FcCharSet* characters = nullptr;
        return get_characters_(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
               std::ranges::all_of(letters, [&](char32_t letter) { return has_character_(characters, letter) != 0; });
    }

    SharedLibrary library_{"libfontconfig.so.1", "libfontconfig.1.dylib"};
#define DRNIM_LOAD(member, function) decltype(&(function)) member = DRNIM_FUNCTION_OF(library_, function)
    DRNIM_LOAD(load_config_, FcInitLoadConfigAndFonts);
    DRNIM_LOAD(destroy_config_, FcConfigDestroy);
    DRNIM_LOAD(parse_, FcNameParse);
    DRNIM_LOAD(destroy_pattern_, FcPatternDestroy);
    DRNIM_LOAD(substitute_, FcConfigSubstitute);
    DRNIM_LOAD(add_defaults_, FcDefaultSubstitute);
    DRNIM_LOAD(sort_, FcFontSort);
    DRNIM_LOAD(destroy_fonts_, FcFontSetDestroy);
    DRNIM_LOAD(get_bool_, FcPatternGetBool);
    DRNIM_LOAD(get_integer_, FcPatternGetInteger);
    DRNIM_LOAD(get_string_, FcPatternGetString);
    DRNIM_LOAD(get_characters_, FcPatternGetCharSet);
    DRNIM_LOAD(has_character_, FcCharSetHasChar);
#undef DRNIM_LOAD
    Owned<FcFontSet> fonts_{nullptr, destroy_fonts_}; ///< The best first.
};

} // namespace

FontFinder system_font_finder() {
    return [](std::u32string_view letters) {
        // One for the process, and never ended: the library has state of its own, which window frames may share.
        static const Fontconfig* const fontconfig = new Fontconfig;
        return fontconfig->fonts_with(letters);
    };
}

} // namespace platform

#elif !defined(_WIN32)

platform::FontFinder platform::system_font_finder() {
    return [](std::u32string_view) { return std::vector<FontFile>{}; };
}

#endif
