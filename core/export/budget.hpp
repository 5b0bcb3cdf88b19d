// What a project costs in an Amiga's chip RAM, and whether its tiles can be numbered in its maps' cells.
#pragma once

#include "base/options.hpp"
#include "edit/tiles/use_counter.hpp"
#include "formats/raw/numbers.hpp"

#include <map>
#include <string>

namespace plonk {

/// What `Project::budget` holds.
OptionList budget_options();

enum class Cost { tiles, flips, masks, maps, screen, reserved };

constexpr auto names_of(Cost) {
    return std::array{"tiles", "flips", "masks", "maps", "screen", "reserved"};
}

struct BudgetLine {
    Cost cost = Cost::tiles;
    std::string what; ///< "212 tiles of terrain".
    std::int64_t bytes = 0;
};

/// A tileset's tiles, with baked flips, against the numbers that a cell has for them.
struct TileFit {
    std::string tileset;
    int count = 0;
    int capacity = 0;
    Width cell = Width::byte;

    bool fits() const { return count <= capacity; }
};

struct Budget {
    std::vector<BudgetLine> lines;
    std::vector<TileFit> tile_fits;
    std::int64_t chip_ram = 0;

    std::int64_t total() const;
    /// A sentence for each thing that does not fit.
    std::vector<std::string> problems() const;
};

/// Tiles, masks and maps are counted as the project's recipes export them, unpacked. Keep one meter for a document: it
/// looks only at the cells that have changed since the last time.
class BudgetMeter {
public:
    Budget measure(const Project& project);

private:
    std::map<Id, TileUseCounter> counters_;
};

} // namespace plonk
