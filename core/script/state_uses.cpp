#include "script/state_uses.hpp"

#include "base/format.hpp"
#include "script/instruction.hpp"

namespace plonk {
namespace {

bool is_state(ArgumentKind kind) {
    using enum ArgumentKind;
    return kind == bit || kind == variable || kind == timer || kind == toggle || kind == cycle;
}

void add_uses(StateUses& uses, const Instruction& instruction, const ScriptLine& where) {
    for_each_argument(instruction, [&](const ScriptArgument& argument, int value) {
        if (is_state(argument.kind) && value <= argument.max) {
            const bool local = argument.kind == ArgumentKind::bit && value < local_script_bits;
            const StateAccess change =
                instruction.type->action == ScriptAction::clear ? StateAccess::clears : StateAccess::sets;
            uses[{argument.kind, local ? where.map : 0, value}].push_back(
                {where, argument.sets ? change : StateAccess::reads});
        }
    });
}

} // namespace

StateUses state_uses(const Project& project) {
    StateUses uses;
    for (const Map& map : project.maps) {
        for (const auto& [square, scripts] : *map.scripts) {
            for (const ScriptKind kind : script_kinds) {
                for (int line = 1; const std::string& listed : scripts.of(kind)) {
                    if (const auto instruction = try_instruction(project.kit->instructions, listed)) {
                        add_uses(uses, *instruction, {map.id, square, kind, line});
                    }
                    ++line;
                }
            }
        }
    }
    return uses;
}

bool is_never_set(const std::vector<StateUse>& uses) {
    return std::ranges::contains(uses, StateAccess::reads, &StateUse::access) &&
           !std::ranges::contains(uses, StateAccess::sets, &StateUse::access);
}

std::string to_text(const StateName& name) {
    return text("{} {}", name.kind == ArgumentKind::bit ? "state bit" : name_of(name.kind), name.number);
}

} // namespace plonk
