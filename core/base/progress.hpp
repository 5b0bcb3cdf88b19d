// Lets long work say how far it is, and be cancelled from another thread.
//
// The work just calls `report_progress` now and then. Whoever started it may be watching, through a ProgressScope.
#pragma once

#include <atomic>
#include <cstddef>
#include <exception>

namespace plonk {

struct Progress {
    std::atomic<float> fraction = 0;
    std::atomic<bool> cancelled = false;
};

struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// While it lives, this thread's reports go to `progress`.
class ProgressScope {
public:
    explicit ProgressScope(Progress& progress);
    ProgressScope(const ProgressScope&) = delete;
    ProgressScope& operator=(const ProgressScope&) = delete;
    ~ProgressScope();

private:
    Progress* outer_;
};

/// Throws Cancelled if the watcher has asked for that.
void report_progress(std::size_t done, std::size_t total);

} // namespace plonk
