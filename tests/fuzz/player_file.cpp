#include "table/player_file.hpp"

#include "../support/memory_storage.hpp"
#include "fuzz.hpp"

// A file that is refused changes nothing. One that is taken stays within its player's folders, and can be passed on.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    MemoryStorage disk;
    core::Store store(disk);
    table::Players players(store);
    const std::optional<table::Player> player = accepted([&] {
        return table::import_player(disk, players, {data, size}).player;
    });
    if (!player) {
        require(disk.files.empty());
        return 0;
    }
    for (const auto& [path, text] : disk.files) {
        require(path == "drnim/player.json" || (path.find(player->id) != path.npos && path.find("..") == path.npos));
    }
    table::import_player(disk, players, table::export_player(disk, *player));
    return 0;
}
