#include "support/programs.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <thread>

namespace plonk::test {
namespace {

std::vector<char*> pointers_to(Arguments& words) {
    std::vector<char*> pointers;
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

Arguments with_own_environment(Arguments added) {
    for (char** variable = environ; *variable; ++variable) {
        const std::string_view name(*variable, std::string_view(*variable).find('=') + 1);
        if (std::ranges::none_of(added, [&](const std::string& other) { return other.starts_with(name); })) {
            added.emplace_back(*variable);
        }
    }
    return added;
}

} // namespace

Child::Child(Arguments command, const Setting& setting) {
    constexpr int writing = O_WRONLY | O_CREAT | O_APPEND;
    constexpr int not_found = 127;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, setting.out.c_str(), writing, 0666);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, setting.err.c_str(), writing, 0666);
    if (!setting.folder.empty()) {
        posix_spawn_file_actions_addchdir_np(&actions, setting.folder.c_str());
    }
    Arguments environment = with_own_environment(setting.environment);
    if (posix_spawnp(&id_, command.at(0).c_str(), &actions, nullptr, pointers_to(command).data(),
                     pointers_to(environment).data()) != 0) {
        status_ = not_found;
    }
    posix_spawn_file_actions_destroy(&actions);
}

Child::~Child() {
    signal(SIGKILL);
    wait();
}

bool Child::reap(int flags) {
    int status = 0;
    rusage usage{};
    if (!status_ && wait4(id_, &status, flags, &usage) == id_) {
        peak_memory_ = usage.ru_maxrss * 1024;
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return status_.has_value();
}

bool Child::running() {
    return !reap(WNOHANG);
}

int Child::wait() {
    reap(0);
    return status_.value_or(-1);
}

void Child::signal(int number) {
    if (running()) {
        kill(id_, number);
    }
}

Outcome run(const Scratch& folder, const Arguments& command, const Arguments& environment) {
    const Scratch logs;
    const int status = Child(command, {folder.path(), environment, logs / "out", logs / "err"}).wait();
    return {status, logs.read_text("out"), logs.read_text("err")};
}

Outcome run_plonk(const Scratch& folder, Arguments arguments) {
    arguments.insert(arguments.begin(), to_text(program_path("plonk")));
    return run(folder, arguments);
}

bool is_on_path(std::string_view name) {
    const char* path = std::getenv("PATH");
    for (const std::string_view folder : split(path ? path : "", ':')) {
        if (access((to_path(folder) / name).c_str(), X_OK) == 0) {
            return true;
        }
    }
    return false;
}

bool eventually(const std::function<bool()>& happened) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 90s;
    while (!happened()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(8ms);
    }
    return true;
}

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string sha256(ByteView bytes) {
    const Scratch folder;
    folder.write("bytes", bytes);
    return run(folder, {"sha256sum", "bytes"}).out.substr(0, 64);
}

} // namespace plonk::test
