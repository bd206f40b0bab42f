#include "http/listener.hpp"

#include "core/error.hpp"
#include "http/sockets/connection.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <fmt/format.h>
#include <sys/resource.h>

namespace http {
namespace {

constexpr std::chrono::milliseconds beat{20};
constexpr std::chrono::seconds time_to_stop{2};
constexpr int accepts_a_turn = 1024;

/// As many connections as were asked for, or as the system lets a process have, with room to refuse more.
std::size_t possible_connections(std::size_t wanted) {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    return std::min<std::size_t>(wanted, files.rlim_max / 8 * 7);
}

} // namespace

struct Listener::Parts {
    using Tcp = boost::asio::ip::tcp;
    using Error = boost::system::error_code;
    using Clock = std::chrono::steady_clock;

    Switchboard board;
    boost::asio::io_context io{1};
    Tcp::acceptor acceptor{io};
    boost::asio::steady_timer timer{io};
    boost::asio::signal_set signals{io, SIGINT, SIGTERM};
    bool is_accepting = false;
    bool will_settle = false;
    std::optional<Clock::time_point> stops_at{};

    void accept() {
        is_accepting = true;
        acceptor.async_accept([this](Error error, Tcp::socket socket) {
            // With no file left to open, the next beat tries again.
            is_accepting = false;
            if (!error) {
                serve(std::move(socket), board);
                accept_queued();
                accept();
            }
        });
    }

    /// A turn of the loop may wait for the disk, so one connection a turn would leave newcomers queueing for seconds.
    void accept_queued() {
        Error error;
        for (int count = 0; count < accepts_a_turn && !error; ++count) {
            if (Tcp::socket socket = acceptor.accept(error); !error) {
                serve(std::move(socket), board);
            }
        }
    }

    void settle_soon() {
        if (!std::exchange(will_settle, true)) {
            boost::asio::post(io, [this] {
                will_settle = false;
                board.handler->settle();
            });
        }
    }

    void keep_time() {
        board.handler->settle();
        if (stops_at) {
            board.handler->close();
            if (board.answering == 0 || Clock::now() > *stops_at) {
                io.stop();
            }
        } else if (!is_accepting) {
            accept();
        }
        timer.expires_after(beat);
        timer.async_wait([this](Error /*error*/) { keep_time(); });
    }
};

Listener::Listener(ListenerOptions options, Handler& handler)
    : parts_(new Parts{.board = {.options = std::move(options), .handler = &handler}}) {
    ListenerOptions& chosen = parts_->board.options;
    chosen.connections = possible_connections(chosen.connections);
    parts_->board.settle_soon = [parts = parts_.get()] { parts->settle_soon(); };
    try {
        Parts::Tcp::resolver resolver(parts_->io);
        const Parts::Tcp::endpoint place =
            *resolver.resolve(chosen.host, std::to_string(chosen.port), Parts::Tcp::resolver::passive).begin();
        parts_->acceptor = Parts::Tcp::acceptor(parts_->io, place);
        parts_->acceptor.non_blocking(true);
    } catch (const boost::system::system_error& error) {
        throw core::FileError(
            verbatim(fmt::format("cannot listen on {}:{}: {}", chosen.host, chosen.port, error.code().message())));
    }
}

Listener::~Listener() {
    // Whatever still holds a connection lets go of it while its sockets can be closed.
    parts_->board.handler->close();
}

std::string Listener::url() const {
    const Parts::Tcp::endpoint place = parts_->acceptor.local_endpoint();
    const std::string host = place.address().to_string();
    return fmt::format("http://{}:{}", place.address().is_v6() ? '[' + host + ']' : host, place.port());
}

void Listener::run() {
    parts_->signals.async_wait([this](Parts::Error /*error*/, int /*signal*/) {
        parts_->stops_at = Parts::Clock::now() + time_to_stop;
        parts_->acceptor.close();
    });
    parts_->keep_time();
    parts_->io.run();
}

} // namespace http
