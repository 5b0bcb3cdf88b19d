#include "formats/tiled/source_layers.hpp"

#include "base/limits.hpp"
#include "base/progress.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <cmath>

namespace plonk::tiled {
namespace {

/// Finds the sheet of a global id, quickly while the ids stay in one.
class SheetFinder {
public:
    explicit SheetFinder(std::span<const Sheet> sheets) : sheets_(sheets) {}

    bool holds(GlobalId id) const { return id - first_ < count_; }
    int sheet() const { return sheet_; }
    int tile(GlobalId id) const { return static_cast<int>(id - first_); }

    void move_to(GlobalId id) {
        const auto after = std::ranges::upper_bound(sheets_, static_cast<int>(id), {}, &Sheet::first_id);
        if (after == sheets_.begin()) {
            fail("a cell has the global id {}, which is in none of the map's tilesets", id);
        }
        sheet_ = static_cast<int>(after - sheets_.begin()) - 1;
        first_ = sheets_[sheet_].first_id;
        count_ = (after == sheets_.end() ? id_bits + 1 : after->first_id) - first_;
    }

private:
    std::span<const Sheet> sheets_;
    int sheet_ = 0;
    GlobalId first_ = 0;
    GlobalId count_ = 0;
};

void count_uses(SourceLayer& layer, std::span<Sheet> sheets) {
    SheetFinder finder(sheets);
    std::int64_t uses = 0;
    int highest = -1;
    const auto tally = [&] {
        if (uses > 0) {
            Sheet& sheet = sheets[finder.sheet()];
            sheet.uses += std::exchange(uses, 0);
            sheet.highest_used = std::max(sheet.highest_used, std::exchange(highest, -1));
            layer.sheets.insert(finder.sheet());
        }
    };
    for (const SourceChunk& chunk : layer.chunks) {
        for (GlobalId id : chunk.ids) {
            if (id &= id_bits; id == 0) {
                continue;
            }
            if (!finder.holds(id)) {
                tally();
                finder.move_to(id);
            }
            ++uses;
            highest = std::max(highest, finder.tile(id));
        }
    }
    tally();
}

Size chunk_size(Node chunk, Size map) {
    return checked_map_size(chunk.number("width", map.width), chunk.number("height", map.height));
}

bool has_own_cells(Node layer, bool is_infinite) {
    const Value& data = layer["data"].value();
    return layer.list("chunks").empty() && !data.is_null() &&
           !(is_infinite && data.is_text() && trim(data.text()).empty());
}

/// What the layers of a map or group claim to hold, before any is unpacked.
std::int64_t claimed_cells(Node group, Size map, bool is_infinite) {
    std::int64_t cells = 0;
    for (const Node layer : group.list("layers")) {
        within(text("layer \"{}\"", layer.words("name")), [&] {
            for (const Node chunk : has_own_cells(layer, is_infinite) ? std::vector{layer} : layer.list("chunks")) {
                cells += static_cast<std::int64_t>(chunk_size(chunk, map).area());
            }
            cells += claimed_cells(layer, map, is_infinite);
        });
    }
    return cells;
}

struct LayerGatherer {
    std::span<Sheet> sheets;
    PropertyTypes& types;
    Warnings& warnings;
    Size map_size;
    std::vector<SourceLayer> layers;
    int tile_layers = 0;

    void read_chunk(SourceLayer& layer, Node chunk) {
        const Size size = chunk_size(chunk, map_size);
        const Value& data = chunk["data"].value();
        if (data.is_array()) {
            fail("its data must be global ids: whole numbers from 0 up");
        }
        layer.chunks.push_back(
            {Rect::at({chunk.number("x"), chunk.number("y")}, size), decode_cells(layer.node, data.text(), size)});
    }

    void read_cells(SourceLayer& layer, bool is_infinite) {
        check_layer_count(++tile_layers);
        for (const Node chunk : layer.node.list("chunks")) {
            read_chunk(layer, chunk);
        }
        if (has_own_cells(layer.node, is_infinite)) {
            read_chunk(layer, layer.node);
        }
        count_uses(layer, sheets);
        if (layer.offset != Point{}) {
            warnings.push_back(text("the offset of {} pixels on {} is dropped", to_text(layer.offset), layer.place()));
        }
    }

    SourceLayer under(const SourceLayer& group, Node node) {
        SourceLayer layer{node, group.layer, group.offset};
        Layer& own = layer.layer;
        own.name = node.words("name");
        own.id = std::max(node.number("id"), 0);
        own.visible = own.visible && node.flag("visible", true);
        own.locked = own.locked || node.flag("locked");
        own.parallax_x *= node.real("parallaxx", 1);
        own.parallax_y *= node.real("parallaxy", 1);
        const auto moved = [&](int from, std::string_view by) {
            return static_cast<int>(std::lround(std::clamp(from + node.real(by), -0x1p28, 0x1p28)));
        };
        layer.offset = {moved(layer.offset.x, "offsetx"), moved(layer.offset.y, "offsety")};
        read_properties(node, own.properties, types);
        return layer;
    }

    void note_losses(const SourceLayer& layer) {
        const Node node = layer.node;
        const std::string type = node.words("type");
        if (type == "group") {
            warn_once(warnings, "groups are dropped; their layers keep their visibility, parallax and properties");
        } else if (type != "tilelayer" && type != "objectgroup") {
            return warnings.push_back(text("the image {} is dropped", layer.place()));
        }
        const auto drop = [&](bool is_set, std::string_view what) {
            if (is_set) {
                warnings.push_back(text("the {} of {} is dropped", what, layer.place()));
            }
        };
        drop(node.real("opacity", 1) != 1, "opacity");
        drop(node.words("tintcolor").find_first_not_of("#fF") != std::string::npos, "tint");
        drop(node.has("mode") && node.words("mode") != "normal", "blend mode");
    }

    void gather(const SourceLayer& group, bool is_infinite) {
        const std::vector<Node> nodes = group.node.list("layers");
        for (const Node& node : nodes) {
            report_progress(&node - nodes.data(), nodes.size());
            within(text("layer \"{}\"", node.words("name")), [&] {
                SourceLayer layer = under(group, node);
                note_losses(layer);
                if (layer.has_tiles()) {
                    read_cells(layer, is_infinite);
                }
                if (node.words("type") == "group") {
                    gather(layer, is_infinite);
                } else if (layer.has_tiles() || node.words("type") == "objectgroup") {
                    layers.push_back(std::move(layer));
                }
            });
        }
    }
};

Rect used_cells(const SourceChunk& chunk) {
    Rect used;
    for (int at = 0; at < std::ssize(chunk.ids); ++at) {
        if ((chunk.ids[at] & id_bits) != 0) {
            used = used.united({chunk.area.x + at % chunk.area.width, chunk.area.y + at / chunk.area.width, 1, 1});
        }
    }
    return used;
}

} // namespace

std::vector<SourceLayer> read_source_layers(Node map, std::span<Sheet> sheets, PropertyTypes& types,
                                            Warnings& warnings) {
    check_project_cells(claimed_cells(map, map.size(), map.flag("infinite")));
    LayerGatherer gatherer{sheets, types, warnings, map.size()};
    gatherer.gather({map}, map.flag("infinite"));
    return std::move(gatherer.layers);
}

Rect area_of(Node map, std::span<const SourceLayer> layers) {
    if (!map.flag("infinite")) {
        return Rect::of(checked_map_size(map.number("width"), map.number("height")));
    }
    Rect used;
    for (const SourceLayer& layer : layers) {
        for (const SourceChunk& chunk : layer.chunks) {
            used = used.united(used_cells(chunk));
        }
    }
    constexpr int step = 16;
    used = used.empty() ? Rect{0, 0, 1, 1} : used;
    const Point origin{floor_div(used.x, step) * step, floor_div(used.y, step) * step};
    return Rect::at(origin, checked_map_size(ceil_div(used.right(), step) * step - origin.x,
                                             ceil_div(used.bottom(), step) * step - origin.y));
}

CellGrid take_cells(SourceLayer& layer, Rect area, std::span<const Sheet> sheets, std::span<const int> firsts) {
    CellGrid cells(area.size());
    SheetFinder finder(sheets);
    int first = 0;
    const auto cell_of = [&](GlobalId stored) {
        const GlobalId id = stored & id_bits;
        if (id != 0 && !finder.holds(id)) {
            finder.move_to(id);
            first = firsts[finder.sheet()];
        }
        return id == 0 ? Cell{} : Cell::of(first + finder.tile(id), flips_of(stored));
    };
    for (SourceChunk& chunk : std::exchange(layer.chunks, {})) {
        const Rect place = chunk.area.moved(Point{} - area.origin());
        for (int top = 0; top < place.height; top += CellGrid::chunk_side) {
            const Rect band = place.intersected({place.x, place.y + top, place.width, CellGrid::chunk_side});
            const std::span ids = std::span(chunk.ids).subspan(place.size().index({0, top}), band.size().area());
            cells.change_runs(band, [&](Point start, std::span<Cell> run) {
                std::ranges::transform(ids.subspan(band.size().index(start - band.origin()), run.size()), run.begin(),
                                       cell_of);
            });
            forget_bytes(std::as_writable_bytes(ids));
        }
    }
    return cells;
}

} // namespace plonk::tiled
