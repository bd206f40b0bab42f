#include "line.hpp"

#include <netinet/in.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <array>
#include <system_error>
#include <utility>

namespace load {
namespace {

int checked(int result, const char* what) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category(), what);
    }
    return result;
}

sockaddr_in place_of(std::uint32_t address, std::uint16_t port) {
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(address)}};
}

/// Zero if `label` is missing.
std::size_t number_after(std::string_view label, std::string_view head) {
    const std::size_t place = head.find(label);
    return place == std::string_view::npos ? 0 : std::strtoul(head.data() + place + label.size(), nullptr, 10);
}

} // namespace

Exchange::Exchange(std::uint16_t port) : port_(port), epoll_(checked(epoll_create1(EPOLL_CLOEXEC), "epoll")) {}

Exchange::~Exchange() {
    close(epoll_);
}

void Exchange::serve() {
    std::array<epoll_event, 512> events;
    const int count = epoll_wait(epoll_, events.data(), events.size(), 1);
    for (std::size_t index = 0; std::cmp_less(index, count); ++index) {
        Line& line = *static_cast<Line*>(events[index].data.ptr);
        line.write_some();
        if (events[index].events != EPOLLOUT) {
            line.read_some();
        }
    }
}

bool Line::ask(std::string request, Clock::duration patience, std::function<void(const Answer&)> take_answer) {
    if (socket_ < 0) {
        if (*spare_files_ == 0) {
            return false;
        }
        dial();
    }
    unsent_ = std::move(request);
    deadline_ = Clock::now() + patience;
    take_answer_ = std::move(take_answer);
    write_some();
    return true;
}

void Line::give_up_if_late(Clock::time_point now) {
    if (is_busy() && now > deadline_) {
        fail(Answer::Fault::time_out);
    }
}

void Line::dial() {
    socket_ = checked(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0), "socket");
    --*spare_files_;
    // Choosing the port at once would be a slow search.
    const int on = 1;
    setsockopt(socket_, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, &on, sizeof on);
    const sockaddr_in from = place_of(source_, 0);
    const sockaddr_in to = place_of(INADDR_LOOPBACK, exchange_->port_);
    checked(bind(socket_, reinterpret_cast<const sockaddr*>(&from), sizeof from), "bind");
    const int result = connect(socket_, reinterpret_cast<const sockaddr*>(&to), sizeof to);
    checked(errno == EINPROGRESS ? 0 : result, "connect");
    epoll_event interest{.events = EPOLLIN | EPOLLOUT | EPOLLET, .data = {.ptr = this}};
    checked(epoll_ctl(exchange_->epoll_, EPOLL_CTL_ADD, socket_, &interest), "epoll");
}

void Line::hang_up() {
    if (socket_ >= 0) {
        close(std::exchange(socket_, -1));
        ++*spare_files_;
    }
    unsent_.clear();
    received_.clear();
}

void Line::write_some() {
    if (unsent_.empty()) {
        return;
    }
    if (const ssize_t count = send(socket_, unsent_.data(), unsent_.size(), MSG_NOSIGNAL); count >= 0) {
        unsent_.erase(0, static_cast<std::size_t>(count));
    } else if (errno != EAGAIN) {
        fail(Answer::Fault::reset);
    }
}

void Line::read_some() {
    std::array<char, 1U << 16U> buffer;
    while (socket_ >= 0) {
        const ssize_t count = recv(socket_, buffer.data(), buffer.size(), 0);
        if (count > 0) {
            received_.append(buffer.data(), static_cast<std::size_t>(count));
            finish_if_whole();
        } else if (count < 0 && errno == EAGAIN) {
            return;
        } else {
            fail(Answer::Fault::reset);
        }
    }
}

void Line::finish_if_whole() {
    constexpr std::string_view gap = "\r\n\r\n";
    const std::size_t head_bytes = received_.find(gap);
    if (head_bytes == std::string::npos ||
        received_.size() < head_bytes + gap.size() + number_after("Content-Length: ", received_)) {
        return;
    }
    const std::string whole = std::exchange(received_, {});
    const std::string_view head = std::string_view(whole).substr(0, head_bytes);
    if (head.find("Connection: close") != std::string_view::npos) {
        hang_up();
    }
    if (is_busy()) {
        std::exchange(take_answer_, nullptr)({.status = static_cast<int>(number_after("HTTP/1.1 ", head)),
                                              .body = std::string_view(whole).substr(head_bytes + gap.size())});
    }
}

/// The server may close an idle line, which is no fault.
void Line::fail(Answer::Fault fault) {
    hang_up();
    if (is_busy()) {
        std::exchange(take_answer_, nullptr)({.fault = fault});
    }
}

} // namespace load
