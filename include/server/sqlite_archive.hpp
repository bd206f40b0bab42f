#pragma once

#include "server/archive.hpp"
#include "server/database.hpp"

namespace server {

inline constexpr std::string_view database_name = "games.sqlite";

class SqliteArchive final : public Archive {
public:
    /// Makes the file, or brings it up to this version. Throws core::FileError, and leaves alone a newer one.
    explicit SqliteArchive(const std::filesystem::path& file);

    std::optional<HostedGame> load(const std::string& code) override;
    void save(const HostedGame& game, std::size_t kept_moves, Time expiry) override;
    bool erase_expired(Time now) override;
    void erase(const std::string& code) override;
    std::size_t count() override;
    std::optional<HostedClass> load_class(const std::string& code) override;
    void save_class(const HostedClass& hosted, Time expiry) override;
    std::optional<HostedClass> expired_class(Time now) override;
    void erase_class(const std::string& code) override;
    std::size_t count_classes() override;
    void commit() override;
    void roll_back() override;

private:
    void migrate(const std::filesystem::path& file);
    void begin();

    Database database_;
    std::optional<std::size_t> count_; ///< Counting is slow, so it is done once.
    bool has_traces_ = true;           ///< Of deleted nicknames, perhaps from before a kill.
    bool is_wipe_due_ = false;
};

/// A copy of one instant, while a server may be running. It replaces nothing. Throws core::FileError.
void back_up(const std::filesystem::path& database, const std::filesystem::path& copy);

} // namespace server
