// An IFF picture's header, and its pixel data in one layout whatever the file's.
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

/// Lines as in an unpacked ILBM: a row of every plane, and then the mask's. ByteRun1 is unpacked a line at a time,
/// which keeps it in the cache and lets threads share the work.
class Bitmap {
public:
    /// Refers to the form's bytes. Throws an Error if they do not hold every line.
    Bitmap(const Form& form, const Header& header);
    Bitmap(Bytes lines, const Header& header) : header_(header), own_(std::move(lines)) {}

    const Header& header() const { return header_; }
    /// It lasts until `room` is used again.
    const std::uint8_t* line(int y, Bytes& room) const;
    Bytes all_lines() const;

private:
    /// Some programs let a run pass the end of a line, so a line may start part of the way through one.
    struct LineStart {
        std::size_t code = 0;
        std::size_t skipped = 0;
    };

    void find_line_starts();

    Header header_;
    ByteView body_;
    Bytes own_; ///< The lines, where the file has them in another order.
    std::vector<LineStart> starts_;
};

/// Appends a row packed with ByteRun1.
void pack_row(ByteView row, Bytes& out);

} // namespace plonk::iff
