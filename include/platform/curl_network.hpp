#pragma once

#include "core/network.hpp"

#include <future>

namespace platform {

/// Requests through libcurl, which is not touched until one is expected.
class CurlNetwork : public core::Network {
public:
    CurlNetwork();
    ~CurlNetwork() override;

    void get_ready() override;
    bool is_available() override;
    /// This must outlive the exchange.
    std::unique_ptr<Exchange> send(const Call& call) override;

    class Library;

private:
    std::future<std::unique_ptr<Library>> loading_;
    std::unique_ptr<Library> library_;
};

} // namespace platform
