#pragma once

#include <chrono>
#include <string>

namespace core {

std::chrono::sys_seconds time_now();
/// The day that it is at that time by the player's own clock.
std::chrono::year_month_day local_date(std::chrono::sys_seconds time);
/// "2026-01-31".
std::string date_key(std::chrono::year_month_day date);
/// "2026-01-31 14:05", by the player's own clock.
std::string local_time_text(std::chrono::sys_seconds time);

} // namespace core
