#pragma once

#include "core/json.hpp"
#include "test_jobs.hpp"

#include <nlohmann/json.hpp>

/// A server's computers think for a few playouts and not by the clock, so that they move alike in every run.
struct CountingJobs : TestJobs {
    std::unique_ptr<Job> start(Work work, std::string question) override {
        core::Json counted = core::Json::parse(question);
        counted["effort"]["work"] = 10;
        return TestJobs::start(work, counted.dump());
    }
};
