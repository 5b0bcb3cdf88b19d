#include "formats/keymap/key_plan.hpp"

#include "base/text.hpp"
#include "formats/keymap/key_art.hpp"
#include "formats/keymap/keymap_text.hpp"
#include "script/walls.hpp"

namespace plonk {
namespace {

/// What a layout's cells, by tile number plus one, say of the characters that they need.
struct LayoutCensus {
    std::vector<int> first_seen; ///< Counts up from 1 in reading order; 0 for what is not there.
    std::vector<bool> starts_row;
    std::vector<bool> unfit_for_space; ///< It fills a row or an outer column, where spaces would pass for stray.

    bool has(int tile) const { return first_seen[tile + 1] != 0; }
};

LayoutCensus take_census(const CellGrid& cells, int tiles) {
    LayoutCensus census{std::vector<int>(tiles + 1), std::vector<bool>(tiles + 1), std::vector<bool>(tiles + 1)};
    const auto note_if_uniform = [&](std::span<const Cell> line) {
        if (std::ranges::all_of(line, [&](Cell cell) { return cell.tile() == line[0].tile(); })) {
            census.unfit_for_space[line[0].tile() + 1] = true;
        }
    };
    const Size size = cells.size();
    std::vector<Cell> row(size.width);
    for (int y = 0, met = 0; y < size.height; ++y) {
        cells.read_row({0, y}, row);
        for (const Cell cell : row) {
            if (!census.has(cell.tile())) {
                census.first_seen[cell.tile() + 1] = ++met;
            }
        }
        // A semicolon makes a comment even after spaces, so the first tile that differs counts as well.
        const auto second = std::ranges::find_if(row, [&](Cell cell) { return cell.tile() != row[0].tile(); });
        census.starts_row[row[0].tile() + 1] = true;
        census.starts_row[(second == row.end() ? row[0] : *second).tile() + 1] = true;
        note_if_uniform(row);
    }
    note_if_uniform(cells.read({0, 0, 1, size.height}));
    note_if_uniform(cells.read({size.width - 1, 0, 1, size.height}));
    return census;
}

bool is_usable(const std::string& character, int tile, const LayoutCensus& census) {
    if (character == " ") {
        return census.has(tile) && !census.unfit_for_space[tile + 1];
    }
    return !character.empty() && utf8_length(character) == character.size() &&
           static_cast<std::uint8_t>(character[0]) > ' ' && !(character == ";" && census.starts_row[tile + 1]);
}

Record key_settings(const Tile& tile) {
    Record settings{{"character", ""}};
    for (const std::string_view keyword : std::span(key_keywords).subspan(1)) {
        const Value& stored = tile.properties[keyword];
        if (!stored.display().empty()) {
            keyword_line(keyword, stored);
            if (const Value value = keyword_value(keyword, stored.display()); !value.is_null()) {
                settings.set(keyword, value);
            }
        }
    }
    return settings;
}

/// Printable ASCII but the semicolon, the most legible last.
std::vector<std::string> spare_characters(const std::set<std::string>& taken) {
    std::string order = ".#abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    for (char character = '!'; character <= '~'; ++character) {
        order += character != ';' && !order.contains(character) ? std::string(1, character) : "";
    }
    std::vector<std::string> spare;
    for (auto character = order.rbegin(); character != order.rend(); ++character) {
        if (!taken.contains({*character})) {
            spare.emplace_back(1, *character);
        }
    }
    return spare;
}

/// Tiles that are in use, that have a character, or that lie between those and so hold their numbers in place.
std::vector<PlannedCharacter> wanted_tiles(const Tileset& tileset, const LayoutCensus& census, Warnings& losses) {
    const std::vector<bool> is_extra = extra_pictures(tileset);
    std::vector<PlannedCharacter> wanted;
    std::set<std::string> taken;
    for (int tile = 0; tile < tileset.tiles.size(); ++tile) {
        const std::string character = character_of(tileset.tiles[tile]);
        if (census.has(tile) || !is_extra[tile]) {
            try {
                wanted.push_back({tile, key_settings(tileset.tiles[tile])});
            } catch (const Error& error) {
                fail_at(text("tile {}", tile), "{}", error.cause());
            }
        }
        if (is_usable(character, tile, census) && taken.insert(character).second) {
            wanted.back().settings.set("character", character);
        } else if (!character.empty()) {
            losses.push_back(
                text("tile {} cannot have the character \"{}\" in this map, so it gets another", tile, character));
        }
    }
    return wanted;
}

/// Characters without an entry are numbered after the key, as the layout meets them.
void leave_last_unkeyed(std::vector<PlannedCharacter>& characters, const LayoutCensus& census,
                        const std::set<std::string>& with_entries) {
    int later = std::numeric_limits<int>::max();
    for (auto planned = characters.rbegin(); planned != characters.rend(); ++planned) {
        const int seen = census.first_seen[planned->tile + 1];
        if (seen == 0 || seen > later || planned->settings.size() > 1 || with_entries.contains(planned->character())) {
            return;
        }
        planned->keyed = false;
        later = seen;
    }
}

void give_characters(std::vector<PlannedCharacter>& characters, const LayoutCensus& census) {
    const auto is_filler = [&](const PlannedCharacter& planned) {
        return !census.has(planned.tile) && planned.character().empty() && planned.settings.size() == 1;
    };
    const auto lacking = [&] {
        return std::ranges::count_if(characters, [](const auto& planned) { return planned.character().empty(); });
    };
    std::set<std::string> taken;
    for (const PlannedCharacter& planned : characters) {
        taken.insert(planned.character());
    }
    std::vector<std::string> spare = spare_characters(taken);
    if (characters.back().tile >= 0) {
        while (is_filler(characters.back())) {
            characters.pop_back();
        }
    }
    if (lacking() > std::ssize(spare)) {
        std::erase_if(characters, is_filler);
    }
    if (lacking() > std::ssize(spare)) {
        fail("the map needs {} characters, one for each tile, but there are only {}; use fewer tiles or another format",
             characters.size(), std::ssize(characters) - lacking() + std::ssize(spare));
    }
    for (PlannedCharacter& planned : characters) {
        if (planned.character().empty()) {
            planned.settings.set("character", spare.back());
            spare.pop_back();
        }
    }
}

} // namespace

KeyPlan plan_key(const Tileset& tileset, const CellGrid& cells, const std::set<std::string>& with_entries,
                 Warnings& losses) {
    LayoutCensus census = take_census(cells, tileset.tiles.size());
    KeyPlan plan{wanted_tiles(tileset, census, losses), std::vector<std::string>(tileset.tiles.size() + 1)};
    std::vector<PlannedCharacter>& characters = plan.characters;

    // Empty cells are saved as a blank tile that means nothing, if there is one.
    const auto sky = std::ranges::find_if(characters, [&](const PlannedCharacter& planned) {
        return planned.settings.size() == 1 && !planned.character().empty() && planned.character() != " " &&
               planned.character() != ";" && is_blank(tileset, tileset.tiles[planned.tile]);
    });
    const int empty_as = sky == characters.end() ? -1 : sky->tile;
    if (census.has(-1) && empty_as < 0) {
        characters.push_back({-1, {{"character", ""}}});
    } else if (census.has(-1)) {
        int& seen = census.first_seen[empty_as + 1];
        seen = seen == 0 ? census.first_seen[0] : std::min(seen, census.first_seen[0]);
    }
    give_characters(characters, census);
    leave_last_unkeyed(characters, census, with_entries);

    bool renumbered = false;
    for (int number = 0; const PlannedCharacter& planned : characters) {
        plan.by_cell[planned.tile + 1] = planned.character();
        renumbered = renumbered || (planned.tile != number++ && planned.tile >= 0);
    }
    plan.by_cell[0] = plan.by_cell[empty_as + 1];
    if (census.has(-1) && empty_as < 0) {
        losses.push_back(text("the format has no empty cells, so they are saved as \"{}\"", plan.by_cell[0]));
    }
    if (renumbered) {
        losses.push_back("tiles that the map does not use are left out, so those after them get other numbers");
    }
    return plan;
}

} // namespace plonk
