// export scripts: a map's square scripts as bytecode, or the texts that they refer to.
#include "export/export_kind.hpp"
#include "model/choose.hpp"
#include "script/bytecode.hpp"
#include "script/instruction.hpp"

#include <set>

namespace plonk {
namespace {

enum class ScriptPart { code, messages, items };

constexpr auto names_of(ScriptPart) {
    return std::array{"code", "messages", "items"};
}

void define_instructions(ExportData& data, const InstructionSet& instructions) {
    for (const InstructionType& type : instructions) {
        data.define("op " + type.name, type.opcode);
    }
    for (const InstructionType& type : instructions) {
        data.define("length " + type.name, instruction_size(type));
    }
    std::set<std::string> defined;
    const auto define_once = [&](const ScriptArgument& argument, const std::string& word, std::int64_t value) {
        if (defined.insert(text("{} {} {}", argument.name, word, value)).second) {
            data.define(text("{} {}", argument.name, word), value);
        }
    };
    for (const InstructionType& type : instructions) {
        for (const ScriptArgument& argument : type.arguments) {
            for (int value = 0; const std::string& choice : argument.choices) {
                define_once(argument, choice, value++);
            }
            for (const Member& named : argument.value_names) {
                define_once(argument, named.name, named.value.integer());
            }
        }
    }
}

OptionList script_options() {
    return {choice_option<ScriptPart>("part", ScriptPart::code, "The map's scripts, or one of the project's tables"),
            flag_option("long-offsets", "Offsets in the index are longs, for data over 64 KB"), endian_option()};
}

ExportData make_script_data(const ExportRequest& request, Warnings&) {
    const Project& project = request.project;
    end_instruction(project.kit->instructions);
    const Endian endian = endian_of(request.options);
    const BytecodeLayout layout{endian == Endian::little, request.options.flag("long-offsets")};
    const auto part = request.options.choice<ScriptPart>("part");
    ExportData data(endian);
    if (part == ScriptPart::code) {
        const Map& map = chosen_map(project, request.options);
        data.add_bytes(map_bytecode(project, map, layout));
        data.define("count", std::ssize(*map.scripts));
        define_instructions(data, project.kit->instructions);
    } else {
        const NumberedTexts& texts = part == ScriptPart::items ? project.tables->items : project.tables->messages;
        data.add_bytes(text_table(texts, part == ScriptPart::items ? "item" : "message", layout));
        data.define("count", std::ssize(texts));
    }
    return data;
}

} // namespace

ExportKind scripts_export() {
    return {.name = "scripts",
            .summary = "A map's square scripts as bytecode, or their messages or items",
            .options = script_options,
            .make = make_script_data,
            .ignores_colours = true};
}

} // namespace plonk
