#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

namespace core {

/// A longer answer counts as none.
inline constexpr std::size_t max_answer_bytes = std::size_t{1} << 20U;

/// HTTP requests that go on while frames are drawn. Redirects are not followed, so a token goes to one server only.
class Network {
public:
    struct Call {
        std::string url;
        std::string token{};
        std::optional<std::string> body{}; ///< JSON, which makes it a POST.
    };

    struct Answer {
        int status = 0; ///< 0 if none came.
        std::string body{};
    };

    /// Destroying it gives the request up.
    class Exchange {
    public:
        virtual ~Exchange() = default;
        /// None until it has come, and not to be asked for after that. It never waits.
        virtual std::optional<Answer> take_answer() = 0;
    };

    virtual ~Network() = default;
    /// A request may follow soon. It sends nothing, and never waits.
    virtual void get_ready() {}
    /// False on a system that lacks the library for it.
    virtual bool is_available() { return true; }
    virtual std::unique_ptr<Exchange> send(const Call& call) = 0;
};

} // namespace core
