#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace platform {

/// Work that is done once, by whichever thread comes to it first.
class Chore {
public:
    /// `work` must not throw.
    explicit Chore(std::function<void()> work) : work_(std::move(work)) {}

    /// True for the first caller alone, who may do it or leave it undone for good.
    bool claim() { return !is_claimed_.exchange(true); }
    void do_unless_claimed();

private:
    std::function<void()> work_;
    std::atomic<bool> is_claimed_ = false;
};

/// A thread for each spare core, up to three.
class Crew {
public:
    using Chores = std::deque<std::shared_ptr<Chore>>;

    Crew();
    ~Crew();
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;

    /// In order, and in place of those that are not yet begun.
    void assign(Chores chores);

private:
    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    Chores chores_;
    bool is_stopping_ = false;
    std::vector<std::thread> threads_;
};

} // namespace platform
