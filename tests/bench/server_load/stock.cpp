#include "stock.hpp"

#include "server/sqlite_archive.hpp"

#include <algorithm>
#include <random>

namespace load {
namespace {

/// Nim is over in a dozen moves or so. Swamp is in its middle game.
std::size_t some_ply(const server::HostedGame& whole, std::mt19937& random) {
    using Between = std::uniform_int_distribution<std::size_t>;
    const std::size_t length = whole.moves.size();
    return (whole.kind == "nim" ? Between(0, 10) : Between(length * 4 / 10, length * 6 / 10))(random);
}

} // namespace

std::vector<StoredGame> stock(const std::filesystem::path& folder, const std::vector<Recording>& recordings,
                              std::size_t count) {
    constexpr std::size_t games_a_commit = 5000;
    std::filesystem::create_directory(folder);
    server::SqliteArchive archive(folder / server::database_name);
    const server::Time expiry =
        std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()) + std::chrono::days(1);
    std::mt19937 random(1);
    std::vector<StoredGame> stored;
    while (stored.size() < count) {
        const Recording& recording = recordings[stored.size() % recordings.size()];
        server::HostedGame game = recording.game;
        const std::size_t ply = some_ply(game, random);
        do {
            game.code = server::fresh_code();
        } while (archive.load(game.code));
        game.to_move = game.moves[ply].seat;
        game.moves.resize(ply);
        archive.save(game, 0, expiry);
        stored.push_back({game.code, &recording, ply});
        if (stored.size() % games_a_commit == 0) {
            archive.commit();
        }
    }
    archive.commit();
    std::ranges::shuffle(stored, random);
    return stored;
}

} // namespace load
