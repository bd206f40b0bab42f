#include "platform/thread_jobs.hpp"

#include <future>

namespace platform {
namespace {

class ThreadJob : public core::Jobs::Job {
public:
    explicit ThreadJob(core::Jobs::Work work)
        : finished_(std::async(std::launch::async, std::move(work), std::cref(cancelled_))) {}
    ~ThreadJob() override { cancelled_ = true; }
    ThreadJob(const ThreadJob&) = delete;
    ThreadJob& operator=(const ThreadJob&) = delete;

    bool is_done() override {
        if (finished_.valid() && finished_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            finished_.get();
        }
        return !finished_.valid();
    }

private:
    std::atomic<bool> cancelled_ = false;
    std::future<void> finished_; ///< It joins its thread as it goes.
};

} // namespace

std::unique_ptr<core::Jobs::Job> ThreadJobs::start(Work work) {
    return std::make_unique<ThreadJob>(std::move(work));
}

} // namespace platform
