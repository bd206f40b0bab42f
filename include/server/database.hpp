#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace server {

/// An SQLite file. Every failure throws core::FileError.
class Database {
public:
    using Value = std::variant<std::int64_t, std::string_view>;

    class Row {
    public:
        explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
        std::int64_t number(int column) const;
        std::string text(int column) const;

    private:
        sqlite3_stmt* statement_;
    };

    enum class IfMissing { create, fail };

    Database(const std::filesystem::path& file, IfMissing if_missing);

    /// Statements with no values.
    void run_script(const std::string& sql);
    /// One statement, which is prepared once. `sql` is a literal.
    void run(std::string_view sql, std::initializer_list<Value> values = {},
             const std::function<void(Row)>& take_row = nullptr);
    /// The first column of its last row.
    std::int64_t number(std::string_view sql, std::initializer_list<Value> values = {});
    bool is_in_transaction() const;
    /// Moves the write-ahead log into the file. False, at once, if a reader such as a backup is in the way.
    bool empty_log();

private:
    void check(int result) const;

    std::filesystem::path file_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    std::map<std::string_view, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> statements_;
};

} // namespace server
