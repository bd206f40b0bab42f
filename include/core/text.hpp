#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace core {

/// Makes every Unicode space, tab and line end a plain space, every dash a hyphen, and wide forms and the times sign
/// their ASCII lookalikes; drops the invisible marks that come along with pasted text.
std::string plain_text(std::string_view text);

/// Without the plain spaces at its ends.
std::string_view trimmed(std::string_view text);

/// The parts between the separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Removes the first word and the spaces around it. Empty if there is none.
std::string_view take_word(std::string_view& text);

/// Unicode's case folding, for comparing names in any script, whatever the locale: "Straße" becomes "strasse".
std::string lower_case(std::string_view text);

/// For putting names in order: "Émile" becomes "emile".
std::string sort_key(std::string_view text);

/// Without the quotes and the full stop that people put around what they send.
std::string_view without_wrapping(std::string_view text);

/// As the value of a key in a link.
std::string form_encoded(std::string_view text);
/// The value of a key in a link, such as ".../#game=swamp+human%2Chard". Any other text is returned as it is.
std::string out_of_link(std::string_view text, std::string_view key);

/// A part of a web address, with "%2C" and its like as the bytes that they stand for.
std::string percent_decoded(std::string_view text);

/// Someone's text in quotes for a one-line message: cut short, with "?" for what is not printable UTF-8.
std::string in_quotes(std::string_view text);

} // namespace core
