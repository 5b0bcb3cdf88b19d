// Bolo's own map files: BMAPBOLO, version 1.
#include "base/text.hpp"
#include "formats/bolo/bolo_map.hpp"

namespace plonk::bolo {
namespace {

constexpr std::string_view signature = "BMAPBOLO";
constexpr std::array<std::uint8_t, 4> end_marker{4, 255, 255, 255};
constexpr int run_header_size = 4;
constexpr std::size_t mac_header_size = 128;
/// A group's code is its length less one for literals, and its length plus this for a repeat.
constexpr int repeat_bias = 6;
constexpr int longest_literal = 8;
constexpr int longest_repeat = 9;

bool is_mac_binary(ByteView bytes) {
    return bytes.size() > mac_header_size && bytes[0] == 0 &&
           as_text(bytes).substr(mac_header_size).starts_with(signature);
}

bool looks_like_binary(ByteView bytes) {
    return as_text(bytes).starts_with(signature) || is_mac_binary(bytes);
}

/// Old Mac archives put a header before the file, with the file's length at offset 83.
ByteView without_mac_header(ByteView bytes) {
    if (!is_mac_binary(bytes)) {
        return bytes;
    }
    const ByteView rest = bytes.subspan(mac_header_size);
    return rest.first(std::min<std::size_t>(ByteReader(bytes.subspan(83)).u32(), rest.size()));
}

/// Returns false if the nibbles do not fill the squares exactly.
bool unpack_run(ByteView data, std::span<std::uint8_t> squares) {
    const std::size_t nibble_count = data.size() * 2;
    std::size_t next = 0;
    const auto nibble = [&] {
        const std::size_t index = next++;
        return static_cast<std::uint8_t>(index >= nibble_count ? 0 : data[index / 2] >> (index % 2 == 0 ? 4 : 0) & 15);
    };
    for (std::size_t x = 0; x < squares.size();) {
        const int code = nibble();
        const bool repeats = code >= longest_literal;
        const std::size_t count = repeats ? code - repeat_bias : code + 1;
        if (x + count > squares.size()) {
            return false;
        }
        for (std::size_t index = 0; index < count; ++index, ++x) {
            squares[x] = repeats && index > 0 ? squares[x - 1] : nibble();
        }
    }
    return next <= nibble_count;
}

void read_runs(ByteReader& reader, Bytes& ground, Warnings& warnings) {
    // Many files end with a run of no width in place of the marker.
    for (bool may_end = false; !(may_end && reader.at_end());) {
        const std::string place = text("byte {}", reader.position());
        if (reader.at_end()) {
            fail_at(place, "the file is cut short: the terrain has no end marker");
        }
        const ByteView header = reader.take(run_header_size);
        if (std::ranges::equal(header, end_marker)) {
            break;
        }
        const auto [size, y, left, right] = std::array<int, 4>{header[0], header[1], header[2], header[3]};
        if (size < run_header_size || right < left ||
            !unpack_run(reader.take(size - run_header_size),
                        std::span(ground).subspan(world.index({left, y}), right - left))) {
            fail_at(place, "the file is damaged: a run of {} cannot hold row {} from x {} up to {}",
                    counted(size, "byte"), y, left, right);
        }
        may_end = left == right;
    }
    if (!reader.at_end() && !std::ranges::equal(reader.rest(), end_marker)) {
        warnings.push_back(text("the {} after the map's end {} not part of it, and will not be saved",
                                counted(static_cast<std::int64_t>(reader.remaining()), "byte"),
                                reader.remaining() == 1 ? "is" : "are"));
    }
}

Project read_binary(const ReadRequest& request, Warnings& warnings) {
    if (!looks_like_binary(request.bytes)) {
        fail("a Bolo map starts with \"{}\", and this file does not", signature);
    }
    ByteReader reader(without_mac_header(request.bytes), "the Bolo map");
    reader.skip(signature.size());
    if (const int version = reader.u8(); version != 1) {
        fail_at("byte 8", "the map has version {}, and Plonk knows only version 1", version);
    }
    const ByteView counts = reader.take(kinds().size());
    BoloMap map;
    for (std::size_t kind = 0; kind < kinds().size(); ++kind) {
        for (int number = 0; number < counts[kind]; ++number) {
            const ByteView entry = reader.take(2 + kinds()[kind].fields.size());
            map.objects[kind].emplace_back(entry.begin(), entry.end());
        }
    }
    read_runs(reader, map.ground, warnings);
    return to_project(map, warnings);
}

/// Grouped as Bolo itself does it, so that its files save back unchanged.
Bytes pack_run(ByteView squares) {
    const auto starts_repeat = [&](std::size_t x) { return x + 1 < squares.size() && squares[x] == squares[x + 1]; };
    Bytes nibbles;
    for (std::size_t x = 0, count = 1; x < squares.size(); x += count, count = 1) {
        if (starts_repeat(x)) {
            while (count < longest_repeat && starts_repeat(x + count - 1)) {
                ++count;
            }
            put_u8(nibbles, static_cast<std::uint32_t>(count + repeat_bias));
            put_u8(nibbles, squares[x]);
        } else {
            while (count < longest_literal && x + count < squares.size() && !starts_repeat(x + count)) {
                ++count;
            }
            put_u8(nibbles, static_cast<std::uint32_t>(count - 1));
            put_bytes(nibbles, squares.subspan(x, count));
        }
    }
    Bytes data((nibbles.size() + 1) / 2);
    for (std::size_t index = 0; index < nibbles.size(); ++index) {
        data[index / 2] |= nibbles[index] << (index % 2 == 0 ? 4 : 0);
    }
    return data;
}

void write_row(ByteView row, int y, Bytes& out) {
    if (row.back() != deep_sea) {
        fail_at(text("square 255,{}", y), "a Bolo file cannot hold terrain in the last column; make it deep sea");
    }
    const auto is_terrain = [](std::uint8_t ground) { return ground != deep_sea; };
    for (auto left = std::ranges::find_if(row, is_terrain); left != row.end();) {
        const auto right = std::find(left, row.end(), deep_sea);
        const Bytes data = pack_run({left, right});
        for (const std::ptrdiff_t field :
             {std::ssize(data) + run_header_size, std::ptrdiff_t{y}, left - row.begin(), right - row.begin()}) {
            put_u8(out, static_cast<std::uint32_t>(field));
        }
        put_bytes(out, data);
        left = std::find_if(right, row.end(), is_terrain);
    }
}

std::vector<OutputFile> write_binary(const WriteRequest& request, Warnings& losses) {
    const BoloMap map = from_project(request, losses);
    Bytes out = to_bytes(signature);
    put_u8(out, 1);
    for (const std::vector<Entry>& entries : map.objects) {
        put_u8(out, static_cast<std::uint32_t>(entries.size()));
    }
    for (const std::vector<Entry>& entries : map.objects) {
        for (const Entry& entry : entries) {
            put_bytes(out, entry);
        }
    }
    for (int y = 0; y < world.height; ++y) {
        write_row(ByteView(map.ground).subspan(world.index({0, y}), world.width), y, out);
    }
    put_bytes(out, end_marker);
    return {{request.path, std::move(out)}};
}

} // namespace

Format binary_format() {
    return {.name = "bolo",
            .description = "Bolo map",
            .extensions = {".map", ".bmap"},
            .recognise = looks_like_binary,
            .read = read_binary,
            .write = write_binary};
}

} // namespace plonk::bolo
