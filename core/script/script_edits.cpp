#include "script/script_edits.hpp"

#include "script/walls.hpp"

#include <algorithm>

namespace plonk {
namespace {

using InstructionChange = std::function<void(Instruction&)>;

void rewrite(const InstructionSet& instructions, Listing& listing, const InstructionChange& change) {
    for (std::string& line : listing) {
        if (std::optional<Instruction> instruction = try_instruction(instructions, line)) {
            const std::vector<int> before = instruction->values;
            change(*instruction);
            if (instruction->values != before) {
                line = to_text(*instruction);
            }
        }
    }
}

InstructionChange renumbering(ArgumentKind kind, const std::function<int(int)>& renumbered) {
    return [kind, renumbered](Instruction& instruction) {
        for_each_argument(instruction, [&](const ScriptArgument& argument, int& value) {
            // In a list of frames, wall 0 stands for none.
            const bool is_gap = instruction.type->action == ScriptAction::animate_list && value == 0;
            value = argument.kind == kind && !is_gap ? renumbered(value) : value;
        });
    };
}

void rewrite_map(Project& project, int map_number, const InstructionChange& change) {
    ScriptsBySquare squares = *project.maps[map_number].scripts;
    for (auto& [square, scripts] : squares) {
        rewrite(project.kit->instructions, scripts.motion, change);
        rewrite(project.kit->instructions, scripts.display, change);
    }
    if (squares != *project.maps[map_number].scripts) {
        project.maps.edit(map_number).scripts = std::move(squares);
    }
}

bool is_closed(const InstructionSet& instructions, const Listing& listing) {
    const auto last = listing.empty() ? std::nullopt : try_instruction(instructions, listing.back());
    return last && last->type->action == ScriptAction::end;
}

} // namespace

int insert_instruction(const InstructionSet& instructions, Listing& listing, int index,
                       const Instruction& instruction) {
    if (!is_closed(instructions, listing)) {
        listing.push_back(end_instruction(instructions).name);
    }
    index = std::clamp(index, 0, static_cast<int>(listing.size()) - 1);
    rewrite(instructions, listing,
            renumbering(ArgumentKind::line, [&](int line) { return line > index ? line + 1 : line; }));
    listing.insert(listing.begin() + index, to_text(instruction));
    return index;
}

void delete_instruction(const InstructionSet& instructions, Listing& listing, int index) {
    if (index < 0 || index >= std::ssize(listing) - (is_closed(instructions, listing) ? 1 : 0)) {
        return;
    }
    listing.erase(listing.begin() + index);
    rewrite(instructions, listing,
            renumbering(ArgumentKind::line, [&](int line) { return line > index + 1 ? line - 1 : line; }));
    if (listing.size() == 1 && is_closed(instructions, listing)) {
        listing.clear();
    }
}

void swap_instructions(const InstructionSet& instructions, Listing& listing, int index) {
    if (index < 0 || index + 2 >= std::ssize(listing)) {
        return;
    }
    std::swap(listing[index], listing[index + 1]);
    const auto swapped = [&](int line) { return line == index + 1 ? line + 1 : (line == index + 2 ? line - 1 : line); };
    rewrite(instructions, listing, renumbering(ArgumentKind::line, swapped));
}

const SquareScripts& scripts_at(const Map& map, Point square) {
    static const SquareScripts none;
    const auto found = map.scripts->find(square);
    return found == map.scripts->end() ? none : found->second;
}

void set_scripts(Map& map, Point square, SquareScripts scripts) {
    if (!map.size.contains(square) || scripts == scripts_at(map, square)) {
        return;
    }
    if (scripts.empty()) {
        map.scripts.edit().erase(square);
    } else {
        map.scripts.edit()[square] = std::move(scripts);
    }
}

void renumber_arguments(Project& project, ArgumentKind kind, const std::function<int(int)>& renumbered) {
    for (int number = 0; number < project.maps.size(); ++number) {
        rewrite_map(project, number, renumbering(kind, renumbered));
    }
}

void shift_destinations(Project& project, Id map, Point by) {
    const int shifted = index_of_id(project.maps, map);
    // What is cut off at the top or left is sent past the far edge, where the checks find it.
    const auto moved = [](int value, int step, int side) { return value + step < 0 ? side : value + step; };
    const Size size = project.map(map).size;
    for (int number = 0; number < project.maps.size(); ++number) {
        rewrite_map(project, number, [&](Instruction& instruction) {
            if (value_of_kind(instruction, ArgumentKind::map).value_or(number) == shifted) {
                renumbering(ArgumentKind::x, [&](int x) { return moved(x, by.x, size.width); })(instruction);
                renumbering(ArgumentKind::y, [&](int y) { return moved(y, by.y, size.height); })(instruction);
            }
        });
    }
    if (const std::optional<Point> start = start_square(project, project.map(map)); start && by != Point{}) {
        set_start_square(project.edit_map(map),
                         {moved(start->x, by.x, size.width), moved(start->y, by.y, size.height)});
    }
}

} // namespace plonk
