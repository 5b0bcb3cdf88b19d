#include "base/system.hpp"

#include "base/error.hpp"

#include <array>
#include <utility>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <sys/locking.h>
#include <windows.h>
#undef popen
#undef pclose
#define popen(command, mode) _popen(command, mode "b")
#define pclose _pclose
#else
#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ;
#endif

namespace plonk {

#ifdef _WIN32

Stream open_stream(const std::filesystem::path& path, OpenMode mode) {
    return Stream(_wfopen(path.c_str(), std::array{L"rb", L"wbx", L"ab"}[std::to_underlying(mode)]));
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

std::optional<Program> Program::start(std::vector<std::string> command) {
    // The program splits the line again: backslashes count as escapes only before a quote.
    std::u8string line;
    for (const std::string& word : command) {
        line += u8'"';
        std::size_t backslashes = 0;
        for (const char character : word) {
            line.append(character == '"' ? backslashes + 1 : 0, u8'\\').push_back(static_cast<char8_t>(character));
            backslashes = character == '\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, u8'\\').append(u8"\" ");
    }
    std::wstring wide = std::filesystem::path(line).wstring();
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW)};
    PROCESS_INFORMATION process{};
    if (!CreateProcessW(nullptr, wide.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr, &startup, &process)) {
        return std::nullopt;
    }
    CloseHandle(process.hThread);
    return Program(reinterpret_cast<std::intptr_t>(process.hProcess));
}

std::optional<int> Program::take_status() const {
    const auto process = reinterpret_cast<HANDLE>(handle_);
    if (WaitForSingleObject(process, 0) == WAIT_TIMEOUT) {
        return std::nullopt;
    }
    DWORD status = 0;
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return static_cast<int>(status);
}

void Program::ask_to_end() const {
    TerminateProcess(reinterpret_cast<HANDLE>(handle_), 0);
}

#else

Stream open_stream(const std::filesystem::path& path, OpenMode mode) {
    // With "e", a program that Plonk starts inherits neither the file nor a lock on it.
    return Stream(std::fopen(path.c_str(), std::array{"rbe", "wbxe", "abe"}[std::to_underlying(mode)]));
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

std::optional<Program> Program::start(std::vector<std::string> command) {
    std::vector<char*> words;
    for (std::string& word : command) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);
    pid_t id = 0;
    if (posix_spawnp(&id, words[0], nullptr, nullptr, words.data(), environ) != 0) {
        return std::nullopt;
    }
    return Program(id);
}

std::optional<int> Program::take_status() const {
    int status = 0;
    if (waitpid(static_cast<pid_t>(handle_), &status, WNOHANG) == 0) {
        return std::nullopt;
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 0;
}

void Program::ask_to_end() const {
    kill(static_cast<pid_t>(handle_), SIGTERM);
}

#endif

#ifdef __linux__

namespace {

void advise_whole_pages(std::span<std::byte> bytes, int advice) {
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    void* start = bytes.data();
    if (std::size_t size = bytes.size(); std::align(page, page, start, size)) {
        madvise(start, size / page * page, advice);
    }
}

} // namespace

void* shared_function(const char* library, const char* name) {
    void* const handle = dlopen(library, RTLD_LAZY);
    void* const function = handle ? dlsym(handle, name) : nullptr;
    return function ? function : throw Error(text("this needs a library that is not installed: {}", dlerror()));
}

void prefer_large_pages(std::span<std::byte> block) {
    constexpr std::size_t two_large_pages = 4 << 20;
    if (block.size() >= two_large_pages) {
        advise_whole_pages(block, MADV_HUGEPAGE);
    }
}

void forget_bytes(std::span<std::byte> bytes) {
    advise_whole_pages(bytes, MADV_DONTNEED);
}

#else

void prefer_large_pages(std::span<std::byte>) {}

void forget_bytes(std::span<std::byte>) {}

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
