#pragma once

#include "core/error.hpp"
#include "server/sqlite_archive.hpp"

/// A real archive, of which one kind of call can be made to fail.
class FailingArchive final : public server::Archive {
public:
    enum class Fault { none, load, save, commit, erase };

    explicit FailingArchive(const std::filesystem::path& file) : real_(file) {}

    std::optional<server::HostedGame> load(const std::string& code) override {
        fail_if(Fault::load);
        return real_.load(code);
    }

    void save(const server::HostedGame& game, std::size_t kept_moves, server::Time expiry) override {
        // The worst case: it fails with the work done.
        real_.save(game, kept_moves, expiry);
        fail_if(Fault::save);
    }

    bool erase_expired(server::Time now) override {
        fail_if(Fault::erase);
        return real_.erase_expired(now);
    }

    void commit() override {
        fail_if(Fault::commit);
        real_.commit();
    }

    std::optional<server::HostedClass> load_class(const std::string& code) override {
        fail_if(Fault::load);
        return real_.load_class(code);
    }

    void save_class(const server::HostedClass& lesson, server::Time expiry) override {
        real_.save_class(lesson, expiry);
        fail_if(Fault::save);
    }

    std::optional<server::HostedClass> expired_class(server::Time now) override { return real_.expired_class(now); }
    void erase(const std::string& code) override { real_.erase(code); }
    void erase_class(const std::string& code) override { real_.erase_class(code); }
    std::size_t count_classes() override { return real_.count_classes(); }
    std::size_t count() override { return real_.count(); }
    void roll_back() override { real_.roll_back(); }

    Fault fault = Fault::none;

private:
    void fail_if(Fault call) const {
        if (fault == call) {
            throw core::FileError(verbatim("the disk is full"));
        }
    }

    server::SqliteArchive real_;
};
