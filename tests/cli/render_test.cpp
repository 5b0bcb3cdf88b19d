#include "base/text.hpp"
#include "formats/project/project_file.hpp"
#include "picture/nearest_colour.hpp"
#include "picture/picture_file.hpp"
#include "support/programs.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

/// a.plonk has tiles of 4x4 that are all of colour 2, $D43 stored as D04030, and its top left cell is empty.
struct RenderFolder : Scratch {
    explicit RenderFolder(Size size = {3, 2}) {
        Project project = blank_project(size, {4, 4}, 2);
        project.edit_palette(1).colours[2] = from_rgb8(0xD04030);
        project.edit_tileset(1).tiles.edit(0).pixels.assign(16, 2);
        Map& map = project.edit_map(1);
        map.name = "Höhle (1)";
        map.layers[0].cells.set({0, 0}, {});
        map.objects.push_back(Object{1, "bat", "", {5, 1}, {3, 3}});
        write("a.plonk", write_project(project, *this / "a.plonk"));
    }

    Picture render(const std::string& name, Arguments options = {}) const {
        options.insert(options.begin(), {"render", "a.plonk", "-o", name});
        plonk_output(*this, options);
        Warnings warnings;
        return open_picture(*this / name, warnings);
    }

    /// The text of each page.
    std::vector<std::string> print(Arguments options) const {
        options.insert(options.begin(), {"render", "a.plonk", "-o", "a.pdf"});
        plonk_output(*this, options);
        const std::string all = run(*this, {"pdftotext", "a.pdf", "-"}).out;
        const std::vector<std::string_view> pages = split(all, '\f');
        return {pages.begin(), pages.end() - 1};
    }

    Picture printed_page() const {
        run(*this, {"pdftoppm", "-r", "36", "-png", "-singlefile", "a.pdf", "page"});
        Warnings warnings;
        return open_picture(*this / "page.png", warnings);
    }
};

/// "RRGGBB", or "clear".
std::string rendered_pixel(const Picture& picture, Point at) {
    const Bytes rgba = to_rgba(picture);
    const std::uint8_t* pixel = &rgba[picture.size.index(at) * 4];
    return pixel[3] == 0 ? "clear" : to_text(Rgb{pixel[0], pixel[1], pixel[2]});
}

/// Near the bottom right of the page. Poppler's scaling may round each part down by one.
bool is_printed_in(const Picture& page, Rgb colour) {
    return colour_distance(parse_colour(rendered_pixel(page, {380, 250})).value(), colour) <=
           colour_distance({}, {1, 1, 1});
}

} // namespace

TEST_CASE("a render has the target's colours, clear empty cells, and no objects or grid", "[render]") {
    const Picture picture = RenderFolder().render(GENERATE("a.png", "a.iff"));
    CHECK(picture.size == Size{12, 8});
    CHECK(picture.is_indexed());
    CHECK(rendered_pixel(picture, {3, 3}) == "clear");
    CHECK(rendered_pixel(picture, {4, 0}) == "DD4433");
    CHECK(rendered_pixel(picture, {5, 1}) == "DD4433");
}

TEST_CASE("a render draws an area, enlarged, with the grid and objects on request", "[render]") {
    const Picture picture =
        RenderFolder().render("a.png", {"--grid", "--objects", "--scale", "2", "--area", "1,0,2x1"});
    CHECK(picture.size == Size{16, 8});
    CHECK(rendered_pixel(picture, {8, 5}) == "888888");
    CHECK(rendered_pixel(picture, {2, 2}) == "FF33CC");
    CHECK(rendered_pixel(picture, {7, 7}) == "FF33CC");
    CHECK(rendered_pixel(picture, {4, 4}) == "DD4433");
}

TEST_CASE("a render refuses what it cannot do", "[render]") {
    const RenderFolder folder;
    CHECK(run_plonk(folder, {"render", "a.plonk", "-o", "a.gif"}).status == 2);
    CHECK(run_plonk(folder, {"render", "a.plonk", "-o", "a.png", "--span"}).status == 2);
    CHECK_CONTAINS(run_plonk(folder, {"render", "a.plonk", "-o", "a.png", "--area", "2,0,2x1"}).err,
                   "not within the map");
    CHECK(plonk_output(folder, {"render", "a.plonk", "-o", "-", "--to", "pdf"}).starts_with("%PDF-"));
}

TEST_CASE("a print fits one page, in colour or in greys, with its name and coordinates", "[render]") {
    if (!have_program("pdftotext") || !have_program("pdftoppm")) {
        return;
    }
    const RenderFolder folder({300, 200});
    const std::vector<std::string> pages = folder.print({});
    REQUIRE(pages.size() == 1);
    CHECK_CONTAINS(pages[0], "Höhle (1)");
    CHECK_CONTAINS(pages[0], "290");
    const Picture page = folder.printed_page();
    CHECK(page.size == Size{421, 298});
    CHECK(is_printed_in(page, {0xDD, 0x44, 0x33}));
    CHECK(!folder.print({"--black-and-white", "--no-coordinates"})[0].contains("290"));
    // (221 * 77 + 68 * 150 + 51 * 29) / 256 is 112.
    CHECK(is_printed_in(folder.printed_page(), {112, 112, 112}));
}

TEST_CASE("a print spans as many pages as its cell size takes", "[render]") {
    if (!have_program("pdftotext")) {
        return;
    }
    // An upright A4 page has room for 182 by 265 mm.
    const RenderFolder folder({30, 30});
    const std::vector<std::string> pages = folder.print({"--cell-size", "10", "--orientation", "portrait"});
    REQUIRE(pages.size() == 4);
    CHECK_CONTAINS(pages[3], "columns 18-29, rows 26-29");
    CHECK_CONTAINS(run_plonk(RenderFolder({300, 300}), {"render", "a.plonk", "-o", "a.pdf", "--cell-size", "100"}).err,
                   "the limit is 500");
}

} // namespace plonk::test
