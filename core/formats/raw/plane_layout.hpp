// Where the planes and the mask of one picture lie in a raw file. Tiles, sheets, bobs and glyphs are all such pictures.
#pragma once

#include "base/bytes.hpp"
#include "base/options.hpp"

#include <functional>

namespace plonk {

enum class Layout { consecutive, interleaved, atari, chunky };

constexpr auto names_of(Layout) {
    return std::array{"consecutive", "interleaved", "atari", "chunky"};
}

enum class MaskPlace {
    none,
    after,    ///< One plane follows the pixels.
    repeated, ///< A mask as large as the pixels, and laid out like them, follows them.
    woven,    ///< A mask row follows every plane row.
};

constexpr auto names_of(MaskPlace) {
    return std::array{"none", "after", "repeated", "woven"};
}

enum class Align { word, byte };

constexpr auto names_of(Align) {
    return std::array{"word", "byte"};
}

struct PlaneFormat {
    int depth = 1;
    Layout layout = Layout::consecutive;
    MaskPlace mask = MaskPlace::none;
    Align align = Align::word;
    bool invert_mask = false; ///< Padding is inverted too.
    bool shift_word = false;  ///< Each row ends in a blank word, for the blitter to shift into.
    bool mask_only = false;
};

/// `layout`, `mask`, `depth`, `invert-mask`, `shift-word` and `align`.
OptionList plane_options();
/// `depth` holds unless the options give one. Throws an Error of the usage kind if they cannot go together.
PlaneFormat plane_format(const Options& options, int depth);

/// Throws an Error if a pixel needs more planes than `depth`. `owner` is only called then.
void check_colours_fit(ByteView pixels, int depth, const std::function<std::string()>& owner);

class PlaneLayout {
public:
    PlaneLayout(const PlaneFormat& format, Size picture_size);

    /// Of the whole picture, with its mask.
    std::size_t bytes() const { return bytes_; }
    /// Of one row of one plane; of one row of pixels if they are chunky.
    std::size_t row_bytes() const;
    std::size_t mask_offset() const { return mask_.offset; }

    /// Each stores whole rows, a byte a pixel, from `first_row` down. `picture` has `bytes()` bytes.
    void write_pixels(ByteView rows, int first_row, std::uint8_t* picture) const;
    void write_mask(ByteView rows, int first_row, std::uint8_t* picture) const;

    Bytes read_pixels(const std::uint8_t* picture) const;
    Bytes read_mask(const std::uint8_t* picture) const;

private:
    /// Byte n of a plane's row lies at offset + plane * plane_step + row * row_step + n / 2 * word_step + n % 2.
    struct Placement {
        int planes = 0; ///< 0 for a byte a pixel.
        std::size_t offset = 0;
        std::size_t plane_step = 0;
        std::size_t row_step = 0;
        std::size_t word_step = 2;
    };

    Placement placement(Layout layout, int planes) const;
    std::size_t extent(const Placement& place) const;
    void write(const Placement& place, int depth, bool inverted, ByteView rows, int first_row,
               std::uint8_t* picture) const;
    Bytes read(const Placement& place, int depth, const std::uint8_t* picture) const;

    PlaneFormat format_;
    Size size_;
    std::size_t plane_row_bytes_ = 0;
    Placement pixels_;
    Placement mask_;
    std::size_t bytes_ = 0;
};

} // namespace plonk
