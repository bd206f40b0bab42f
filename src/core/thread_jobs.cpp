#include "core/thread_jobs.hpp"

#include <future>

namespace core {
namespace {

class ThreadJob : public Jobs::Job {
public:
    ThreadJob(Jobs::Work work, std::string question)
        : answer_(std::async(std::launch::async, work, std::move(question), std::cref(cancelled_))) {}
    ~ThreadJob() override { cancelled_ = true; }
    ThreadJob(const ThreadJob&) = delete;
    ThreadJob& operator=(const ThreadJob&) = delete;

    std::optional<std::string> take_answer() override {
        if (answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            return std::nullopt;
        }
        return answer_.get();
    }

private:
    std::atomic<bool> cancelled_ = false;
    std::future<std::string> answer_; ///< It joins its thread as it goes.
};

} // namespace

std::unique_ptr<Jobs::Job> ThreadJobs::start(Work work, std::string question) {
    return std::make_unique<ThreadJob>(work, std::move(question));
}

} // namespace core
