#include "http/sockets/connection.hpp"

#include "core/text.hpp"

#include <boost/asio/ip/network_v6.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <fmt/format.h>

#include <optional>

namespace http {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace wire = beast::http;
using asio::ip::tcp;
using beast::error_code;

constexpr std::chrono::seconds lingering_time{1};
constexpr std::size_t read_bytes = 512;

asio::ip::address plain_address(const asio::ip::address& address) {
    const bool is_mapped = address.is_v6() && address.to_v6().is_v4_mapped();
    return is_mapped ? asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()) : address;
}

/// One household has a whole IPv6 network.
std::string key_of(const asio::ip::address& address) {
    constexpr unsigned short household_bits = 64;
    const asio::ip::address plain = plain_address(address);
    return plain.is_v4() ? plain.to_string()
                         : asio::ip::network_v6(plain.to_v6(), household_bits).network().to_string();
}

class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(tcp::socket socket, Switchboard& board, const asio::ip::address& peer)
        : stream_(std::move(socket)), board_(&board), peer_(key_of(peer)),
          is_proxy_(board.options.is_behind_proxy && plain_address(peer).is_loopback()),
          buffer_(board.options.header_bytes + board.options.body_bytes) {
        ++board_->open;
        ++board_->open_by_address[peer_];
    }

    ~Connection() {
        --board_->open;
        if (--board_->open_by_address[peer_] == 0) {
            board_->open_by_address.erase(peer_);
        }
    }

    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    void start() {
        const ListenerOptions& options = board_->options;
        if (!is_proxy_ && board_->open_by_address[peer_] > options.connections_an_address) {
            turn_away(429, "this address has too many connections");
        } else if (board_->open > options.connections) {
            turn_away(503, "the server has too many connections; try again soon");
        } else {
            await_request(options.request_time);
        }
    }

private:
    void await_request(std::chrono::milliseconds patience) {
        if (buffer_.size() > 0) {
            read_header();
            return;
        }
        buffer_.shrink_to_fit();
        stream_.expires_after(patience);
        stream_.async_read_some(buffer_.prepare(read_bytes),
                                [self = shared_from_this()](error_code error, std::size_t count) {
                                    if (!error) {
                                        self->buffer_.commit(count);
                                        self->read_header();
                                    }
                                });
    }

    void read_header() {
        parser_.emplace();
        parser_->header_limit(static_cast<std::uint32_t>(board_->options.header_bytes));
        parser_->body_limit(board_->options.body_bytes);
        stream_.expires_after(board_->options.request_time);
        wire::async_read_header(stream_, buffer_, *parser_,
                                [self = shared_from_this()](error_code error, std::size_t /*count*/) {
                                    error ? self->fail(error) : self->read_body();
                                });
    }

    void read_body() {
        // Boost 1.74 checks a declared length only as the body comes.
        if (parser_->content_length().value_or(0) > board_->options.body_bytes) {
            fail(wire::error::body_limit);
            return;
        }
        if (beast::iequals(parser_->get()[wire::field::expect], "100-continue")) {
            error_code ignored;
            stream_.socket().write_some(asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")), ignored);
        }
        wire::async_read(stream_, buffer_, *parser_,
                         [self = shared_from_this()](error_code error, std::size_t /*count*/) {
                             error ? self->fail(error) : self->hand_over();
                         });
    }

    void fail(error_code error) {
        if (error == wire::error::body_limit || error == wire::error::buffer_overflow) {
            turn_away(413, fmt::format("a body has at most {} bytes", board_->options.body_bytes));
        } else if (error == wire::error::header_limit) {
            turn_away(431, fmt::format("the headers have at most {} bytes", board_->options.header_bytes));
        } else if (error.category() == make_error_code(wire::error::bad_method).category()) {
            turn_away(400, "the request is not valid HTTP: " + error.message());
        }
    }

    std::string asker(const wire::request<wire::string_body>& request) const {
        std::string forwarded;
        for (auto [field, end] = request.equal_range("X-Forwarded-For"); is_proxy_ && field != end; ++field) {
            forwarded = std::string(field->value());
        }
        error_code error;
        const asio::ip::address address = asio::ip::make_address(
            std::string(core::trimmed(std::string_view(forwarded).substr(forwarded.rfind(',') + 1))), error);
        return error ? peer_ : key_of(address);
    }

    void hand_over() {
        wire::request<wire::string_body> request = parser_->release();
        parser_.reset();
        stream_.expires_never();
        keeps_alive_ = request.keep_alive();
        is_head_ = request.method() == wire::verb::head;
        hold_ = board_->handler->handle({.method = is_head_ ? "GET" : std::string(request.method_string()),
                                         .target = std::string(request.target()),
                                         .authorization = std::string(request[wire::field::authorization]),
                                         .body = std::move(request.body()),
                                         .address = asker(request)},
                                        [self = shared_from_this()](Response response) { self->send(response); });
        board_->settle_soon();
        if (hold_) {
            watch_for_leaving();
        }
    }

    /// Whoever has hung up must not keep their place among those who wait.
    void watch_for_leaving() {
        stream_.socket().async_wait(tcp::socket::wait_read, [self = shared_from_this()](error_code error) {
            if (!error && self->hold_ && self->stream_.socket().available(error) == 0) {
                self->hold_.reset();
            }
        });
    }

    void turn_away(int status, const std::string& cause) {
        keeps_alive_ = is_head_ = false;
        send(refusal(status, cause));
    }

    void send(const Response& response) {
        if (std::exchange(hold_, nullptr)) {
            stream_.cancel();
        }
        body_ = response.body;
        answer_.emplace(static_cast<wire::status>(response.status), 11);
        if (body_) {
            answer_->set(wire::field::content_type, response.type);
            answer_->body() = {body_->data(), is_head_ ? 0 : body_->size()};
        }
        // A token is the only credential, and no browser sends one by itself, so any page may ask.
        answer_->set(wire::field::access_control_allow_origin, "*");
        answer_->set(wire::field::cache_control, "no-store");
        answer_->set("X-Content-Type-Options", "nosniff");
        for (const auto& [name, value] : response.headers) {
            answer_->set(name, value);
        }
        answer_->content_length(body_ ? body_->size() : 0);
        answer_->keep_alive(keeps_alive_);
        ++board_->answering;
        stream_.expires_after(board_->options.idle_time);
        wire::async_write(stream_, *answer_,
                          [self = shared_from_this()](error_code error, std::size_t /*count*/) { self->sent(error); });
    }

    void sent(error_code error) {
        --board_->answering;
        answer_.reset();
        body_.reset();
        if (!error && keeps_alive_) {
            await_request(board_->options.idle_time);
        } else if (!error) {
            stream_.socket().shutdown(tcp::socket::shutdown_send, error);
            stream_.expires_after(lingering_time);
            linger();
        }
    }

    /// Closing with bytes unread would reset the connection, and the answer might be lost.
    void linger() {
        buffer_.clear();
        stream_.async_read_some(buffer_.prepare(8 * read_bytes),
                                [self = shared_from_this()](error_code error, std::size_t /*count*/) {
                                    if (!error) {
                                        self->linger();
                                    }
                                });
    }

    beast::tcp_stream stream_;
    Switchboard* board_;
    std::string peer_;
    bool is_proxy_;
    bool keeps_alive_ = false;
    bool is_head_ = false;
    beast::flat_buffer buffer_; ///< Bounded, since the parser sets no limit on what stands between chunks.
    std::optional<wire::request_parser<wire::string_body>> parser_;
    std::optional<wire::response<wire::span_body<const char>>> answer_;
    std::shared_ptr<const std::string> body_;
    Hold hold_;
};

} // namespace

void serve(tcp::socket socket, Switchboard& board) {
    error_code error;
    const tcp::endpoint peer = socket.remote_endpoint(error);
    if (!error) {
        socket.set_option(tcp::no_delay(true), error);
        socket.non_blocking(true, error);
        std::make_shared<Connection>(std::move(socket), board, peer.address())->start();
    }
}

} // namespace http
