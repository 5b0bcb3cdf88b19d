// Every reader that Plonk has, with sound files to start from, for the fuzzers and the mutation test.
#pragma once

#include "base/bytes.hpp"

#include <functional>
#include <string>
#include <vector>

namespace plonk::test {

struct Reader {
    std::string name;
    std::function<std::vector<Bytes>()> seeds;
    /// False if the input was refused, as bad input should be. Any exception is a fault: it throws one if what was
    /// read breaks a project's invariants, or would not come back the same from a project file.
    std::function<bool(ByteView)> read;
};

std::vector<Reader> all_readers();

} // namespace plonk::test
