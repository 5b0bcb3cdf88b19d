#include "picture/iff/bitmap.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"

#include <algorithm>
#include <cstring>

namespace plonk::iff {
namespace {

constexpr std::size_t longest_run = 128;

[[noreturn]] void fail_short_body(const Header& header, std::size_t bytes) {
    fail("the picture is cut short: its pixels end at line {} of {}; save or copy the file again",
         bytes / header.line_bytes(), header.size.height);
}

/// Words fill the plane in columns 16 pixels wide.
void unpack_vertical_plane(ByteView data, const Header& header, std::uint8_t* plane) {
    ByteReader words(data, "a VDAT chunk");
    const ByteView commands = words.take(std::max<std::size_t>(words.u16(), 2) - 2);
    const std::size_t height = header.size.height;
    const std::size_t total = header.row_bytes() / 2 * height;
    std::size_t done = 0;
    for (std::size_t next = 0; next < commands.size() && done < total && words.remaining() >= 2; ++next) {
        const int command = static_cast<std::int8_t>(commands[next]);
        const std::size_t count = command == 0 || command == 1 ? words.u16() : std::abs(command);
        const bool repeats = command > 0;
        const ByteView source = words.take(repeats ? 2 : std::min(count, total - done) * 2);
        for (std::size_t word = 0; word < count && done < total; ++word, ++done) {
            std::memcpy(plane + done % height * header.line_bytes() + done / height * 2,
                        &source[repeats ? 0 : word * 2], 2);
        }
    }
}

Bytes unpack_vertical(ByteView body, const Header& header) {
    const std::vector<Chunk> chunks = read_chunks(body);
    for (int plane = 0; plane < header.stored_planes(); ++plane) {
        if (plane >= std::ssize(chunks) || chunks[plane].id != "VDAT") {
            fail("the picture is cut short: the VDAT chunk of plane {} is missing", plane);
        }
    }
    Bytes bitmap(header.body_bytes());
    for (int plane = 0; plane < header.stored_planes(); ++plane) {
        unpack_vertical_plane(chunks[plane].data, header, &bitmap[plane * header.row_bytes()]);
    }
    return bitmap;
}

Bytes interleave_planes(ByteView planes, const Header& header) {
    if (planes.size() < header.body_bytes()) {
        fail("the picture is cut short: its ABIT chunk has {} of {} bytes", planes.size(), header.body_bytes());
    }
    Bytes bitmap(header.body_bytes());
    const std::uint8_t* row = planes.data();
    for (int plane = 0; plane < header.stored_planes(); ++plane) {
        for (int y = 0; y < header.size.height; ++y, row += header.row_bytes()) {
            std::memcpy(&bitmap[y * header.line_bytes() + plane * header.row_bytes()], row, header.row_bytes());
        }
    }
    return bitmap;
}

} // namespace

Header read_header(const Form& form) {
    const auto chunk = form.find("BMHD");
    if (!chunk) {
        fail("the picture is cut short or damaged: it has no BMHD chunk");
    }
    ByteReader reader(*chunk, "the BMHD chunk");
    const int width = reader.u16();
    const int height = reader.u16();
    reader.skip(4);
    const int planes = reader.u8();
    const int masking = reader.u8();
    const int compression = reader.u8();
    reader.skip(1);
    const bool chunky = form.type == "PBM ";
    if ((planes < 1 || planes > max_depth) && (chunky || (planes != 24 && planes != 32))) {
        fail("the picture has {} planes; Plonk reads 1 to 8{}", planes, chunky ? "" : ", 24 and 32");
    }
    if (form.type != "ACBM" && compression > (chunky ? 1 : 2)) {
        fail("the picture has compression {}; Plonk reads none (0), ByteRun1 (1) and, in an ILBM, VDAT (2)",
             compression);
    }
    // No masking past 3 is defined, and none adds data. A PBM has no plane to hold a mask.
    const bool is_masked = masking <= 3 && !(chunky && masking == 1);
    return {
        checked_picture_size(width, height),   planes,       is_masked ? static_cast<Masking>(masking) : Masking::none,
        static_cast<Compression>(compression), reader.u16(), chunky};
}

Bitmap::Bitmap(const Form& form, const Header& header) : header_(header) {
    const bool by_planes = form.type == "ACBM";
    const auto body = form.find(by_planes ? "ABIT" : "BODY");
    if (!body) {
        fail("the picture is cut short or damaged: it has no {} chunk", by_planes ? "ABIT" : "BODY");
    }
    body_ = *body;
    if (by_planes || header.compression == Compression::vertical) {
        own_ = (by_planes ? interleave_planes : unpack_vertical)(body_, header);
    } else if (header.compression == Compression::byte_run) {
        find_line_starts();
    } else if (body_.size() < header.body_bytes()) {
        fail_short_body(header, body_.size());
    }
}

void Bitmap::find_line_starts() {
    const std::size_t line_bytes = header_.line_bytes();
    const std::size_t wanted = header_.body_bytes();
    std::size_t made = 0;
    std::size_t next_line = 0;
    for (std::size_t at = 0; made < wanted;) {
        if (at + 2 > body_.size()) {
            fail_short_body(header_, made);
        }
        const std::size_t code = body_[at];
        const std::size_t count = code < longest_run   ? std::min(code + 1, body_.size() - at - 1)
                                  : code > longest_run ? 257 - code
                                                       : 0;
        for (; next_line < made + count; next_line += line_bytes) {
            starts_.push_back({at, next_line - made});
        }
        made += count;
        at += code < longest_run ? count + 1 : code > longest_run ? 2 : 1;
    }
}

const std::uint8_t* Bitmap::line(int y, Bytes& room) const {
    if (starts_.empty()) {
        return (own_.empty() ? body_.data() : own_.data()) + y * header_.line_bytes();
    }
    // With room for a run more at each end, short runs can be written as whole blocks.
    constexpr std::size_t block = 32;
    room.resize(header_.line_bytes() + 2 * longest_run);
    const std::uint8_t* in = &body_[starts_[y].code];
    const std::uint8_t* const end = body_.data() + body_.size();
    const std::uint8_t* const first = &room[starts_[y].skipped];
    const std::uint8_t* const full = first + header_.line_bytes();
    for (std::uint8_t* out = room.data(); out < full;) {
        const std::size_t code = *in++;
        if (code < longest_run) {
            const auto left = static_cast<std::size_t>(end - in);
            const std::size_t count = std::min(code + 1, left);
            if (count <= block && left >= block) {
                std::memcpy(out, in, block);
            } else {
                std::memcpy(out, in, count);
            }
            in += count;
            out += count;
        } else if (code > longest_run) {
            const std::size_t count = 257 - code;
            for (std::size_t done = 0; done < count; done += block) {
                std::memset(out + done, *in, block);
            }
            ++in;
            out += count;
        }
    }
    return first;
}

Bytes Bitmap::all_lines() const {
    Bytes lines;
    Bytes room;
    for (int y = 0; y < header_.size.height; ++y) {
        put_bytes(lines, {line(y, room), header_.line_bytes()});
    }
    return lines;
}

void pack_row(ByteView row, Bytes& out) {
    const std::uint8_t* at = row.data();
    const std::uint8_t* const end = at + row.size();
    const auto starts_run = [end](const std::uint8_t* p) { return end - p >= 3 && p[0] == p[1] && p[0] == p[2]; };
    while (at < end) {
        const std::uint8_t* const start = at;
        const std::uint8_t* const limit = at + std::min<std::size_t>(end - at, longest_run);
        if (starts_run(at)) {
            at = std::find_if(at, limit, [value = *at](std::uint8_t other) { return other != value; });
            put_u8(out, static_cast<std::uint32_t>(257 - (at - start)));
            put_u8(out, *start);
        } else {
            while (at < limit && !starts_run(at)) {
                ++at;
            }
            put_u8(out, static_cast<std::uint32_t>(at - start - 1));
            out.insert(out.end(), start, at);
        }
    }
}

} // namespace plonk::iff
