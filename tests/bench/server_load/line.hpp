#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace load {

using Clock = std::chrono::steady_clock;

/// The lines to one server, all served by one thread.
class Exchange {
public:
    explicit Exchange(std::uint16_t port);
    ~Exchange();
    Exchange(const Exchange&) = delete;
    Exchange& operator=(const Exchange&) = delete;

    /// Serves the lines that are ready, waiting a millisecond at most.
    void serve();

private:
    friend class Line;
    std::uint16_t port_;
    int epoll_;
};

struct Answer {
    enum class Fault { none, reset, time_out };

    Fault fault = Fault::none;
    int status = 0;
    std::string_view body{};
};

/// An HTTP connection that is opened when it is needed and then kept, as a browser's is.
class Line {
public:
    /// It calls from the loopback address `source`, and each open line takes one of `spare_files`.
    Line(Exchange& exchange, std::uint32_t source, std::size_t& spare_files)
        : exchange_(&exchange), source_(source), spare_files_(&spare_files) {}
    ~Line() { hang_up(); }
    Line(const Line&) = delete;
    Line& operator=(const Line&) = delete;

    bool is_busy() const { return take_answer_ != nullptr; }
    /// False, with nothing sent, if there is no file to spare.
    bool ask(std::string request, Clock::duration patience, std::function<void(const Answer&)> take_answer);
    void give_up_if_late(Clock::time_point now);

private:
    friend class Exchange;
    void dial();
    void hang_up();
    void write_some();
    void read_some();
    void finish_if_whole();
    void fail(Answer::Fault fault);

    Exchange* exchange_;
    std::uint32_t source_;
    std::size_t* spare_files_;
    int socket_ = -1;
    std::string unsent_;
    std::string received_;
    Clock::time_point deadline_;
    std::function<void(const Answer&)> take_answer_;
};

} // namespace load
