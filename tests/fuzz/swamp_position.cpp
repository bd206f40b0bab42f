#include "swamp/names.hpp"
#include "swamp_game/commands/positions.hpp"

#include "fuzz.hpp"

#include <algorithm>
#include <sstream>

namespace {

struct Answers {
    bool all_good;
    std::string text;

    auto count() const { return std::count(text.begin(), text.end(), '\n'); }
};

template <typename Command>
Answers answers_of(const Command& command, const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const bool all_good = command(cli::Console{{in, out, err}, "swamp"});
    require(all_good == err.str().empty());
    return {all_good, out.str()};
}

} // namespace

// The two commands accept the same lines, and what `think` answers can be fed back in.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const swamp_game::ThinkOptions options{.level = swamp::all_levels[size % swamp::all_levels.size()],
                                           .effort = {.work = 2, .threads = 1}};
    const auto think = [&options](const cli::Console& console) { return swamp_game::answer_turns(options, console); };
    const Answers turns = answers_of(think, {data, size});
    require(answers_of(swamp_game::answer_moves, {data, size}).count() == turns.count());
    require(answers_of(think, turns.text).all_good);
    return 0;
}
