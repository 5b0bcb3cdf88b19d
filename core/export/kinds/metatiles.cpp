// export metatiles: the different blocks of cells that a layer is made of, and a map of those blocks.
#include "base/limits.hpp"
#include "base/progress.hpp"
#include "export/export_kind.hpp"
#include "export/parts.hpp"
#include "formats/raw/cell_values.hpp"
#include "model/choose.hpp"

#include <bit>
#include <cstring>

namespace plonk {
namespace {

/// Numbers blocks in order of first use, reading each map row by row.
class BlockSet {
public:
    BlockSet(const CellValues& values, Size block) : values_(values), block_(block) {}

    int count() const { return count_; }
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
        make_room(size.area(), block.size());
        for (Point at; at.y < size.height; ++at.y) {
            report_progress(at.y, size.height);
            for (at.x = 0; at.x < size.width; ++at.x) {
                for (int line = 0; line * line_bytes < block.size(); ++line) {
                    const Point first{at.x * block_.width + (in_rows ? 0 : line),
                                      at.y * block_.height + (in_rows ? line : 0)};
                    std::memcpy(&block[line * line_bytes], &encoded[cell_place(first, whole, order) * width],
                                line_bytes);
                }
                map[cell_place(at, size, order)] = number_of(block);
            }
        }
        return map;
    }

private:
    /// The slot that holds this block's number, or the free one where it would go.
    int& slot_of(std::string_view block) {
        for (std::size_t place = std::hash<std::string_view>()(block);; ++place) {
            int& slot = slots_[place & (slots_.size() - 1)];
            if (slot < 0 || as_text(blocks_).substr(slot * block.size(), block.size()) == block) {
                return slot;
            }
        }
    }

    void make_room(std::size_t further, std::size_t block_size) {
        if (const std::size_t wanted = std::bit_ceil(2 * (count_ + further)); wanted > slots_.size()) {
            slots_.assign(wanted, -1);
            for (int number = 0; number < count_; ++number) {
                slot_of(as_text(blocks_).substr(number * block_size, block_size)) = number;
            }
        }
    }

    int number_of(std::string_view block) {
        int& slot = slot_of(block);
        if (slot < 0) {
            slot = count_++;
            put_text(blocks_, block);
        }
        return slot;
    }

    const CellValues& values_;
    Size block_;
    int count_ = 0;
    std::vector<int> slots_; ///< A hash table of block numbers: a large map can have millions.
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
    const std::vector<int> numbers = set.add(layer.cells);
    if (!fits(set.count() - 1, width)) {
        fail("the {} different blocks cannot be numbered in a {}; choose a wider --block-cell", set.count(),
             name_of(width));
    }
    const Endian endian = endian_of(options);
    Bytes stored(numbers.size() * bytes_in(width));
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        store_number(&stored[index * bytes_in(width)], numbers[index], width, endian);
    }
    ExportData map(endian);
    map.add_numbers(std::move(stored), width);
    ExportData data;
    data.define("width", set.blocks_in(layer.cells.size()).width);
    data.define("height", set.blocks_in(layer.cells.size()).height);
    data.define("count", set.count());
    data.define("block width", block.width);
    data.define("block height", block.height);
    data.define("block size", static_cast<std::int64_t>(block.area()) * bytes_in(values.width()));
    ExportData blocks(endian);
    blocks.add_numbers(std::move(set).take_blocks(), values.width());
    add_part(data, options, "blocks", std::move(blocks));
    add_part(data, options, "map", std::move(map));
    return data;
}

} // namespace

ExportKind metatiles_export() {
    return {.name = "metatiles",
            .summary = "A layer as its different blocks of cells, and a map of blocks",
            .options = metatiles_options,
            .make = make_metatiles,
            .ignores_colours = true};
}

} // namespace plonk
