// The few things that the standard library cannot ask of the operating system.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>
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

} // namespace plonk
