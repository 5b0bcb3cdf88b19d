// Changes to a kit that the rest of the project has to follow.
#pragma once

#include "base/error.hpp"
#include "model/project.hpp"

namespace plonk {

/// Each throws an Error if the new name is blank or taken.
void rename_object_type(Project& project, const std::string& from, const std::string& to);
void rename_object_field(Project& project, const std::string& type, const std::string& from, const std::string& to);
void rename_map_property(Project& project, const std::string& from, const std::string& to);
void rename_tile_property(Project& project, const std::string& from, const std::string& to);
void rename_class(Project& project, const std::string& from, const std::string& to);
void rename_cell_flag(Project& project, const std::string& from, const std::string& to);

/// Adds the flag, or changes the choices of the one of that name, in the lowest bits that are free. Cells keep the
/// choices that still exist. Throws an Error if a cell has too few bits left.
void define_cell_flag(Project& project, const std::string& name, std::vector<std::string> choices);
/// Also clears it in every cell.
void remove_cell_flag(Project& project, const std::string& name);
/// Its objects stay, with no type to describe them.
void remove_object_type(Project& project, std::string name);

/// Throws an Error if the name is blank, or one of the items has it.
template <class Item>
void require_new_name(const std::vector<Item>& items, const std::string& name) {
    if (name.empty() || find_named(items, name)) {
        fail("{}; choose another", name.empty() ? "the name is blank" : text("\"{}\" is taken", name));
    }
}

} // namespace plonk
