#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>

namespace load {

/// A drnim-server with its usual limits, on a free port of loopback.
class ServerProcess {
public:
    ServerProcess(const std::filesystem::path& program, const std::filesystem::path& data);
    ~ServerProcess();
    ServerProcess(const ServerProcess&) = delete;
    ServerProcess& operator=(const ServerProcess&) = delete;

    std::uint16_t port() const { return port_; }
    /// Resident, since it started. Throws if it has died.
    double peak_megabytes() const;
    double processor_seconds() const;

private:
    pid_t id_ = 0;
    std::uint16_t port_ = 0;
};

} // namespace load
