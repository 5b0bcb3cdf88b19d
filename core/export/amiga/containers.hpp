// The files that an Amiga runs: an AmigaDOS executable, and a disk that boots one.
#pragma once

#include "base/bytes.hpp"

namespace plonk {

inline constexpr std::size_t disk_bytes = 901120;
inline constexpr std::size_t boot_block_bytes = 1024;

/// A program that the build assembled: "viewer" or "bootblock". Throws an Error if the build had no assembler.
ByteView amiga_program(std::string_view name);

/// Two hunks without relocations. It starts at the first byte of `code`.
Bytes amiga_executable(ByteView code, ByteView chip_data);

/// Loads the executable that follows it.
Bytes boot_block();
/// An ADF. Throws an Error if the executable does not fit.
Bytes boot_disk(ByteView executable);

} // namespace plonk
