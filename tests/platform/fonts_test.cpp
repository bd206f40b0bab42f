#include "core/files.hpp"
#include "core/letters.hpp"
#include "platform/fonts.hpp"
#include "support/catch.hpp"
#include "support/temp_folder.hpp"

#include <algorithm>
#include <cmath>

namespace {

using Files = std::vector<platform::FontFile>;
using Words = std::vector<std::string>;

const core::Assets font_assets("assets", "nim");
// It has π, which the heading's font and the bundled stand-in lack, so it can play a font of the system.
const platform::FontFile body_font{"assets/common/fonts/AtkinsonHyperlegible-Bold.ttf"};

platform::FontFinder offering(const Files& files) {
    return [files](std::u32string_view) { return files; };
}

platform::Lettering heading(platform::Fonts& fonts, const std::string& text, float outline = 0) {
    return fonts.render({.text = text, .face = ui::Face::heading, .size = 64, .outline = outline});
}

Uint8 alpha_at(const SDL_Surface& surface, int x, int y) {
    return static_cast<Uint8>(static_cast<const Uint32*>(surface.pixels)[y * surface.pitch / 4 + x] >> 24U);
}

/// Where the solid pixels are, measured from the left end of the baseline.
std::vector<std::pair<int, int>> ink_of(const platform::Lettering& lettering) {
    REQUIRE(lettering.surface);
    std::vector<std::pair<int, int>> ink;
    for (int x = 0; x < lettering.surface->w; ++x) {
        for (int y = 0; y < lettering.surface->h; ++y) {
            if (alpha_at(*lettering.surface, x, y) > 200) {
                ink.emplace_back(x, y - lettering.baseline);
            }
        }
    }
    return ink;
}

Words words_in(std::string_view line) {
    Words words;
    for (const platform::TextRun& word : platform::words_of(core::decoded(line))) {
        if (word.text != U" ") {
            words.push_back(core::encoded(word.text));
        }
    }
    return words;
}

bool has_harfbuzz() {
    int major = 0;
    TTF_GetHarfBuzzVersion(&major, nullptr, nullptr);
    return major > 0;
}

} // namespace

TEST_CASE("A line is cut into words, and right-to-left phrases are turned round") {
    const std::string layla = "ليلى";
    const std::string ali = "علي";
    CHECK(words_in("Reset 李雷?") == Words{"Reset", "李雷", "?"});
    CHECK(words_in("Оксана's") == Words{"Оксана", "'", "s"});
    CHECK(words_in("Zoe\u0308 प्रिया") == Words{"Zoe\u0308", "प्रिया"});
    CHECK(words_in("Reset " + layla + " " + ali + "?") == Words{"Reset", ali, layla, "?"});
    CHECK(words_in(layla + " beat " + ali) == Words{layla, "beat", ali});
    CHECK(words_in(layla + ",\u200E " + ali) == Words{layla, ",", "\u200E", ali});
    CHECK(words_in(layla + " 1.5 " + ali) == Words{ali, "1.5", layla});
    CHECK(words_in(layla + "12") == Words{"12", layla});
    CHECK(words_in(layla + " \u0662") == Words{"\u0662", layla});
    CHECK(words_in(layla + ": 12") == Words{layla, ":", "12"});
}

TEST_CASE("Without HarfBuzz, letters are still put in order and invisible marks left out") {
    CHECK(platform::unshaped({U"\u05D0\u05B8\u05D1", "Hebr", platform::Direction::right_to_left}) ==
          U"\u05D1\u05D0\u05B8");
    CHECK(platform::unshaped({U"a\u200D\uFE0F\u00A0b"}) == U"a b");
}

TEST_CASE("Our own words are drawn just as SDL2_ttf draws them") {
    platform::Fonts fonts(font_assets);
    const std::string text = "AVA took 3, café…";
    const platform::Font font(TTF_OpenFontDPI("assets/common/fonts/LilitaOne-Regular.ttf", 256, 18, 18));
    TTF_SetFontHinting(font.get(), TTF_HINTING_NONE);
    CHECK(ink_of(heading(fonts, text)) ==
          ink_of({platform::Surface(TTF_RenderUTF8_Blended(font.get(), text.c_str(), {0, 0, 0, 255})),
                  TTF_FontAscent(font.get())}));
}

TEST_CASE("The bundled fonts draw Latin, Cyrillic, Hebrew and Arabic names without asking the system") {
    int questions = 0;
    platform::Fonts fonts(font_assets, [&](std::u32string_view) {
        ++questions;
        return Files{};
    });
    for (const char* name : {"took\u00A03", "Łucja Żółć", "Ștefan", "Çağrı", "Оксана", "נועה", "ليلى"}) {
        CHECK(fonts.width(name, ui::Face::heading) > 1);
    }
    // Boxes would all be alike.
    CHECK(ink_of(heading(fonts, "Ж")) != ink_of(heading(fonts, "Я")));
    CHECK(questions == 0);
    fonts.width("李", ui::Face::heading);
    CHECK(questions > 0);
}

TEST_CASE("A word keeps to one typeface, and its neighbours keep theirs") {
    platform::Fonts fonts(font_assets, offering({}));
    // Both of our fonts have "Miko", with different widths.
    CHECK(fonts.width("Mikoŝ", ui::Face::heading) == fonts.width("Mikoŝ", ui::Face::body));
    CHECK(fonts.width("Reset Оксана", ui::Face::heading) ==
          fonts.width("Reset ", ui::Face::heading) + fonts.width("Оксана", ui::Face::heading));
}

TEST_CASE("Runs share a baseline, with and without an outline") {
    platform::Fonts fonts(font_assets, offering({}));
    const float outline = GENERATE(0.F, 4.F);
    const auto line = ink_of(heading(fonts, "H Ш", outline));
    const int gap = static_cast<int>(fonts.width("H ", ui::Face::heading) * 64);
    int latin_foot = -64;
    int cyrillic_foot = -64;
    for (const auto& [x, y] : line) {
        int& foot = x < gap ? latin_foot : cyrillic_foot;
        foot = std::max(foot, y + 1);
    }
    CHECK(std::abs(latin_foot - static_cast<int>(outline)) <= 1);
    CHECK(std::abs(cyrillic_foot - static_cast<int>(outline)) <= 1);
}

TEST_CASE("A mixed line is as wide as it measures, and its outline reaches equally far on both sides") {
    platform::Fonts fonts(font_assets, offering({body_font}));
    const std::string text = GENERATE("Reset Оксана?", "Hi ليلى!", "π or 李雷 won");
    const int width = heading(fonts, text).surface->w;
    CHECK(std::abs(static_cast<float>(width) - fonts.width(text, ui::Face::heading) * 64) <= 2);
    CHECK(heading(fonts, text, 4).surface->w == width + 8);
}

TEST_CASE("A right-to-left word starts on the right, and Arabic letters join") {
    platform::Fonts fonts(font_assets, offering({}));
    // Only lamed rises above the other Hebrew letters.
    const platform::Lettering word = heading(fonts, "\u05DC\u05DD\u05DD");
    const auto highest = std::ranges::min(ink_of(word), {}, &std::pair<int, int>::second);
    CHECK(highest.first > word.surface->w / 2);
    if (has_harfbuzz()) {
        CHECK(fonts.width("\u0628\u0628\u0628", ui::Face::body) < 2.5F * fonts.width("\u0628", ui::Face::body));
    }
}

TEST_CASE("The first of the system's fonts that can be read and has the letters is used") {
    platform::Fonts fonts(font_assets, offering({{"no such file"},
                                                 {"LICENSE"},
                                                 {"assets"},
                                                 {body_font.path, 7},
                                                 {"assets/common/fonts/LilitaOne-Regular.ttf"},
                                                 body_font}));
    CHECK(ink_of(heading(fonts, "π")) == ink_of(fonts.render({.text = "π", .face = ui::Face::body, .size = 64})));
}

TEST_CASE("A font that is removed while the game runs costs only its own letters") {
    const TempFolder folder;
    const std::filesystem::path copy = folder.path() / "font.ttf";
    core::write_file(copy, core::read_file(body_font.path));
    platform::Fonts fonts(font_assets, offering({{copy}}));
    fonts.width("Hi π", ui::Face::heading);
    std::error_code in_use;
    // Windows does not let an open file go.
    if (std::filesystem::remove(copy, in_use)) {
        CHECK(heading(fonts, "Hi π").surface->w == heading(fonts, "Hi ").surface->w);
    }
}

TEST_CASE("A name that no font has is still seen") {
    platform::Fonts fonts(font_assets, offering({}));
    CHECK_FALSE(ink_of(heading(fonts, "李雷")).empty());
}

TEST_CASE("Any text can be drawn, with the system's fonts or with none") {
    platform::Fonts fonts(font_assets, GENERATE(true, false) ? platform::system_font_finder() : offering({}));
    for (const std::string text : {"Δήμητρα", "李雷", "Nguyễn", "प्रिया", "😀", "👩\u200D👧 \u2764\uFE0F", "\u0301",
                                   "\u0710\u0712", "\U0010FFFF", "\xFF\xC3", "\u200F\u200DЖ\n"}) {
        CAPTURE(text);
        CHECK(fonts.width("A " + text, ui::Face::heading) >= fonts.width("A ", ui::Face::heading));
        CHECK_FALSE(ink_of(heading(fonts, "A " + text, 3)).empty());
        CHECK_NOTHROW(heading(fonts, text));
    }
    CHECK_FALSE(heading(fonts, "").surface);
}
