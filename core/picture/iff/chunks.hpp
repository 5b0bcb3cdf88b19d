// The IFF container: a FORM of chunks, read with the faults that real files have.
#pragma once

#include "base/bytes.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace plonk::iff {

struct Chunk {
    std::string_view id;
    ByteView data; ///< Shorter than the chunk claims if the file ends first.
};

struct Form {
    std::string_view type;
    std::vector<Chunk> chunks;

    /// The first chunk of that name.
    std::optional<ByteView> find(std::string_view id) const;
};

bool is_form(ByteView bytes);
/// The file's outermost FORM. Its length counts only as a hint.
Form read_form(ByteView bytes);
/// From the data of a FORM chunk, which starts with the type.
Form read_form_data(ByteView data);
std::vector<Chunk> read_chunks(ByteView bytes);

void put_chunk(Bytes& out, std::string_view id, ByteView data);

} // namespace plonk::iff
