#include "trial.hpp"

#include <netinet/in.h>
#include <nlohmann/json.hpp>

#include <ctime>

namespace load {

using namespace std::chrono_literals;

Trial::Trial(const std::filesystem::path& program, const std::filesystem::path& data)
    : server_(program, data), exchange_(server_.port()), health_(exchange_, INADDR_LOOPBACK, health_files_) {}

void Trial::admit(std::span<const StoredGame> games, std::size_t files) {
    crowds_.emplace_back(exchange_, games, static_cast<std::uint8_t>(crowds_.size() + 1), files);
}

std::shared_ptr<Tally> Trial::play_for(std::chrono::seconds time) {
    const std::shared_ptr<Tally> tally = std::make_shared<Tally>();
    for (Crowd& crowd : crowds_) {
        crowd.count_in(tally);
    }
    const double server_before = server_.processor_seconds();
    const std::clock_t generator_before = std::clock();
    const Clock::time_point start = Clock::now();
    for (Clock::time_point next_count = start; Clock::now() < start + time;) {
        exchange_.serve();
        for (Crowd& crowd : crowds_) {
            crowd.act();
        }
        if (Clock::now() >= next_count) {
            next_count += 1s;
            count_waiting(tally);
        }
    }
    tally->seconds = std::chrono::duration<double>(Clock::now() - start).count();
    tally->peak_megabytes = server_.peak_megabytes();
    tally->server_seconds = server_.processor_seconds() - server_before;
    tally->generator_seconds = static_cast<double>(std::clock() - generator_before) / CLOCKS_PER_SEC;
    return tally;
}

Tally Trial::measure(std::chrono::seconds time) {
    const std::shared_ptr<Tally> tally = play_for(time);
    play_for(2s);
    return *tally;
}

void Trial::count_waiting(const std::shared_ptr<Tally>& tally) {
    if (health_.is_busy()) {
        return;
    }
    health_.ask("GET /api/v1/health HTTP/1.1\r\nHost: localhost\r\n\r\n", 1h, [tally](const Answer& answer) {
        if (answer.status == 200) {
            tally->waiting.push_back(core::Json::parse(answer.body).at("waiting").get<std::size_t>());
        }
    });
}

} // namespace load
