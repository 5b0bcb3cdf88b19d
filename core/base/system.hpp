// The few things that the standard library cannot ask of the operating system.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace plonk {

enum class OpenMode {
    read,
    create, ///< Fails if the file exists.
    append,
};

struct CloseStream {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

/// Binary fopen for any path. Null, with errno set, on failure.
Stream open_stream(const std::filesystem::path& path, OpenMode mode);

/// Waits until the stream's bytes are on the disk. False, with errno set, on failure.
bool sync_stream(std::FILE* stream);

/// Locks the file until the stream is closed or the process ends, however it ends. False if another holds the lock.
bool try_lock_stream(std::FILE* stream);

/// For commands that are fixed in the source. True if it took all the bytes and succeeded.
bool pipe_to_shell(const char* command, std::span<const std::uint8_t> input);
/// What it wrote; nothing if it failed.
std::vector<std::uint8_t> pipe_from_shell(const char* command);

/// Stops the stream from changing line endings.
void make_binary(std::FILE* stream);

int process_id();

/// From a shared library, which is loaded at the first call. Linux only.
void* shared_function(const char* library, const char* name);

/// Only advice, which is passed over for a small block.
void prefer_large_pages(std::span<std::byte> block);
/// Hands back the memory of bytes that will not be read again, while their block stays allocated.
void forget_bytes(std::span<std::byte> bytes);

/// Another program, which runs on by itself.
class Program {
public:
    /// No shell sees the command. Its first word is a path, or a name on the PATH. Nothing if it cannot be started.
    static std::optional<Program> start(std::vector<std::string> command);

    /// Nothing while it runs; then its exit status, or 0 if a signal ended it. Once that is taken, forget the program.
    std::optional<int> take_status() const;
    void ask_to_end() const;

private:
    explicit Program(std::intptr_t handle) : handle_(handle) {}

    std::intptr_t handle_;
};

} // namespace plonk
