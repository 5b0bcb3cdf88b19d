// An IFF picture's header, and its pixel data unpacked into one layout whatever the file's.
#pragma once

#include "base/geometry.hpp"
#include "picture/iff/chunks.hpp"

namespace plonk::iff {

enum class Masking { none, plane, colour, lasso };
enum class Compression { none, byte_run, vertical };

inline constexpr std::uint32_t mode_interlace = 0x4;
inline constexpr std::uint32_t mode_half_brite = 0x80;
inline constexpr std::uint32_t mode_ham = 0x800;
inline constexpr std::uint32_t mode_hires = 0x8000;

struct Header {
    Size size;
    int planes = 0;
    Masking masking = Masking::none;
    Compression compression = Compression::none;
    int transparent = 0;
    bool chunky = false; ///< PBM: a byte a pixel.

    /// The bytes in one row of one plane.
    std::size_t row_bytes() const { return chunky ? ceil_div(size.width, 2) * 2 : ceil_div(size.width, 16) * 2; }
    /// With the mask's.
    int stored_planes() const { return chunky ? 1 : planes + (masking == Masking::plane ? 1 : 0); }
    std::size_t line_bytes() const { return row_bytes() * stored_planes(); }
    std::size_t body_bytes() const { return line_bytes() * size.height; }
};

Header read_header(const Form& form);

/// Line after line, each a row of every plane and then the mask's, as in an unpacked ILBM.
Bytes read_bitmap(const Form& form, const Header& header);

/// Appends a row packed with ByteRun1.
void pack_row(ByteView row, Bytes& out);

} // namespace plonk::iff
