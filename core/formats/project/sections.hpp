// How each part of a project is stored. docs/project-format.md describes the result.
#pragma once

#include "formats/project/fields.hpp"
#include "model/project.hpp"

namespace plonk {

void describe(Fields& fields, Project& project);
void describe(Fields& fields, Kit& kit);
void describe(Fields& fields, Palette& palette);
void describe(Fields& fields, Tileset& tileset);
void describe(Fields& fields, TileSource& source);
void describe(Fields& fields, TerrainSet& set);
void describe(Fields& fields, TilesetPart& part);
void describe(Fields& fields, Map& map);
void describe(Fields& fields, Object& object);
void describe(Fields& fields, Gradient& gradient);
void describe(Fields& fields, FormatRecord& origin);
void describe(Fields& fields, Stamp& stamp);
void describe(Fields& fields, Recipe& recipe);
void describe(Fields& fields, InstructionType& type);
void describe(Fields& fields, ScriptTables& tables);

template <>
struct Stored<ScriptsBySquare> {
    static Value write(const ScriptsBySquare& squares, FileContext& context);
    static ScriptsBySquare read(const Value& value, FileContext& context);
};

/// A grid of that size, under "rows".
void describe_rows(Fields& fields, CellGrid& cells, Size size);

/// A key for item `number` of `count`, as long as all the others so that the lines align: "007".
std::string numbered_key(int number, int count);

/// In the order of their keys, which a script may have shuffled. Refuses a gap in those, or a repeat.
std::vector<const Member*> numbered_members(const Value& value);

} // namespace plonk
