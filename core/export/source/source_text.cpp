#include "export/source/source_text.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "export/source/symbols.hpp"

#include <algorithm>

namespace plonk {
namespace {

constexpr std::size_t bytes_a_line = 16;

struct ListStyle {
    std::string_view line_start;
    std::string_view prefix;
    std::string_view separator;
    std::string_view line_end;
};

void put_listing(Bytes& out, ByteView bytes, Width width, const ListStyle& style) {
    const std::size_t element = bytes_in(width);
    const std::size_t most = bytes.size() * 2 +
                             bytes.size() / element * (style.prefix.size() + style.separator.size()) +
                             (bytes.size() / bytes_a_line + 1) * (style.line_start.size() + style.line_end.size());
    check_file_size(out.size() + most);
    out.resize(out.size() + most);
    std::uint8_t* to = out.data() + out.size() - most;
    const auto put = [&](std::string_view characters) {
        for (const char character : characters) {
            *to++ = static_cast<std::uint8_t>(character);
        }
    };
    for (std::size_t line = 0; line < bytes.size(); line += bytes_a_line) {
        const std::size_t end = std::min(line + bytes_a_line, bytes.size());
        for (std::size_t at = line; at < end; at += element) {
            put(at == line ? style.line_start : style.separator);
            put(style.prefix);
            for (const std::uint8_t byte : bytes.subspan(at, element)) {
                *to++ = "0123456789ABCDEF"[byte >> 4];
                *to++ = "0123456789ABCDEF"[byte & 15];
            }
        }
        put(style.line_end);
    }
    out.resize(to - out.data());
}

std::vector<DataRun> runs_of(const SourceUnit& unit) {
    if (!unit.elements) {
        return unit.data.runs();
    }
    if (unit.data.size() % bytes_in(*unit.elements) != 0) {
        fail("{} are not a whole number of {}s; choose smaller --elements",
             counted(static_cast<std::int64_t>(unit.data.size()), "byte"), name_of(*unit.elements));
    }
    return {{unit.data.size(), *unit.elements}};
}

Width c_element(const SourceUnit& unit) {
    const std::vector<DataRun> runs = runs_of(unit);
    return runs.size() == 1 && !runs[0].is_picture ? runs[0].width : Width::byte;
}

std::string opening_comment(const SourceUnit& unit) {
    return text("Written by plonk export {}.", unit.description);
}

void put_constants(Bytes& out, const SourceUnit& unit, Language language) {
    const std::string prefix = upper_case(prefix_symbol(unit.label)) + "_";
    SymbolTable symbols;
    symbols.claim("INCLUDED");
    for (const Constant& constant : unit.constants) {
        const std::string symbol = prefix + symbols.claim(constant_symbol(constant.name));
        if (language == Language::assembler) {
            put_text(out, text("{:<31} equ {}\n", symbol, constant.value));
        } else {
            put_text(out, constant.value < 0 ? text("#define {} ({})\n", symbol, constant.value)
                                             : text("#define {} {}\n", symbol, constant.value));
        }
    }
}

/// C has no empty arrays.
std::string c_array(const SourceUnit& unit) {
    const Width width = c_element(unit);
    return text("const uint{}_t PLONK_DATA {}[{}]", bits_in(width), label_symbol(unit.label),
                std::max<std::size_t>(unit.data.size() / bytes_in(width), 1));
}

void put_c_declarations(Bytes& out, const SourceUnit& unit) {
    put_text(out, "#include <stdint.h>\n\n");
    put_constants(out, unit, Language::c);
    put_text(out, "\n/* Define PLONK_DATA to say where the data goes, for example as __chip. */\n"
                  "#ifndef PLONK_DATA\n#define PLONK_DATA\n#endif\n\n");
    put_text(out, text("extern {};\n", c_array(unit)));
}

Bytes c_source(const SourceUnit& unit) {
    Bytes out = to_bytes(text("/* {} */\n", opening_comment(unit)));
    put_c_declarations(out, unit);
    // A 68000 cannot read a word from an odd address, and AGA fetches 8 bytes at a time.
    put_text(out, "\n#if defined(__GNUC__)\n__attribute__((aligned(8)))\n"
                  "#elif defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L\n_Alignas(8)\n#endif\n");
    put_text(out, c_array(unit) + (unit.data.size() == 0 ? " = {0\n" : " = {\n"));
    put_listing(out, unit.data.bytes(), c_element(unit), {"    ", "0x", ", ", ",\n"});
    put_text(out, "};\n");
    return out;
}

Bytes assembler_source(const SourceUnit& unit) {
    Bytes out = declarations_text(unit, Language::assembler);
    put_text(out, text("\n\teven\n{}:\n", label_symbol(unit.label)));
    std::size_t offset = 0;
    for (const DataRun& run : runs_of(unit)) {
        // Assemblers move a word at an odd address to the next even one.
        const Width width = offset % 2 != 0 || run.bytes % bytes_in(run.width) != 0 ? Width::byte : run.width;
        const std::string directive = text("\tdc.{}\t", name_of(width)[0]);
        put_listing(out, ByteView(unit.data.bytes()).subspan(offset, run.bytes), width, {directive, "$", ",", "\n"});
        offset += run.bytes;
    }
    return out;
}

} // namespace

Bytes source_text(const SourceUnit& unit, Language language) {
    return language == Language::c ? c_source(unit) : assembler_source(unit);
}

Bytes declarations_text(const SourceUnit& unit, Language language) {
    if (language == Language::assembler) {
        Bytes out = to_bytes(text("; {}\n\n", opening_comment(unit)));
        put_constants(out, unit, language);
        return out;
    }
    Bytes out = to_bytes(text("/* {0} */\n#ifndef {1}_INCLUDED\n#define {1}_INCLUDED\n\n", opening_comment(unit),
                              upper_case(prefix_symbol(unit.label))));
    put_c_declarations(out, unit);
    put_text(out, "\n#endif\n");
    return out;
}

} // namespace plonk
