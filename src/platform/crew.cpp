#include "platform/crew.hpp"

#include <algorithm>

namespace platform {

void Chore::do_unless_claimed() {
    if (claim()) {
        work_();
    }
}

Crew::Crew() {
    const unsigned cores = std::clamp(std::thread::hardware_concurrency(), 2U, 4U);
    while (threads_.size() + 1 < cores) {
        threads_.emplace_back([this] { work(); });
    }
}

Crew::~Crew() {
    {
        const std::scoped_lock lock(mutex_);
        is_stopping_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

void Crew::assign(Chores chores) {
    const bool is_any = !chores.empty();
    {
        const std::scoped_lock lock(mutex_);
        chores_ = std::move(chores);
    }
    if (is_any) {
        changed_.notify_all();
    }
}

void Crew::work() {
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return is_stopping_ || !chores_.empty(); });
        if (is_stopping_) {
            return;
        }
        const std::shared_ptr<Chore> chore = std::move(chores_.front());
        chores_.pop_front();
        lock.unlock();
        chore->do_unless_claimed();
    }
}

} // namespace platform
