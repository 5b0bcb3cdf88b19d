#include "formats/tiled/objects.hpp"

#include "base/text.hpp"
#include "formats/tiled/layer_data.hpp"

#include <algorithm>
#include <cmath>

namespace plonk::tiled {
namespace {

int nearest_pixel(double length) {
    if (std::abs(length) > 1 << 28) {
        fail("{} pixels is further than any map reaches", length);
    }
    return static_cast<int>(std::lround(length));
}

/// Whole numbers are written without a point.
Value tidy_number(double number) {
    return number == std::floor(number) && std::abs(number) < 0x1p53 ? Value(static_cast<std::int64_t>(number))
                                                                     : Value(number);
}

GlobalId global_id_of(Node object) {
    return static_cast<GlobalId>(std::clamp(object.real("gid"), 0.0, 0x1p32 - 1));
}

Record merged_object(const Record& model, const Record& instance) {
    Record merged = model;
    for (const Member& member : instance) {
        merged.set(member.name, member.value);
    }
    if (model.contains("properties") && instance.contains("properties")) {
        Array both = model["properties"].array();
        std::ranges::copy(instance["properties"].array(), std::back_inserter(both));
        merged.set("properties", std::move(both));
    }
    return merged;
}

/// How far across and down a tile object its position is, in halves.
Point anchor_of(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified") {
        return {0, 2};
    }
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 2
                                           : 1,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 2
                                              : 1};
}

Record text_members(Node lettering) {
    constexpr std::array<std::string_view, 6> flags{"wrap", "bold", "italic", "underline", "strikeout", "kerning"};
    Record members;
    for (const auto& [name, value] : lettering.value().record()) {
        members.set(name, std::ranges::contains(flags, name) ? Value(lettering.flag(name))
                          : name == "pixelsize"              ? Value(lettering.number(name))
                                                             : Value(value.display()));
    }
    return members;
}

/// The members that say how it is drawn, as they will be written back.
Record shape_members(Node node) {
    Record shape;
    if (node.real("rotation") != 0) {
        shape.set("rotation", tidy_number(node.real("rotation")));
    }
    if (!node.flag("visible", true)) {
        shape.set("visible", false);
    }
    for (const std::string_view kind : {"ellipse", "point", "capsule"}) {
        if (node.flag(kind)) {
            shape.set(kind, true);
        }
    }
    for (const std::string_view kind : {"polygon", "polyline"}) {
        Array points;
        for (const Node point : node.list(kind)) {
            points.emplace_back(Record{{"x", tidy_number(point.real("x"))}, {"y", tidy_number(point.real("y"))}});
        }
        if (!points.empty()) {
            shape.set(kind, std::move(points));
        }
    }
    if (node.has("text")) {
        shape.set("text", text_members(node["text"]));
    }
    return shape;
}

} // namespace

ObjectReader::ObjectReader(std::span<const Sheet> sheets, Path folder, PropertyTypes& types, Warnings& warnings)
    : sheets_(sheets), folder_(std::move(folder)), types_(types), warnings_(warnings) {
    for (const Sheet& sheet : sheets) {
        for (const Node notes : Node(sheet.node).list("tiles")) {
            tile_notes_.insert_or_assign(sheet.first_id + notes.number("id"), notes);
        }
    }
}

const Value& ObjectReader::template_object(const Path& file) {
    const auto [known, is_new] = templates_.try_emplace(file);
    if (!is_new) {
        return known->second;
    }
    const Value document = in_file(to_text(file), [&] { return parse_document(read_file(file)); });
    known->second = in_file(to_text(file), [&] { return document["object"].record(); });
    if (const Node tileset = document["tileset"]; tileset.has("source")) {
        const auto same = std::ranges::find(sheets_, tileset.file("source", file.parent_path()), &Sheet::file);
        const GlobalId own = global_id_of(known->second) - tileset.number("firstgid", 1);
        known->second.record().set("gid", same == sheets_.end() ? id_bits : own + same->first_id);
    }
    return known->second;
}

void ObjectReader::add_tile(Node node, Object& object) {
    const GlobalId id = global_id_of(node);
    const auto number = static_cast<int>(id & id_bits);
    const auto after = std::ranges::upper_bound(sheets_, number, {}, &Sheet::first_id);
    if (after == sheets_.begin() || number == id_bits) {
        return warn_once(warnings_, "some objects show tiles of a tileset that the map lacks; they have no tile now");
    }
    const Sheet& sheet = *std::prev(after);
    if (const auto notes = tile_notes_.find(number); notes != tile_notes_.end()) {
        object.type = notes->second.class_name();
        read_properties(notes->second, object.fields, types_);
    }
    object.origin.set("tileset", sheet.name);
    object.origin.set("flips", flips_of(id));
    object.origin.set("tile", number - sheet.first_id);
    object.size = Node(sheet.node).size("tile");
    object.position = anchor_of(Node(sheet.node).words("objectalignment"));
}

Object ObjectReader::read(Node instance, const std::string& layer, Point shift) {
    const Value merged =
        instance.has("template")
            ? merged_object(template_object(instance.file("template", folder_)).record(), instance.value().record())
            : Value();
    const Node node = merged.is_null() ? instance : merged;
    Object object{.id = std::max(instance.number("id"), 0), .name = node.words("name")};
    if (global_id_of(node) != 0) {
        object.position = anchor_of({});
        add_tile(node, object);
    }
    object.type = node.class_name().empty() ? object.type : node.class_name();
    read_properties(node, object.fields, types_);
    if (object.origin.contains("tile") && !object.fields.contains("tile")) {
        object.fields.set("tile", object.origin["tile"]);
        object.origin.erase("tile");
    }
    const Point anchor = object.position;
    const double width = node.real("width") > 0 ? node.real("width") : object.size.width;
    const double height = node.real("height") > 0 ? node.real("height") : object.size.height;
    const auto settle = [&](std::string_view name, double exact) {
        if (exact != nearest_pixel(exact)) {
            object.origin.set(name, exact - nearest_pixel(exact));
        }
        return nearest_pixel(exact);
    };
    object.position.x = settle("x", node.real("x") + shift.x - width * anchor.x / 2);
    object.position.y = settle("y", node.real("y") + shift.y - height * anchor.y / 2);
    object.size.width = settle("width", width);
    object.size.height = settle("height", height);
    if (Record shape = shape_members(node); !shape.empty()) {
        object.origin.set("shape", std::move(shape));
    }
    if (layer != usual_object_layer) {
        object.origin.set("layer", layer);
    }
    return object;
}

std::string layer_of_object(const Object& object) {
    return object.origin.contains("layer") ? object.origin["layer"].display() : std::string(usual_object_layer);
}

Record write_object(const Object& object, std::span<const NumberedPart> parts, const PropertyTypes& types) {
    const Value kept = object.origin;
    const Node origin = kept;
    Record node{{"id", object.id}, {"name", object.name}, {"type", object.type}};
    Record fields = object.fields;
    const Value tile = origin.has("tile") ? kept["tile"] : fields["tile"];
    const auto part = std::ranges::find_if(parts, [&](const NumberedPart& candidate) {
        return origin.has("tileset") && candidate.part.name == origin.words("tileset");
    });
    const bool shows_tile =
        part != parts.end() && tile.is_integer() && tile.integer() >= 0 && tile.integer() < part->part.tiles.count();
    if (shows_tile) {
        node.set("gid", static_cast<GlobalId>(part->first_id + tile.integer()) | flip_bits(origin.number("flips")));
    }
    if (shows_tile && !origin.has("tile")) {
        fields.erase("tile");
    }
    const double height = object.size.height + origin.real("height");
    node.set("x", tidy_number(object.position.x + origin.real("x")));
    node.set("y", tidy_number(object.position.y + origin.real("y") + (shows_tile ? height : 0)));
    node.set("width", tidy_number(object.size.width + origin.real("width")));
    node.set("height", tidy_number(height));
    node.set("rotation", 0);
    node.set("visible", true);
    write_properties(node, fields, types);
    for (const Member& member : shape_members(origin["shape"])) {
        node.set(member.name, member.value);
    }
    return node;
}

} // namespace plonk::tiled
