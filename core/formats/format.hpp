// What a file format tells Plonk about itself. The list of them is in formats.cpp.
#pragma once

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/options.hpp"
#include "model/project.hpp"

#include <functional>
#include <string>
#include <vector>

namespace plonk {

struct ReadRequest {
    ByteView bytes;
    Path path;       ///< For finding the files that it refers to.
    Options options; ///< The format's own.
    /// A reader that has parsed all of `bytes` may call this, and their owner may then free them.
    std::function<void()> let_go = [] {};
};

struct WriteRequest {
    const Project& project;
    Path path;
    Options options; ///< The format's own, with `map`, `layer` and `tileset`.
};

struct Format {
    std::string name; ///< As after `--from` and `--to`.
    std::string description;
    std::vector<std::string> extensions; ///< The usual one first: ".tmx".
    OptionList read_options;
    OptionList write_options;

    /// Goes by content, and says yes to a damaged file of this format, so that `read` can name the fault.
    /// Null if the format has nothing to know it by.
    bool (*recognise)(ByteView bytes) = nullptr;
    Project (*read)(const ReadRequest& request, Warnings& warnings) = nullptr;
    /// The main file first, then any that go beside it. `losses` gets a line for each kind of thing in the project
    /// that the files do not hold. Null if the format is only read.
    std::vector<OutputFile> (*write)(const WriteRequest& request, Warnings& losses) = nullptr;
};

} // namespace plonk
