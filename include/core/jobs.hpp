#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace core {

/// Work that goes on while frames are drawn.
class Jobs {
public:
    /// It returns soon after `cancelled` becomes true.
    using Work = std::function<void(const std::atomic<bool>& cancelled)>;

    /// Destroying it cancels the work, and waits for that to return.
    class Job {
    public:
        virtual ~Job() = default;
        /// Throws what the work threw.
        virtual bool is_done() = 0;
    };

    virtual ~Jobs() = default;
    virtual std::unique_ptr<Job> start(Work work) = 0;
};

/// One question at a time, answered in the background.
template <typename Answer>
class Task {
public:
    Task() = default;
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;

    /// Drops any earlier question. `find` must own all that it reads.
    void start(Jobs& jobs, std::function<Answer(const std::atomic<bool>& cancelled)> find) {
        cancel();
        job_ = jobs.start(
            [this, find = std::move(find)](const std::atomic<bool>& cancelled) { answer_ = find(cancelled); });
    }
    void cancel() { job_.reset(); }
    bool is_busy() const { return job_ != nullptr; }

    /// The answer, once.
    std::optional<Answer> take() {
        if (!job_ || !job_->is_done()) {
            return std::nullopt;
        }
        job_.reset();
        return std::move(answer_);
    }

private:
    Answer answer_{};
    std::unique_ptr<Jobs::Job> job_; ///< Last, so that its work has returned before the answer's place goes.
};

} // namespace core
