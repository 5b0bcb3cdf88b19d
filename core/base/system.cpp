#include "base/system.hpp"

#include <array>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <sys/locking.h>
#define popen(command, mode) _popen(command, mode "b")
#define pclose _pclose
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace plonk {

#ifdef _WIN32

Stream open_stream(const std::filesystem::path& path, OpenMode mode) {
    return Stream(_wfopen(path.c_str(), std::array{L"rb", L"wbx", L"ab"}[static_cast<std::size_t>(mode)]));
}

bool sync_stream(std::FILE* stream) {
    return _commit(_fileno(stream)) == 0;
}

bool try_lock_stream(std::FILE* stream) {
    return _locking(_fileno(stream), _LK_NBLCK, 1) == 0;
}

void make_binary(std::FILE* stream) {
    _setmode(_fileno(stream), _O_BINARY);
}

int process_id() {
    return _getpid();
}

#else

Stream open_stream(const std::filesystem::path& path, OpenMode mode) {
    return Stream(std::fopen(path.c_str(), std::array{"rb", "wbx", "ab"}[static_cast<std::size_t>(mode)]));
}

bool sync_stream(std::FILE* stream) {
    return fsync(fileno(stream)) == 0;
}

bool try_lock_stream(std::FILE* stream) {
    // A program that we start must not inherit the lock, and keep it after we have gone.
    return fcntl(fileno(stream), F_SETFD, FD_CLOEXEC) == 0 && flock(fileno(stream), LOCK_EX | LOCK_NB) == 0;
}

void make_binary(std::FILE*) {}

int process_id() {
    return getpid();
}

#endif

bool pipe_to_shell(const char* command, std::span<const std::uint8_t> input) {
    std::FILE* pipe = popen(command, "w");
    if (!pipe) {
        return false;
    }
    const bool took_all = std::fwrite(input.data(), 1, input.size(), pipe) == input.size();
    return pclose(pipe) == 0 && took_all;
}

std::vector<std::uint8_t> pipe_from_shell(const char* command) {
    std::vector<std::uint8_t> output;
    std::FILE* pipe = popen(command, "r");
    if (!pipe) {
        return output;
    }
    std::array<std::uint8_t, 1 << 14> block;
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), pipe)) {
        output.insert(output.end(), block.begin(), block.begin() + count);
    }
    return pclose(pipe) == 0 ? output : std::vector<std::uint8_t>();
}

} // namespace plonk
