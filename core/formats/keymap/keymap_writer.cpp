#include "base/limits.hpp"
#include "base/progress.hpp"
#include "base/text.hpp"
#include "formats/keymap/key_art.hpp"
#include "formats/keymap/key_plan.hpp"
#include "formats/keymap/keymap.hpp"
#include "formats/keymap/keymap_text.hpp"
#include "formats/losses.hpp"
#include "formats/typed_text.hpp"
#include "model/choose.hpp"

#include <map>

namespace plonk {
namespace {

using Parts = std::vector<KeymapPart>;

bool is_entry(const KeymapPart& part) {
    return part.kind == KeymapPart::Kind::entry;
}

/// The file as it was read, with dummy rows; for any other map, a bare one.
Parts remembered_parts(const Value& record) {
    const Value bare = Array{"; File format version 0.1", "", "wrap false", "", "[layout]", 1};
    std::vector<std::string_view> lines;
    int rows = 0;
    for (const Value& line : (record["lines"].is_null() ? bare : record["lines"]).array()) {
        if (line.is_integer()) {
            const int count = line.integer(1, max_map_side - rows);
            lines.insert(lines.end(), count, ".");
            rows += count;
        } else {
            lines.push_back(line.text());
        }
    }
    Parts parts = parse_keymap(lines);
    const auto has_rows = [](const KeymapPart& part) { return std::ranges::any_of(part.lines, &KeymapLine::is_row); };
    if (std::ranges::none_of(parts, has_rows)) {
        fail("the map's \"origin\" in the project file has lost its layout; delete that member");
    }
    return parts;
}

/// A line that still says the right thing stays as it was typed. New ones go where the format's order puts them.
void update_settings(KeymapPart& part, std::span<const std::string_view> keywords, const Record& wanted) {
    std::vector<KeymapLine>& lines = part.lines;
    const auto has_keyword = [](const KeymapLine& line) { return !line.keyword.empty(); };
    auto next = std::ranges::find_if(lines, has_keyword) - lines.begin();
    for (const std::string_view keyword : keywords) {
        auto line = std::ranges::find(lines, keyword, &KeymapLine::keyword);
        const Value& value = wanted[keyword];
        if (line == lines.end() && value.is_null()) {
            continue;
        }
        if (line == lines.end()) {
            line = lines.insert(lines.begin() + next, {.keyword = std::string(keyword)});
        }
        next = line - lines.begin() + 1;
        if (line->value == value) {
            continue;
        }
        if (value.is_null() && keyword != "wrap") {
            lines.erase(line);
            --next;
            continue;
        }
        const bool may_have_comment =
            !line->value.is_text() || keyword == "players" || &keywords[0] == &key_keywords[0];
        const std::size_t comment =
            may_have_comment && keyword != "character" ? line->typed.find(';') : std::string::npos;
        line->typed = keyword_line(keyword, value.is_null() ? Value(false) : value) +
                      (comment == std::string::npos ? "" : " " + line->typed.substr(comment));
    }
}

Record map_settings(const Map& map) {
    Record settings;
    for (const std::string_view keyword : map_keywords) {
        const Value stored = keyword == "wrap" ? Value(map.wraps) : map.properties[keyword];
        if (!stored.display().empty()) {
            settings.set(keyword, keyword_value(keyword, stored.display()));
        }
    }
    return settings;
}

/// Each character keeps its old entry. A tile whose character was changed keeps the entry that its number had.
Parts planned_entries(const KeyPlan& plan, const Parts& old) {
    std::map<std::string, const KeymapPart*> unclaimed;
    for (const KeymapPart& entry : old) {
        unclaimed[entry.settings()["character"].text()] = &entry;
    }
    const std::map<std::string, const KeymapPart*> by_character = unclaimed;
    for (const PlannedCharacter& planned : plan.characters) {
        unclaimed.erase(planned.character());
    }
    Parts entries;
    for (const PlannedCharacter& planned : plan.characters) {
        KeymapPart entry{KeymapPart::Kind::entry, std::vector<KeymapLine>(entries.empty() ? 0 : 1)};
        if (by_character.contains(planned.character())) {
            entry = *by_character.at(planned.character());
        } else if (planned.tile >= 0 && planned.tile < std::ssize(old) &&
                   unclaimed.contains(old[planned.tile].settings()["character"].text())) {
            entry = old[planned.tile];
        }
        if (planned.keyed) {
            update_settings(entry, key_keywords, planned.settings);
            entries.push_back(std::move(entry));
        }
    }
    return entries;
}

/// The new entries take the places of the old, and any further ones follow the last.
Parts with_entries(Parts parts, Parts entries) {
    const auto is_of_key = [](const KeymapPart& part) { return is_entry(part) || part.kind == KeymapPart::Kind::key; };
    if (!entries.empty() && std::ranges::none_of(parts, is_of_key)) {
        parts.push_back({KeymapPart::Kind::key, {{""}, {"[key]"}}});
    }
    const std::size_t key_end = std::find_if(parts.rbegin(), parts.rend(), is_of_key).base() - parts.begin();
    Parts result;
    auto entry = entries.begin();
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (!is_entry(parts[index])) {
            result.push_back(std::move(parts[index]));
        } else if (entry != entries.end()) {
            result.push_back(std::move(*entry++));
        }
        if (index + 1 == key_end) {
            std::move(entry, entries.end(), std::back_inserter(result));
        }
    }
    return result;
}

void write_layout(TypedText& out, const KeymapPart& layout, const CellGrid& cells, const KeyPlan& plan, bool is_last) {
    std::vector<Cell> row(cells.size().width);
    std::string typed;
    auto rows_left = std::ranges::count(layout.lines, true, &KeymapLine::is_row);
    int y = 0;
    bool is_closed = is_last;
    for (const KeymapLine& line : layout.lines) {
        if (!line.is_row) {
            out.add_line(line.typed);
            is_closed = is_closed || (rows_left == 0 && trim(line.typed).empty());
            continue;
        }
        // The last row of old stands for all that are left.
        for (const int end = --rows_left == 0 ? cells.size().height : std::min(y + 1, cells.size().height); y < end;
             ++y) {
            report_progress(y, cells.size().height);
            cells.read_row({0, y}, row);
            typed.clear();
            for (const Cell cell : row) {
                typed += plan.by_cell[cell.tile() + 1];
            }
            out.add_line(typed);
        }
    }
    if (!is_closed) {
        out.add_line("");
    }
}

bool pictures_survive(const WriteRequest& request, const Tileset& tileset, const KeyPlan& plan) {
    std::vector<Record> entries;
    for (const PlannedCharacter& planned : plan.characters) {
        entries.push_back(planned.settings);
    }
    Warnings ignored;
    const Project reread = key_project(entries, request.path.parent_path(), ignored);
    const Palette& palette = request.project.palette(tileset.palette);
    for (int number = 0; const PlannedCharacter& planned : plan.characters) {
        const auto alike = [&](int ours, int theirs) { return palette.at(ours) == reread.palettes[0].at(theirs); };
        const Bytes& pixels = reread.tilesets[0].tiles[number++].pixels;
        if (planned.tile >= 0 && !std::ranges::equal(tileset.tiles[planned.tile].pixels, pixels, alike)) {
            return false;
        }
    }
    return true;
}

} // namespace

std::vector<OutputFile> write_keymap(const WriteRequest& request, Warnings& losses) {
    const Map& map = chosen_map(request.project, request.options);
    const Layer& layer = chosen_layer(request.project, request.options);
    const Tileset& tileset = request.project.tileset(layer.tileset);
    const Value record = map.origin->format == "keymap" ? map.origin->data : Value();

    Parts parts = remembered_parts(record);
    Parts old_entries;
    std::set<std::string> keyed;
    for (const KeymapPart& part : parts) {
        if (is_entry(part)) {
            old_entries.push_back(part);
            keyed.insert(part.settings()["character"].text());
        }
    }
    const KeyPlan plan = plan_key(tileset, layer.cells, keyed, losses);
    update_settings(parts.front(), map_keywords, map_settings(map));
    parts = with_entries(std::move(parts), planned_entries(plan, old_entries));

    TypedText out(stored_habits(record));
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (parts[index].kind == KeymapPart::Kind::layout) {
            const bool blank_follows = index + 1 == parts.size() || parts[index + 1].lines.front().typed.empty();
            write_layout(out, parts[index], layer.cells, plan, blank_follows);
            continue;
        }
        for (const KeymapLine& line : parts[index].lines) {
            out.add_line(line.typed);
        }
    }
    report_layer_losses(request,
                        {.wrapping = true,
                         .map_properties = {map_keywords.begin(), map_keywords.end()},
                         .tile_properties = {key_keywords.begin(), key_keywords.end()}},
                        losses);
    if (!pictures_survive(request, tileset, plan)) {
        losses.push_back("the format does not hold tile pictures; it only names them, by each tile's graphics stem");
    }
    return {{request.path, std::move(out).finish()}};
}

} // namespace plonk
