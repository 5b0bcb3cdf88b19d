#include "base/text.hpp"
#include "formats/tiled/layer_data.hpp"
#include "formats/tiled/map_document.hpp"
#include "formats/tiled/map_extras.hpp"
#include "formats/tiled/objects.hpp"
#include "formats/tiled/write_tileset.hpp"
#include "model/choose.hpp"
#include "picture/compose.hpp"

#include <algorithm>
#include <map>

namespace plonk::tiled {
namespace {

/// Tiled puts its version in all that it saves, and Plonk its own property.
bool is_tileds_own(const Path& path) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        return false;
    }
    const Bytes bytes = read_file(path);
    return as_text(bytes).contains("tiledversion") || !as_text(bytes).contains("\"plonk\"");
}

class MapWriter {
public:
    explicit MapWriter(const WriteRequest& request)
        : request_(request), project_(request.project), map_(chosen_map(project_, request.options)),
          origin_(map_.origin->format == origin_format ? map_.origin->data : Value()), parts_(numbered_parts(project_)),
          next_layer_id_(next_id(map_.layers)) {
        for (const Member& type :
             origin_["property_types"].is_record() ? origin_["property_types"].record() : Record()) {
            types_.emplace(type.name, type.value.record());
        }
    }

    Record document(std::vector<OutputFile>& sheets) {
        const Size cell = cell_size(project_, map_);
        Record node{{"type", "map"},
                    {"version", "1.8"},
                    {"orientation", "orthogonal"},
                    {"renderorder", "right-down"},
                    {"width", map_.size.width},
                    {"height", map_.size.height},
                    {"tilewidth", cell.width},
                    {"tileheight", cell.height},
                    {"infinite", false}};
        Record extras = map_extras(project_, map_);
        if (const std::optional<Rgb> colour = backdrop()) {
            extras.set("backdrop", node.set("backgroundcolor", "#" + lower_case(to_text(*colour))));
        }
        for (const std::string_view name : {"backgroundcolor", "class", "renderorder"}) {
            if (!origin_[name].is_null()) {
                node.set(name, origin_[name].display());
            }
        }
        Array layers = all_layers();
        node.set("nextlayerid", next_layer_id_);
        node.set("nextobjectid", next_id(map_.objects));
        write_properties(node, map_.properties, types_, std::move(extras));
        Array tilesets;
        for (const NumberedPart& part : parts_) {
            const Tileset& tileset = project_.tileset(part.tileset);
            Record own{{"firstgid", part.first_id}};
            for (const Member& member : write_tileset(
                     {project_, part, shown_palette(tileset), shows_through(tileset), request_.path}, types_, sheets)) {
                own.append(member.name, member.value);
            }
            tilesets.emplace_back(std::move(own));
        }
        node.set("tilesets", std::move(tilesets));
        node.set("layers", std::move(layers));
        return node;
    }

    void list_losses(Warnings& losses) const {
        const auto lose = [&](bool applies, const std::string& what) {
            if (applies) {
                losses.push_back("a Tiled map does not hold " + what);
            }
        };
        lose(project_.maps.size() > 1, counted(project_.maps.size() - 1, "other map") + "; write each with --map");
        const auto is_written = [&](const Palette& palette) {
            return std::ranges::any_of(parts_, [&](const NumberedPart& part) {
                return shown_palette(project_.tileset(part.tileset)).id == palette.id;
            });
        };
        lose(!std::ranges::all_of(project_.palettes, is_written), "the palettes that this map does not show");
        lose(std::ranges::any_of(project_.tilesets, [](const Tileset& tileset) { return tileset.source->has_value(); }),
             "the link from a tileset to the picture that it was grabbed from");
        if (is_tileds_own(request_.path)) {
            losses.emplace_back(
                "the file that is replaced was last saved by another program; its own tilesets give way to copies with "
                "new sheets, and any groups, image layers, opacity, tints and offsets in it are gone");
        }
        for (const Tileset& tileset : project_.tilesets) {
            lose(std::ranges::any_of(tileset.parts, &TilesetPart::stand_in) && differs_from_originals(tileset),
                 text("the changes to tiles of \"{}\", which is a copy; make them in the tilesets that it joins",
                      tileset.name));
        }
    }

private:
    const Palette& shown_palette(const Tileset& tileset) const {
        const bool is_shown = std::ranges::contains(map_.layers, tileset.id, &Layer::tileset);
        return is_shown ? palette_of(project_, map_, tileset) : project_.palette(tileset.palette);
    }

    bool shows_through(const Tileset& tileset) const {
        return tileset.see_through == SeeThrough::always || std::ranges::any_of(map_.layers, [&](const Layer& layer) {
                   return layer.tileset == tileset.id && look_of(project_, map_, layer).see_through;
               });
    }

    /// Where one sheet serves both the lowest layer and those over it, Tiled needs the colour behind them all.
    std::optional<Rgb> backdrop() const {
        const Tileset& tileset = project_.tileset(map_.layers[0].tileset);
        const bool is_needed = tileset.see_through == SeeThrough::over_layers && shows_through(tileset);
        return is_needed ? std::optional(shown_palette(tileset).at(tileset.transparent)) : std::nullopt;
    }

    /// Only the art that leads a copy has the same indices as its original.
    bool differs_from_originals(const Tileset& copy) const {
        const TilesetPart lead = parts_of(copy)[0];
        const auto original = std::ranges::find(parts_, global_ids(copy, parts_).at(0), &NumberedPart::first_id);
        for (int tile = 0; tile < lead.tiles.count(); ++tile) {
            const Tile& own = copy.tiles[tile];
            const Tile& other = project_.tileset(original->tileset).tiles[original->part.tiles.first + tile];
            if (own.pixels != other.pixels || own.mask != other.mask || own.properties != other.properties) {
                return true;
            }
        }
        return false;
    }

    Record tile_layer(const Layer& layer) const {
        const Tileset& tileset = project_.tileset(layer.tileset);
        Record node{{"type", "tilelayer"},
                    {"id", layer.id},
                    {"name", layer.name},
                    {"x", 0},
                    {"y", 0},
                    {"width", map_.size.width},
                    {"height", map_.size.height},
                    {"opacity", 1},
                    {"visible", layer.visible}};
        if (layer.locked) {
            node.set("locked", true);
        }
        if (layer.parallax_x != 1 || layer.parallax_y != 1) {
            node.set("parallaxx", layer.parallax_x);
            node.set("parallaxy", layer.parallax_y);
        }
        write_properties(node, layer.properties, types_,
                         layer_extras(layer, tileset.parts.size() > 1 ? tileset.parts[0].name : tileset.name));
        CellIds id_of{{0}, tileset.tile_size.width == tileset.tile_size.height};
        std::ranges::copy(global_ids(tileset, parts_), std::back_inserter(id_of.ids));
        encode_cells(node, layer.cells, id_of, request_.options.flag("compress-layers"));
        return node;
    }

    Record object_layer(Node kept, Array objects) {
        Record node{{"type", "objectgroup"},
                    {"id", next_layer_id_++},
                    {"name", kept.words("name")},
                    {"opacity", 1},
                    {"visible", kept.flag("visible", true)}};
        write_properties(node, kept.has("properties") ? kept["properties"].value().record() : Record(), types_);
        node.set("objects", std::move(objects));
        return node;
    }

    /// Object layers go back where they were among the tile layers, and any new one on top.
    Array all_layers() {
        std::map<std::string, Array> objects;
        for (const Object& object : map_.objects) {
            objects[layer_of_object(object)].emplace_back(write_object(object, parts_, types_));
        }
        Array layers;
        auto next = map_.layers.begin();
        const auto add_tile_layers = [&](std::ptrdiff_t count) {
            for (; next != map_.layers.end() && next - map_.layers.begin() < count; ++next) {
                layers.emplace_back(tile_layer(*next));
            }
        };
        for (const Node kept : Node(origin_).list("object_layers")) {
            add_tile_layers(kept.number("above"));
            layers.emplace_back(object_layer(kept, std::exchange(objects[kept.words("name")], {})));
        }
        add_tile_layers(std::ssize(map_.layers));
        for (auto& [name, list] : objects) {
            if (!list.empty()) {
                layers.emplace_back(object_layer(Value(Record{{"name", name}}), std::move(list)));
            }
        }
        return layers;
    }

    const WriteRequest& request_;
    const Project& project_;
    const Map& map_;
    Value origin_;
    std::vector<NumberedPart> parts_;
    PropertyTypes types_;
    Id next_layer_id_;
};

} // namespace

Value write_map_document(const WriteRequest& request, std::vector<OutputFile>& sheets, Warnings& losses) {
    MapWriter writer(request);
    writer.list_losses(losses);
    return writer.document(sheets);
}

} // namespace plonk::tiled
