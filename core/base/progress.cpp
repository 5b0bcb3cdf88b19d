#include "base/progress.hpp"

#include <utility>

namespace plonk {
namespace {

// Kept by the thread, so that readers and exporters need not pass it down through every call.
thread_local Progress* watched_progress = nullptr;

} // namespace

ProgressScope::ProgressScope(Progress& progress) : outer_(std::exchange(watched_progress, &progress)) {}

ProgressScope::~ProgressScope() {
    watched_progress = outer_;
}

void report_progress(std::size_t done, std::size_t total) {
    if (!watched_progress) {
        return;
    }
    if (watched_progress->cancelled) {
        throw Cancelled();
    }
    watched_progress->fraction = total == 0 ? 1 : static_cast<float>(done) / static_cast<float>(total);
}

} // namespace plonk
