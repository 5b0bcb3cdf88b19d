// Tiled's custom properties, and the one of them in which Plonk keeps what Tiled has no place for.
#pragma once

#include "formats/tiled/document.hpp"

#include <map>

namespace plonk::tiled {

/// For each property name whose values do not show their type (a colour, a file, an enum), what Tiled calls that type.
using PropertyTypes = std::map<std::string, Record>;

/// Adds the node's properties to `properties`, over any of the same name.
void read_properties(Node owner, Record& properties, PropertyTypes& types);
/// Null if it has none.
Value read_extras(Node owner);

/// Gives `owner` its list of properties, if there is anything to put in it.
void write_properties(Record& owner, const Record& properties, const PropertyTypes& types, Record extras = {});

} // namespace plonk::tiled
