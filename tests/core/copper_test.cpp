#include "model/validate.hpp"
#include "picture/compose.hpp"
#include "support/test.hpp"

namespace plonk {
namespace {

std::string rendered_colour(const Picture& picture, Point at) {
    return test::words(ByteView(picture.rgba).subspan(picture.size.index(at) * 4, 4));
}

} // namespace

TEST_CASE("a gradient blends in the target's steps and holds its ends", "[copper]") {
    const Gradient gradient{0, {{10, {0x00, 0xF0, 0x40}}, {14, {0xF0, 0x00, 0x50}}}};
    const auto shown = [&](int line, Target target) { return to_text(colour_on_line(gradient, line, target)); };
    CHECK(shown(0, Target::ocs) == "00FF44");
    CHECK(shown(11, Target::ocs) == "44BB44");
    CHECK(shown(12, Target::ocs) == "888855");
    CHECK(shown(500, Target::ocs) == "FF0055");
    CHECK(shown(11, Target::aga) == "3CB444");
}

TEST_CASE("a half-brite colour follows the gradient of its register", "[copper]") {
    const std::vector<Gradient> gradients{{3, {{0, from_rgb4(0x000)}, {1, from_rgb4(0xF84)}}}};
    const ColourTable colours = colours_on_line(default_palette(5), gradients, 1, Target::ehb);
    CHECK(to_rgb4(colours[3]) == 0xF84);
    CHECK(to_rgb4(colours[35]) == 0x742);
    CHECK(to_rgb4(colours[1]) == 0xFFF);
}

TEST_CASE("a render shows gradients by map row, whatever area is drawn", "[copper]") {
    Project project = blank_project({2, 3}, {8, 8}, 2);
    project.edit_map(1).copper = {{0, {{0, from_rgb4(0x000)}, {15, from_rgb4(0x00F)}}}};
    const Picture picture = render_map(project, project.map(1), {0, 1, 2, 2});
    CHECK(rendered_colour(picture, {0, 0}) == "0000 88FF");
    CHECK(rendered_colour(picture, {15, 6}) == "0000 EEFF");
    CHECK(rendered_colour(picture, {3, 15}) == "0000 FFFF");
}

TEST_CASE("gradients without stops, out of order or on one register are refused", "[copper]") {
    Project project = blank_project({2, 3}, {8, 8}, 2);
    project.edit_map(1).copper = {{1, {}}};
    CHECK_REFUSED(validate(project), "has no stops");
    project.edit_map(1).copper = {{1, {{9, {}}, {2, {}}}}};
    CHECK_REFUSED(validate(project), "a stop at line 2 after one at line 9");
    project.edit_map(1).copper = {{1, {{0, {}}}}, {1, {{0, {}}}}};
    CHECK_REFUSED(validate(project), "colour 1 has two copper gradients");
}

} // namespace plonk
