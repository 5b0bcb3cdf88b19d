#include "export/info.hpp"

#include "base/text.hpp"
#include "rules/objects.hpp"

#include <algorithm>

namespace plonk {
namespace {

template <class List, class Describe>
Array described(const List& items, Describe describe) {
    Array values;
    for (const auto& item : items) {
        values.emplace_back(describe(item));
    }
    return values;
}

Record map_value(const Project& project, const Map& map) {
    const auto object_value = [&](const Object& object) {
        const Point at = stated_position(*project.kit, object, cell_size(project, map));
        return Record{{"type", object.type},
                      {"name", object.name},
                      {"x", at.x},
                      {"y", at.y},
                      {"fields", fields_of(*project.kit, object)}};
    };
    return {{"name", map.name},
            {"width", map.size.width},
            {"height", map.size.height},
            {"layers", described(map.layers, [](const Layer& layer) { return layer.name; })},
            {"properties", map.properties},
            {"scripted_squares", map.scripts->size()},
            {"objects", described(map.objects, object_value)}};
}

Record memory_value(const Budget& budget) {
    Record memory{{"chip_ram", budget.chip_ram}, {"total", budget.total()}};
    for (const std::string& cost : all_names<Cost>()) {
        memory.set(cost, 0);
    }
    for (const BudgetLine& line : budget.lines) {
        memory.set(name_of(line.cost), memory[name_of(line.cost)].integer() + line.bytes);
    }
    memory.set("cells", described(budget.tile_fits, [](const TileFit& fit) {
                   return Record{{"tileset", fit.tileset},
                                 {"tiles", fit.count},
                                 {"cell", name_of(fit.cell)},
                                 {"capacity", fit.capacity}};
               }));
    memory.set("problems", described(budget.problems(), std::identity()));
    return memory;
}

/// Names come from files, and must not reach the terminal as control codes.
void add_line(std::string& report, std::string_view heading, std::string line) {
    std::ranges::replace_if(line, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
    report += text("{:<11}{}\n", heading, line);
}

void add_map_text(std::string& report, const Project& project, const Map& map) {
    const Size cell = cell_size(project, map);
    add_line(report, "Map",
             text("{}: {} cells, {}x{} pixels", map.name, to_text(map.size), map.size.width * cell.width,
                  map.size.height * cell.height));
    for (const Layer& layer : map.layers) {
        add_line(report, "  Layer", text("{}, of {}", layer.name, project.tileset(layer.tileset).name));
    }
    for (const Member& property : map.properties) {
        add_line(report, "  Property", text("{}: {}", property.name, property.value.display()));
    }
    std::map<std::string, int> types;
    for (const Object& object : map.objects) {
        ++types[object.type];
    }
    for (const auto& [type, count] : types) {
        add_line(report, "  Objects", text("{} x {}", count, type.empty() ? "(no type)" : type));
    }
    if (!map.scripts->empty()) {
        add_line(report, "  Scripts", "on " + counted(std::ssize(*map.scripts), "square"));
    }
}

} // namespace

Value info_value(const Project& project, std::string_view format, const Budget& budget) {
    const auto palette_value = [](const Palette& palette) {
        return Record{{"name", palette.name}, {"colours", palette.colours.size()}, {"cycles", palette.cycles.size()}};
    };
    const auto tileset_value = [](const Tileset& tileset) {
        return Record{{"name", tileset.name},
                      {"tile_width", tileset.tile_size.width},
                      {"tile_height", tileset.tile_size.height},
                      {"depth", tileset.depth},
                      {"tiles", tileset.tiles.size()}};
    };
    const auto recipe_value = [](const Recipe& recipe) {
        return Record{{"name", recipe.name}, {"kind", recipe.kind}, {"file", recipe.file}};
    };
    return Record{{"format", format},
                  {"kit", project.kit->name},
                  {"target", name_of(project.target)},
                  {"properties", project.properties},
                  {"palettes", described(project.palettes, palette_value)},
                  {"tilesets", described(project.tilesets, tileset_value)},
                  {"maps", described(project.maps, [&](const Map& map) { return map_value(project, map); })},
                  {"recipes", described(project.recipes, recipe_value)},
                  {"memory", memory_value(budget)}};
}

std::string info_text(const Project& project, std::string_view format, const Budget& budget) {
    std::string report;
    add_line(report, "Format", std::string(format));
    add_line(report, "Kit", project.kit->name);
    add_line(report, "Target", upper_case(name_of(project.target)));
    for (const Palette& palette : project.palettes) {
        add_line(report, "Palette", text("{}: {}", palette.name, counted(std::ssize(palette.colours), "colour")));
    }
    for (const Tileset& tileset : project.tilesets) {
        add_line(report, "Tileset",
                 text("{}: {} of {}, {}", tileset.name, counted(tileset.tiles.size(), "tile"),
                      to_text(tileset.tile_size), counted(tileset.depth, "plane")));
    }
    for (const Map& map : project.maps) {
        add_map_text(report, project, map);
    }
    for (const Recipe& recipe : project.recipes) {
        add_line(report, "Recipe", text("{}: {} to {}", recipe.name, recipe.kind, recipe.file));
    }
    report += "\nMemory, in bytes\n";
    for (const BudgetLine& line : budget.lines) {
        add_line(report, text("{:>9}", line.bytes), line.what);
    }
    add_line(report, text("{:>9}", budget.total()),
             text("in all: {}, {}% of {} of chip RAM", byte_size_text(budget.total()),
                  budget.total() * 100 / budget.chip_ram, byte_size_text(budget.chip_ram)));
    for (const TileFit& fit : budget.tile_fits) {
        add_line(report, "Cells",
                 text("{} takes {} of the {} numbers that a {} has for tiles", fit.tileset, fit.count, fit.capacity,
                      name_of(fit.cell)));
    }
    for (const std::string& problem : budget.problems()) {
        add_line(report, "Too much", problem);
    }
    return report;
}

} // namespace plonk
