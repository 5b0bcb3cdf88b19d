// What a subcommand of `plonk` tells the command line about itself. The list of them is in commands.cpp.
#pragma once

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/options.hpp"
#include "formats/formats.hpp"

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
    bool works_in_place = false; ///< Its output may be a file that it reads.
    /// Called only for the command that was chosen, since describing options takes time.
    std::function<OptionList()> options;
    /// Fails by throwing an Error.
    std::function<void(Invocation&)> run;
    /// For a command that takes a KIND first: a command for each. It then needs no options or `run` of its own.
    std::function<std::vector<Command>()> kinds;
};

std::vector<Command> all_commands();

/// Opens INPUT for a command whose own options are `used`, and refuses those that would do nothing.
Input open_given_input(Invocation& call, const OptionList& used);
/// Fails as bad usage if a file that the call writes is one that it reads.
void refuse_writing_over_input(const Invocation& call);

} // namespace plonk::cli
