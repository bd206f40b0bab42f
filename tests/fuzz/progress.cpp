#include "nim_game/progress.hpp"

#include "fuzz.hpp"

#include <nlohmann/json.hpp>

namespace {

nim_game::Progress read(std::string_view bytes) {
    return nim_game::read_progress(core::parse_json(bytes));
}

} // namespace

// Progress that opens can be written over its own file without loss.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (const auto progress = accepted([&] { return read({data, size}); })) {
        core::Json json = core::parse_json({data, size});
        nim_game::write_progress(*progress, json);
        require(read(json.dump()) == *progress);
    }
    return 0;
}
