#include "picture/iff/chunks.hpp"

#include <algorithm>

namespace plonk::iff {
namespace {

constexpr std::size_t chunk_header_size = 8;

bool starts_chunk(ByteView bytes, std::size_t at) {
    return at + chunk_header_size <= bytes.size() && std::ranges::all_of(bytes.subspan(at, 4), [](std::uint8_t letter) {
               return letter >= ' ' && letter <= '~';
           });
}

std::size_t claimed_length(ByteView bytes, std::size_t at) {
    return ByteReader(bytes.subspan(at + 4)).u32();
}

bool holds_whole_chunk(ByteView bytes, std::size_t at) {
    return starts_chunk(bytes, at) && claimed_length(bytes, at) <= bytes.size() - at - chunk_header_size;
}

} // namespace

std::optional<ByteView> Form::find(std::string_view id) const {
    const auto found = std::ranges::find(chunks, id, &Chunk::id);
    return found == chunks.end() ? std::nullopt : std::optional(found->data);
}

bool is_form(ByteView bytes) {
    return as_text(bytes).starts_with("FORM");
}

Form read_form(ByteView bytes) {
    ByteReader reader(bytes, "the IFF file");
    reader.skip(chunk_header_size);
    return read_form_data(reader.rest());
}

Form read_form_data(ByteView data) {
    ByteReader reader(data, "the IFF file");
    const std::string_view type = as_text(reader.take(4));
    return {type, read_chunks(reader.rest())};
}

std::vector<Chunk> read_chunks(ByteView bytes) {
    std::vector<Chunk> chunks;
    for (std::size_t at = 0; starts_chunk(bytes, at);) {
        const std::size_t length = std::min(claimed_length(bytes, at), bytes.size() - at - chunk_header_size);
        chunks.push_back({as_text(bytes.subspan(at, 4)), bytes.subspan(at + chunk_header_size, length)});
        at += chunk_header_size + length;
        // Some programs leave out the pad byte.
        const bool unpadded = starts_chunk(bytes, at) && !holds_whole_chunk(bytes, at + 1) &&
                              (!starts_chunk(bytes, at + 1) || holds_whole_chunk(bytes, at));
        at += length % 2 != 0 && !unpadded ? 1 : 0;
    }
    return chunks;
}

void put_chunk(Bytes& out, std::string_view id, ByteView data) {
    put_text(out, id);
    put_u32(out, static_cast<std::uint32_t>(data.size()));
    put_bytes(out, data);
    if (data.size() % 2 != 0) {
        put_u8(out, 0);
    }
}

} // namespace plonk::iff
