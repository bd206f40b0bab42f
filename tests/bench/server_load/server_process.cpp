#include "server_process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <ctime>
#include <fstream>

namespace load {

ServerProcess::ServerProcess(const std::filesystem::path& program, const std::filesystem::path& data) {
    std::array<int, 2> output{};
    if (pipe2(output.data(), O_CLOEXEC) != 0 || (id_ = fork()) < 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start the server");
    }
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(output[1], STDOUT_FILENO);
        execl(program.c_str(), program.c_str(), "--listen", "127.0.0.1:0", "--data", data.c_str(), nullptr);
        _exit(1);
    }
    close(output[1]);
    std::string greeting;
    for (char letter = 0; read(output[0], &letter, 1) == 1 && letter != '\n';) {
        greeting += letter;
    }
    close(output[0]);
    if (std::sscanf(greeting.c_str(), "Listening on http://127.0.0.1:%hu", &port_) != 1) {
        throw std::runtime_error(fmt::format("{} did not start", program.string()));
    }
}

ServerProcess::~ServerProcess() {
    kill(id_, SIGTERM);
    waitpid(id_, nullptr, 0);
}

double ServerProcess::peak_megabytes() const {
    std::ifstream status(fmt::format("/proc/{}/status", id_));
    for (std::string word; status >> word;) {
        if (double kibibytes = 0; word == "VmHWM:" && status >> kibibytes) {
            return kibibytes * 1024 / 1e6;
        }
    }
    throw std::runtime_error("the server has died");
}

double ServerProcess::processor_seconds() const {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &time) != 0) {
        throw std::runtime_error("the server has died");
    }
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

} // namespace load
