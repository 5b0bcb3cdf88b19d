#include "base/read_log.hpp"

#include <utility>

namespace plonk {
namespace {

thread_local ReadLog* open_log = nullptr;

} // namespace

ReadLog::ReadLog() : outer_(std::exchange(open_log, this)) {}

ReadLog::~ReadLog() {
    open_log = outer_;
}

void ReadLog::note(const Path& file) {
    for (ReadLog* log = open_log; log; log = log->outer_) {
        log->files_.insert(file);
    }
}

} // namespace plonk
