#include "formats/kit_file.hpp"

#include "base/assets.hpp"
#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/project/sections.hpp"
#include "model/choose.hpp"
#include "picture/picture_file.hpp"
#include "rules/kit_lookup.hpp"
#include "rules/new_map.hpp"

namespace plonk {

/// What a kit file says of one tile.
struct KitTileEntry {
    std::string name;
    Record properties;
    std::optional<Rgb> overview;
    std::vector<AnimationFrame> animation;

    bool operator==(const KitTileEntry&) const = default;
};

/// What a kit file says of its "tiles" or its "art".
struct KitSheetEntry {
    std::string name;
    std::string sheet;
    Size tile_size{16, 16};
    std::optional<int> count;
    bool locked = false;
    std::vector<KitTileEntry> list;

    bool operator==(const KitSheetEntry&) const = default;
};

void describe(Fields& fields, AnimationFrame& frame);

void describe(Fields& fields, KitTileEntry& tile) {
    fields.optional("name", tile.name);
    fields.optional("properties", tile.properties);
    fields.optional("overview", tile.overview);
    fields.optional("animation", tile.animation);
}

void describe(Fields& fields, KitSheetEntry& entry) {
    fields.optional("name", entry.name);
    fields.optional("sheet", entry.sheet);
    fields.optional("tile_size", entry.tile_size, KitSheetEntry().tile_size);
    fields.optional("count", entry.count);
    fields.optional("locked", entry.locked);
    fields.optional("list", entry.list);
}

namespace {

constexpr int kit_file_version = 1;
constexpr std::string_view kit_folder = "kits/";
constexpr std::string_view kit_extension = ".json";

/// Gives the bytes of a file that lies beside the kit.
using SheetReader = std::function<Bytes(const std::string& name)>;

KitSheet cut_sheet(const Picture& picture, Size tile_size) {
    if (!picture.is_indexed()) {
        fail("a kit's sheet must be a picture with a palette");
    }
    KitSheet sheet{.tileset = {.tile_size = tile_size, .depth = picture.depth}, .palette = picture.palette};
    sheet.tileset.columns = std::max(picture.size.width / tile_size.width, 1);
    for (int y = 0; y + tile_size.height <= picture.size.height; y += tile_size.height) {
        for (int x = 0; x + tile_size.width <= picture.size.width; x += tile_size.width) {
            Tile tile;
            for (int row = y; row < y + tile_size.height; ++row) {
                put_bytes(tile.pixels,
                          ByteView(picture.indices).subspan(picture.size.index({x, row}), tile_size.width));
            }
            sheet.tileset.tiles.push_back(std::move(tile));
        }
    }
    return sheet;
}

/// For a kit that has no art yet: each tile is a plain square of its overview colour.
KitSheet plain_sheet(const KitSheetEntry& entry) {
    const int count = std::max(entry.count.value_or(static_cast<int>(entry.list.size())), 1);
    check_tile_count(count, entry.tile_size);
    const int depth = std::clamp(static_cast<int>(std::bit_width(unsigned(count - 1))), 4, max_depth);
    KitSheet sheet{.tileset = {.tile_size = entry.tile_size, .depth = depth}, .palette = default_palette(depth)};
    for (int number = 0; number < count; ++number) {
        const int colour = number % (1 << depth);
        if (number == colour && number < std::ssize(entry.list) && entry.list[number].overview) {
            sheet.palette.colours.at(colour) = *entry.list[number].overview;
        }
        sheet.tileset.tiles.push_back(Tile{.pixels = Bytes(entry.tile_size.area(), static_cast<std::uint8_t>(colour))});
    }
    return sheet;
}

KitSheet load_sheet(const KitSheetEntry& entry, const std::string& default_name, const SheetReader& read_sheet) {
    checked_tile_size(entry.tile_size.width, entry.tile_size.height);
    Warnings ignored;
    KitSheet sheet = entry.sheet.empty() ? plain_sheet(entry) : in_file(entry.sheet, [&] {
        return cut_sheet(read_picture(read_sheet(entry.sheet), ignored), entry.tile_size);
    });
    Tileset& tileset = sheet.tileset;
    const int count = entry.count.value_or(tileset.tiles.size());
    if (count < 1 || count > tileset.tiles.size() || count < std::ssize(entry.list)) {
        fail_at(default_name, "the sheet has {}, the count is {} and the list has {}; each must cover the next",
                counted(tileset.tiles.size(), "tile"), count, entry.list.size());
    }
    tileset.tiles.resize(count);
    tileset.name = entry.name.empty() ? default_name : entry.name;
    if (entry.locked) {
        tileset.locked.push_back({0, count - 1});
    }
    for (int number = 0; number < std::ssize(entry.list); ++number) {
        Tile& tile = tileset.tiles.edit(number);
        const KitTileEntry& listed = entry.list[number];
        tile.name = listed.name;
        tile.properties = listed.properties;
        tile.overview = listed.overview;
        tile.animation = listed.animation;
        if (std::ranges::any_of(tile.animation, [&](AnimationFrame frame) { return frame.tile >= count; })) {
            fail_at(default_name, "the animation of tile {} shows a tile past the last", number);
        }
    }
    return sheet;
}

void check_kit_version(const Value& version) {
    if (version.is_null()) {
        fail("this is missing, so the file is not a Plonk kit; start it with \"plonk-kit\": {}", kit_file_version);
    }
    if (version.integer(1, 1 << 30) > kit_file_version) {
        fail("this Plonk reads kits up to version {}; open it with a newer Plonk", kit_file_version);
    }
}

KitFile read_kit(ByteView bytes, const SheetReader& read_sheet) {
    const Value document = parse_json(as_text(bytes));
    FileContext context;
    Fields fields(document.record(), context);
    KitFile file;
    std::optional<KitSheetEntry> tiles;
    std::optional<KitSheetEntry> art;
    fields.custom("plonk-kit", {}, check_kit_version);
    fields.optional("tiles", tiles);
    fields.optional("art", art);
    describe(fields, file.kit);
    fields.finish();
    if (tiles) {
        file.tiles = load_sheet(*tiles, "tiles", read_sheet);
    }
    if (art) {
        file.art = load_sheet(*art, "art", read_sheet);
    }
    return file;
}

Bytes built_in_sheet(const std::string& name) {
    const Asset* asset = find_asset(core_assets(), text("{}{}", kit_folder, name));
    if (!asset) {
        fail("there is no such built-in sheet");
    }
    return {asset->bytes.begin(), asset->bytes.end()};
}

/// Adds the sheet as a tileset, and its palette unless the project has those colours already.
Id add_sheet(Project& project, KitSheet sheet) {
    const auto same = std::ranges::find(project.palettes, sheet.palette.colours, &Palette::colours);
    sheet.palette.name = unused_name(project.palettes, "palette");
    sheet.tileset.name = unused_name(project.tilesets, sheet.tileset.name);
    sheet.tileset.palette = same != project.palettes.end() ? same->id : add_with_id(project.palettes, sheet.palette);
    project.target = std::max(project.target, fitting_target(sheet.palette, sheet.tileset.depth));
    return add_with_id(project.tilesets, std::move(sheet.tileset));
}

/// The kit's own pictures are of use only in the very colours that they were painted in.
void merge_tiles(Project& project, Id id, const KitSheet& sheet) {
    const bool same_colours = project.palette(project.tileset(id).palette).colours == sheet.palette.colours;
    Tileset& tileset = project.edit_tileset(id);
    const bool fits =
        same_colours && tileset.tile_size == sheet.tileset.tile_size && tileset.depth >= sheet.tileset.depth;
    for (int number = 0; number < sheet.tileset.tiles.size(); ++number) {
        const Tile& offered = sheet.tileset.tiles[number];
        if (number == tileset.tiles.size()) {
            tileset.tiles.push_back(fits ? offered : blank_tile(tileset));
        }
        Tile& tile = tileset.tiles.edit(number);
        tile.name = tile.name.empty() ? offered.name : tile.name;
        tile.overview = tile.overview ? tile.overview : offered.overview;
        for (const Member& property : offered.properties) {
            if (!tile.properties.contains(property.name)) {
                tile.properties.append(property.name, property.value);
            }
        }
    }
}

/// Gives the id of the art, which takes the place of an earlier kit's where nothing else uses that.
Id replace_art(Project& project, const KitFile& file) {
    const Id old = project.kit->art;
    const auto draws_from_it = [&](const Map& map) { return std::ranges::count(map.layers, old, &Layer::tileset) > 0; };
    if (std::ranges::none_of(project.maps, draws_from_it) &&
        std::ranges::count(project.stamps, old, &Stamp::tileset) == 0) {
        project.tilesets.erase_if([&](const Tileset& tileset) { return tileset.id == old; });
    }
    return file.art ? add_sheet(project, *file.art) : 0;
}

} // namespace

std::vector<std::string> built_in_kit_names() {
    std::vector<std::string> names{Kit().name};
    for (const Asset& asset : core_assets()) {
        if (asset.name.starts_with(kit_folder) && asset.name.ends_with(kit_extension)) {
            const std::string name = to_text(to_path(asset.name).stem());
            if (name != names.front()) {
                names.push_back(name);
            }
        }
    }
    return names;
}

KitFile open_kit(std::string_view name_or_path) {
    const std::string built_in = text("{}{}{}", kit_folder, lower_case(name_or_path), kit_extension);
    if (const Asset* asset = find_asset(core_assets(), built_in)) {
        return in_file(built_in, [&] { return read_kit(asset->bytes, built_in_sheet); });
    }
    const Path path = to_path(name_or_path);
    if (!path.has_extension() && !std::filesystem::exists(path)) {
        fail("there is no kit named \"{}\"; choose {}, or give the path of a kit file", name_or_path,
             list_alternatives(built_in_kit_names()));
    }
    return in_file(to_text(path), [&] {
        return read_kit(read_file(path),
                        [&](const std::string& name) { return read_file(path.parent_path() / to_path(name)); });
    });
}

Project new_project(const KitFile& file, std::optional<Size> map_size) {
    Project project{.kit = file.kit};
    const Id tiles = add_sheet(project, file.tiles ? *file.tiles : load_sheet({}, "tiles", {}));
    const Id art = file.art ? add_sheet(project, *file.art) : 0;
    project.kit.edit().tileset = file.tiles ? tiles : 0;
    project.kit.edit().art = art;
    add_with_id(project.maps, new_map(project, "main", map_size.value_or(file.kit.map_size)));
    return project;
}

void apply_kit(Project& project, const KitFile& file) {
    Kit kit = file.kit;
    kit.tileset = project.kit->tileset != 0 ? kit_tileset(project).id : project.maps.front().layers.front().tileset;
    if (file.tiles) {
        merge_tiles(project, kit.tileset, *file.tiles);
    }
    kit.art = replace_art(project, file);
    project.kit = std::move(kit);
}

} // namespace plonk
