#include "script/script_check.hpp"

#include "base/error.hpp"
#include "rules/kit_lookup.hpp"
#include "script/script_edits.hpp"
#include "script/walls.hpp"

namespace plonk {
namespace {

bool stops_script(const Instruction& instruction) {
    return instruction.type->action == ScriptAction::end || instruction.type->action == ScriptAction::stop;
}

/// The indices of the instructions that can run after the one at `index`.
std::vector<int> successors(const std::vector<Instruction>& script, int index) {
    const Instruction& instruction = script[index];
    std::vector<int> next;
    if (!stops_script(instruction) && instruction.type->action != ScriptAction::jump) {
        next.push_back(index + 1);
    }
    for_each_argument(instruction, [&](const ScriptArgument& argument, int value) {
        if (argument.kind == ArgumentKind::line) {
            next.push_back(value - 1);
        }
    });
    return next;
}

class ScriptChecker {
public:
    ScriptChecker(const Project& project, const Map& map, ScriptLine where)
        : project_(project), map_(map), where_(where), listing_(scripts_at(map, where.square).of(where.kind)) {}

    std::vector<ScriptFault> check() && {
        std::vector<Instruction> script;
        for (const std::string& line : listing_) {
            ++where_.line;
            try {
                script.push_back(parse_instruction(project_.kit->instructions, line));
                check_instruction(script.back());
            } catch (const Error& error) {
                add_malformed(error.cause());
            }
        }
        if (!listing_.empty() && !map_.size.contains(where_.square)) {
            add_malformed("the square is outside the map; enlarge the map, or delete the script");
        }
        if (!script.empty() && script.size() == listing_.size() && script.back().type->action != ScriptAction::end) {
            add_malformed(text("the script does not close with {}", end_instruction(project_.kit->instructions).name));
        }
        if (!script.empty() && flow_is_known_) {
            check_flow(script);
        }
        return std::move(faults_);
    }

private:
    void add(FaultKind kind, std::string message) { faults_.push_back({where_, kind, std::move(message)}); }

    void add_malformed(std::string message) {
        flow_is_known_ = false;
        add(FaultKind::malformed, std::move(message));
    }

    void check_instruction(const Instruction& instruction) {
        const InstructionType& type = *instruction.type;
        const bool in_motion = where_.kind == ScriptKind::motion;
        if (!(in_motion ? type.motion : type.display)) {
            add(FaultKind::malformed, text("{} is not allowed in a {} script; move it to the {} script", type.name,
                                           name_of(where_.kind), in_motion ? "display" : "motion"));
        }
        const std::optional<std::string> out_of_range = range_fault(instruction);
        if (out_of_range) {
            add(FaultKind::malformed, *out_of_range);
        }
        for_each_argument(instruction, [&](const ScriptArgument& argument, int value) {
            if (argument.kind == ArgumentKind::line && (value < 1 || value > std::ssize(listing_))) {
                add_malformed(
                    text("{} jumps to line {}, but the script has lines 1 to {}", type.name, value, listing_.size()));
            } else if (!out_of_range) {
                check_reference(type, argument.kind, value);
            }
        });
        if (!out_of_range) {
            check_destination(instruction);
        }
        if (type.action == ScriptAction::animate && instruction.values[0] > instruction.values[1]) {
            add(FaultKind::mistake, text("the range of {} runs backwards; give the lower wall first", type.name));
        }
    }

    void check_reference(const InstructionType& type, ArgumentKind kind, int value) {
        const int walls = kit_tileset(project_).tiles.size();
        if (kind == ArgumentKind::wall && value >= walls) {
            add(FaultKind::mistake,
                text("{} shows wall {}, but the walls run from 0 to {}", type.name, value, walls - 1));
        } else if ((kind == ArgumentKind::message && !project_.tables->messages.contains(value)) ||
                   (kind == ArgumentKind::item && !project_.tables->items.contains(value))) {
            add(FaultKind::doubt, text("{0} {1} is not in the {0} table", name_of(kind), value));
        }
    }

    void check_destination(const Instruction& instruction) {
        const std::string& name = instruction.type->name;
        const std::optional<int> number = value_of_kind(instruction, ArgumentKind::map);
        if (number && *number >= project_.maps.size()) {
            add(FaultKind::mistake, text("{} leads nowhere: there is no map {}, as the maps run from 0 to {}", name,
                                         *number, project_.maps.size() - 1));
            return;
        }
        const Map& map = number ? project_.maps[*number] : map_;
        const std::optional<int> x = value_of_kind(instruction, ArgumentKind::x);
        const std::optional<int> y = value_of_kind(instruction, ArgumentKind::y);
        if (x && y && !map.size.contains({*x, *y})) {
            add(FaultKind::mistake, text("{} leads nowhere: {},{} is outside \"{}\", which is {}", name, *x, *y,
                                         map.name, to_text(map.size)));
        } else if (x && y && is_blocking(project_, map, {*x, *y})) {
            add(FaultKind::doubt, text("{} leads into a wall: {},{} of \"{}\" is blocking", name, *x, *y, map.name));
        }
    }

    void check_flow(const std::vector<Instruction>& script) {
        std::vector<bool> reached(script.size());
        bool ends = false;
        for (std::vector<int> waiting{0}; !waiting.empty();) {
            const int index = waiting.back();
            waiting.pop_back();
            if (!reached[index]) {
                reached[index] = true;
                ends = ends || stops_script(script[index]);
                std::ranges::copy(successors(script, index), std::back_inserter(waiting));
            }
        }
        // The closing END is there in any case, so it need not be reached.
        for (std::size_t index = 1; index + 1 < script.size(); ++index) {
            if (!reached[index] && reached[index - 1]) {
                where_.line = static_cast<int>(index) + 1;
                add(FaultKind::mistake, "this line is unreachable; jump to it, or delete it");
            }
        }
        if (!ends) {
            where_.line = 1;
            add(FaultKind::mistake, "the script is endless: no way through it stops");
        }
    }

    const Project& project_;
    const Map& map_;
    ScriptLine where_;
    const Listing& listing_;
    bool flow_is_known_ = true;
    std::vector<ScriptFault> faults_;
};

} // namespace

std::vector<ScriptFault> check_script(const Project& project, const Map& map, Point square, ScriptKind kind) {
    return ScriptChecker(project, map, {map.id, square, kind}).check();
}

std::vector<ScriptFault> check_scripts(const Project& project) {
    std::vector<ScriptFault> faults;
    for (const Map& map : project.maps) {
        for (const auto& [square, scripts] : *map.scripts) {
            for (const ScriptKind kind : script_kinds) {
                std::ranges::move(check_script(project, map, square, kind), std::back_inserter(faults));
            }
        }
    }
    for (const auto& [name, uses] : state_uses(project)) {
        if (is_never_set(uses)) {
            const std::string scope =
                name.map == 0 ? "" : text(" on this map; each map has its own bits 0 to {}", local_script_bits - 1);
            faults.push_back({std::ranges::find(uses, StateAccess::reads, &StateUse::access)->where, FaultKind::mistake,
                              text("{} is read but never set{}", to_text(name), scope)});
        }
    }
    return faults;
}

std::string line_text(const ScriptLine& where) {
    return text("{} script, line {}", name_of(where.kind), where.line);
}

} // namespace plonk
