#include "formats/tiled/layer_data.hpp"

#include "base/text.hpp"

#include <libdeflate.h>
#include <zstd.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>
#include <functional>
#include <memory>

namespace plonk::tiled {
namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr std::array<std::int8_t, 256> base64_values = [] {
    std::array<std::int8_t, 256> values{};
    values.fill(-1);
    for (std::int8_t value = 0; value < 64; ++value) {
        values[base64_digits[value]] = value;
    }
    return values;
}();

std::string encode_base64(ByteView bytes) {
    std::string characters((bytes.size() + 2) / 3 * 4, '=');
    for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        const int pair = bytes[bit / 8] << 8 | (bit / 8 + 1 < bytes.size() ? bytes[bit / 8 + 1] : 0);
        characters[bit / 6] = base64_digits[pair >> (10 - bit % 8) & 63];
    }
    return characters;
}

[[noreturn]] void fail_cell_count(std::string_view found, Size size) {
    fail("its data has {} cells, but {} makes {}", found, to_text(size), size.area());
}

std::vector<GlobalId> decode_numbers(std::string_view characters, Size size) {
    std::vector<GlobalId> ids;
    ids.reserve(std::min(size.area(), characters.size() / 2 + 1));
    const char* end = characters.data() + characters.size();
    const auto skip_space = [&](const char* at) {
        return std::find_if(at, end, [](char c) { return c > ' ' || c < 0; });
    };
    for (const char* at = skip_space(characters.data()); at != end;) {
        const auto [stop, error] = std::from_chars(at, end, ids.emplace_back());
        if (error != std::errc()) {
            const std::size_t place = ids.size() - 1;
            fail("cell {},{} is \"{:.20}\", but must be a global id", place % size.width, place / size.width,
                 trim(std::string_view(at, std::find(at, end, ','))));
        }
        at = skip_space(stop);
        at = at != end && *at == ',' ? skip_space(at + 1) : at;
    }
    if (ids.size() != size.area()) {
        fail_cell_count(std::to_string(ids.size()), size);
    }
    return ids;
}

/// Returns how many bytes it made, or one more than there is room for.
std::size_t unpack_cells(ByteView packed, const std::string& compression, std::span<std::byte> out) {
    if (compression.empty()) {
        std::ranges::copy(std::as_bytes(packed.first(std::min(packed.size(), out.size()))), out.begin());
        return std::min(packed.size(), out.size() + 1);
    }
    if (compression == "zstd") {
        const std::size_t made = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
        if (ZSTD_isError(made)) {
            fail("its zstd data is damaged, or has too many cells");
        }
        return made;
    }
    if (compression != "zlib" && compression != "gzip") {
        fail("its compression is \"{}\"; Plonk reads zlib, gzip and zstd", compression);
    }
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    std::size_t made = 0;
    const libdeflate_result result = (compression == "zlib" ? libdeflate_zlib_decompress : libdeflate_gzip_decompress)(
        inflater.get(), packed.data(), packed.size(), out.data(), out.size(), &made);
    if (result == LIBDEFLATE_BAD_DATA) {
        fail("its {} data is damaged", compression);
    }
    return result == LIBDEFLATE_SUCCESS ? made : out.size() + 1;
}

/// Ids are stored little-endian; this is its own inverse.
void swap_if_big_endian(std::vector<GlobalId>& ids) {
    if constexpr (std::endian::native == std::endian::big) {
        for (GlobalId& id : ids) {
            id = std::byteswap(id);
        }
    }
}

/// A line for each row, with a comma after every number if `continued`, and otherwise only between them.
template <class Number>
Bytes number_rows(const CellGrid& cells, const CellIds& id_of, bool continued) {
    // Most cells are not flipped, and their text is made once for each tile.
    struct Digits {
        std::array<char, 15> characters{};
        std::uint8_t length = 0;
    };
    const auto digits_of = [](GlobalId id) {
        Digits digits;
        char* end = std::to_chars(digits.characters.data(), &digits.characters.back(), static_cast<Number>(id)).ptr;
        *end++ = ',';
        digits.length = static_cast<std::uint8_t>(end - digits.characters.data());
        return digits;
    };
    std::vector<Digits> plain(id_of.ids.size());
    std::ranges::transform(id_of.ids, plain.begin(), digits_of);
    const Size size = cells.size();
    std::vector<Cell> row(size.width);
    Bytes line((size.width + 1) * sizeof(Digits));
    Bytes rows;
    rows.reserve(size.area() * plain.back().length + size.height);
    for (int y = 0; y < size.height; ++y) {
        cells.read_row({0, y}, row);
        std::uint8_t* out = line.data();
        for (const Cell cell : row) {
            const Digits digits = cell.flips() == 0 ? plain[cell.tile() + 1] : digits_of(id_of(cell));
            std::memcpy(out, &digits, sizeof digits);
            out += digits.length;
        }
        out -= continued && y + 1 < size.height ? 0 : 1;
        *out++ = '\n';
        rows.insert(rows.end(), line.data(), out);
    }
    return rows;
}

} // namespace

Bytes decode_base64(std::string_view characters) {
    Bytes bytes(characters.size() / 4 * 3 + 3);
    std::uint8_t* out = bytes.data();
    std::uint32_t group = 1;
    for (const std::uint8_t character : as_bytes(characters)) {
        if (const int value = base64_values[character]; value >= 0) {
            // The 1 that a group starts as reaches bit 24 with its fourth digit.
            if (group = group << 6 | value; group >> 24 != 0) {
                *out++ = static_cast<std::uint8_t>(group >> 16);
                *out++ = static_cast<std::uint8_t>(group >> 8);
                *out++ = static_cast<std::uint8_t>(std::exchange(group, 1));
            }
        } else if (character > ' ' && character != '=') {
            fail("its data has the byte ${:02X}, which is not base64", character);
        }
    }
    for (int bits = static_cast<int>(std::bit_width(group)) - 1; bits >= 8; bits -= 8) {
        *out++ = static_cast<std::uint8_t>(group >> (bits - 8));
    }
    bytes.resize(out - bytes.data());
    return bytes;
}

std::vector<GlobalId> decode_cells(Node layer, const std::string& data, Size size) {
    const std::string encoding = layer.words("encoding");
    if (encoding.empty() || encoding == "csv") {
        return decode_numbers(data, size);
    }
    if (encoding != "base64") {
        fail("its encoding is \"{}\"; Plonk reads csv and base64", encoding);
    }
    const Bytes packed = decode_base64(data);
    // No packer does better than zstd on one repeated byte, so a few bytes cannot claim the memory of a whole map.
    constexpr std::size_t most_ids_in_a_byte = 8192;
    std::vector<GlobalId> ids(std::min(size.area(), (packed.size() + 1) * most_ids_in_a_byte));
    const std::span<std::byte> out = std::as_writable_bytes(std::span(ids));
    if (const std::size_t made = unpack_cells(packed, layer.words("compression"), out);
        made != size.area() * sizeof(GlobalId)) {
        fail_cell_count(made > out.size() ? "more" : std::to_string(made / sizeof(GlobalId)), size);
    }
    swap_if_big_endian(ids);
    return ids;
}

Bytes signed_rows(const CellGrid& cells, const CellIds& id_of) {
    return number_rows<std::int32_t>(cells, id_of, false);
}

void encode_cells(Record& layer, const CellGrid& cells, const CellIds& id_of, bool compressed) {
    layer.set("encoding", compressed ? "base64" : "csv");
    if (!compressed) {
        layer.set("data", std::string("\n").append(as_text(number_rows<GlobalId>(cells, id_of, true))));
        return;
    }
    std::vector<GlobalId> ids(cells.size().area());
    cells.for_each_run(cells.bounds(), [&](Point start, std::span<const Cell> run) {
        std::ranges::transform(run, &ids[cells.size().index(start)], std::cref(id_of));
    });
    swap_if_big_endian(ids);
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> deflater(
        libdeflate_alloc_compressor(2), libdeflate_free_compressor);
    const std::size_t size = ids.size() * sizeof(GlobalId);
    Bytes packed(libdeflate_zlib_compress_bound(deflater.get(), size));
    packed.resize(libdeflate_zlib_compress(deflater.get(), ids.data(), size, packed.data(), packed.size()));
    layer.set("compression", "zlib");
    layer.set("data", encode_base64(packed));
}

} // namespace plonk::tiled
