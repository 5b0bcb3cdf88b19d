#include "formats/recovery.hpp"

#include "formats/project/project_file.hpp"

#include <algorithm>
#include <chrono>

namespace plonk {
namespace {

constexpr std::string_view about_property = "plonk-recovery";

/// The lock lies beside the folder and is taken first, so no folder is ever seen unlocked while its editor runs.
Path lock_path(Path folder) {
    return folder += ".lock";
}

Stream take_lock(const Path& folder) {
    Stream lock = open_stream(lock_path(folder), OpenMode::append);
    return lock && try_lock_stream(lock.get()) ? std::move(lock) : nullptr;
}

} // namespace

RecoveryFolder RecoveryFolder::create(const Path& root) {
    const Path path = root / text("{}-{}", std::chrono::system_clock::now().time_since_epoch().count(), process_id());
    std::error_code failure;
    std::filesystem::create_directories(root, failure);
    Stream lock = take_lock(path);
    if (!lock || !std::filesystem::create_directory(path, failure)) {
        fail("cannot make the folder {}", to_text(path));
    }
    return {path, std::move(lock)};
}

std::vector<RecoveryFolder> RecoveryFolder::claim_abandoned(const Path& root) {
    std::vector<RecoveryFolder> claimed;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(root, absent)) {
        if (Stream lock = entry.is_directory(absent) ? take_lock(entry.path()) : nullptr) {
            RecoveryFolder folder(entry.path(), std::move(lock));
            if (folder.files().empty()) {
                folder.discard();
            } else {
                claimed.push_back(std::move(folder));
            }
        }
    }
    return claimed;
}

void RecoveryFolder::keep(const UnsavedWorks& works) {
    const auto file_of = [&](int number) { return path_ / text("{}.plonk", number); };
    for (const auto& [number, work] : works) {
        if (!kept_.contains(number) || kept_[number] != work) {
            Project marked = work.project;
            marked.properties.set(about_property, work.about);
            write_file(file_of(number), write_project(marked, file_of(number)), Durability::precious);
            kept_[number] = work;
        }
    }
    std::erase_if(kept_, [&](const auto& kept) {
        std::error_code failure;
        return !works.contains(kept.first) && (std::filesystem::remove(file_of(kept.first), failure) || !failure);
    });
}

std::vector<Path> RecoveryFolder::files() const {
    std::vector<Path> found;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(path_, absent)) {
        if (extension_of(entry.path()) == ".plonk") {
            found.push_back(entry.path());
        }
    }
    std::ranges::sort(found);
    return found;
}

void RecoveryFolder::discard() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
    lock_.reset();
    std::filesystem::remove(lock_path(path_), ignored);
}

UnsavedWork read_unsaved_work(const Path& file, Warnings& warnings) {
    return in_file(to_text(file), [&] {
        UnsavedWork work{read_project(read_file(file), file, warnings)};
        work.about = work.project.properties[about_property].record();
        work.project.properties.erase(about_property);
        return work;
    });
}

} // namespace plonk
