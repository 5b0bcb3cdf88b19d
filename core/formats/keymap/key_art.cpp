#include "formats/keymap/key_art.hpp"

#include "base/text.hpp"
#include "formats/kit_file.hpp"
#include "formats/lettered_tile.hpp"
#include "script/walls.hpp"

#include <map>

namespace plonk {
namespace {

constexpr std::string_view damaged_suffix = "-damaged";
/// In the palette of the side-view kit.
constexpr int lettering_ink = 2;
constexpr int lettering_paper = 5;

/// The built-in tile of that stem; or else the one of that behaviour, by preference with the same character or owner.
int built_in_tile(const Tileset& art, const Record& entry) {
    int best = -1;
    int best_score = 0;
    for (int number = 0; number < art.tiles.size(); ++number) {
        const Record& offered = art.tiles[number].properties;
        const auto same = [&](const char* name) {
            return entry.contains(name) && entry[name] == offered[name] ? 1 : 0;
        };
        const bool is_bare = entry.size() == 1 || (!entry.contains("behaviour") && !offered.contains("behaviour"));
        const int score = 16 * same("graphics") + same("behaviour") * (4 + 2 * same("character") + same("owner")) +
                          (is_bare && !entry.contains("graphics") && offered.size() == 1 ? same("character") : 0);
        if (score > best_score) {
            best = number;
            best_score = score;
        }
    }
    return best;
}

/// The format's lists of behaviours and directions are open.
void allow_choices(Kit& kit, const Record& entry) {
    for (Option& option : kit.tile_properties) {
        const Value& value = entry[option.name];
        if (option.type == OptionType::choice && value.is_text() &&
            !std::ranges::contains(option.choices, value.text())) {
            option.choices.push_back(value.text());
        }
    }
}

} // namespace

Project key_project(const std::vector<Record>& entries, const Path& folder, Warnings& warnings) {
    Project project = new_project(open_kit("side-view"), Size{1, 1});
    const Tileset art = project.tilesets[0];
    Tileset& tileset = project.tilesets.edit(0);
    Kit& kit = project.kit.edit();
    tileset.tiles = {};
    kit.background.reset();
    for (const Record& entry : entries) {
        const int number = tileset.tiles.size();
        const std::string& character = entry["character"].text();
        const std::string stem = entry["graphics"].display();
        const int source = built_in_tile(art, entry);
        Tile tile = character == " " ? blank_tile(art)
                                     : lettered_tile(character, art.tile_size, lettering_ink, lettering_paper);
        if (source >= 0) {
            tile.pixels = art.tiles[source].pixels;
        }
        tile.name = stem.empty() && source >= 0 ? art.tiles[source].name : stem;
        tile.properties = entry;
        if (!kit.background && entry.size() == 1 && is_blank(art, tile)) {
            kit.background = number;
        }
        allow_choices(kit, entry);
        tileset.tiles.push_back(std::move(tile));
    }
    load_stem_pictures(project, tileset.id, folder, warnings);
    return project;
}

std::vector<bool> extra_pictures(const Tileset& tileset) {
    std::vector<bool> is_extra(tileset.tiles.size());
    const auto mark = [&](int tile) {
        if (tile < tileset.tiles.size() && tileset.tiles[tile].properties.empty()) {
            is_extra[tile] = true;
        }
    };
    const std::vector<std::vector<int>> variants = damaged_variants(tileset);
    for (int number = 0; number < tileset.tiles.size(); ++number) {
        const Tile& tile = tileset.tiles[number];
        std::ranges::for_each(variants[number], mark);
        if (tile.properties.contains("graphics")) {
            std::ranges::for_each(tile.animation, mark, &AnimationFrame::tile);
        }
    }
    return is_extra;
}

std::vector<std::vector<int>> damaged_variants(const Tileset& tileset) {
    std::map<std::string, std::vector<int>> by_stem;
    for (int number = 0; number < tileset.tiles.size(); ++number) {
        const std::string& name = tileset.tiles[number].name;
        if (const std::size_t end = name.rfind(damaged_suffix); end != std::string::npos && end > 0) {
            by_stem[name.substr(0, end)].push_back(number);
        }
    }
    std::vector<std::vector<int>> variants;
    for (const Tile& tile : tileset.tiles) {
        const auto found = by_stem.find(tile.properties["graphics"].display());
        variants.push_back(found == by_stem.end() ? std::vector<int>() : found->second);
    }
    return variants;
}

Tileset as_damaged(Tileset tileset, int variant) {
    for (int number = 0; const std::vector<int>& variants : damaged_variants(tileset)) {
        if (!variants.empty()) {
            tileset.tiles.set(number,
                              tileset.tiles.shared(variants[std::min<std::size_t>(variant, variants.size() - 1)]));
        }
        ++number;
    }
    return tileset;
}

} // namespace plonk
