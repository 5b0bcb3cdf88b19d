// Turns names that users typed into symbols that every assembler and C compiler takes.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace plonk {

/// Letters, digits and underscores, not starting with a digit.
std::string prefix_symbol(std::string_view name);

/// The same, with _data added if it would be a register or a word of C.
std::string label_symbol(std::string_view name);

/// Capitals, digits and underscores, to follow a prefix: "tile width" gives TILE_WIDTH.
std::string constant_symbol(std::string_view name);

/// Hands out each symbol once: the second to ask for GRASS gets GRASS_2.
class SymbolTable {
public:
    std::string claim(const std::string& wanted);

private:
    std::map<std::string, int> claims_;
};

} // namespace plonk
