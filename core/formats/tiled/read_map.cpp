#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/tiled/map_document.hpp"
#include "formats/tiled/map_extras.hpp"
#include "formats/tiled/map_tilesets.hpp"
#include "formats/tiled/objects.hpp"
#include "formats/tiled/read_tileset.hpp"
#include "model/choose.hpp"

#include <algorithm>

namespace plonk::tiled {
namespace {

void check_orientation(Node map) {
    const std::string orientation = map.words("orientation");
    if (!orientation.empty() && orientation != "orthogonal") {
        fail("the map is {}, and Plonk holds only orthogonal maps",
             orientation == "staggered" ? "staggered isometric" : orientation);
    }
}

std::vector<Sheet> open_sheets(Node map, const Path& folder) {
    std::vector<Sheet> sheets;
    for (const Node reference : map.list("tilesets")) {
        Sheet sheet = within(text("tileset {}", sheets.size() + 1), [&] { return open_sheet(reference, folder); });
        sheet.name = unused_name(sheets, sheet.name);
        sheets.push_back(std::move(sheet));
    }
    std::ranges::stable_sort(sheets, {}, &Sheet::first_id);
    return sheets;
}

/// Gives ids to the items that have none, or one that is taken.
template <class Item>
void settle_ids(std::vector<Item>& items) {
    Id next = next_id(items);
    std::set<Id> taken{0};
    for (Item& item : items) {
        item.id = taken.insert(item.id).second ? item.id : next++;
    }
}

/// Returns the layers, as the map's origin lists them.
Array read_objects(Map& map, std::span<const SourceLayer> layers, ObjectReader reader, Point shift) {
    std::vector<Object> objects;
    Array listed;
    int beneath = 0;
    for (const SourceLayer& source : layers) {
        if (source.has_tiles()) {
            ++beneath;
            continue;
        }
        const Layer& layer = source.layer;
        listed.emplace_back(Record{
            {"name", layer.name}, {"above", beneath}, {"visible", layer.visible}, {"properties", layer.properties}});
        for (const Node object : source.node.list("objects")) {
            objects.push_back(within(text("{}, object {}", source.place(), object.words("id")),
                                     [&] { return reader.read(object, layer.name, shift + source.offset); }));
        }
    }
    settle_ids(objects);
    std::ranges::for_each(objects, [&](Object& object) { map.objects.push_back(std::move(object)); });
    const Record usual{{"name", usual_object_layer}, {"above", beneath}, {"visible", true}, {"properties", Record()}};
    return listed == Array{usual} ? Array() : listed;
}

Shared<FormatRecord> origin_of(Node map, const Value& extras, Array object_layers, const PropertyTypes& types) {
    Record data;
    for (const std::string_view name : {"backgroundcolor", "class", "renderorder"}) {
        if (const std::string value = map.words(name);
            !value.empty() && value != "right-down" && extras["backdrop"] != Value(value)) {
            data.set(name, value);
        }
    }
    if (!object_layers.empty()) {
        data.set("object_layers", std::move(object_layers));
    }
    Record named_types;
    for (const auto& [name, type] : types) {
        named_types.append(name, type);
    }
    if (!named_types.empty()) {
        data.set("property_types", std::move(named_types));
    }
    return data.empty() ? FormatRecord() : FormatRecord{std::string(origin_format), std::move(data)};
}

} // namespace

Project read_map_document(const Value& document, const Path& path, const Options& options, Warnings& warnings) {
    const Node root = document;
    const Path folder = path.parent_path();
    check_orientation(root);
    const Size cell = checked_tile_size(root.number("tilewidth"), root.number("tileheight"));
    area_of(root, {});
    PropertyTypes types;
    std::vector<Sheet> sheets = open_sheets(root, folder);
    std::vector<SourceLayer> layers = read_source_layers(root, sheets, types, warnings);
    if (std::ranges::none_of(layers, &SourceLayer::has_tiles)) {
        static const Value empty_layer = Record{{"type", "tilelayer"}};
        layers.insert(layers.begin(), {empty_layer, {.name = "ground"}});
    }
    const Rect area = area_of(root, layers);
    check_project_cells(std::ranges::count_if(layers, &SourceLayer::has_tiles) *
                        static_cast<std::int64_t>(area.size().area()));
    if (area.origin() != Point{}) {
        warnings.push_back(text("the infinite map is cropped to {} cells, so its cell {} is now 0,0",
                                to_text(area.size()), to_text(area.origin())));
    }
    Project project;
    load_sheets(sheets, layers, cell, folder, warnings);
    add_tilesets(project, sheets, layers, area, cell, types, options, warnings);

    Map map{.name = to_text(path.stem()), .size = area.size()};
    read_properties(root, map.properties, types);
    const auto pixels = [](int cells, int length) {
        return static_cast<int>(std::clamp(-1.0 * cells * length, -0x1p29, 0x1p29));
    };
    Array object_layers = read_objects(map, layers, {sheets, folder, types, warnings},
                                       {pixels(area.x, cell.width), pixels(area.y, cell.height)});
    for (SourceLayer& layer : layers) {
        if (layer.has_tiles()) {
            within(layer.place(), [&] { restore_layer_extras(layer.layer, read_extras(layer.node), warnings); });
            map.layers.push_back(std::move(layer.layer));
        }
    }
    settle_ids(map.layers);
    const Value extras = read_extras(root);
    map.origin = origin_of(root, extras, std::move(object_layers), types);
    add_with_id(project.maps, std::move(map));
    project.target = fitting_target(project);
    if (!extras.is_null()) {
        within("the map's property \"plonk\"", [&] { restore_map_extras(project, extras, warnings); });
    }
    return project;
}

} // namespace plonk::tiled
