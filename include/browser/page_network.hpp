#pragma once

#include "browser/page.hpp"
#include "core/network.hpp"

namespace browser {

/// Requests through the page's `fetch`.
class PageNetwork : public core::Network {
public:
    explicit PageNetwork(Page page) : page_(std::move(page)) {}

    std::unique_ptr<Exchange> send(const Call& call) override;

private:
    Page page_;
};

} // namespace browser
