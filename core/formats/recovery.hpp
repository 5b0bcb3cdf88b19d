// Copies of unsaved work, kept where the next start finds them if this run ends without warning.
//
// Each running editor has a folder of its own, which it holds locked. A folder that nobody holds was left by a crash.
#pragma once

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/system.hpp"
#include "model/project.hpp"

#include <map>
#include <span>

namespace plonk {

struct UnsavedWork {
    Project project;
    Record about; ///< Whatever the editor needs to put it back: its name and its file.

    bool operator==(const UnsavedWork&) const = default;
};

/// The work by a number that stays with each document.
using UnsavedWorks = std::map<int, UnsavedWork>;

class RecoveryFolder {
public:
    /// A new folder under `root`.
    static RecoveryFolder create(const Path& root);
    /// Takes over those under `root` that were left with work in them, and clears away the rest.
    static std::vector<RecoveryFolder> claim_abandoned(const Path& root);

    /// Makes the folder hold exactly this. It writes only what has changed since the last call.
    void keep(const UnsavedWorks& works);
    std::vector<Path> files() const;
    /// Deletes it with all that it holds.
    void discard();

private:
    RecoveryFolder(Path path, Stream lock) : path_(std::move(path)), lock_(std::move(lock)) {}

    Path path_;
    Stream lock_;
    UnsavedWorks kept_;
};

/// Each file is an ordinary project, with `about` among its properties.
UnsavedWork read_unsaved_work(const Path& file, Warnings& warnings);

} // namespace plonk
