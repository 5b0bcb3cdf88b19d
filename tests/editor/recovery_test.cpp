#include "base/text.hpp"
#include "editor/window.hpp"
#include "formats/project/project_file.hpp"
#include "formats/recovery.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

#include <csignal>
#include <cstdlib>
#include <thread>

namespace plonk::test {
namespace {

std::vector<Path> recovery_files(const Scratch& folder) {
    std::vector<Path> files;
    std::error_code absent;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(folder / ".settings/plonk/recovery", absent)) {
        if (entry.path().extension() == ".plonk") {
            files.push_back(entry.path());
        }
    }
    return files;
}

/// PLONK_KILLS asks for a longer run.
int kill_count() {
    const char* asked = std::getenv("PLONK_KILLS");
    return asked ? static_cast<int>(parse_integer(asked).value()) : 8;
}

} // namespace

TEST_CASE("work that was not saved is offered back after a kill, until it is recovered or discarded", "[recovery]") {
    const Scratch folder;
    const Bytes original = write_project(blank_project({20, 16}, {16, 16}, 2), "");
    folder.write("level.plonk", original);
    Window window(folder, {"level.plonk"});
    window.fill("Name", "an evening's work").keys("Return").wait_until([&] { return !recovery_files(folder).empty(); });
    const Project work = window.project();

    window.restart({});
    CHECK_CONTAINS(window.note("message"), "level.plonk");
    window.click("Cancel").restart({"level.plonk"});
    CHECK(window.click("Recover").project() == work);
    CHECK(window.note("saved") == "modified");
    CHECK(folder.read("level.plonk") == original);

    window.restart({});
    window.click("Recover").keys("ctrl+s").wait_until([&] { return recovery_files(folder).empty(); });
    CHECK(folder.read("level.plonk") == write_project(work, ""));
    window.command("layer.add").wait_until([&] { return !recovery_files(folder).empty(); }).restart({});
    window.click("Discard").restart({});
    CHECK(window.note("dialog").empty());
}

TEST_CASE("a running editor's copies are not taken for abandoned ones", "[recovery]") {
    const Scratch folder;
    std::optional<RecoveryFolder> running = RecoveryFolder::create(folder.path());
    running->keep({{1, {blank_project({2, 2}, {8, 8}, 1)}}});
    CHECK(RecoveryFolder::claim_abandoned(folder.path()).empty());
    running.reset();
    CHECK(RecoveryFolder::claim_abandoned(folder.path()).size() == 1);
}

TEST_CASE("killed during edits and saves, the editor leaves the old file or a new one, whole", "[recovery][kills]") {
    const Scratch folder;
    Random random(8);
    const Project first = random_project(random, {.map_size = {400, 400}});
    const Bytes original = write_project(first, "");
    folder.write("level.plonk", original);
    Window window(folder, {"level.plonk"}, {960, 600});
    int saves_seen = 0;
    for (int kill = 0; kill < kill_count(); ++kill) {
        window.send({"key", "--delay", "0", "--repeat", "6", "ctrl+shift+l", "ctrl+s"});
        // Every other kill waits for a save's temporary file, so as to fall within the save.
        const auto is_saving = [&] {
            return std::distance(std::filesystem::directory_iterator(folder.path()), {}) > 2;
        };
        const auto deadline =
            std::chrono::steady_clock::now() + std::chrono::milliseconds(kill % 2 ? 5000 : random.below(1500));
        while (std::chrono::steady_clock::now() < deadline && !(kill % 2 && is_saving())) {
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
        saves_seen += is_saving() || folder.read("level.plonk") != original;
        window.process().signal(SIGKILL);
        window.process().wait();

        Warnings warnings;
        Project left = read_project(folder.read("level.plonk"), "", warnings);
        std::erase_if(left.edit_map(1).layers, [](const Layer& layer) { return layer.id != 1; });
        REQUIRE(left == first);
        for (const Path& file : recovery_files(folder)) {
            REQUIRE(read_unsaved_work(file, warnings).project.map(1).layer(1) == first.map(1).layer(1));
        }
        for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
            std::filesystem::remove_all(entry.path());
        }
        folder.write("level.plonk", original);
        window.restart({"level.plonk"});
    }
    CHECK(saves_seen > 0);
}

} // namespace plonk::test
