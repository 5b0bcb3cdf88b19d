#include "formats/kit_file.hpp"

#include "base/assets.hpp"
#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/project/sections.hpp"
#include "picture/grab.hpp"
#include "picture/picture_file.hpp"
#include "rules/kit_lookup.hpp"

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

KitSheet cut_sheet(ByteView bytes, Size tile_size) {
    const Options options(grab_options(), {{"tile", to_text(tile_size)}});
    Warnings ignored;
    Grabbed grabbed = grab(read_for_grab(bytes, options, ignored), options, ignored);
    return {std::move(grabbed.tileset), std::move(grabbed.palette)};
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
    KitSheet sheet = entry.sheet.empty()
                         ? plain_sheet(entry)
                         : in_file(entry.sheet, [&] { return cut_sheet(read_sheet(entry.sheet), entry.tile_size); });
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

/// Describes the tileset for a kit file at `path`, and adds its sheet to `files`.
KitSheetEntry saved_sheet(const Project& project, const Tileset& tileset, const Path& path,
                          std::vector<OutputFile>& files) {
    KitSheetEntry entry{tileset.name, text("{}-{}.png", to_text(path.stem()), files.size() == 1 ? "tiles" : "art"),
                        tileset.tile_size, tileset.tiles.size(), !tileset.locked.empty()};
    for (const Tile& tile : tileset.tiles) {
        entry.list.push_back({tile.name, tile.properties, tile.overview, tile.animation});
    }
    while (!entry.list.empty() && entry.list.back() == KitTileEntry()) {
        entry.list.pop_back();
    }
    const Path sheet = path.parent_path() / to_path(entry.sheet);
    files.push_back({sheet, encode_picture(sheet_picture(tileset, project.palette(tileset.palette)), sheet)});
    return entry;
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

std::vector<OutputFile> encode_kit(const Project& project, const Path& path) {
    std::vector<OutputFile> files{{path}};
    Kit kit = *project.kit;
    kit.tileset = kit.art = 0;
    KitSheetEntry tiles = saved_sheet(project, kit_tileset(project), path, files);
    FileContext context;
    Fields fields(context);
    fields.custom("plonk-kit", [] { return Value(kit_file_version); }, {});
    describe(fields, kit);
    fields.required("tiles", tiles);
    if (kit_art(project).id != kit_tileset(project).id) {
        KitSheetEntry art = saved_sheet(project, kit_art(project), path, files);
        fields.required("art", art);
    }
    files.front().bytes = json_document(fields.finish());
    return files;
}

} // namespace plonk
