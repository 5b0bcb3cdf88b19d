// A map as the viewer takes it: a record of numbers (see assets/amiga/records.i), and the exports that it points to.
#pragma once

#include "base/error.hpp"
#include "base/options.hpp"
#include "export/export_data.hpp"
#include "model/project.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace plonk {

/// A field that has a block's name holds that block's offset, in place of its value.
struct LevelField {
    std::string name;
    Width width = Width::word;
    std::int64_t value = 0;
};

struct LevelBlock {
    std::string name;
    bool in_chip = false; ///< It lies in the chip hunk, not after the record.
    ExportData data;
};

struct Level {
    std::vector<LevelField> fields;
    std::vector<LevelBlock> blocks; ///< Each starts at an even offset.
    std::int64_t allocated = 0;     ///< Bytes of chip RAM that the viewer asks for: its buffers and copper list.
};

/// Null if the field is a number, or the level has nothing for it to point to.
inline const LevelBlock* block_of(const Level& level, const LevelField& field) {
    const auto found = std::ranges::find(level.blocks, field.name, &LevelBlock::name);
    return found == level.blocks.end() ? nullptr : &*found;
}

/// `map`, `layer`, `at`, `still` and `masks-of`.
OptionList level_options();

/// `compact` leaves out the tiles that the map does not show, and so gives up the tileset's own numbers.
Level make_level(const Project& project, const Options& options, bool compact, Warnings& warnings);

} // namespace plonk
