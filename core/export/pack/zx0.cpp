#include "export/pack/zx0.hpp"

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "export/pack/zx0_parse.hpp"

#include <algorithm>
#include <bit>
#include <thread>
#include <utility>

namespace plonk {
namespace {

/// Larger inputs are parsed in segments, side by side, which also bounds the memory.
constexpr std::size_t segment_size = 1 << 18;

class Zx0Writer {
public:
    void literals(ByteView bytes) {
        if (!out_.empty()) {
            bit(false);
        }
        number(bytes.size());
        put_bytes(out_, bytes);
        after_literals_ = true;
    }

    void copy(int offset, int length) {
        const bool is_repeat = after_literals_ && offset == offset_;
        bit(!is_repeat);
        if (!is_repeat) {
            number((offset - 1) / 128 + 1, true);
            put_u8(out_, (127 - (offset - 1) % 128) << 1);
            borrow_ = true;
        }
        number(is_repeat ? length : length - 1);
        offset_ = offset;
        after_literals_ = false;
    }

    Bytes finish() && {
        bit(true);
        number(256, true);
        return std::move(out_);
    }

private:
    void bit(bool set) {
        if (std::exchange(borrow_, false)) {
            out_.back() |= set ? 1 : 0;
            return;
        }
        if ((next_bit_ >>= 1) == 0) {
            next_bit_ = 0x80;
            bits_at_ = out_.size();
            out_.push_back(0);
        }
        out_[bits_at_] |= set ? next_bit_ : 0;
    }

    /// Interlaced Elias gamma.
    void number(std::size_t value, bool inverted = false) {
        for (std::size_t place = std::bit_floor(value) >> 1; place != 0; place >>= 1) {
            bit(false);
            bit(((value & place) != 0) != inverted);
        }
        bit(true);
    }

    Bytes out_;
    std::size_t bits_at_ = 0;
    std::uint8_t next_bit_ = 0;
    bool borrow_ = false; ///< The next bit goes in bit 0 of the offset's byte.
    bool after_literals_ = false;
    int offset_ = 1;
};

} // namespace

Bytes pack_zx0(ByteView bytes) {
    if (bytes.empty()) {
        fail("there is no data, and ZX0 has no way to say so; leave it unpacked");
    }
    std::vector<std::vector<Zx0Copy>> segments((bytes.size() + segment_size - 1) / segment_size);
    // The literals that end one segment join those that start the next.
    const int most_literals = segments.size() == 1 ? zx0_longest_block : zx0_longest_block / 2;
    const std::size_t batch = std::max(std::thread::hardware_concurrency(), 1U);
    for (std::size_t parsed = 0; parsed < segments.size(); parsed += batch) {
        report_progress(parsed, segments.size());
        parallel_for(
            static_cast<int>(std::min(batch, segments.size() - parsed)), segment_size * 64, [&](int first, int end) {
                for (std::size_t index = parsed + first; index < parsed + end; ++index) {
                    const std::size_t start = index * segment_size;
                    segments[index] =
                        parse_zx0(bytes.first(std::min(start + segment_size, bytes.size())), start, most_literals);
                }
            });
    }
    Zx0Writer writer;
    std::size_t done = 0;
    for (const std::vector<Zx0Copy>& copies : segments) {
        for (const Zx0Copy& copy : copies) {
            if (copy.start > done) {
                writer.literals(bytes.subspan(done, copy.start - done));
            }
            writer.copy(copy.offset, copy.length);
            done = copy.start + copy.length;
        }
    }
    if (done < bytes.size()) {
        writer.literals(bytes.subspan(done));
    }
    return std::move(writer).finish();
}

} // namespace plonk
