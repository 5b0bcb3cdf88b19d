// Gives the tiles of any layer characters, and orders the key so that reading it back gives the same tile numbers.
#pragma once

#include "base/error.hpp"
#include "model/project.hpp"

#include <set>

namespace plonk {

struct PlannedCharacter {
    int tile = 0;    ///< -1 for one that only stands for empty cells.
    Record settings; ///< The values of the key's keywords, "character" first.
    bool keyed = true;

    const std::string& character() const { return settings["character"].text(); }
};

struct KeyPlan {
    std::vector<PlannedCharacter> characters; ///< In the order in which a reader will number them.
    std::vector<std::string> by_cell;         ///< For each tile number plus one; empty if no cell needs it.
};

/// `with_entries` are the characters that the file had in its key. Throws an Error if the characters run out.
KeyPlan plan_key(const Tileset& tileset, const CellGrid& cells, const std::set<std::string>& with_entries,
                 Warnings& losses);

} // namespace plonk
