#include "base/system.hpp"

#include <array>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <process.h>
#else
#include <unistd.h>
#endif

namespace plonk {

#ifdef _WIN32

std::FILE* open_stream(const std::filesystem::path& path, OpenMode mode) {
    return _wfopen(path.c_str(), std::array{L"rb", L"wbx", L"ab"}[static_cast<std::size_t>(mode)]);
}

bool sync_stream(std::FILE* stream) {
    return _commit(_fileno(stream)) == 0;
}

void make_binary(std::FILE* stream) {
    _setmode(_fileno(stream), _O_BINARY);
}

int process_id() {
    return _getpid();
}

#else

std::FILE* open_stream(const std::filesystem::path& path, OpenMode mode) {
    return std::fopen(path.c_str(), std::array{"rb", "wbx", "ab"}[static_cast<std::size_t>(mode)]);
}

bool sync_stream(std::FILE* stream) {
    return fsync(fileno(stream)) == 0;
}

void make_binary(std::FILE*) {}

int process_id() {
    return getpid();
}

#endif

} // namespace plonk
