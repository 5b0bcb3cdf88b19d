#include "base/limits.hpp"
#include "base/progress.hpp"
#include "base/text.hpp"
#include "formats/losses.hpp"
#include "formats/rpgmap/rpgmap.hpp"
#include "formats/rpgmap/rpgmap_text.hpp"
#include "formats/typed_text.hpp"
#include "model/choose.hpp"
#include "rules/cell_flags.hpp"
#include "script/walls.hpp"

#include <map>

namespace plonk {
namespace {

/// Writes a line of numbers with the remarks that it had. If it says the same as before, it stays as it was typed.
void add_with_remarks(TypedText& out, std::string line, const Value& remarks) {
    for (const Value& remark : remarks.is_null() ? Array() : remarks.array()) {
        const RpgLine old = parse_rpg_line(remark.text());
        if (old.count == 0) {
            out.add_line(remark.text());
        } else {
            line = old.numbers == parse_rpg_line(line).numbers ? remark.text() : text("{} {}", line, old.comment);
        }
    }
    if (!line.empty()) {
        out.add_line(line);
    }
}

/// For each tile, its line when it is walkable and then its line when it is blocked.
std::vector<std::string> square_lines(const Tileset& tileset, const Value& record) {
    const auto gap = [&](const char* name) {
        const Value& given = *tileset.source ? (*tileset.source)->options[name] : record[name];
        return given.is_null() ? 0 : given.integer(0, max_picture_side);
    };
    const std::int64_t across = tileset.tile_size.width + gap("spacing");
    const std::int64_t down = tileset.tile_size.height + gap("spacing");
    const int margin = gap("margin");
    const int columns = std::max(tileset.columns, 1);
    std::vector<std::string> lines;
    for (int tile = 0; tile < std::max(tileset.tiles.size(), 1); ++tile) {
        for (const int blocked : {0, 1}) {
            lines.push_back(
                text("{},{},{}", margin + tile % columns * across, margin + tile / columns * down, blocked));
        }
    }
    return lines;
}

} // namespace

std::vector<OutputFile> write_rpgmap(const WriteRequest& request, Warnings& losses) {
    const Map& map = chosen_map(request.project, request.options);
    const Layer& layer = chosen_layer(request.project, request.options);
    const Tileset& tileset = request.project.tileset(layer.tileset);
    const Value record = map.origin->format == "rpgmap" ? map.origin->data : Value();
    const CellFlag* flag = blocking_flag(*request.project.kit);
    const unsigned blocked = flag ? flag_mask(*flag) : 0;
    const std::vector<std::string> lines = square_lines(tileset, record);
    std::map<Point, const Value*> remarks;
    if (record["remarks"].is_record()) {
        for (const Member& member : record["remarks"].record()) {
            if (const std::optional<Point> square = parse_point(member.name)) {
                remarks[*square] = &member.value;
            }
        }
    }

    TypedText out(stored_habits(record));
    add_with_remarks(out, text("{},{}", map.size.width - 1, map.size.height - 1), record["remarks"]["header"]);
    bool has_gaps = false;
    for (Point at; at.x < map.size.width; ++at.x) {
        report_progress(at.x, map.size.width);
        for (at.y = 0; at.y < map.size.height; ++at.y) {
            const Cell cell = layer.cells.at(at);
            const std::string& line = lines[2 * std::max(cell.tile(), 0) + ((cell.flags() & blocked) != 0 ? 1 : 0)];
            has_gaps = has_gaps || cell.empty();
            if (const auto found = remarks.find(at); found != remarks.end()) {
                add_with_remarks(out, line, *found->second);
            } else {
                out.add_line(line);
            }
        }
    }
    add_with_remarks(out, "", record["remarks"]["end"]);

    report_layer_losses(request, {.cell_flags = blocked}, losses);
    if (has_gaps) {
        losses.push_back("the format has no empty cells, so they are saved as tile 0");
    }
    if (record.is_null()) {
        losses.push_back(text("the format does not hold tile pictures; it counts on a sheet of {} tiles, {} to a row",
                              to_text(tileset.tile_size), std::max(tileset.columns, 1)));
    }
    return {{request.path, std::move(out).finish()}};
}

} // namespace plonk
