#include "support/programs.hpp"

#include "base/text.hpp"
#include "support/test.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace plonk::test {
namespace {

void redirect(int stream, const Path& file, int flags) {
    dup2(open(file.c_str(), flags | O_CLOEXEC, 0666), stream);
}

[[noreturn]] void become(Arguments command, Child::Setting setting) {
    redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
    redirect(STDOUT_FILENO, setting.out, O_WRONLY | O_CREAT | O_APPEND);
    redirect(STDERR_FILENO, setting.err, O_WRONLY | O_CREAT | O_APPEND);
    for (std::string& variable : setting.environment) {
        putenv(variable.data());
    }
    std::vector<char*> pointers;
    for (std::string& argument : command) {
        pointers.push_back(argument.data());
    }
    pointers.push_back(nullptr);
    if (setting.folder.empty() || chdir(setting.folder.c_str()) == 0) {
        execvp(pointers[0], pointers.data());
    }
    _exit(127);
}

} // namespace

Child::Child(const Arguments& command, const Setting& setting) : id_(fork()) {
    if (id_ == 0) {
        become(command, setting);
    }
    if (id_ < 0) {
        fail("cannot start {}", command.at(0));
    }
}

Child::~Child() {
    signal(SIGKILL);
    wait();
}

bool Child::reap(int flags) {
    int status = 0;
    if (!status_ && waitpid(id_, &status, flags) == id_) {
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

std::string plonk_output(const Scratch& folder, Arguments arguments) {
    INFO("plonk " << join(arguments, " "));
    const Outcome outcome = run_plonk(folder, std::move(arguments));
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome.out;
}

bool have_program(std::string_view name) {
    const char* path = std::getenv("PATH");
    for (const std::string_view folder : split(path ? path : "", ':')) {
        if (access((to_path(folder) / name).c_str(), X_OK) == 0) {
            return true;
        }
    }
    report_skipped(text("{} is not installed", name));
    return false;
}

std::string sha256(ByteView bytes) {
    const Scratch folder;
    folder.write("bytes", bytes);
    return run(folder, {"sha256sum", "bytes"}).out.substr(0, 64);
}

} // namespace plonk::test
