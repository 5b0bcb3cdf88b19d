#include "base/parallel.hpp"
#include "picture/iff/iff.hpp"
#include "picture/planar.hpp"

#include <algorithm>

namespace plonk::iff {
namespace {

Bytes header_chunk(const Header& header, const Picture& picture) {
    // The flag says that $F0 means $F0, which would dim an old palette where it stands for full brightness.
    const auto is_old = [](Rgb colour) { return (to_rgb8(colour) & 0x0F0F0F) == 0; };
    const bool old_palette =
        header.planes <= 6 && !picture.palette.colours.empty() && std::ranges::all_of(picture.palette.colours, is_old);
    Bytes chunk;
    put_u16(chunk, header.size.width);
    put_u16(chunk, header.size.height);
    put_u32(chunk, 0);
    put_u8(chunk, header.planes);
    put_u8(chunk, static_cast<unsigned>(header.masking));
    put_u8(chunk, static_cast<unsigned>(header.compression));
    put_u8(chunk, old_palette ? 0 : 0x80);
    put_u16(chunk, header.transparent);
    put_u8(chunk, picture.hires ? 22 : 44);
    put_u8(chunk, picture.interlaced ? 22 : 44);
    put_u16(chunk, picture.hires ? 640 : 320);
    put_u16(chunk, picture.interlaced ? 512 : 256);
    return chunk;
}

Bytes colours_chunk(const Palette& palette, int count) {
    const ColourTable colours = shown_colours(palette, Target::aga);
    Bytes chunk;
    for (int index = 0; index < count; ++index) {
        chunk.insert(chunk.end(), {colours[index].red, colours[index].green, colours[index].blue});
    }
    return chunk;
}

void put_mode(Bytes& out, std::uint32_t mode) {
    Bytes chunk;
    put_u32(chunk, mode);
    put_chunk(out, "CAMG", chunk);
}

void put_cycles(Bytes& out, const Palette& palette) {
    for (const ColourCycle& cycle : palette.cycles) {
        Bytes chunk;
        put_u16(chunk, 0);
        put_u16(chunk, cycle.rate);
        put_u16(chunk, (cycle.active ? 1 : 0) | (cycle.reverse ? 2 : 0));
        put_u8(chunk, cycle.colours.first);
        put_u8(chunk, cycle.colours.last);
        put_chunk(out, "CRNG", chunk);
    }
}

Header header_for(const Picture& picture, ByteView opaque) {
    Header header{.size = picture.size,
                  .planes = picture.depth,
                  .masking = opaque.empty() ? Masking::none : Masking::plane,
                  .compression = Compression::byte_run};
    if (!picture.is_indexed()) {
        bool partial = false;
        for (std::size_t at = 3; at < picture.rgba.size(); at += 4) {
            partial |= picture.rgba[at] % 255 != 0;
        }
        header.planes = partial ? 32 : 24;
        header.masking = partial ? Masking::none : header.masking;
        return header;
    }
    // A transparent colour is better known to paint programs than a mask plane, where it says the same.
    const auto first_clear = std::ranges::find(opaque, 0);
    const int clear =
        first_clear == opaque.end() ? picture.transparent.value_or(0) : picture.indices[first_clear - opaque.begin()];
    if (std::ranges::equal(picture.indices, opaque, [=](int index, int solid) { return (index != clear) == solid; }) &&
        clear < 1 << picture.depth) {
        header.masking = Masking::colour;
        header.transparent = clear;
    }
    return header;
}

void line_to_planes(const Picture& picture, const Header& header, int y, std::uint8_t* line) {
    const std::size_t start = picture.size.index({0, y});
    if (picture.is_indexed()) {
        chunky_to_planar(ByteView(picture.indices).subspan(start, picture.size.width), header.planes, line,
                         header.row_bytes());
        return;
    }
    Bytes row(picture.size.width);
    for (int part = 0; part < header.planes / 8; ++part) {
        const std::uint8_t* in = &picture.rgba[start * 4 + part];
        for (std::uint8_t& value : row) {
            value = *in;
            in += 4;
        }
        chunky_to_planar(row, 8, line + header.row_bytes() * part * 8, header.row_bytes());
    }
}

Bytes body_chunk(const Picture& picture, const Header& header, ByteView opaque) {
    std::vector<Bytes> slices(picture.size.height);
    parallel_for(picture.size.height, picture.size.width, [&](int first, int end) {
        Bytes line(header.line_bytes());
        slices[first].reserve(line.size() * (end - first));
        for (int y = first; y < end; ++y) {
            line_to_planes(picture, header, y, line.data());
            if (header.masking == Masking::plane) {
                chunky_to_planar(opaque.subspan(picture.size.index({0, y}), picture.size.width), 1,
                                 &line[header.planes * header.row_bytes()], 0);
            }
            for (int plane = 0; plane < header.stored_planes(); ++plane) {
                pack_row(ByteView(line).subspan(plane * header.row_bytes(), header.row_bytes()), slices[first]);
            }
        }
    });
    for (std::size_t slice = 1; slice < slices.size(); ++slice) {
        put_bytes(slices[0], slices[slice]);
    }
    return std::move(slices[0]);
}

Bytes form_of(ByteView chunks, std::optional<ByteView> body) {
    Bytes file = to_bytes("FORM");
    put_u32(file, static_cast<std::uint32_t>(4 + chunks.size() + (body ? 8 + body->size() + body->size() % 2 : 0)));
    put_text(file, "ILBM");
    put_bytes(file, chunks);
    if (body) {
        file.reserve(file.size() + body->size() + 9);
        put_chunk(file, "BODY", *body);
    }
    return file;
}

} // namespace

Bytes write(const Picture& picture) {
    const Bytes opaque = opaque_pixels(picture);
    const Header header = header_for(picture, opaque);
    const bool half_brite = header.planes == 6 && picture.palette.half_brite;
    Bytes chunks;
    put_chunk(chunks, "BMHD", header_chunk(header, picture));
    if (picture.is_indexed()) {
        put_chunk(chunks, "CMAP", colours_chunk(picture.palette, half_brite ? half_brite_base : 1 << picture.depth));
    }
    put_mode(chunks, (half_brite ? mode_half_brite : 0) | (picture.hires ? mode_hires : 0) |
                         (picture.interlaced ? mode_interlace : 0));
    if (picture.handle) {
        Bytes grab;
        put_u16(grab, picture.handle->x);
        put_u16(grab, picture.handle->y);
        put_chunk(chunks, "GRAB", grab);
    }
    if (picture.is_indexed()) {
        put_cycles(chunks, picture.palette);
    }
    return form_of(chunks, body_chunk(picture, header, opaque));
}

Bytes write_palette(const Palette& palette) {
    const int count = palette.half_brite ? half_brite_base : static_cast<int>(palette.colours.size());
    Bytes chunks;
    put_chunk(chunks, "BMHD", header_chunk({}, {.palette = palette}));
    put_chunk(chunks, "CMAP", colours_chunk(palette, count));
    if (palette.half_brite) {
        put_mode(chunks, mode_half_brite);
    }
    put_cycles(chunks, palette);
    return form_of(chunks, std::nullopt);
}

} // namespace plonk::iff
