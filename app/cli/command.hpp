// What a subcommand of `plonk` tells the command line about itself. The list of them is in commands.cpp.
#pragma once

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/options.hpp"

#include <functional>
#include <string>
#include <vector>

namespace plonk::cli {

enum class Need { required, optional, none };

struct Invocation {
    Path input;  ///< Empty if it was left out.
    Path output; ///< Likewise.
    Options options;
    Warnings warnings; ///< Printed when the command ends, however it ends.
};

struct Command {
    std::string name;
    std::string summary;
    Need input = Need::required;
    Need output = Need::required;
    /// Called only for the command that was chosen, since describing options takes time.
    std::function<OptionList()> options;
    /// Fails by throwing an Error.
    std::function<void(Invocation&)> run;
    /// For a command that takes a KIND first: a command for each. It then needs no options or `run` of its own.
    std::function<std::vector<Command>()> kinds;
};

std::vector<Command> all_commands();

} // namespace plonk::cli
