// Notes which files a job reads, however deep in a reader that happens.
#pragma once

#include "base/files.hpp"

#include <set>

namespace plonk {

/// While one lasts, it gets each file that its thread reads.
class ReadLog {
public:
    ReadLog();
    ReadLog(const ReadLog&) = delete;
    ReadLog& operator=(const ReadLog&) = delete;
    ~ReadLog();

    const std::set<Path>& files() const { return files_; }
    static void note(const Path& file);

private:
    ReadLog* outer_;
    std::set<Path> files_;
};

} // namespace plonk
