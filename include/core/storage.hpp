#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace core {

/// Where the players' files are kept. Paths are ours, never a player's words, and have "/" between their parts.
/// A failure throws FileError.
class Storage {
public:
    class Lock {
    public:
        virtual ~Lock() = default;
    };

    virtual ~Storage() = default;

    /// None if there is no such file. Throws InputError if what is there is no file, or is too large for one of ours.
    virtual std::optional<std::string> read(const std::string& path) = 0;
    /// The names in a folder, in any order; none if there is no such folder.
    virtual std::vector<std::string> list(const std::string& folder) = 0;
    /// Replaces a file whole or not at all, and makes its folder if need be.
    virtual void write(const std::string& path, std::string_view bytes) = 0;
    /// Of a file or a folder, in one step.
    virtual void rename(const std::string& from, const std::string& to) = 0;
    /// A file, or a folder with all that it holds, if it is there.
    virtual void remove(const std::string& path) = 0;
    /// Shuts other copies of the game out of a folder while the result lives. Null if one of them will not let go.
    virtual std::unique_ptr<Lock> lock(const std::string& folder) = 0;
};

} // namespace core
