#pragma once

#include "http/message.hpp"

#include <chrono>
#include <cstdint>

namespace http {

struct ListenerOptions {
    std::string host = "127.0.0.1";
    std::uint16_t port = 8643;
    /// A peer on loopback is a proxy, and the last entry of its X-Forwarded-For says who is asking.
    bool is_behind_proxy = false;
    std::size_t connections = 15'000;
    std::size_t connections_an_address = 600;
    std::size_t header_bytes = 8 << 10U;
    std::size_t body_bytes = 16 << 10U;
    std::chrono::milliseconds request_time = std::chrono::seconds(10); ///< From its first byte to its last.
    std::chrono::milliseconds idle_time = std::chrono::seconds(60);    ///< Between requests, and to take an answer.
};

/// HTTP/1.1 on one thread. Boost.Beast does the work behind this, since it is slow to compile.
class Listener {
public:
    /// `handler` must outlive this. Throws core::FileError if the address cannot be used.
    Listener(ListenerOptions options, Handler& handler);
    ~Listener();

    /// "http://127.0.0.1:8643".
    std::string url() const;
    /// Until SIGINT or SIGTERM, after which it sends the answers that are due.
    void run();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace http
