#include "server/sqlite_archive.hpp"

#include "core/error.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace server {
namespace {

/// "DNIM", by which the file is known from another program's.
constexpr std::int64_t application_id = 0x444E494D;

/// Each brings a database from the version of its place here to the next. A released one never changes.
constexpr std::array<std::string_view, 2> migrations{R"(
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        kind TEXT NOT NULL,
        setup TEXT NOT NULL,
        state TEXT NOT NULL,
        expires_at INTEGER NOT NULL);
    CREATE INDEX games_by_expiry ON games (expires_at);
    CREATE TABLE moves (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        ply INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (game, ply)) WITHOUT ROWID;
)",
                                                     R"(
    CREATE TABLE classes (
        code TEXT PRIMARY KEY,
        state TEXT NOT NULL,
        expires_at INTEGER NOT NULL);
    CREATE INDEX classes_by_expiry ON classes (expires_at);
)"};

std::int64_t seconds_of(Time time) {
    return std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
}

std::int64_t signed_of(std::size_t number) {
    return static_cast<std::int64_t>(number);
}

/// A damaged row is the server's fault, and not that of whoever asked for it.
template <typename Read>
void read_row(const Read& read) {
    try {
        read();
    } catch (const core::InputError& error) {
        throw core::FileError(verbatim(fmt::format("a stored row is damaged: {}", error.what())));
    }
}

} // namespace

SqliteArchive::SqliteArchive(const std::filesystem::path& file) : database_(file, Database::IfMissing::create) {
    migrate(file);
    // Deleted games hold children's nicknames, so their bytes are overwritten.
    database_.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                         "PRAGMA secure_delete = ON; PRAGMA cache_size = -32000;");
}

void SqliteArchive::migrate(const std::filesystem::path& file) {
    const auto refuse = [&file](std::string_view cause) {
        throw core::FileError(verbatim(fmt::format("{} {}", file.string(), cause)));
    };
    const std::int64_t version = database_.number("PRAGMA user_version");
    const std::int64_t owner = database_.number("PRAGMA application_id");
    const bool is_empty = version == 0 && owner == 0 && database_.number("SELECT count(*) FROM sqlite_master") == 0;
    if (!is_empty && (owner != application_id || version < 0)) {
        refuse("is the database of another program");
    }
    if (version > std::ssize(migrations)) {
        refuse("is from a newer version of the server");
    }
    for (std::size_t step = static_cast<std::size_t>(version); step < migrations.size(); ++step) {
        database_.run_script(fmt::format("BEGIN; {} PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT;",
                                         migrations.at(step), application_id, step + 1));
    }
}

std::optional<HostedGame> SqliteArchive::load(const std::string& code) {
    std::optional<HostedGame> game;
    std::int64_t id = 0;
    database_.run("SELECT id, kind, setup, state FROM games WHERE code = ?", {code}, [&](Database::Row row) {
        id = row.number(0);
        game = {.code = code, .kind = row.text(1), .setup = row.text(2)};
        read_row([&] { read_stored_state(row.text(3), *game); });
    });
    if (game) {
        database_.run("SELECT seat, move FROM moves WHERE game = ? ORDER BY ply", {id}, [&game](Database::Row row) {
            game->moves.push_back({static_cast<std::size_t>(row.number(0)), row.text(1)});
        });
    }
    return game;
}

void SqliteArchive::save(const HostedGame& game, std::size_t kept_moves, Time expiry) {
    begin();
    const std::string state = stored_state(game);
    std::int64_t id = database_.number("UPDATE games SET state = ?, expires_at = ? WHERE code = ? RETURNING id",
                                       {state, seconds_of(expiry), game.code});
    if (id == 0) {
        count_ = count() + 1;
        id = database_.number(
            "INSERT INTO games (code, kind, setup, state, expires_at) VALUES (?, ?, ?, ?, ?) RETURNING id",
            {game.code, game.kind, game.setup, state, seconds_of(expiry)});
    }
    database_.run("DELETE FROM moves WHERE game = ? AND ply >= ?", {id, signed_of(kept_moves)});
    for (std::size_t ply = kept_moves; ply < game.moves.size(); ++ply) {
        database_.run("INSERT INTO moves VALUES (?, ?, ?, ?)",
                      {id, signed_of(ply), signed_of(game.moves[ply].seat), game.moves[ply].json});
    }
}

bool SqliteArchive::erase_expired(Time now) {
    std::string code;
    database_.run("SELECT code FROM games WHERE expires_at <= ? LIMIT 1", {seconds_of(now)},
                  [&code](Database::Row row) { code = row.text(0); });
    if (!code.empty()) {
        erase(code);
    }
    is_wipe_due_ = has_traces_ && code.empty();
    return !code.empty();
}

void SqliteArchive::erase(const std::string& code) {
    begin();
    count_ = count() - 1;
    database_.run("DELETE FROM games WHERE code = ?", {code});
    has_traces_ = true;
}

std::size_t SqliteArchive::count() {
    if (!count_) {
        count_ = static_cast<std::size_t>(database_.number("SELECT count(*) FROM games"));
    }
    return *count_;
}

std::optional<HostedClass> SqliteArchive::load_class(const std::string& code) {
    std::optional<HostedClass> hosted;
    database_.run("SELECT state FROM classes WHERE code = ?", {code},
                  [&](Database::Row row) { read_row([&] { hosted = read_stored_class(code, row.text(0)); }); });
    return hosted;
}

void SqliteArchive::save_class(const HostedClass& hosted, Time expiry) {
    begin();
    const std::string state = stored_text(hosted);
    database_.run("REPLACE INTO classes VALUES (?, ?, ?)", {hosted.code, state, seconds_of(expiry)});
    // A pupil may have been renamed or removed.
    has_traces_ = true;
}

std::optional<HostedClass> SqliteArchive::expired_class(Time now) {
    std::optional<HostedClass> hosted;
    database_.run("SELECT code, state FROM classes WHERE expires_at <= ? LIMIT 1", {seconds_of(now)},
                  [&](Database::Row row) {
                      try {
                          hosted = read_stored_class(row.text(0), row.text(1));
                      } catch (const std::exception&) {
                          // A damaged one must go too, or it would hold up all that expires after it.
                          hosted.emplace().code = row.text(0);
                      }
                  });
    return hosted;
}

void SqliteArchive::erase_class(const std::string& code) {
    begin();
    database_.run("DELETE FROM classes WHERE code = ?", {code});
    has_traces_ = true;
}

std::size_t SqliteArchive::count_classes() {
    return static_cast<std::size_t>(database_.number("SELECT count(*) FROM classes"));
}

void SqliteArchive::begin() {
    if (!database_.is_in_transaction()) {
        database_.run("BEGIN IMMEDIATE");
    }
}

void SqliteArchive::commit() {
    if (database_.is_in_transaction()) {
        database_.run("COMMIT");
    }
    // On a quiet server, the log and the file would keep a deleted game's nicknames for months.
    if (std::exchange(is_wipe_due_, false)) {
        has_traces_ = !database_.empty_log();
    }
}

void SqliteArchive::roll_back() {
    count_.reset();
    if (database_.is_in_transaction()) {
        database_.run("ROLLBACK");
    }
}

void back_up(const std::filesystem::path& database, const std::filesystem::path& copy) {
    if (std::filesystem::exists(copy)) {
        throw core::FileError(
            verbatim(fmt::format("{} is there already, and a backup replaces nothing", copy.string())));
    }
    const std::string name = std::filesystem::absolute(copy).string();
    Database(database, Database::IfMissing::fail).run("VACUUM INTO ?", {name});
}

} // namespace server
