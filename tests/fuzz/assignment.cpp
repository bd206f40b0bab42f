#include "school/assignment.hpp"
#include "fuzz.hpp"
#include "school/roll.hpp"

#include <nlohmann/json.hpp>

// What is accepted is read the same once it has been written out again.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view text(data, size);
    if (const auto assignment = accepted([&] { return school::parse_assignment(text); })) {
        const std::string line = school::line_of(*assignment);
        require(school::line_of(school::parse_assignment(line)) == line);
        require(school::line_of(school::parse_assignment(school::link_to("http://a", *assignment))) == line);
    }
    if (const auto pupil = accepted([&] { return school::read_pupil(core::parse_json(text), 2); })) {
        require(school::read_pupil(school::pupil_json(*pupil), 2) == *pupil);
    }
    return 0;
}
