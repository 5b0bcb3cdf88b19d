#include "formats/project/sections.hpp"

namespace plonk {

void describe(Fields& fields, TileSource& source) {
    fields.required("picture", source.picture);
    fields.optional("options", source.options);
}

} // namespace plonk
