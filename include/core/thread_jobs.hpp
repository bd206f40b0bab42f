#pragma once

#include "core/jobs.hpp"

namespace core {

/// A thread for each job.
class ThreadJobs : public Jobs {
public:
    std::unique_ptr<Job> start(Work work, std::string question) override;
};

} // namespace core
