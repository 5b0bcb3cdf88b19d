#include "base/limits.hpp"
#include "picture/png/png.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace plonk::png {
namespace {

struct Contents {
    ByteView header;
    ByteView colours;
    ByteView alphas;
    std::vector<ByteView> pixels;
};

Contents read_contents(ByteView bytes) {
    ByteReader reader(bytes, "the PNG file");
    reader.skip(signature.size());
    Contents contents;
    for (std::string_view id; id != "IEND";) {
        const std::size_t start = reader.position();
        const ByteView chunk = reader.take(std::size_t{4} + reader.u32());
        const bool is_sound = reader.u32() == libdeflate_crc32(0, chunk.data(), chunk.size());
        id = as_text(chunk.first(4));
        if (id == "IDAT") {
            contents.pixels.push_back(chunk.subspan(4));
        } else if (id == "IHDR" || id == "PLTE" || id == "tRNS") {
            (id == "IHDR" ? contents.header : id == "PLTE" ? contents.colours : contents.alphas) = chunk.subspan(4);
        } else {
            continue;
        }
        if (!is_sound) {
            fail_at(text("byte {}", start), "the {} chunk is damaged: its checksum is wrong", id);
        }
    }
    return contents;
}

/// The pixels of one pass lie on a lattice: all of them, unless the file is interlaced.
struct Pass {
    Point first;
    Size step;

    Size size(Size whole) const {
        const Size part{ceil_div(whole.width - first.x, step.width), ceil_div(whole.height - first.y, step.height)};
        return part.empty() ? Size{} : part;
    }
};

std::vector<Pass> passes_of(bool interlaced) {
    if (!interlaced) {
        return {{{0, 0}, {1, 1}}};
    }
    return {{{0, 0}, {8, 8}}, {{4, 0}, {8, 8}}, {{0, 4}, {4, 8}}, {{2, 0}, {4, 4}},
            {{0, 2}, {2, 4}}, {{1, 0}, {2, 2}}, {{0, 1}, {1, 2}}};
}

Bytes inflate_pixels(const std::vector<ByteView>& chunks, std::size_t size) {
    Bytes joined;
    for (std::size_t chunk = 0; chunk < chunks.size() && chunks.size() > 1; ++chunk) {
        put_bytes(joined, chunks[chunk]);
    }
    const ByteView packed = chunks.size() == 1 ? chunks[0] : joined;
    constexpr std::size_t best_deflate_ratio = 1032;
    Bytes rows(std::min(size, packed.size() * best_deflate_ratio));
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (rows.size() < size || libdeflate_zlib_decompress(inflater.get(), packed.data(), packed.size(), rows.data(),
                                                         size, nullptr) != LIBDEFLATE_SUCCESS) {
        fail("the PNG file is damaged: its pixel data does not unpack to the size of the picture");
    }
    return rows;
}

int paeth_guess(int left, int above, int corner) {
    const int to_left = std::abs(above - corner);
    const int to_above = std::abs(left - corner);
    const int to_corner = std::abs(left + above - 2 * corner);
    return to_left <= to_above && to_left <= to_corner ? left : to_above <= to_corner ? above : corner;
}

/// `in` starts with the filter's number. `out` may overlap it from below.
void unfilter_row(const std::uint8_t* in, const std::uint8_t* above, std::size_t count, std::uint8_t* out) {
    const int filter = *in++;
    const auto add = [&](auto guess) {
        int left = 0;
        for (std::size_t x = 0; x < count; ++x) {
            left = out[x] = static_cast<std::uint8_t>(in[x] + guess(left, above[x], x == 0 ? 0 : above[x - 1]));
        }
    };
    switch (filter) {
    case 0: std::memmove(out, in, count); break;
    case 1: add([](int left, int, int) { return left; }); break;
    case 2: add([](int, int up, int) { return up; }); break;
    case 3: add([](int left, int up, int) { return (left + up) / 2; }); break;
    case 4: add([](int left, int up, int corner) { return paeth_guess(left, up, corner); }); break;
    default: fail("the PNG file is damaged: a row has filter {}", filter);
    }
}

std::size_t bytes_in_row(Size part, int bits) {
    return ceil_div(part.width * bits, 8);
}

/// Each row after its filter byte.
Bytes filtered_rows(const Contents& contents, Size size, int bits, bool interlaced) {
    std::size_t total = 0;
    for (const Pass& pass : passes_of(interlaced)) {
        total += (bytes_in_row(pass.size(size), bits) + 1) * pass.size(size).height;
    }
    return inflate_pixels(contents.pixels, total);
}

Bytes read_indices(const Contents& contents, Size size, int bits, bool interlaced) {
    Bytes rows = filtered_rows(contents, size, bits, interlaced);
    // Rows close up over their filter bytes, which in the usual kind of file leaves the indices themselves.
    const bool is_plain = bits == 8 && !interlaced;
    Bytes spread(is_plain ? 0 : size.area());
    const Bytes zeros(size.width);
    const std::uint8_t* in = rows.data();
    std::uint8_t* row = rows.data();
    for (const Pass& pass : passes_of(interlaced)) {
        const Size part = pass.size(size);
        const std::size_t count = bytes_in_row(part, bits);
        for (int y = 0; y < part.height; ++y, in += count + 1, row += count) {
            unfilter_row(in, y == 0 ? zeros.data() : row - count, count, row);
            if (!is_plain) {
                std::uint8_t* out = &spread[size.index({pass.first.x, pass.first.y + y * pass.step.height})];
                for (int x = 0; x < part.width; ++x) {
                    out[x * pass.step.width] = row[x * bits >> 3] >> (8 - bits - (x * bits & 7)) & ((1 << bits) - 1);
                }
            }
        }
    }
    rows.resize(is_plain ? size.area() : 0);
    return is_plain ? std::move(rows) : std::move(spread);
}

void apply_alphas(ByteView alphas, Picture& picture, Warnings& warnings) {
    const auto is_used = [&](int index) { return std::memchr(picture.indices.data(), index, picture.indices.size()); };
    std::array<std::uint8_t, max_colours> solid;
    solid.fill(1);
    int clear_count = 0;
    bool partial = false;
    for (int index = 0; index < std::min(static_cast<int>(alphas.size()), 1 << picture.depth); ++index) {
        partial = partial || (alphas[index] % 255 != 0 && is_used(index));
        if (alphas[index] < opaque_alpha) {
            solid[index] = 0;
            picture.transparent = picture.transparent.value_or(index);
            ++clear_count;
        }
    }
    if (clear_count > 1) {
        picture.opaque.resize(picture.indices.size());
        std::ranges::transform(picture.indices, picture.opaque.begin(), [&](int index) { return solid[index]; });
    }
    if (partial) {
        warnings.emplace_back(partial_alpha_warning);
    }
}

} // namespace

std::optional<Picture> read_indexed(ByteView bytes, Warnings& warnings) {
    const Contents contents = read_contents(bytes);
    ByteReader header(contents.header, "the IHDR chunk");
    const std::int64_t width = header.u32();
    Picture picture{.size = checked_picture_size(width, header.u32())};
    const int bits = header.u8();
    const std::uint8_t type = header.u8();
    header.skip(2);
    const bool interlaced = header.u8() != 0;
    if (static_cast<ColourType>(type) != ColourType::indexed) {
        // stb_image, which reads the rest, unpacks whatever it is given, however far past the picture's size.
        const int samples = (type & 2 ? 3 : 1) + (type & 4 ? 1 : 0);
        filtered_rows(contents, picture.size, std::min(bits, 16) * samples, interlaced);
        return std::nullopt;
    }
    if (bits != 1 && bits != 2 && bits != 4 && bits != 8) {
        fail("the PNG file is damaged: it claims {} bits an index", bits);
    }
    for (ByteReader colours(contents.colours);
         colours.remaining() >= 3 && picture.palette.colours.size() < max_colours;) {
        picture.palette.colours.push_back({colours.u8(), colours.u8(), colours.u8()});
    }
    const auto stored = static_cast<int>(picture.palette.colours.size());
    if (stored == 0) {
        fail("the PNG file is damaged: it has indices but no palette");
    }
    picture.indices = read_indices(contents, picture.size, bits, interlaced);
    // Many programs fill the palette up to 256 whatever the picture uses.
    const int used = highest_index(picture.indices) + 1;
    picture.depth = depth_for(stored == max_colours ? used : std::max(stored, used));
    apply_alphas(contents.alphas, picture, warnings);
    if (!picture.transparent && std::ranges::any_of(contents.alphas, [](int alpha) { return alpha < opaque_alpha; })) {
        // The clear colour lies past those in use, so every pixel is opaque, colour 0 too.
        picture.opaque.assign(picture.indices.size(), 1);
    }
    return picture;
}

} // namespace plonk::png
