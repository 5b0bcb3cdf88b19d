// Byte buffers, a bounds-checked big-endian reader, and big-endian appending.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace plonk {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline std::string_view as_text(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteView as_bytes(std::string_view characters) {
    return {reinterpret_cast<const std::uint8_t*>(characters.data()), characters.size()};
}

inline Bytes to_bytes(std::string_view characters) {
    const ByteView view = as_bytes(characters);
    return {view.begin(), view.end()};
}

/// Reading past the end throws an Error that says which part is cut short.
class ByteReader {
public:
    /// `what` must outlive the reader: "the BMHD chunk".
    explicit ByteReader(ByteView bytes, std::string_view what = "the file") : bytes_(bytes), what_(what) {}

    std::size_t position() const { return position_; }
    std::size_t remaining() const { return bytes_.size() - position_; }
    bool at_end() const { return remaining() == 0; }
    ByteView rest() const { return bytes_.subspan(position_); }

    ByteView take(std::size_t count) {
        if (count > remaining()) {
            fail_cut_short(count);
        }
        position_ += count;
        return bytes_.subspan(position_ - count, count);
    }

    void skip(std::size_t count) { take(count); }
    std::uint8_t u8() { return take(1)[0]; }
    std::int16_t s16() { return static_cast<std::int16_t>(u16()); }

    std::uint16_t u16() {
        const ByteView two = take(2);
        return static_cast<std::uint16_t>(two[0] << 8 | two[1]);
    }

    std::uint32_t u32() {
        const std::uint32_t high = u16();
        return high << 16 | u16();
    }

private:
    [[noreturn]] void fail_cut_short(std::size_t wanted) const;

    ByteView bytes_;
    std::string_view what_;
    std::size_t position_ = 0;
};

inline void put_bytes(Bytes& out, ByteView bytes) {
    out.insert(out.end(), bytes.begin(), bytes.end());
}

inline void put_text(Bytes& out, std::string_view characters) {
    put_bytes(out, as_bytes(characters));
}

inline void put_u8(Bytes& out, std::uint32_t value) {
    out.push_back(static_cast<std::uint8_t>(value));
}

inline void put_u16(Bytes& out, std::uint32_t value) {
    put_u8(out, value >> 8);
    put_u8(out, value);
}

inline void put_u32(Bytes& out, std::uint32_t value) {
    put_u16(out, value >> 16);
    put_u16(out, value);
}

} // namespace plonk
