#include "core/output.hpp"

#include "core/error.hpp"

#include <fmt/format.h>

#include <ostream>

namespace core {

void Output::put(std::string_view text) {
    constexpr std::size_t batch_bytes = 65536;
    held_ += text;
    if (held_.size() >= batch_bytes) {
        flush();
    }
}

void Output::put_number(std::uint64_t number) {
    const fmt::format_int digits(number);
    put({digits.data(), digits.size()});
}

void Output::flush() {
    stream_->write(held_.data(), std::ssize(held_));
    held_.clear();
    if (!stream_->flush()) {
        throw FileError(verbatim("cannot write the output"));
    }
}

} // namespace core
