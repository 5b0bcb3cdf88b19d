#include "base/text.hpp"
#include "formats/project/sections.hpp"

namespace plonk {

void describe(Fields& fields, ScriptArgument& argument) {
    fields.required("name", argument.name);
    fields.optional("kind", argument.kind);
    fields.number("max", argument.max, {0, max_script_word}, ScriptArgument().max);
    fields.number("digits", argument.digits, {0, 5}, 0);
    fields.optional("choices", argument.choices);
    fields.optional("names", argument.value_names);
    fields.optional("sets", argument.sets);
}

void describe(Fields& fields, InstructionType& type) {
    fields.required("name", type.name);
    fields.number("opcode", type.opcode, {0, 255});
    fields.optional("action", type.action);
    fields.optional("motion", type.motion, true);
    fields.optional("display", type.display);
    fields.optional("arguments", type.arguments);
    fields.optional("help", type.help);
}

template <>
struct Stored<NumberedTexts> {
    static Value write(const NumberedTexts& texts, FileContext&) {
        Record record;
        for (const auto& [number, words] : texts) {
            record.append(std::to_string(number), words);
        }
        return record;
    }

    static NumberedTexts read(const Value& value, FileContext&) {
        NumberedTexts texts;
        for (const Member& member : value.record()) {
            const std::optional<std::int64_t> number = parse_integer(member.name);
            if (!number || *number < 0 || *number > max_script_word) {
                fail("expected a number from 0 to {}, found \"{}\"", max_script_word, member.name);
            }
            if (!texts.emplace(static_cast<int>(*number), member.value.text()).second) {
                fail("number {} is given twice; keep one", *number);
            }
        }
        return texts;
    }
};

void describe(Fields& fields, ScriptTables& tables) {
    fields.optional("messages", tables.messages);
    fields.optional("items", tables.items);
}

} // namespace plonk
