#include "base/limits.hpp"
#include "picture/iff/colours.hpp"

#include <algorithm>

namespace plonk::iff {
namespace {

using Changes = std::vector<ColourChange>;

/// SHAM and CTBL: sixteen colours for each line, or for each pair of lines.
Changes read_line_tables(ByteReader reader, int height) {
    constexpr int colours = 16;
    const int tables = static_cast<int>(std::min<std::size_t>(reader.remaining() / (colours * 2), height));
    const int lines_each = tables == height / 2 || tables == ceil_div(height, 2) ? 2 : 1;
    Changes changes;
    for (int table = 0; table < tables; ++table) {
        for (int index = 0; index < colours; ++index) {
            changes.push_back({table * lines_each, index, from_rgb4(reader.u16())});
        }
    }
    return changes;
}

/// The tree is words, with its root last. For a 1 bit, a word of 0 or more is a byte and a negative one a distance in
/// bytes to the next node. For a 0 bit, the word before is a byte if it has bit 8 set, and otherwise the next node.
Bytes unpack_huffman(ByteReader reader) {
    const std::size_t tree_size = reader.u32();
    const std::size_t size = reader.u32();
    const ByteView tree = reader.take(tree_size);
    const auto root = static_cast<std::ptrdiff_t>(tree.size() / 2) - 1;
    const auto word = [&](std::ptrdiff_t node) {
        if (node < 0) {
            fail("the PCHG chunk has a damaged Huffman tree");
        }
        return static_cast<std::int16_t>(tree[node * 2] << 8 | tree[node * 2 + 1]);
    };
    Bytes data;
    for (std::ptrdiff_t node = root; data.size() < size;) {
        const int bits = reader.u8();
        for (int bit = 7; bit >= 0 && data.size() < size; --bit) {
            const bool is_set = (bits >> bit & 1) != 0;
            const int value = word(is_set ? node : --node);
            if (is_set ? value >= 0 : value > 0 && (value & 0x100) != 0) {
                put_u8(data, value);
                node = root;
            } else if (is_set) {
                node += value / 2;
            }
        }
    }
    return data;
}

void read_small_record(ByteReader& reader, int line, Changes& changes) {
    const int low_count = reader.u8();
    const int count = low_count + reader.u8();
    for (int change = 0; change < count; ++change) {
        const unsigned word = reader.u16();
        changes.push_back({line, static_cast<int>(word >> 12) + (change < low_count ? 0 : 16), from_rgb4(word)});
    }
}

void read_big_record(ByteReader& reader, int line, Changes& changes) {
    for (int count = reader.u16(); count > 0; --count) {
        const int index = reader.u16();
        const ByteView alpha_red_blue_green = reader.take(4);
        if (index < max_colours) {
            changes.push_back(
                {line, index, {alpha_red_blue_green[1], alpha_red_blue_green[3], alpha_red_blue_green[2]}});
        }
    }
}

Changes read_pchg(ByteReader reader) {
    const int compression = reader.u16();
    const int flags = reader.u16();
    const int first_line = reader.s16();
    const int lines = reader.u16();
    reader.skip(12);
    if (compression > 1 || (flags & 3) == 0) {
        fail("the PCHG chunk is of an unknown kind: compression {}, flags {}", compression, flags);
    }
    const Bytes unpacked = compression == 1 ? unpack_huffman(reader) : Bytes();
    ByteReader records(compression == 1 ? unpacked : reader.rest(), "the PCHG chunk");
    const ByteView changed = records.take(static_cast<std::size_t>(ceil_div(lines, 32)) * 4);
    Changes changes;
    for (int line = 0; line < lines; ++line) {
        if (changed[line / 8] << line % 8 & 0x80) {
            (flags & 1 ? read_small_record : read_big_record)(records, first_line + line, changes);
        }
    }
    return changes;
}

} // namespace

std::vector<ColourChange> read_colour_changes(const Form& form, int height) {
    if (const auto pchg = form.find("PCHG")) {
        return read_pchg(ByteReader(*pchg, "the PCHG chunk"));
    }
    if (const auto sham = form.find("SHAM"); sham && sham->size() >= 2) {
        return read_line_tables(ByteReader(sham->subspan(2)), height);
    }
    return read_line_tables(ByteReader(form.find("CTBL").value_or(ByteView())), height);
}

} // namespace plonk::iff
