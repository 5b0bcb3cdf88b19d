// libFuzzer's way in. PLONK_FUZZ names the reader; without it, the program lists them and writes their seeds to
// corpus/.
#include "base/files.hpp"
#include "base/format.hpp"
#include "support/readers.hpp"

#include <cstdio>
#include <cstdlib>

namespace plonk::test {
namespace {

[[noreturn]] void write_seeds_and_exit() {
    for (const Reader& reader : all_readers()) {
        const Path folder = Path("corpus") / reader.name;
        std::filesystem::create_directories(folder);
        for (int number = 0; const Bytes& seed : reader.seeds()) {
            write_file(folder / text("seed{}", number++), seed);
        }
        std::puts(reader.name.c_str());
    }
    std::exit(0);
}

Reader chosen_reader() {
    const char* name = std::getenv("PLONK_FUZZ");
    for (const Reader& reader : all_readers()) {
        if (name && reader.name == name) {
            // Making the seeds also makes the files that they refer to.
            reader.seeds();
            return reader;
        }
    }
    write_seeds_and_exit();
}

const Reader& fuzzed_reader() {
    static const Reader reader = chosen_reader();
    return reader;
}

} // namespace
} // namespace plonk::test

extern "C" int LLVMFuzzerInitialize(int*, char***) {
    plonk::test::fuzzed_reader();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    plonk::test::fuzzed_reader().read({data, size});
    return 0;
}
