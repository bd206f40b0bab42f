#include "core/text.hpp"
#include "core/decoder.hpp"

#include "fuzz.hpp"

// Decoding does not depend on where the bytes are cut.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view bytes(data, size);
    const std::size_t piece = size % 5 + 1;
    core::Decoder decoder;
    std::string text;
    for (std::size_t start = 0; start < size; start += piece) {
        decoder.feed(bytes.substr(start, piece), text);
    }
    decoder.finish(text);
    require(text == core::decode_text(bytes));
    require(text.find('\r') == std::string::npos);
    require(core::plain_text(text).find_first_of("\t\n") == std::string::npos);
    require(core::in_quotes(text).find('\n') == std::string::npos);
    require(core::lower_case(core::lower_case(text)) == core::lower_case(text));
    return 0;
}
