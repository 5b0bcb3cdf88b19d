#include "formats/raw/plane_layout.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "picture/picture.hpp"
#include "picture/planar.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace plonk {
namespace {

/// Rows are converted in bands of about this many pixels: enough to fill vectors, few enough to stay in the cache.
constexpr std::size_t band_pixels = 16384;

void copy_plane_row(const std::uint8_t* from, std::size_t from_word_step, std::uint8_t* to, std::size_t to_word_step,
                    std::size_t count) {
    if (count > 8 && from_word_step == to_word_step) {
        std::memcpy(to, from, count);
        return;
    }
    for (; count >= 2; count -= 2, from += from_word_step, to += to_word_step) {
        std::memcpy(to, from, 2);
    }
    if (count == 1) {
        *to = *from;
    }
}

void check_plane_format(const PlaneFormat& format) {
    if (format.mask == MaskPlace::woven && format.layout != Layout::interleaved) {
        fail_usage("--mask woven needs --layout interleaved");
    }
    if (format.mask == MaskPlace::none && format.invert_mask) {
        fail_usage("--invert-mask needs a mask; give --mask after, repeated or woven");
    }
    if (format.mask_only && format.mask != MaskPlace::after && format.mask != MaskPlace::repeated) {
        fail_usage("a mask by itself is one plane (--mask after) or as large as the picture (--mask repeated)");
    }
    if (format.layout == Layout::chunky && format.shift_word) {
        fail_usage("--shift-word is for bitplanes, and cannot go with --layout chunky");
    }
    if (format.layout == Layout::atari && format.align == Align::byte) {
        fail_usage("--layout atari is made of words, and cannot go with --align byte");
    }
}

} // namespace

OptionList plane_options() {
    return {
        choice_option<Layout>("layout", Layout::consecutive,
                              "Plane after plane, a row of each in turn, a word of each in turn, or a byte a pixel"),
        choice_option<MaskPlace>(
            "mask", MaskPlace::none,
            "One plane after the pixels, as many again as they have, or a row after each of theirs"),
        integer_option("depth", {}, 1, max_depth, "The number of planes; by default as many as the art has"),
        flag_option("invert-mask", "0 is solid"),
        flag_option("shift-word", "End each row in a blank word, for the blitter to shift into"),
        labelled("Pad rows to", choice_option<Align>("align", Align::word, "What a plane's row is padded to"))};
}

PlaneFormat plane_format(const Options& options, int depth) {
    const PlaneFormat format{.depth = options.optional_integer("depth").value_or(depth),
                             .layout = options.choice<Layout>("layout"),
                             .mask = options.choice<MaskPlace>("mask"),
                             .align = options.has("align") ? options.choice<Align>("align") : Align::word,
                             .invert_mask = options.flag("invert-mask"),
                             .shift_word = options.flag("shift-word"),
                             .mask_only = options.flag("mask-only")};
    check_plane_format(format);
    if (format.mask == MaskPlace::none && options.has("mask-from")) {
        fail_usage("--mask-from needs a mask; give --mask after, repeated or woven");
    }
    return format;
}

void check_colours_fit(ByteView pixels, int depth, const std::function<std::string()>& owner) {
    if (const auto highest = static_cast<unsigned>(highest_index(pixels)); highest >> depth != 0) {
        fail("{} has colour {}, which does not fit in {}; it needs --depth {}", owner(), highest,
             counted(depth, "plane"), std::bit_width(highest));
    }
}

PlaneLayout::PlaneLayout(const PlaneFormat& format, Size picture_size) : format_(format), size_(picture_size) {
    plane_row_bytes_ = format.align == Align::word ? ceil_div(size_.width, 16) * 2 : ceil_div(size_.width, 8);
    plane_row_bytes_ += format.shift_word ? 2 : 0;
    pixels_ = placement(format.layout, format.depth);
    bytes_ = format.mask_only ? 0 : extent(pixels_);
    if (format.mask == MaskPlace::woven) {
        pixels_.plane_step *= 2;
        pixels_.row_step *= 2;
        mask_ = pixels_;
        mask_.offset = plane_row_bytes_;
        bytes_ *= 2;
    } else if (format.mask != MaskPlace::none) {
        mask_ = format.mask == MaskPlace::after ? placement(Layout::consecutive, 1) : pixels_;
        mask_.offset = bytes_;
        bytes_ += extent(mask_);
    }
}

std::size_t PlaneLayout::row_bytes() const {
    return (format_.mask_only ? mask_ : pixels_).planes == 0 ? size_.width : plane_row_bytes_;
}

PlaneLayout::Placement PlaneLayout::placement(Layout layout, int planes) const {
    const std::size_t row = plane_row_bytes_;
    switch (layout) {
    case Layout::consecutive: return {.planes = planes, .plane_step = row * size_.height, .row_step = row};
    case Layout::interleaved: return {.planes = planes, .plane_step = row, .row_step = row * planes};
    case Layout::atari:
        return {.planes = planes, .plane_step = 2, .row_step = row * planes, .word_step = std::size_t{2} * planes};
    case Layout::chunky: break;
    }
    return {};
}

std::size_t PlaneLayout::extent(const Placement& place) const {
    return place.planes == 0 ? size_.area() : plane_row_bytes_ * size_.height * place.planes;
}

void PlaneLayout::write_pixels(ByteView rows, int first_row, std::uint8_t* picture) const {
    if (format_.mask_only) {
        return;
    }
    if (pixels_.planes == 0) {
        std::ranges::copy(rows, picture + size_.index({0, first_row}));
    } else {
        write(pixels_, format_.depth, false, rows, first_row, picture);
    }
}

void PlaneLayout::write_mask(ByteView rows, int first_row, std::uint8_t* picture) const {
    if (format_.mask == MaskPlace::none) {
        return;
    }
    if (mask_.planes == 0) {
        std::ranges::transform(
            rows, picture + mask_.offset + size_.index({0, first_row}),
            [&](std::uint8_t solid) -> std::uint8_t { return (solid != 0) != format_.invert_mask ? 0xFF : 0; });
    } else {
        write(mask_, 1, format_.invert_mask, rows, first_row, picture);
    }
}

/// A placement with more planes than `depth` repeats the one plane there is.
void PlaneLayout::write(const Placement& place, int depth, bool inverted, ByteView rows, int first_row,
                        std::uint8_t* picture) const {
    const std::size_t width = size_.width;
    const std::size_t row_bytes = plane_row_bytes_;
    const std::size_t row_count = rows.size() / width;
    const std::size_t band_rows = std::clamp<std::size_t>(band_pixels / width, 1, std::max<std::size_t>(row_count, 1));
    Bytes padded(row_bytes * 8 == width ? 0 : band_rows * row_bytes * 8);
    Bytes planes(band_rows * row_bytes * depth);
    for (std::size_t top = 0; top < row_count; top += band_rows) {
        const std::size_t count = std::min(band_rows, row_count - top);
        ByteView band = rows.subspan(top * width, count * width);
        if (!padded.empty()) {
            for (std::size_t row = 0; row < count; ++row) {
                std::memcpy(&padded[row * row_bytes * 8], &band[row * width], width);
            }
            band = ByteView(padded).first(count * row_bytes * 8);
        }
        chunky_to_planar(band, depth, planes.data(), count * row_bytes);
        if (inverted) {
            std::ranges::transform(planes, planes.begin(), [](std::uint8_t bits) -> std::uint8_t { return ~bits; });
        }
        const Placement at = place;
        for (int plane = 0; plane < at.planes; ++plane) {
            const std::uint8_t* from = &planes[plane % depth * count * row_bytes];
            std::uint8_t* to = picture + at.offset + plane * at.plane_step + (first_row + top) * at.row_step;
            for (std::size_t row = 0; row < count; ++row) {
                copy_plane_row(from + row * row_bytes, 2, to + row * at.row_step, at.word_step, row_bytes);
            }
        }
    }
}

Bytes PlaneLayout::read(const Placement& place, int depth, const std::uint8_t* picture) const {
    if (place.planes == 0) {
        return {picture + place.offset, picture + place.offset + size_.area()};
    }
    Bytes pixels(size_.area());
    Bytes planes(plane_row_bytes_ * depth);
    for (int y = 0; y < size_.height; ++y) {
        for (int plane = 0; plane < depth; ++plane) {
            copy_plane_row(picture + place.offset + plane * place.plane_step + y * place.row_step, place.word_step,
                           &planes[plane * plane_row_bytes_], 2, plane_row_bytes_);
        }
        planar_to_chunky(planes.data(), plane_row_bytes_, depth,
                         std::span(pixels).subspan(size_.index({0, y}), size_.width));
    }
    return pixels;
}

Bytes PlaneLayout::read_pixels(const std::uint8_t* picture) const {
    return read(pixels_, format_.depth, picture);
}

Bytes PlaneLayout::read_mask(const std::uint8_t* picture) const {
    Bytes mask = read(mask_, 1, picture);
    std::ranges::transform(mask, mask.begin(), [&](std::uint8_t bit) { return (bit != 0) != format_.invert_mask; });
    return mask;
}

} // namespace plonk
