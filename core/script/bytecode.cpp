#include "script/bytecode.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "script/listing.hpp"
#include "script/script_check.hpp"

namespace plonk {
namespace {

void put_script_number(Bytes& out, std::size_t value, int size, BytecodeLayout layout) {
    for (int index = 0; index < size; ++index) {
        out.push_back(static_cast<std::uint8_t>(value >> 8 * (layout.little_endian ? index : size - 1 - index)));
    }
}

/// A count, an index of words and offsets, and then the pieces that the offsets point at.
class IndexedData {
public:
    IndexedData(std::size_t entries, int words_each, int offsets_each, BytecodeLayout layout)
        : layout_(layout), offset_size_(layout.long_offsets ? 4 : 2),
          index_size_(2 + entries * (2 * words_each + offset_size_ * offsets_each)) {
        if (entries > max_script_word) {
            fail("there are {} entries, but their count must fit a word", entries);
        }
        add_word(entries);
    }

    void add_word(std::size_t value) { put_script_number(index_, value, 2, layout_); }

    /// An empty piece has the offset 0.
    void add_piece(const Bytes& piece) {
        std::size_t offset = 0;
        if (!piece.empty()) {
            const auto [stored, is_new] =
                offsets_.try_emplace(std::string(as_text(piece)), index_size_ + pieces_.size());
            offset = stored->second;
            if (is_new) {
                put_bytes(pieces_, piece);
            }
        }
        if (offset > max_script_word && !layout_.long_offsets) {
            fail("an offset is {}, which does not fit a word; give --long-offsets", offset);
        }
        put_script_number(index_, offset, offset_size_, layout_);
    }

    Bytes finish() && {
        put_bytes(index_, pieces_);
        index_.resize(index_.size() + index_.size() % 2);
        return std::move(index_);
    }

private:
    BytecodeLayout layout_;
    int offset_size_;
    std::size_t index_size_;
    Bytes index_;
    Bytes pieces_;
    std::map<std::string, std::size_t> offsets_;
};

Bytes assemble(const std::vector<Instruction>& script, const std::string& place, BytecodeLayout layout) {
    std::vector<int> starts{0};
    for (const Instruction& instruction : script) {
        starts.push_back(starts.back() + instruction_size(*instruction.type));
        if (starts.back() > max_script_word) {
            fail_at(place, "the script is over {} bytes, so its jumps do not fit a word; shorten it", max_script_word);
        }
    }
    Bytes code;
    for (const Instruction& instruction : script) {
        put_u8(code, instruction.type->opcode);
        for_each_argument(instruction, [&](const ScriptArgument& argument, int value) {
            put_script_number(code, argument.kind == ArgumentKind::line ? starts[value - 1] : value,
                              argument_size(argument), layout);
        });
    }
    return code;
}

Bytes closed_latin1(std::string_view words, const std::string& place) {
    Bytes bytes;
    while (!words.empty()) {
        const ByteView character = as_bytes(words.substr(0, utf8_length(words)));
        if (character.empty() || character[0] == 0 || character[0] > 0xC3) {
            fail_at(place, "ISO 8859-1, the Amiga's character set, has no \"{}\"; replace it", as_text(character));
        }
        put_u8(bytes, character.size() == 1 ? character[0] : character[0] << 6 | (character[1] & 0x3F));
        words.remove_prefix(character.size());
    }
    bytes.push_back(0);
    return bytes;
}

} // namespace

int argument_size(const ScriptArgument& argument) {
    const auto is_wide = [](const Member& named) { return named.value.integer() > 255; };
    return argument.kind == ArgumentKind::line || argument.max > 255 ||
                   std::ranges::any_of(argument.value_names, is_wide)
               ? 2
               : 1;
}

int instruction_size(const InstructionType& type) {
    int size = 1;
    for (const ScriptArgument& argument : type.arguments) {
        size += argument_size(argument);
    }
    return size;
}

Bytes map_bytecode(const Project& project, const Map& map, BytecodeLayout layout) {
    IndexedData data(map.scripts->size(), 2, 2, layout);
    for (const auto& [square, scripts] : *map.scripts) {
        const std::string place = text("map \"{}\", square {}", map.name, to_text(square));
        data.add_word(square.x);
        data.add_word(square.y);
        for (const ScriptKind kind : script_kinds) {
            for (const ScriptFault& fault : check_script(project, map, square, kind)) {
                if (fault.kind == FaultKind::malformed) {
                    fail_at(place + ", " + line_text(fault.where), "{}", fault.message);
                }
            }
            data.add_piece(assemble(parse_listing(project.kit->instructions, scripts.of(kind)), place, layout));
        }
    }
    return std::move(data).finish();
}

Bytes text_table(const NumberedTexts& texts, std::string_view noun, BytecodeLayout layout) {
    IndexedData data(texts.size(), 1, 1, layout);
    for (const auto& [number, words] : texts) {
        data.add_word(number);
        data.add_piece(closed_latin1(words, text("{} {}", noun, number)));
    }
    return std::move(data).finish();
}

} // namespace plonk
