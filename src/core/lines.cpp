#include "core/lines.hpp"

#include "core/error.hpp"
#include "core/system.hpp"

#include <algorithm>
#include <istream>
#include <utility>

namespace core {

LineReader::LineReader(std::istream& input, std::function<void()> before_waiting)
    : input_(&input), before_waiting_(std::move(before_waiting)) {}

std::optional<Line> LineReader::next() {
    if (inside_long_line_) {
        skip_rest_of_line();
    }
    std::size_t end = text_.find('\n', start_);
    while (end == std::string::npos && !ended_ && text_.size() - start_ <= max_line_bytes) {
        const std::size_t searched = text_.size() - start_;
        read_more();
        end = text_.find('\n', searched);
    }
    if (start_ == text_.size()) {
        return std::nullopt;
    }
    const std::string_view text = std::string_view(text_).substr(start_, end - start_);
    inside_long_line_ = text.size() > max_line_bytes;
    if (inside_long_line_) {
        return Line{.number = ++number_, .too_long = true};
    }
    start_ = std::min(start_ + text.size() + 1, text_.size());
    return Line{.number = ++number_, .text = text};
}

void LineReader::read_more() {
    text_.erase(0, std::exchange(start_, 0));
    before_waiting_();
    // Wait for one byte only, then take those that came with it.
    std::array<char, 16384> bytes{};
    if (input_->get(bytes.front())) {
        const std::streamsize more = input_->readsome(&bytes[1], std::ssize(bytes) - 1);
        decoder_.feed({bytes.data(), static_cast<std::size_t>(more) + 1}, text_);
    } else if (input_->bad()) {
        throw FileError(verbatim("cannot read the input"));
    } else {
        decoder_.finish(text_);
        ended_ = true;
    }
}

void LineReader::skip_rest_of_line() {
    std::size_t end = text_.find('\n', start_);
    while (end == std::string::npos && !ended_) {
        start_ = text_.size();
        read_more();
        end = text_.find('\n');
    }
    start_ = end == std::string::npos ? text_.size() : end + 1;
    inside_long_line_ = false;
}

StandardInput::int_type StandardInput::underflow() {
    const std::size_t count = system::read_standard_input(buffer_);
    setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
    return count == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_.front());
}

} // namespace core
