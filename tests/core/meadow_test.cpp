#include "formats/formats.hpp"
#include "support/places.hpp"
#include "support/test.hpp"

namespace plonk::test {

TEST_CASE("the sample project has the tiles and colours of the sample sheet", "[workshop]") {
    Warnings warnings;
    const Project level = open_input(source_path("assets/samples/meadow.plonk"), {}, warnings).project;
    const Project sheet =
        open_input(source_path("assets/samples/meadow.iff"), Options(input_options(), {}), warnings).project;
    CHECK(warnings.empty());
    CHECK(sheet.target == Target::ocs);
    CHECK(level.palette(1).colours == sheet.palette(1).colours);
    CHECK(level.palette(1).cycles == sheet.palette(1).cycles);
    CHECK(std::ranges::equal(level.tileset(1).tiles, sheet.tileset(1).tiles, {}, &Tile::pixels, &Tile::pixels));
}

} // namespace plonk::test
