// export metatiles: the different blocks of cells that a layer is made of, and a map of those blocks.
#include "base/limits.hpp"
#include "base/text.hpp"
#include "export/export_kind.hpp"
#include "export/parts.hpp"
#include "formats/raw/cell_values.hpp"
#include "model/choose.hpp"

#include <cstring>
#include <unordered_map>

namespace plonk {
namespace {

/// Numbers blocks in order of first use, reading each map row by row.
class BlockSet {
public:
    BlockSet(const CellValues& values, Size block) : values_(values), block_(block) {}

    int count() const { return static_cast<int>(numbers_.size()); }
    Bytes take_blocks() && { return std::move(blocks_); }
    Size blocks_in(Size cells) const {
        return {ceil_div(cells.width, block_.width), ceil_div(cells.height, block_.height)};
    }

    /// The number of each block of the grid, in the order of the cells. Blocks that the edge cuts get empty cells.
    std::vector<int> add(const CellGrid& cells) {
        const Size size = blocks_in(cells.size());
        const Size whole{size.width * block_.width, size.height * block_.height};
        const Bytes encoded = values_.encode(whole == cells.size() ? cells : cells.cropped(Rect::of(whole)));
        const CellOrder order = values_.order();
        const std::size_t width = bytes_in(values_.width());
        const bool in_rows = order == CellOrder::rows;
        const std::size_t line_bytes = (in_rows ? block_.width : block_.height) * width;
        std::vector<int> map(size.area());
        std::string block(block_.area() * width, '\0');
        for (Point at; at.y < size.height; ++at.y) {
            for (at.x = 0; at.x < size.width; ++at.x) {
                for (int line = 0; line * line_bytes < block.size(); ++line) {
                    const Point first{at.x * block_.width + (in_rows ? 0 : line),
                                      at.y * block_.height + (in_rows ? line : 0)};
                    std::memcpy(&block[line * line_bytes], &encoded[cell_place(first, whole, order) * width],
                                line_bytes);
                }
                const auto [entry, is_new] = numbers_.try_emplace(block, count());
                if (is_new) {
                    put_text(blocks_, block);
                }
                map[cell_place(at, size, order)] = entry->second;
            }
        }
        return map;
    }

private:
    const CellValues& values_;
    Size block_;
    std::unordered_map<std::string, int> numbers_;
    Bytes blocks_;
};

OptionList metatiles_options() {
    return OptionList{labelled("Block size", size_option("block", Size{2, 2}, 1, 64, "The cells in a block")),
                      labelled("Block number", choice_option<Width>("block-cell", Width::byte,
                                                                    "The size of each value in the map of blocks")),
                      flag_option("shared-blocks", "Collect blocks over every layer and map that has this tileset"),
                      part_option({"blocks", "map"})} +
           cell_value_options();
}

ExportData make_metatiles(const ExportRequest& request, Warnings&) {
    const auto& [project, options] = request;
    const Layer& layer = chosen_layer(project, options);
    const CellValues values(project, project.tileset(layer.tileset), options);
    const Size block = options.size("block");
    BlockSet set(values, block);
    if (options.flag("shared-blocks")) {
        for (const Map& map : project.maps) {
            for (const Layer& other : map.layers) {
                if (other.tileset == layer.tileset) {
                    set.add(other.cells);
                }
            }
        }
    }
    const auto width = options.choice<Width>("block-cell");
    ExportData map(endian_of(options));
    for (const int number : set.add(layer.cells)) {
        if (!fits(number, width)) {
            fail("the {} different blocks cannot be numbered in a {}; choose a wider --block-cell", set.count(),
                 name_of(width));
        }
        map.add_number(number, width);
    }
    ExportData data;
    data.define("width", set.blocks_in(layer.cells.size()).width);
    data.define("height", set.blocks_in(layer.cells.size()).height);
    data.define("count", set.count());
    data.define("block width", block.width);
    data.define("block height", block.height);
    data.define("block size", static_cast<std::int64_t>(block.area()) * bytes_in(values.width()));
    ExportData blocks(endian_of(options));
    blocks.add_numbers(std::move(set).take_blocks(), values.width());
    add_part(data, options, "blocks", std::move(blocks));
    add_part(data, options, "map", std::move(map));
    return data;
}

} // namespace

ExportKind metatiles_export() {
    return {"metatiles", "A layer as its different blocks of cells, and a map of blocks", metatiles_options,
            make_metatiles};
}

} // namespace plonk
