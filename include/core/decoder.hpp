#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace core {

enum class Encoding { utf8, utf16_little, utf16_big };

/// Turns text as editors save it into UTF-8 with "\n" line ends, piece by piece. It takes UTF-8, or UTF-16 either
/// way round, with or without a byte-order mark, and LF, CRLF or CR.
class Decoder {
public:
    /// Appends to `text` all that is certain so far. Pieces may be cut anywhere.
    void feed(std::string_view bytes, std::string& text);
    /// Appends what was held back. Half a UTF-16 character becomes U+FFFD.
    void finish(std::string& text);

private:
    void put_lines(std::string_view utf8, std::string& text);

    std::optional<Encoding> encoding_;
    std::string held_;
    bool at_start_ = true;
    bool after_return_ = false;
};

/// A whole text at once.
std::string decode_text(std::string_view bytes);

} // namespace core
