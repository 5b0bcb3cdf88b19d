// Where a project's recipes may read and write. Projects get passed around, so what they name is not trusted.
#pragma once

#include "base/error.hpp"
#include "base/files.hpp"

#include <vector>

namespace plonk {

/// A recipe names a file that the user has not allowed.
class PathRefused : public Error {
public:
    PathRefused(std::string reason, Path needed)
        : Error(reason + "; if you trust the project, give --allow " + to_text(needed)), reason_(std::move(reason)),
          needed_(std::move(needed)) {}

    const std::string& reason() const { return reason_; }
    /// What would have to be allowed.
    const Path& needed() const { return needed_; }

private:
    std::string reason_;
    Path needed_;
};

/// Absolute, with every symbolic link followed, even one to a file that does not exist yet.
Path real_path(const Path& path);

class AllowedPaths {
public:
    /// Each folder, with all below it that is not hidden.
    explicit AllowedPaths(std::span<const Path> folders);

    /// The real path of an ordinary file, or of one that could be made. `action` is "read" or "write".
    Path checked(const Path& path, std::string_view action) const;

private:
    std::vector<Path> folders_;
};

} // namespace plonk
