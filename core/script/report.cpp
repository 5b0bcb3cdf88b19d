#include "script/report.hpp"

#include "base/json.hpp"
#include "base/progress.hpp"
#include "base/text.hpp"
#include "rules/cell_flags.hpp"
#include "script/listing.hpp"
#include "script/walls.hpp"

#include <set>

namespace plonk {
namespace {

/// How many cells hold each tile.
using TileCounts = std::map<int, std::int64_t>;

TileCounts count_tiles(const Tileset& tileset, const CellGrid& cells, Rect area) {
    std::vector<std::int64_t> counts(tileset.tiles.size() + 1);
    cells.for_each_run(area, [&](Point, std::span<const Cell> run) {
        for (const Cell cell : run) {
            ++counts[cell.tile() + 1];
        }
    });
    TileCounts used;
    for (int tile = 0; tile < tileset.tiles.size(); ++tile) {
        if (counts[tile + 1] > 0) {
            used[tile] = counts[tile + 1];
        }
    }
    return used;
}

/// For each tile number plus one: its own character, or a spare one. Once those run out, all show their numbers.
std::vector<std::string> tile_marks(const Tileset& tileset, const TileCounts& used) {
    std::vector<std::string> marks(tileset.tiles.size() + 1, " ");
    std::set<std::string> taken{" "};
    std::vector<int> lacking;
    for (const auto& [tile, count] : used) {
        marks[tile + 1] = character_of(tileset.tiles[tile]);
        const std::string& mark = marks[tile + 1];
        if (mark.empty() || utf8_length(mark) != mark.size() || mark < " " || !taken.insert(mark).second) {
            lacking.push_back(tile);
        }
    }
    std::string spare = ".#abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    std::erase_if(spare, [&](char character) { return taken.contains({character}); });
    for (std::size_t index = 0; index < lacking.size() && lacking.size() <= spare.size(); ++index) {
        marks[lacking[index] + 1] = spare[index];
    }
    if (lacking.size() > spare.size()) {
        const std::size_t width = std::to_string(used.rbegin()->first).size() + 1;
        for (int tile = -1; tile < tileset.tiles.size(); ++tile) {
            marks[tile + 1] = text("{:>{}}", tile < 0 ? "-" : std::to_string(tile), width);
        }
    }
    return marks;
}

/// Column numbers read downwards above the rows. `add_mark` appends `width` characters for a cell.
template <class AddMark>
void add_grid(std::string& report, const CellGrid& cells, Rect area, std::size_t width, AddMark add_mark) {
    const std::size_t margin = std::to_string(area.bottom() - 1).size();
    const std::size_t digits = std::to_string(area.right() - 1).size();
    for (std::size_t digit = 0; digit < digits; ++digit) {
        report.append(margin + 1, ' ');
        for (int x = area.x; x < area.right(); ++x) {
            report.append(width - 1, ' ').push_back(text("{:>{}}", x, digits)[digit]);
        }
        report += '\n';
    }
    std::vector<Cell> row(area.width);
    for (int y = area.y; y < area.bottom(); ++y) {
        report_progress(y - area.y, area.height);
        report += text("{:>{}} ", y, margin);
        cells.read_row({area.x, y}, row);
        std::ranges::for_each(row, add_mark);
        report += '\n';
    }
}

void add_flag_grids(std::string& report, const Kit& kit, const CellGrid& cells, Rect area) {
    unsigned in_use = 0;
    cells.for_each_run(area, [&](Point, std::span<const Cell> run) {
        for (const Cell cell : run) {
            in_use |= cell.flags();
        }
    });
    for (const CellFlag& flag : kit.cell_flags) {
        if ((in_use & flag_mask(flag)) == 0) {
            continue;
        }
        std::string key = flag.choices.empty() ? "x" : "";
        for (std::size_t value = 1; value < flag.choices.size(); ++value) {
            key += text("{} {}, ", value, flag.choices[value]);
        }
        report += text("\n{} ({}{})\n", upper_case(flag.name), key,
                       flag.choices.empty() ? "" : "otherwise " + flag.choices.front());
        const std::size_t width = flag.choices.size() > 10 ? std::to_string(flag.choices.size()).size() + 1 : 1;
        add_grid(report, cells, area, width, [&](Cell cell) {
            const int value = flag_value(cell, flag);
            const std::string mark = value == 0 ? "." : (flag.choices.empty() ? "x" : std::to_string(value));
            report.append(width - std::min(width, mark.size()), ' ').append(mark);
        });
    }
}

void add_layer(std::string& report, const Project& project, const Layer& layer, Rect area) {
    const Tileset& tileset = project.tileset(layer.tileset);
    const TileCounts used = count_tiles(tileset, layer.cells, area);
    const std::vector<std::string> marks = tile_marks(tileset, used);
    report += text("\nLAYER {}\n", layer.name);
    add_grid(report, layer.cells, area, marks[0].size(), [&](Cell cell) { report += marks[cell.tile() + 1]; });
    const bool has_walls = find_option(project.kit->tile_properties, "overhead") != nullptr;
    report += text("\nMark  Number  Squares  {}Description\n", has_walls ? "Overhead  VOSB bBS  " : "");
    for (const auto& [tile, count] : used) {
        const WallReadout wall = wall_readout(*project.kit, tileset, tile);
        const std::string line =
            text("{:>4}  {:>6}  {:>7}  {}{}", trim(marks[tile + 1]), tile, count,
                 has_walls ? text("{:>8}  {}  ", wall.overhead, flags_text(wall)) : "", wall.description);
        report += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    }
    add_flag_grids(report, *project.kit, layer.cells, area);
}

void add_referred_texts(std::string& report, const Project& project, const SquareScripts& scripts) {
    std::set<std::pair<ArgumentKind, int>> seen;
    for (const ScriptKind kind : script_kinds) {
        for (const std::string& line : scripts.of(kind)) {
            const Instruction instruction = try_instruction(project.kit->instructions, line).value_or(Instruction{});
            for_each_argument(instruction, [&](const ScriptArgument& argument, int value) {
                const bool is_item = argument.kind == ArgumentKind::item;
                const NumberedTexts& texts = is_item ? project.tables->items : project.tables->messages;
                if ((is_item || argument.kind == ArgumentKind::message) && texts.contains(value) &&
                    seen.emplace(argument.kind, value).second) {
                    report += text("; {} {}: {}\n", name_of(argument.kind), value, json_line(texts.at(value)));
                }
            });
        }
    }
}

} // namespace

std::string map_report(const Project& project, const Map& map, Rect area) {
    std::string report = text("MAP {}: {}\nsize: {}{}\n", index_of_id(project.maps, map.id), map.name,
                              to_text(map.size), map.wraps ? ", wrapping" : "");
    for (const Option& option : project.kit->map_properties) {
        if (const Value& value = map_property(project, map, option.name); !value.is_null()) {
            report += text("{}: {}\n", option.name, value.display());
        }
    }
    for (const Member& property : map.properties) {
        if (!find_option(project.kit->map_properties, property.name)) {
            report += text("{}: {}\n", property.name, property.value.display());
        }
    }
    if (!project.kit->instructions.empty()) {
        report += text("special squares: {}\n", map.scripts->size());
    }
    for (const Layer& layer : map.layers) {
        if (layer.visible) {
            add_layer(report, project, layer, area);
        }
    }
    for (const auto& [square, scripts] : *map.scripts) {
        if (area.contains(square)) {
            const std::string wall = square_readout(project, {map.id, map.layers[0].id}, square).description;
            report +=
                text("\nSQUARE {}{}{}\n{}", to_text(square), wall.empty() ? "" : ": ", wall, scripts_text(scripts));
            add_referred_texts(report, project, scripts);
        }
    }
    return report;
}

} // namespace plonk
