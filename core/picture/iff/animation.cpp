#include "base/limits.hpp"
#include "base/progress.hpp"
#include "picture/iff/iff.hpp"

#include <algorithm>

namespace plonk::iff {
namespace {

struct FrameHeader {
    int operation = 0;
    int interleave = 2; ///< How many frames back the one is that this changes.
    std::uint32_t options = 0;
};

FrameHeader read_frame_header(ByteView chunk) {
    ByteReader reader(chunk, "an ANHD chunk");
    const int operation = reader.u8();
    reader.skip(17);
    const int interleave = reader.u8();
    reader.skip(1);
    return {operation, interleave == 0 ? 2 : interleave, reader.u32()};
}

/// One byte column of operation 5, from the top down.
void change_column(ByteReader& delta, const Header& header, bool toggles, std::uint8_t* top) {
    int y = 0;
    const auto put = [&](std::uint8_t value) {
        if (y >= header.size.height) {
            fail("a DLTA chunk is damaged: it draws below the picture");
        }
        std::uint8_t& place = top[y++ * header.line_bytes()];
        place = toggles ? place ^ value : value;
    };
    for (int steps = delta.u8(); steps > 0; --steps) {
        const int step = delta.u8();
        if (step == 0) {
            const ByteView count_and_value = delta.take(2);
            for (int line = 0; line < count_and_value[0]; ++line) {
                put(count_and_value[1]);
            }
        } else if (step < 128) {
            y += step;
        } else {
            std::ranges::for_each(delta.take(step - 128), put);
        }
    }
}

void apply_delta(ByteView chunk, const Header& header, const FrameHeader& frame, Bytes& bitmap) {
    if (frame.operation != 5 || header.chunky) {
        fail("the animation is packed by operation {}; Plonk reads operation 5, which Deluxe Paint writes",
             frame.operation);
    }
    ByteReader offsets(chunk, "a DLTA chunk");
    for (int plane = 0; plane < std::min(header.stored_planes(), max_depth); ++plane) {
        if (const std::size_t offset = offsets.u32(); offset != 0) {
            ByteReader delta(chunk, "a DLTA chunk");
            delta.skip(offset);
            for (std::size_t column = 0; column < header.row_bytes(); ++column) {
                change_column(delta, header, (frame.options & 2) != 0, &bitmap[plane * header.row_bytes() + column]);
            }
        }
    }
}

} // namespace

std::vector<Picture> read_frames(ByteView bytes, Warnings& warnings) {
    std::vector<Picture> frames{read(bytes, warnings)};
    Form file = read_form(bytes);
    if (file.type != "ANIM") {
        return frames;
    }
    std::erase_if(file.chunks, [](const Chunk& chunk) { return chunk.id != "FORM"; });
    Form look = picture_form(bytes);
    const Header header = read_header(look);
    if (file.chunks.size() > max_tiles || file.chunks.size() * header.size.area() > max_pixels) {
        fail("{} frames of {}x{} are too many; the limit is {} frames and {} pixels", file.chunks.size(),
             header.size.width, header.size.height, max_tiles, max_pixels);
    }
    std::vector<Bytes> bitmaps{Bitmap(look, header).all_lines()};
    for (int number = 1; number < std::ssize(file.chunks); ++number) {
        report_progress(number, file.chunks.size());
        const Form frame = read_form_data(file.chunks[number].data);
        if (const auto delta = frame.find("DLTA")) {
            const FrameHeader how = read_frame_header(frame.find("ANHD").value_or(ByteView()));
            bitmaps.push_back(bitmaps[std::max(0, number - how.interleave)]);
            apply_delta(*delta, header, how, bitmaps.back());
        } else {
            bitmaps.push_back(Bitmap(frame, header).all_lines());
        }
        if (const auto colours = frame.find("CMAP")) {
            std::erase_if(look.chunks, [](const Chunk& chunk) { return chunk.id == "CMAP"; });
            look.chunks.push_back({"CMAP", *colours});
        }
        Warnings said_of_first_frame;
        frames.push_back(decode(look, Bitmap(bitmaps.back(), header), said_of_first_frame));
    }
    return frames;
}

} // namespace plonk::iff
