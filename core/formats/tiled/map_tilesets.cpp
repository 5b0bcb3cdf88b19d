#include "formats/tiled/map_tilesets.hpp"

#include "base/disjoint_sets.hpp"
#include "base/text.hpp"
#include "formats/tiled/colouring.hpp"
#include "formats/tiled/read_tileset.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace plonk::tiled {
namespace {

/// Sheets by their place in the map's list, in the order in which they are joined.
using Group = std::vector<int>;

void check_cells(const SourceLayer& layer, std::span<const Sheet> sheets, Size cell) {
    std::map<GlobalId, const Sheet*> misfits;
    for (const int index : layer.sheets) {
        for (const int tile : sheets[index].misfits) {
            misfits.emplace(sheets[index].first_id + tile, &sheets[index]);
        }
    }
    for (const SourceChunk& chunk : layer.chunks) {
        for (std::size_t at = 0; at < chunk.ids.size() && (!misfits.empty() || cell.width != cell.height); ++at) {
            const GlobalId id = chunk.ids[at] & id_bits;
            if (const auto misfit = misfits.find(id); misfit != misfits.end()) {
                fail_at(layer.place(),
                        "tile {} of the image collection \"{}\" is not {} like the map's cells; Plonk holds no "
                        "oversized or undersized tiles, so cut it up, or place it as an object",
                        id - misfit->second->first_id, misfit->second->name, to_text(cell));
            }
            if (id != 0 && cell.width != cell.height && (flips_of(chunk.ids[at]) & flip_diagonal) != 0) {
                fail_at(layer.place(),
                        "it has tiles of {} turned by a quarter, which then overhang their cells; Plonk "
                        "turns only square tiles",
                        to_text(cell));
            }
        }
    }
}

void load_sheet(Sheet& sheet, Size cell, const Path& folder, Warnings& warnings) {
    const Node node = sheet.node;
    if (const Size tile = node.size("tile");
        sheet.uses > 0 && tile != cell && (node.has("image") || node.has("imagedata"))) {
        fail("its tiles are {}, but the map's cells are {}; Plonk holds no {} tiles, so give the tileset the map's "
             "tile size",
             to_text(tile), to_text(cell),
             tile.width > cell.width || tile.height > cell.height ? "oversized" : "undersized");
    }
    load_pictures(sheet, folder, cell, warnings);
    if (const Point offset{node["tileoffset"].number("x"), node["tileoffset"].number("y")};
        offset != Point{} && sheet.uses > 0) {
        warnings.push_back(text("its drawing offset of {} pixels is dropped", to_text(offset)));
    }
    if (!sheet.misfits.empty()) {
        warnings.push_back(text("{} of another size than {} became blank", counted(std::ssize(sheet.misfits), "tile"),
                                to_text(sheet.tile_size)));
    }
}

class Grouping {
public:
    Grouping(std::span<const Sheet> sheets, std::span<const SourceLayer> layers)
        : sheets_(sheets), joined_(static_cast<int>(sheets.size())) {
        for (const SourceLayer& layer : layers) {
            std::array first_of_kind{-1, -1};
            for (const int sheet : layer.sheets) {
                int& first = first_of_kind.at(sheets[sheet].is_marker ? 1 : 0);
                first = first < 0 ? sheet : first;
                joined_.join(first, sheet);
            }
        }
    }

    /// The most used sheet of the art leads, the rest of that follows in the map's order, and markers come last.
    Group group_of(const std::set<int>& used) {
        Group group;
        for (int sheet = 0; sheet < std::ssize(sheets_); ++sheet) {
            if (std::ranges::any_of(used, [&](int other) { return joined_.find(other) == joined_.find(sheet); })) {
                group.push_back(sheet);
            }
        }
        const auto lead = std::ranges::max_element(
            group, {}, [&](int sheet) { return std::pair(!sheets_[sheet].is_marker, sheets_[sheet].uses); });
        std::rotate(group.begin(), lead, lead + 1);
        std::ranges::stable_partition(group, [&](int sheet) { return !sheets_[sheet].is_marker; });
        return group;
    }

private:
    std::span<const Sheet> sheets_;
    DisjointSets joined_;
};

/// The most used, or else the first that suits the map's cells; -1 if none does.
int main_sheet(std::span<const Sheet> sheets, Size cell, const std::vector<std::string>& markers) {
    const auto merit = [&](const Sheet& sheet) {
        return std::tuple(sheet.is_loaded && sheet.tile_size == cell, !std::ranges::contains(markers, sheet.name),
                          sheet.uses);
    };
    const auto best = std::ranges::max_element(sheets, {}, merit);
    return best != sheets.end() && std::get<0>(merit(*best)) ? static_cast<int>(best - sheets.begin()) : -1;
}

/// What an empty layer draws from: the tileset that it had in Plonk, or else the main one.
std::set<int> sheets_of(const SourceLayer& layer, std::span<const Sheet> sheets, int main, Size cell) {
    if (!layer.sheets.empty()) {
        return layer.sheets;
    }
    const Value extras = read_extras(layer.node);
    const auto named = std::ranges::find_if(sheets, [&](const Sheet& sheet) {
        return sheet.is_loaded && sheet.tile_size == cell && extras["tileset"] == Value(sheet.name);
    });
    return {named == sheets.end() ? main : static_cast<int>(named - sheets.begin())};
}

/// Each sheet is in a group; the main art comes first, and mixed groups last.
std::vector<Group> all_groups(Grouping& grouping, std::span<const Sheet> sheets, std::span<const Group> of_layers,
                              int main) {
    const auto is_mixed = [&](const Group& group) {
        return sheets[group[0]].is_marker != sheets[group.back()].is_marker;
    };
    std::vector<Group> groups;
    const auto add = [&](const Group& group) {
        if (!std::ranges::contains(groups, group)) {
            groups.push_back(group);
        }
    };
    std::ranges::for_each(of_layers, add);
    for (int sheet = 0; sheet < std::ssize(sheets); ++sheet) {
        const auto has_sheet = [&](const Group& group) { return std::ranges::contains(group, sheet); };
        // A marker needs a group without art, to keep its own colours.
        if (sheets[sheet].is_loaded && (sheets[sheet].is_marker || std::ranges::none_of(groups, has_sheet))) {
            add(grouping.group_of({sheet}));
        }
    }
    std::ranges::stable_sort(groups, {}, [&](const Group& group) {
        return std::tuple(Node(sheets[group[0]].extras).number("place"), group[0] != main, is_mixed(group));
    });
    return groups;
}

void warn_of_join(const Tileset& tileset, Warnings& warnings) {
    std::vector<std::string> ranges;
    for (const TilesetPart& part : tileset.parts) {
        ranges.push_back(text("\"{}\" is {}", part.name, to_text(part.tiles)));
    }
    warnings.push_back(text("tilesets that share a layer are joined: {}; an export takes --tileset NAME for one's own "
                            "numbers, or --global-ids",
                            join(ranges, ", ")));
}

/// Stand-ins are the markers in a mixed group, and its art too if that is also in a group that came before.
std::vector<Id> add_groups(Project& project, std::span<const Sheet> sheets, std::span<const Group> groups,
                           PropertyTypes& types, const Options& options, Warnings& warnings) {
    std::set<int> seen;
    Id next = 1;
    for (const Sheet& sheet : sheets) {
        next = std::max(next, Node(sheet.extras)["tileset"].number("id") + 1);
    }
    std::vector<Id> ids;
    for (const Group& group : groups) {
        std::vector<Sheet> members;
        std::ranges::transform(group, std::back_inserter(members), [&](int sheet) { return sheets[sheet]; });
        Tileset tileset = join_sheets(std::move(members), project, types, options, warnings);
        for (std::size_t place = 0; place < group.size(); ++place) {
            tileset.parts[place].stand_in =
                sheets[group[place]].is_marker != sheets[group[0]].is_marker || !seen.insert(group[place]).second;
        }
        if (group.size() > 1) {
            warn_of_join(tileset, warnings);
        }
        tileset.id = tileset.id < 1 || find_id(project.tilesets, tileset.id) ? next++ : tileset.id;
        ids.push_back(tileset.id);
        project.tilesets.push_back(std::move(tileset));
    }
    return ids;
}

} // namespace

void load_sheets(std::span<Sheet> sheets, std::span<const SourceLayer> layers, Size cell, const Path& folder,
                 Warnings& warnings) {
    for (Sheet& sheet : sheets) {
        Warnings own;
        try {
            within(sheet.place(), [&] { load_sheet(sheet, cell, folder, own); });
        } catch (const Error& error) {
            if (sheet.uses > 0) {
                throw;
            }
            own = {text("no tile layer uses it, so it is left out: {}", error.cause())};
        }
        for (const std::string& warning : own) {
            warn_once(warnings, text("{}: {}", sheet.place(), warning));
        }
    }
    for (const SourceLayer& layer : layers) {
        check_cells(layer, sheets, cell);
    }
}

void add_tilesets(Project& project, std::span<Sheet> sheets, std::span<SourceLayer> layers, Rect area, Size cell,
                  PropertyTypes& types, const Options& options, Warnings& warnings) {
    const int main = main_sheet(sheets, cell, options.texts("markers"));
    if (main >= 0) {
        find_markers(sheets, sheets[main], options);
    }
    Grouping grouping(sheets, layers);
    std::vector<Group> of_layers;
    for (const SourceLayer& layer : layers) {
        if (layer.has_tiles() && main >= 0) {
            of_layers.push_back(grouping.group_of(sheets_of(layer, sheets, main, cell)));
        }
    }
    const std::vector<Group> groups = all_groups(grouping, sheets, of_layers, main);
    const std::vector<Id> ids = add_groups(project, sheets, groups, types, options, warnings);
    if (main < 0) {
        const Project blank = blank_project({1, 1}, cell, 4);
        Tileset tileset = blank.tilesets[0];
        tileset.palette = add_with_id(project.palettes, blank.palettes[0]);
        add_with_id(project.tilesets, std::move(tileset));
    }
    auto group = of_layers.begin();
    for (SourceLayer& layer : layers) {
        if (!layer.has_tiles()) {
            continue;
        }
        std::vector<int> firsts(sheets.size());
        layer.layer.tileset =
            main < 0 ? project.tilesets.back().id : ids[std::ranges::find(groups, *group) - groups.begin()];
        for (std::size_t place = 0; main >= 0 && place < group->size(); ++place) {
            firsts[(*group)[place]] = project.tileset(layer.layer.tileset).parts[place].tiles.first;
        }
        group += main < 0 ? 0 : 1;
        layer.layer.cells = take_cells(layer, area, sheets, firsts);
    }
}

} // namespace plonk::tiled
