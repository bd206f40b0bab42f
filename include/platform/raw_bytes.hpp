#pragma once

#include <string>
#include <string_view>
#include <vector>

// Values as they lie in memory, for a file that only the same build reads. Taking too much throws std::out_of_range.

namespace platform {

template <typename Value>
void append_value(std::string& bytes, const Value& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <typename Value>
void append_values(std::string& bytes, const std::vector<Value>& values) {
    append_value(bytes, values.size());
    bytes.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value));
}

inline void take_bytes(std::string_view& bytes, void* target, std::size_t count) {
    const std::string_view rest = bytes.substr(count);
    bytes.copy(static_cast<char*>(target), count);
    bytes = rest;
}

template <typename Value>
Value take_value(std::string_view& bytes) {
    Value value{};
    take_bytes(bytes, &value, sizeof value);
    return value;
}

template <typename Value>
std::vector<Value> take_values(std::string_view& bytes) {
    std::vector<Value> values(take_value<std::size_t>(bytes));
    take_bytes(bytes, values.data(), values.size() * sizeof(Value));
    return values;
}

} // namespace platform
