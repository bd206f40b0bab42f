#include "server/database.hpp"

#include "core/error.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

namespace server {
namespace {

constexpr int patience_ms = 1000;

} // namespace

std::int64_t Database::Row::number(int column) const {
    return sqlite3_column_int64(statement_, column);
}

std::string Database::Row::text(int column) const {
    const unsigned char* text = sqlite3_column_text(statement_, column);
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

Database::Database(const std::filesystem::path& file, IfMissing if_missing)
    : file_(file), connection_(nullptr, sqlite3_close) {
    sqlite3* opened = nullptr;
    const int creation = if_missing == IfMissing::create ? SQLITE_OPEN_CREATE : 0;
    const int result = sqlite3_open_v2(file.c_str(), &opened, SQLITE_OPEN_READWRITE | creation, nullptr);
    connection_.reset(opened);
    check(result);
    sqlite3_busy_timeout(opened, patience_ms);
}

void Database::run_script(const std::string& sql) {
    check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::run(std::string_view sql, std::initializer_list<Value> values,
                   const std::function<void(Row)>& take_row) {
    auto found = statements_.find(sql);
    if (found == statements_.end()) {
        sqlite3_stmt* prepared = nullptr;
        check(sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &prepared, nullptr));
        found = statements_.try_emplace(sql, prepared, sqlite3_finalize).first;
    }
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(found->second.get(), sqlite3_reset);
    int place = 0;
    for (const Value& value : values) {
        const std::string_view* text = std::get_if<std::string_view>(&value);
        // With no destructor given, the text is read where it lies.
        check(text != nullptr
                  ? sqlite3_bind_text(statement.get(), ++place, text->data(), static_cast<int>(text->size()), nullptr)
                  : sqlite3_bind_int64(statement.get(), ++place, std::get<std::int64_t>(value)));
    }
    int result = SQLITE_OK;
    while ((result = sqlite3_step(statement.get())) == SQLITE_ROW) {
        if (take_row) {
            take_row(Row(statement.get()));
        }
    }
    check(result);
}

std::int64_t Database::number(std::string_view sql, std::initializer_list<Value> values) {
    std::int64_t number = 0;
    run(sql, values, [&number](Row row) { number = row.number(0); });
    return number;
}

bool Database::is_in_transaction() const {
    return sqlite3_get_autocommit(connection_.get()) == 0;
}

bool Database::empty_log() {
    sqlite3_busy_timeout(connection_.get(), 0);
    const int result =
        sqlite3_wal_checkpoint_v2(connection_.get(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
    sqlite3_busy_timeout(connection_.get(), patience_ms);
    return result == SQLITE_OK;
}

void Database::check(int result) const {
    if (result != SQLITE_OK && result != SQLITE_DONE) {
        const std::string cause = sqlite3_errmsg(connection_.get());
        throw core::FileError(fmt::format("{}: {}", file_.string(), cause), verbatim(cause));
    }
}

} // namespace server
