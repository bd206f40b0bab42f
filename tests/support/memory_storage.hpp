#pragma once

#include "core/error.hpp"
#include "core/storage.hpp"

#include <map>
#include <set>

/// Nothing in the games catches it, so nothing more is written, as after a real kill.
struct Killed {};

/// Storage that can fail, or have its program killed, at a chosen moment.
struct MemoryStorage : core::Storage {
    std::optional<std::string> read(const std::string& path) override {
        ++calls;
        const auto found = files.find(path);
        return found == files.end() ? std::nullopt : std::optional(found->second);
    }

    std::vector<std::string> list(const std::string& folder) override {
        std::set<std::string> names;
        for (const std::string& path : paths_in(folder)) {
            const std::string rest = path.substr(folder.size() + 1);
            names.insert(rest.substr(0, rest.find('/')));
        }
        calls += 1 + names.size();
        return {names.begin(), names.end()};
    }

    void write(const std::string& path, std::string_view bytes) override {
        before_change();
        files[path] = bytes;
    }

    void rename(const std::string& from, const std::string& to) override {
        before_change();
        std::vector<std::string> paths = paths_in(from);
        paths.push_back(from);
        for (const std::string& path : paths) {
            if (auto node = files.extract(path)) {
                files[to + path.substr(from.size())] = node.mapped();
            }
        }
    }

    void remove(const std::string& path) override {
        for (const std::string& inner : paths_in(path)) {
            before_change();
            files.erase(inner);
        }
        before_change();
        files.erase(path);
    }

    std::unique_ptr<Lock> lock(const std::string& /*folder*/) override { return std::make_unique<Lock>(); }

    std::vector<std::string> paths_in(const std::string& folder) const {
        std::vector<std::string> paths;
        for (auto file = files.lower_bound(folder + "/"); file != files.end() && file->first.starts_with(folder + "/");
             ++file) {
            paths.push_back(file->first);
        }
        return paths;
    }

    void before_change() {
        ++calls;
        if (changes_before_kill && (*changes_before_kill)-- == 0) {
            changes_before_kill.reset();
            throw Killed{};
        }
        if (is_full) {
            throw core::FileError(verbatim("the disk is full"));
        }
    }

    std::map<std::string, std::string> files;
    std::optional<int> changes_before_kill;
    bool is_full = false;
    std::size_t calls = 0; ///< A folder's listing counts once for each name in it.
};
