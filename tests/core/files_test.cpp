#include "base/files.hpp"
#include "support/places.hpp"
#include "support/test.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace plonk::test {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t files_in(const Scratch& folder) {
    return std::distance(fs::directory_iterator(folder.path()), {});
}

/// Permissions do not bind root, so a test that runs as root becomes "nobody" for a while.
struct AsOrdinaryUser {
    bool was_root = geteuid() == 0;

    AsOrdinaryUser() { REQUIRE((!was_root || seteuid(65534) == 0)); }
    ~AsOrdinaryUser() { CHECK((!was_root || seteuid(0) == 0)); }
};

} // namespace

TEST_CASE("a write that runs out of room leaves the old file and nothing else", "[files]") {
    const Scratch folder;
    const Path file = folder.write("level", "old");
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small{1000, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const std::string message = error_of([&] { write_file(file, Bytes(5000), Durability::precious); });
    setrlimit(RLIMIT_FSIZE, &before);
    CHECK_CONTAINS(message, "level: cannot write: file too large");
    CHECK(folder.read_text("level") == "old");
    CHECK(files_in(folder) == 1);
    CHECK_REFUSED(write_file("/dev/full", Bytes(10)), "no space left on device");
}

TEST_CASE("a read-only folder or file is refused by name", "[files]") {
    const Scratch folder;
    const Path locked = folder.write("open/locked", "old");
    fs::permissions(folder / "open", fs::perms::all);
    fs::permissions(locked, fs::perms::owner_read | fs::perms::group_read | fs::perms::others_read);
    fs::create_directory(folder / "shut");
    fs::permissions(folder / "shut", fs::perms::owner_exec | fs::perms::others_exec | fs::perms::owner_read);
    const AsOrdinaryUser user;
    CHECK_REFUSED(write_file(folder / "shut/new", Bytes(1)), "cannot write in its folder: permission denied");
    CHECK_REFUSED(write_file(locked, Bytes(1)), "locked: cannot write: permission denied");
    CHECK_REFUSED(write_file(folder / "absent/new", Bytes(1)), "absent does not exist");
    CHECK(folder.read_text("open/locked") == "old");
}

TEST_CASE("of several files, none is replaced unless all can be written", "[files]") {
    const Scratch folder;
    const std::vector<OutputFile> files{{folder.write("first", "old"), to_bytes("new")},
                                        {folder / "absent/second", {}}};
    CHECK_REFUSED(write_files(files, Durability::remakeable), "second");
    CHECK(folder.read_text("first") == "old");
    CHECK(files_in(folder) == 1);
}

TEST_CASE("saving keeps permissions and symbolic links", "[files]") {
    const Scratch folder;
    const fs::perms unusual = fs::perms::owner_all | fs::perms::group_write;
    fs::permissions(folder.write("art/real", "old"), unusual);
    fs::create_symlink("art/real", folder / "link");
    write_file(folder / "link", as_bytes("new"), Durability::precious);
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(folder.read_text("art/real") == "new");
    CHECK(fs::status(folder / "art/real").permissions() == unusual);
}

TEST_CASE("a file past the limit, or a folder, is refused without being read", "[files]") {
    const Scratch folder;
    fs::resize_file(folder.write("huge", ""), (std::uintmax_t{1} << 31) + 1);
    CHECK_REFUSED(read_file(folder / "huge"), "the limit is 2 GiB");
    CHECK_REFUSED(read_file(folder.path()), "is a directory");
}

} // namespace plonk::test
