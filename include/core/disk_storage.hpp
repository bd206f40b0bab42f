#pragma once

#include "core/storage.hpp"

#include <filesystem>

namespace core {

/// Storage in a folder of the system's.
class DiskStorage : public Storage {
public:
    /// An empty path, for a player with no usable home folder, holds nothing and refuses every change.
    explicit DiskStorage(std::filesystem::path root) : root_(std::move(root)) {}

    std::optional<std::string> read(const std::string& path) override;
    std::vector<std::string> list(const std::string& folder) override;
    void write(const std::string& path, std::string_view bytes) override;
    void rename(const std::string& from, const std::string& to) override;
    void remove(const std::string& path) override;
    std::unique_ptr<Lock> lock(const std::string& folder) override;

private:
    /// The place of something that is about to change, in a folder that exists.
    std::filesystem::path prepared(const std::string& path) const;

    std::filesystem::path root_;
    bool lock_is_stuck_ = false; ///< The last wait for a lock ran out, so the next is not worth a long one.
};

} // namespace core
