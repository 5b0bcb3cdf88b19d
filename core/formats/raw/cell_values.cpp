#include "formats/raw/cell_values.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/progress.hpp"
#include "base/text.hpp"
#include "model/choose.hpp"
#include "rules/cell_flags.hpp"

#include <algorithm>
#include <bit>

namespace plonk {
namespace {

constexpr std::int64_t lowest_value = std::numeric_limits<std::int32_t>::min();
constexpr std::int64_t highest_value = std::numeric_limits<std::uint32_t>::max();
constexpr std::int64_t not_worked_out = -1;

/// The engine whose container a map can have counts tiles from 1.
std::int64_t base_of(const Options& options) {
    return options.has("container") && !options.given("base") ? 1 : options.long_integer("base");
}

template <Width width>
void store_run(std::span<const std::uint32_t> values, std::uint8_t* to, std::size_t step, Endian endian) {
    for (const std::uint32_t value : values) {
        store_number(to, value, width, endian);
        to += step;
    }
}

} // namespace

OptionList cell_value_options() {
    return OptionList{
               labelled("Cell size", choice_option<Width>("cell", Width::byte, "The size of each cell's value")),
               choice_option<CellOrder>("order", CellOrder::rows, "Row after row, or column after column"),
               integer_option("base", 0, lowest_value, highest_value, "Added to each tile's value"),
               integer_option("multiply", 1, 1, highest_value, "The value is tile x multiply + base"),
               labelled("Offsets in a sheet", integer_option("offsets", {}, 1, max_tiles,
                                                             "The value is the tile's byte offset in an interleaved "
                                                             "sheet this many tiles wide, plus base")),
               labelled("Sheet depth",
                        integer_option("depth", {}, 1, max_depth,
                                       "The planes of that sheet; by default as many as the tiles have")),
               flag_option("signed", "The engine reads values as signed, so one past that range is an error"),
               labelled("Empty cell", integer_option("empty", {}, lowest_value, highest_value,
                                                     "The value of an empty cell; 0 unless a tile has that value")),
               endian_option()} +
           numbering_options();
}

CellValues::CellValues(const Project& project, const Tileset& tileset, const Options& options)
    : CellValues(*project.kit, tileset, number_tiles(project, tileset, options), options) {
    if (options.has("tileset") && chosen_tileset(project, options).id != tileset.id) {
        fail("the layer draws from tileset \"{}\", not \"{}\"; choose another --layer, or leave out --tileset",
             tileset.name, chosen_tileset(project, options).name);
    }
}

CellValues::CellValues(const Kit& kit, const Tileset& tileset, TileNumbering numbering, const Options& options)
    : kit_(kit), tileset_(tileset), numbering_(std::move(numbering)), width_(options.choice<Width>("cell")),
      order_(options.choice<CellOrder>("order")), endian_(endian_of(options)), signed_(options.flag("signed")),
      base_(base_of(options)), multiply_(options.long_integer("multiply")),
      sheet_columns_(options.optional_integer("offsets")),
      sheet_depth_(options.optional_integer("depth").value_or(tileset.depth)) {
    if (sheet_columns_ && multiply_ != 1) {
        fail_usage("--offsets and --multiply cannot go together; the sheet settles the step between tiles");
    }
    if (sheet_columns_ > 1 && tileset.tile_size.width % 8 != 0) {
        fail("tiles {} pixels wide do not start on bytes in a sheet, so they have no offsets; use --offsets 1",
             tileset.tile_size.width);
    }
    if (options.has("empty")) {
        empty_ = options.long_integer("empty");
        if (!fits(*empty_, width_)) {
            fail("empty is {}, which does not fit in a {}; choose a wider --cell", *empty_, name_of(width_));
        }
    }
    sort_fields(options);
}

void CellValues::sort_fields(const Options& options) {
    fields_ = bit_fields(options);
    std::vector<std::string> known = fields_.empty() ? std::vector<std::string>{} : tile_property_names(kit_, tileset_);
    for (BitField& field : fields_) {
        const auto flag = std::ranges::find(kit_.cell_flags, field.name, &CellFlag::name);
        if (field.flip() == 0 && flag != kit_.cell_flags.end()) {
            field.bit_count = std::max(field.bit_count, flag_width(*flag));
            flag_fields_.push_back({field, *flag});
        } else if (field.flip() != 0 || std::ranges::contains(known, field.name)) {
            field.bit_count = std::max(field.bit_count, tile_property_bits(kit_, field.name));
            tile_fields_.push_back(field);
        } else {
            std::ranges::transform(kit_.cell_flags, std::back_inserter(known), &CellFlag::name);
            known.insert(known.end(), {"flip-x", "flip-y", "flip-diagonal"});
            fail("there is no flag or tile property named \"{}\"; choose {}", field.name, list_alternatives(known));
        }
    }
    check_bit_fields(fields_, width_);
}

std::int64_t CellValues::value_of_number(int number) const {
    if (!sheet_columns_) {
        return number * multiply_ + base_;
    }
    const Size tile = tileset_.tile_size;
    const std::int64_t row_bytes = ceil_div(*sheet_columns_ * tile.width, 16) * 2;
    return number / *sheet_columns_ * row_bytes * tile.height * sheet_depth_ +
           number % *sheet_columns_ * tile.width / 8 + base_;
}

std::string CellValues::misfit(std::int64_t value) const {
    const std::int64_t values = std::int64_t{1} << bits_in(width_);
    if (value < (signed_ ? -values / 2 : 0) || value >= (signed_ ? values / 2 : values)) {
        return text("does not fit in {} {}; {}", signed_ ? "a signed" : "a", name_of(width_),
                    value < 0 && !signed_       ? "raise --base, or give --signed"
                    : width_ == Width::longword ? "change --base or --multiply"
                                                : "choose a wider --cell");
    }
    // Bits below the step between values are never reached: with --multiply 4, bits 0 and 1 are free.
    const std::int64_t row_step = sheet_columns_ ? value_of_number(*sheet_columns_) - base_ : 0;
    const int free_bits = std::countr_zero(static_cast<std::uint64_t>((value_of_number(1) - base_) | row_step | base_));
    for (const BitField& field : fields_) {
        const bool is_below = field.first_bit + field.bit_count <= free_bits;
        if (!is_below && (value < 0 || value >> field.first_bit != 0)) {
            return text("reaches bit {}, where {} goes; choose a higher bit or a wider --cell", field.first_bit,
                        field.name);
        }
    }
    return {};
}

int CellValues::capacity() const {
    // Values rise with the tile's number.
    int fitting = 0;
    for (int step = 1 << 19; step > 0 && misfit(value_of_number(0)).empty(); step /= 2) {
        fitting += misfit(value_of_number(fitting + step - 1)).empty() ? step : 0;
    }
    return fitting;
}

std::uint32_t CellValues::tile_value(Cell cell) const {
    if (cell.empty()) {
        return static_cast<std::uint32_t>(empty_.value_or(0));
    }
    const int number = numbering_.number_of(cell.tile(), cell.flips());
    const std::int64_t value = value_of_number(number);
    if (const std::string reason = misfit(value); !reason.empty()) {
        fail("tile {}{}{} {}", cell.tile(),
             number == cell.tile() ? ""
                                   : text(" ({} as tile {})", cell.flips() ? "flipped, and baked" : "exported", number),
             value == number ? "" : text(" has the value {}, which", value), reason);
    }
    const bool is_square = tileset_.tile_size.width == tileset_.tile_size.height;
    const Flips flips = is_square ? cell.flips() : cell.flips() & ~flip_diagonal;
    auto bits = static_cast<std::uint32_t>(value);
    for (const BitField& field : tile_fields_) {
        bits |= field.placed(field.flip() != 0 ? (flips & field.flip()) != 0
                                               : tile_property(kit_, tileset_, cell.tile(), field.name),
                             cell.tile());
    }
    return bits;
}

std::uint32_t CellValues::flag_bits(Cell cell) const {
    std::uint32_t bits = 0;
    for (const auto& [field, flag] : flag_fields_) {
        const std::uint32_t value = flag_value(cell, flag);
        if (value != 0 && cell.empty() && (tile_value(cell) & field.mask()) != 0) {
            fail("this empty cell has {} set, but the value of --empty reaches that bit; choose another", field.name);
        }
        bits |= value << field.first_bit;
    }
    return bits;
}

Bytes CellValues::encode(const CellGrid& cells) const {
    const Size size = cells.size();
    const std::size_t width = bytes_in(width_);
    Bytes bytes(size.area() * width);
    // A tile's value is worked out and checked when it is first met with those flips.
    const auto slot_of = [](Cell cell) { return (cell.tile() + 1) * 8 + cell.flips(); };
    std::vector<std::int64_t> known(slot_of(Cell::of(tileset_.tiles.size())), not_worked_out);
    std::optional<Point> first_empty;
    std::optional<int> tile_like_empty;
    const auto work_out = [&](Cell cell, Point at) {
        const std::uint32_t value = tile_value(cell);
        if (cell.empty()) {
            first_empty = first_empty.value_or(at);
        } else if (value == 0 && !is_blank(tileset_, tileset_.tiles[cell.tile()])) {
            tile_like_empty = cell.tile();
        }
        return value;
    };
    const auto store = width_ == Width::byte   ? store_run<Width::byte>
                       : width_ == Width::word ? store_run<Width::word>
                                               : store_run<Width::longword>;
    const std::size_t step = cell_place({1, 0}, size, order_) * width;
    std::array<std::uint32_t, CellGrid::chunk_side> values{};
    cells.for_each_run(cells.bounds(), [&](Point start, std::span<const Cell> run) {
        std::size_t x = 0;
        try {
            for (; x < run.size(); ++x) {
                std::int64_t& value = known[slot_of(run[x])];
                value = value == not_worked_out ? work_out(run[x], start + Point{static_cast<int>(x), 0}) : value;
                values[x] = static_cast<std::uint32_t>(value) | (run[x].flags() != 0 ? flag_bits(run[x]) : 0);
            }
        } catch (const Error& error) {
            throw Error(error.cause(), text("cell {},{}", start.x + x, start.y));
        }
        store(std::span(values).first(run.size()), &bytes[cell_place(start, size, order_) * width], step, endian_);
        if (start.x == 0 && start.y % CellGrid::chunk_side == 0) {
            report_progress(start.y, size.height);
        }
    });
    if (first_empty && tile_like_empty && !empty_) {
        fail_at("cell " + to_text(*first_empty),
                "this cell is empty, but 0 is also the value of tile {}, which is not blank; give --empty N for empty "
                "cells, or count tiles from 1 with --base 1",
                *tile_like_empty);
    }
    return bytes;
}

} // namespace plonk
