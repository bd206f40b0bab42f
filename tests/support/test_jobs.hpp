#pragma once

#include "core/jobs.hpp"

/// Does each job when it is first asked about, so that a run repeats tick for tick.
struct TestJobs : core::Jobs {
    struct Waiting : Job {
        Waiting(const TestJobs& owner, Work given) : jobs(&owner), work(std::move(given)) {}

        bool is_done() override {
            if (!jobs->held && work) {
                std::exchange(work, nullptr)(std::atomic<bool>(false));
            }
            return !work;
        }

        const TestJobs* jobs;
        Work work;
    };

    std::unique_ptr<Job> start(Work work) override { return std::make_unique<Waiting>(*this, std::move(work)); }

    bool held = false; ///< Meanwhile no job ends.
};
