// Tiled's objects, to and from Plonk's. What only Tiled has (outlines, rotation, text, fractions of a pixel, the
// layer) is kept in an object's origin.
#pragma once

#include "formats/tiled/parts.hpp"
#include "formats/tiled/properties.hpp"
#include "formats/tiled/sheet.hpp"
#include "model/object.hpp"

namespace plonk::tiled {

/// Where objects go that did not come from Tiled.
inline constexpr std::string_view usual_object_layer = "objects";

class ObjectReader {
public:
    /// The sheets are in the order of their first ids.
    ObjectReader(std::span<const Sheet> sheets, Path folder, PropertyTypes& types, Warnings& warnings);

    /// `shift` is added to its position. Its id is 0 if it has none.
    Object read(Node node, const std::string& layer, Point shift);

private:
    /// With its tile counted in this map's ids.
    const Value& template_object(const Path& file);
    void add_tile(Node node, Object& object);

    std::span<const Sheet> sheets_;
    Path folder_;
    PropertyTypes& types_;
    Warnings& warnings_;
    std::map<Path, Value> templates_;
    std::map<std::int64_t, Node> tile_notes_; ///< By global id.
};

/// The name of the layer that it came from, or the usual one.
std::string layer_of_object(const Object& object);
Record write_object(const Object& object, std::span<const NumberedPart> parts, const PropertyTypes& types);

} // namespace plonk::tiled
