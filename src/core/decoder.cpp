#include "core/decoder.hpp"

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>

#include <array>
#include <utility>

namespace core {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";
constexpr std::string_view replacement = "\uFFFD";
constexpr std::size_t unit_bytes = 2;

/// RapidJSON wants four bytes, but "3\n" on a pipe must be answered before more come. So it is shown two, twice.
Encoding encoding_of(std::string_view bytes) {
    const std::array<char, 4> sample{bytes[0], bytes[1], bytes[0], bytes[1]};
    rapidjson::MemoryStream stream(sample.data(), sample.size());
    switch (rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream>(stream).GetType()) {
    case rapidjson::kUTF16LE: return Encoding::utf16_little;
    case rapidjson::kUTF16BE: return Encoding::utf16_big;
    default: return Encoding::utf8;
    }
}

/// RapidJSON's own streams read a character ahead, and would hold back the end of a line.
template <typename Utf16>
struct UnitSource {
    using Ch = typename Utf16::Ch;
    Ch Take() { return Utf16::Take(bytes); }

    rapidjson::MemoryStream bytes;
};

struct TextSink {
    using Ch = char;
    void Put(char byte) { text += byte; }

    std::string text;
};

/// Takes the whole characters out of `bytes`, as UTF-8.
template <typename Utf16>
std::string take_transcoded(std::string& bytes) {
    const std::size_t end = bytes.size() - bytes.size() % unit_bytes;
    TextSink sink;
    std::size_t done = 0;
    while (done < end) {
        UnitSource<Utf16> source{{&bytes[done], end - done}};
        if (rapidjson::Transcoder<Utf16, rapidjson::UTF8<>>::Transcode(source, sink)) {
            done += source.bytes.Tell();
        } else if (end - done > unit_bytes) {
            sink.text += replacement;
            done += unit_bytes;
        } else {
            break; // Its other half may be on its way.
        }
    }
    bytes.erase(0, done);
    return std::move(sink.text);
}

std::string take_utf8(Encoding encoding, std::string& bytes) {
    switch (encoding) {
    case Encoding::utf16_little: return take_transcoded<rapidjson::UTF16LE<char16_t>>(bytes);
    case Encoding::utf16_big: return take_transcoded<rapidjson::UTF16BE<char16_t>>(bytes);
    case Encoding::utf8: break;
    }
    return std::exchange(bytes, {});
}

} // namespace

void Decoder::feed(std::string_view bytes, std::string& text) {
    held_ += bytes;
    if (!encoding_) {
        if (held_.size() < unit_bytes || held_ == byte_order_mark.substr(0, unit_bytes)) {
            return;
        }
        encoding_ = encoding_of(held_);
    }
    put_lines(take_utf8(*encoding_, held_), text);
}

void Decoder::finish(std::string& text) {
    if (!held_.empty()) {
        put_lines(encoding_ ? replacement : held_, text);
    }
    *this = Decoder();
}

// A line ends at its CR, not at the LF that may follow, so that nobody waits for a byte that never comes.
void Decoder::put_lines(std::string_view utf8, std::string& text) {
    if (!utf8.empty() && std::exchange(at_start_, false) && utf8.starts_with(byte_order_mark)) {
        utf8.remove_prefix(byte_order_mark.size());
    }
    for (const char byte : utf8) {
        const bool completes_crlf = after_return_ && byte == '\n';
        after_return_ = byte == '\r';
        if (!completes_crlf) {
            text += after_return_ ? '\n' : byte;
        }
    }
}

std::string decode_text(std::string_view bytes) {
    Decoder decoder;
    std::string text;
    decoder.feed(bytes, text);
    decoder.finish(text);
    return text;
}

} // namespace core
