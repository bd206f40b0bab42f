#include "nim/game.hpp"

#include "saved_games.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try_saved_game<nim::Game>({data, size});
    return 0;
}
