#pragma once

#include "core/phrase.hpp"
#include "ui/geometry.hpp"

#include <array>
#include <string_view>

/// What the diploma on screen shares with the one on paper.
namespace nim_game {

struct DiplomaWords {
    Phrase title = tr("Diploma");
    Phrase awarded_to = tr("diploma", "Awarded to");
    Phrase deed = tr("diploma", "You know the secret of the bags.\nYou beat Dr. NIM with no help at all.");
    Phrase under_date = tr("diploma", "Earned on");
    // Translators: Under Dr. NIM's signature, which he hates to give.
    Phrase under_signature = tr("diploma", "If I must.");
};

struct ScrawlStroke {
    std::string_view path; ///< In SVG's notation.
    float width = 0;
};

inline constexpr ui::Size scrawl_size{220, 80};
/// "Dr NIM" in a doctor's hand, pressed too hard, and ending in a blot.
inline constexpr std::array<ScrawlStroke, 3> scrawl{
    {{"M22 14L16 58M8 18C52-2 58 52 10 60M50 56L55 36L56 44Q62 32 69 37M72 56L73 55"
      "M84 60L96 10L108 56L122 6M130 22L124 56M136 58L150 12L155 44L174 10L172 52Q176 62 190 46"
      "C206 28 214 56 176 66C130 76 80 66 40 73L196 73",
      4},
     {"M204 69L205 70", 10},
     {"M214 59L214 60M196 20L197 20", 4}}};

} // namespace nim_game
