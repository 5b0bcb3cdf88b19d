// The few things that the standard library cannot ask of the operating system.
#pragma once

#include <cstdio>
#include <filesystem>

namespace plonk {

enum class OpenMode {
    read,
    create, ///< Fails if the file exists.
    append,
};

/// Binary fopen for any path. Null, with errno set, on failure.
std::FILE* open_stream(const std::filesystem::path& path, OpenMode mode);

/// Waits until the stream's bytes are on the disk. False, with errno set, on failure.
bool sync_stream(std::FILE* stream);

/// Stops the stream from changing line endings.
void make_binary(std::FILE* stream);

int process_id();

} // namespace plonk
