// Lists of tile numbers as users type them: "0 2-7 empty".
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace plonk {

/// Spaces or commas part the items. "empty" gives -1.
std::vector<int> parse_tile_list(std::string_view typed);
std::string tile_list_text(std::span<const int> tiles);

} // namespace plonk
