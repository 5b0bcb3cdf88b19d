// Runs `plonk` and the programs that referee it.
#pragma once

#include "base/files.hpp"
#include "support/places.hpp"

#include <functional>
#include <string>
#include <vector>

namespace plonk::test {

using Arguments = std::vector<std::string>;

Arguments operator+(Arguments first, const Arguments& second);

/// A running program, started without a shell. It is killed if it is still running when this goes.
class Child {
public:
    struct Setting {
        Path folder;
        Arguments environment; ///< NAME=value, added to this process's own.
        Path out = "/dev/null";
        Path err = "/dev/null";
    };

    Child(Arguments command, const Setting& setting);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    int id() const { return id_; }
    bool running();
    /// The exit status, or 128 plus the signal that ended it.
    int wait();
    void signal(int number);
    /// In bytes, once it has ended. It is never less than this process's own.
    std::int64_t peak_memory() const { return peak_memory_; }

private:
    bool reap(int flags);

    int id_ = 0;
    std::optional<int> status_;
    std::int64_t peak_memory_ = 0;
};

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

Outcome run(const Scratch& folder, const Arguments& command, const Arguments& environment = {});
Outcome run_plonk(const Scratch& folder, Arguments arguments);
/// Runs `plonk`, fails the test unless it succeeds, and gives its standard output.
std::string plonk_output(const Scratch& folder, Arguments arguments);

bool is_on_path(std::string_view name);
/// The same; if not, it reports the test as skipped.
bool have_program(std::string_view name);

/// Waits for it to happen. False after a long while, which allows for a busy machine.
bool eventually(const std::function<bool()>& happened);

/// In lower-case hex.
std::string sha256(ByteView bytes);

} // namespace plonk::test
