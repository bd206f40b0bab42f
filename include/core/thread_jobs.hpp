#pragma once

#include "core/jobs.hpp"

namespace platform {

/// A thread for each job.
class ThreadJobs : public core::Jobs {
public:
    std::unique_ptr<Job> start(Work work, std::string question) override;
};

} // namespace platform
