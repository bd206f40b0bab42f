#include "nim/setup_line.hpp"
#include "nim/opponents.hpp"

#include "fuzz.hpp"

// A line that is accepted can be written out again, and played.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (const auto setup = accepted([&] { return nim::parse_setup_line({data, size}); })) {
        require(nim::parse_setup_line(nim::setup_line(*setup)) == *setup);
        nim::reply(nim::Match(*setup));
    }
    return 0;
}
