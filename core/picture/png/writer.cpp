#include "base/limits.hpp"
#include "picture/png/png.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace plonk::png {
namespace {

void put_png_chunk(Bytes& out, std::string_view id, ByteView data) {
    put_u32(out, static_cast<std::uint32_t>(data.size()));
    put_text(out, id);
    put_bytes(out, data);
    put_u32(out, libdeflate_crc32(0, &out[out.size() - data.size() - 4], data.size() + 4));
}

Bytes start_file(Size size, ColourType type) {
    Bytes header;
    put_u32(header, size.width);
    put_u32(header, size.height);
    header.insert(header.end(), {8, static_cast<std::uint8_t>(type), 0, 0, 0});
    Bytes file = to_bytes(signature);
    put_png_chunk(file, "IHDR", header);
    return file;
}

Bytes finish_file(Bytes file, ByteView rows) {
    // On a large picture the harder search takes several times as long for a tenth of the size.
    const int level = rows.size() > 1 << 20 ? 1 : 6;
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> deflater(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    const std::size_t room = libdeflate_zlib_compress_bound(deflater.get(), rows.size());
    const auto packed = std::make_unique_for_overwrite<std::uint8_t[]>(room);
    const std::size_t size = libdeflate_zlib_compress(deflater.get(), rows.data(), rows.size(), packed.get(), room);
    file.reserve(file.size() + size + 24);
    put_png_chunk(file, "IDAT", {packed.get(), size});
    put_png_chunk(file, "IEND", {});
    return file;
}

Bytes write_true_colour(Size size, ByteView rgba) {
    std::uint8_t alpha = 255;
    for (std::size_t at = 3; at < rgba.size(); at += 4) {
        alpha &= rgba[at];
    }
    const std::size_t parts = alpha == 255 ? 3 : 4;
    Bytes rows(size.area() * parts + size.height + 1);
    std::uint8_t* out = rows.data();
    const std::uint8_t* in = rgba.data();
    for (int y = 0; y < size.height; ++y) {
        *out++ = 0;
        for (int x = 0; x < size.width; ++x, in += 4, out += parts) {
            std::memcpy(out, in, 4);
        }
    }
    rows.pop_back();
    return finish_file(start_file(size, parts == 3 ? ColourType::rgb : ColourType::rgba), rows);
}

/// For each index, how many of its pixels are clear and how many opaque.
using MaskCounts = std::array<std::array<std::size_t, 2>, max_colours>;

MaskCounts count_mask(const Picture& picture) {
    MaskCounts counts{};
    for (std::size_t at = 0; at < picture.opaque.size(); ++at) {
        ++counts[picture.indices[at]][picture.opaque[at] & 1];
    }
    return counts;
}

struct IndexedPalette {
    std::vector<Rgb> colours;
    Bytes alphas;
    std::array<std::uint8_t, max_colours> clear_twin{}; ///< Where each index's clear pixels go.

    void make_clear(int index) {
        alphas.resize(std::max<std::size_t>(alphas.size(), index + 1), 255);
        alphas[index] = 0;
    }
};

std::optional<IndexedPalette> palette_for(const Picture& picture) {
    const ColourTable colours = shown_colours(picture.palette, Target::aga);
    // The length of the palette is what tells a reader the depth.
    const int stored = static_cast<int>(picture.palette.colours.size());
    const int highest = std::max(highest_index(picture.indices), picture.transparent.value_or(0));
    const bool tells_depth = depth_for(stored) == picture.depth || stored == max_colours;
    IndexedPalette result;
    result.colours.assign(colours.begin(),
                          colours.begin() + std::max(tells_depth ? stored : 1 << picture.depth, highest + 1));
    const MaskCounts counts = count_mask(picture);
    if (picture.transparent && counts[*picture.transparent][1] == 0) {
        result.make_clear(*picture.transparent);
    }
    int unused = max_colours - 1;
    for (int index = 0; index < max_colours; ++index) {
        if (counts[index][0] == 0) {
            continue;
        }
        int twin = index;
        if (counts[index][1] > 0 && result.colours.size() < max_colours) {
            twin = static_cast<int>(result.colours.size());
            result.colours.push_back(colours[index]);
        } else if (counts[index][1] > 0) {
            const auto is_taken = [&](int other) {
                return counts[other][0] + counts[other][1] > 0 ||
                       (other < std::ssize(result.alphas) && result.alphas[other] == 0);
            };
            for (; unused >= 0 && is_taken(unused); --unused) {
            }
            if (unused < 0) {
                return std::nullopt;
            }
            result.colours[twin = unused] = colours[index];
        }
        result.make_clear(twin);
        result.clear_twin[index] = static_cast<std::uint8_t>(twin);
    }
    return result;
}

} // namespace

Bytes write(const Picture& picture) {
    if (!picture.is_indexed()) {
        return write_true_colour(picture.size, picture.rgba);
    }
    const std::optional<IndexedPalette> palette = palette_for(picture);
    if (!palette) {
        return write_true_colour(picture.size, to_rgba(picture));
    }
    Bytes file = start_file(picture.size, ColourType::indexed);
    Bytes colours;
    for (const Rgb colour : palette->colours) {
        colours.insert(colours.end(), {colour.red, colour.green, colour.blue});
    }
    put_png_chunk(file, "PLTE", colours);
    if (!palette->alphas.empty()) {
        put_png_chunk(file, "tRNS", palette->alphas);
    }
    Bytes rows;
    const std::size_t width = picture.size.width;
    rows.reserve(picture.size.area() + picture.size.height);
    for (std::size_t start = 0; start < picture.indices.size(); start += width) {
        put_u8(rows, 0);
        put_bytes(rows, ByteView(picture.indices).subspan(start, width));
        std::uint8_t* row = &rows[rows.size() - width];
        for (std::size_t x = 0; x < width && !picture.opaque.empty(); ++x) {
            row[x] = picture.opaque[start + x] ? row[x] : palette->clear_twin[row[x]];
        }
    }
    return finish_file(std::move(file), rows);
}

std::size_t fit_mask_to_indices(Picture& picture) {
    if (!picture.is_indexed()) {
        return 0;
    }
    const MaskCounts counts = count_mask(picture);
    std::size_t changed = 0;
    for (std::size_t at = 0; at < picture.opaque.size(); ++at) {
        const std::uint8_t solid = counts[picture.indices[at]][1] >= counts[picture.indices[at]][0];
        changed += std::exchange(picture.opaque[at], solid) != solid;
    }
    return changed;
}

} // namespace plonk::png
