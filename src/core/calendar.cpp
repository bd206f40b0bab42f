#include "core/calendar.hpp"

#include <fmt/format.h>

#include <ctime>

namespace core {
namespace {

std::tm local_time(std::chrono::sys_seconds time) {
    const std::time_t seconds = static_cast<std::time_t>(time.time_since_epoch().count());
    const std::tm* parts = std::localtime(&seconds);
    return parts != nullptr ? *parts : std::tm{};
}

} // namespace

std::chrono::sys_seconds time_now() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::chrono::year_month_day local_date(std::chrono::sys_seconds time) {
    const std::tm parts = local_time(time);
    return std::chrono::year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
}

std::string date_key(std::chrono::year_month_day date) {
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

std::string local_time_text(std::chrono::sys_seconds time) {
    const std::tm parts = local_time(time);
    return fmt::format("{} {:02}:{:02}", date_key(local_date(time)), parts.tm_hour, parts.tm_min);
}

} // namespace core
