#include "export/budget.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "export/amiga/hardware.hpp"
#include "export/export.hpp"
#include "export/planes.hpp"
#include "export/recipes/build.hpp"
#include "formats/raw/cell_values.hpp"
#include "model/choose.hpp"

#include <algorithm>

namespace plonk {
namespace {

constexpr std::int64_t kilobyte = 1024;

/// The options of the first recipe of each kind that uses a tileset.
using RecipeOptions = std::map<std::pair<Id, std::string>, Options>;

RecipeOptions recipe_options(const Project& project) {
    RecipeOptions found;
    for (const Recipe& recipe : project.recipes) {
        if (recipe.kind != "tiles" && recipe.kind != "masks" && recipe.kind != "map") {
            continue;
        }
        try {
            const OptionList list = export_options(export_kind_named(recipe.kind));
            for (const Recipe& one : expanded(project, recipe)) {
                const Options options(list, one.options);
                found.try_emplace({chosen_tileset(project, options).id, recipe.kind}, options);
            }
        } catch (const Error&) {
            // A recipe that cannot run exports nothing. Running it says why.
        }
    }
    return found;
}

FlipUses counted_uses(TileUseCounter& counter, const Project& project, Id tileset) {
    const std::span<const std::int64_t> counts = counter.count(project, tileset);
    const std::span<const std::int32_t> flipped = counter.flipped();
    FlipUses uses(counts.size());
    for (std::size_t tile = 0; tile < counts.size(); ++tile) {
        uses[tile] = counts[tile] > 0 ? 1 : 0;
        for (std::size_t flips = 1; flips < 8 && tile * 8 < flipped.size(); ++flips) {
            uses[tile] |= static_cast<std::uint8_t>(flipped[tile * 8 + flips] > 0 ? 1 << flips : 0);
        }
    }
    return uses;
}

/// What one tileset costs.
class TilesetCosts {
public:
    TilesetCosts(const Project& project, const Tileset& tileset, const RecipeOptions& recipes, const Options& plan,
                 FlipUses uses)
        : project_(project), tileset_(tileset), recipes_(recipes), plan_(plan), uses_(std::move(uses)) {}

    void add_lines(Budget& budget) const {
        const Options* tiles = recipe("tiles");
        const TileNumbering numbering(tileset_, uses_, tiles ? numbering_rules(*tiles) : TileNumbering::Rules{});
        PlaneFormat format = tiles ? plane_format(*tiles, tileset_.depth) : PlaneFormat{.depth = tileset_.depth};
        const MaskPlace own_mask = std::exchange(format.mask, MaskPlace::none);
        const auto each = static_cast<std::int64_t>(PlaneLayout(format, tileset_.tile_size).bytes());
        const int plain = numbering.count() - numbering.baked_count();
        budget.lines.push_back({Cost::tiles, text("{} of {}", counted(plain, "tile"), tileset_.name), plain * each});
        if (numbering.baked_count() > 0) {
            budget.lines.push_back({Cost::flips,
                                    text("{} of {}", counted(numbering.baked_count(), "baked flip"), tileset_.name),
                                    numbering.baked_count() * each});
        }
        std::int64_t mask_each = 0;
        for (const MaskPlace mask : masks(own_mask)) {
            format.mask = mask;
            mask_each += static_cast<std::int64_t>(PlaneLayout(format, tileset_.tile_size).bytes()) - each;
        }
        if (mask_each > 0) {
            budget.lines.push_back({Cost::masks, text("{} of {}", counted(numbering.count(), "mask"), tileset_.name),
                                    numbering.count() * mask_each});
        }
    }

    TileFit fit() const {
        const Options* map = recipe("map");
        const Options options = map ? *map : Options(cell_value_options(), {{"cell", plan_.value("cell")}});
        const CellValues values(*project_.kit, tileset_, {tileset_, uses_, numbering_rules(options)}, options);
        return {tileset_.name, values.numbering().count(), values.capacity(), values.width()};
    }

private:
    const Options* recipe(const std::string& kind) const {
        const auto found = recipes_.find({tileset_.id, kind});
        return found == recipes_.end() ? nullptr : &found->second;
    }

    std::vector<MaskPlace> masks(MaskPlace with_tiles) const {
        if (const Options* separate = recipe("masks")) {
            return {with_tiles, separate->choice<MaskPlace>("mask")};
        }
        const std::string planned = plan_.text("masks");
        return {recipe("tiles")      ? with_tiles
                : planned == "none"  ? MaskPlace::none
                : planned == "plane" ? MaskPlace::after
                                     : MaskPlace::repeated};
    }

    const Project& project_;
    const Tileset& tileset_;
    const RecipeOptions& recipes_;
    const Options& plan_;
    FlipUses uses_;
};

/// The planes of the screen that shows the map.
int screen_depth(const Project& project, const Map& map) {
    int colours = 2;
    int planes = 0;
    for (const Layer& layer : map.layers) {
        const int depth = project.tileset(layer.tileset).depth;
        colours = std::max(colours, layer.colour_offset + (1 << depth));
        planes = std::max(planes, depth);
    }
    return std::min(map.dual_playfield ? 2 * planes : depth_for(colours), max_depth);
}

void add_map_lines(const Project& project, const Options& plan, const std::map<Id, Width>& cells, Budget& budget) {
    BudgetLine all{Cost::maps, counted(project.maps.size(), "map")};
    BudgetLine largest{Cost::maps};
    int depth = 1;
    for (const Map& map : project.maps) {
        std::int64_t bytes = 0;
        for (const Layer& layer : map.layers) {
            bytes += static_cast<std::int64_t>(map.size.area()) * bytes_in(cells.at(layer.tileset));
        }
        all.bytes += bytes;
        largest = bytes > largest.bytes ? BudgetLine{Cost::maps, "the largest map, " + map.name, bytes} : largest;
        depth = std::max(depth, screen_depth(project, map));
    }
    if (plan.text("maps") != "none") {
        budget.lines.push_back(plan.text("maps") == "all" ? all : largest);
    }
    if (const int buffers = plan.integer("buffers"); buffers > 0) {
        const Size screen = plan.size("screen");
        budget.lines.push_back({Cost::screen, text("{} of {}x{}", counted(buffers, "screen"), to_text(screen), depth),
                                buffers * static_cast<std::int64_t>(PlaneLayout({.depth = depth}, screen).bytes())});
    }
}

bool is_drawn_with(const Project& project, Id tileset) {
    return std::ranges::any_of(
        project.maps, [&](const Map& map) { return std::ranges::contains(map.layers, tileset, &Layer::tileset); });
}

} // namespace

OptionList budget_options() {
    return {chip_ram_option(),
            size_option("screen", Size{320, 256}, 1, max_picture_side,
                        "The size of a screen buffer, with any margin for scrolling"),
            integer_option("buffers", 2, 0, 16, "The number of screen buffers"),
            choice_option("maps", {"all", "largest", "none"}, "all", "Which maps are in chip RAM at one time"),
            choice_option("masks", {"none", "plane", "full"}, "plane", "Each tile's mask, where no recipe says"),
            labelled("Cell size",
                     choice_option<Width>("cell", Width::byte, "The size of a map's cell, where no recipe says")),
            labelled("Reserved KB",
                     integer_option("reserved", 0, 0, 2048, "Kilobytes kept for sound, sprites and the rest"))};
}

std::int64_t Budget::total() const {
    std::int64_t bytes = 0;
    for (const BudgetLine& line : lines) {
        bytes += line.bytes;
    }
    return bytes;
}

std::vector<std::string> Budget::problems() const {
    std::vector<std::string> sentences;
    for (const TileFit& fit : tile_fits) {
        if (!fit.fits()) {
            sentences.push_back(text("{} has {}, but a {} cell numbers only {}", fit.tileset,
                                     counted(fit.count, "tile"), name_of(fit.cell), fit.capacity));
        }
    }
    if (total() > chip_ram) {
        sentences.push_back(
            text("{} more than the {} of chip RAM", byte_size_text(total() - chip_ram), byte_size_text(chip_ram)));
    }
    return sentences;
}

Budget BudgetMeter::measure(const Project& project) {
    const Options plan(budget_options(), project.budget);
    Budget budget{.chip_ram = chip_kilobytes(project) * kilobyte};
    const RecipeOptions recipes = recipe_options(project);
    std::map<Id, Width> cells;
    std::erase_if(counters_, [&](const auto& entry) { return !find_id(project.tilesets, entry.first); });
    for (const Tileset& tileset : project.tilesets) {
        const FlipUses uses = counted_uses(counters_[tileset.id], project, tileset.id);
        const auto add = [&](const RecipeOptions& options) {
            const TilesetCosts costs(project, tileset, options, plan, uses);
            const TileFit fit = costs.fit();
            costs.add_lines(budget);
            if (is_drawn_with(project, tileset.id)) {
                budget.tile_fits.push_back(fit);
            }
            // Where the cell is too small, the map will cost what a wider one does.
            cells[tileset.id] = fit.fits() ? fit.cell : fit.cell == Width::byte ? Width::word : Width::longword;
        };
        try {
            add(recipes);
        } catch (const Error&) {
            add({});
        }
    }
    add_map_lines(project, plan, cells, budget);
    if (plan.integer("reserved") > 0) {
        budget.lines.push_back({Cost::reserved, "reserved", plan.integer("reserved") * kilobyte});
    }
    return budget;
}

} // namespace plonk
