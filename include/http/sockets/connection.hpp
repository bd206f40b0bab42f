#pragma once

#include "http/listener.hpp"

// Boost 1.74 uses std::exchange without including this.
#include <utility>

#include <boost/asio/ip/tcp.hpp>

#include <unordered_map>

namespace http {

/// What the connections of a listener share.
struct Switchboard {
    ListenerOptions options;
    Handler* handler = nullptr;
    std::function<void()> settle_soon{};
    std::unordered_map<std::string, std::size_t> open_by_address{};
    std::size_t open = 0;
    std::size_t answering = 0;
};

/// Serves a socket until it closes, or refuses it if there are too many.
void serve(boost::asio::ip::tcp::socket socket, Switchboard& board);

} // namespace http
