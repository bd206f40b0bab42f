#pragma once

#include "core/network.hpp"

namespace platform {

/// Requests through libcurl, which is not touched until the first is made.
class CurlNetwork : public core::Network {
public:
    CurlNetwork();
    ~CurlNetwork() override;

    bool is_available() override;
    /// This must outlive the exchange.
    std::unique_ptr<Exchange> send(const Call& call) override;

    class Library;

private:
    std::unique_ptr<Library> library_;
};

} // namespace platform
