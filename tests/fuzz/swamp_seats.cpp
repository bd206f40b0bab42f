#include "swamp/seats.hpp"

#include "fuzz.hpp"

// Seats that are accepted make a game, and can be written out again.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (const auto seats = accepted([&] { return swamp::parse_seats({data, size}); })) {
        const swamp::Match match({.seats = *seats, .format = {.board = swamp::smallest_board_for(seats->size())}});
        std::string text;
        for (const auto seat : match.setup().seats) {
            text.append(swamp::seat_key(seat)).append(",");
        }
        require(swamp::parse_seats(text) == *seats);
    }
    return 0;
}
