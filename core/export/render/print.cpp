#include "export/render/print.hpp"

#include "base/progress.hpp"
#include "base/text.hpp"
#include "export/render/map_picture.hpp"
#include "export/render/pdf.hpp"
#include "picture/compose.hpp"

#include <algorithm>
#include <cmath>

namespace plonk {
namespace {

enum class Paper { a4, a3, letter, tabloid };

constexpr auto names_of(Paper) {
    return std::array{"a4", "a3", "letter", "tabloid"};
}

constexpr std::array<Size, 4> paper_points{{{595, 842}, {842, 1191}, {612, 792}, {792, 1224}}};

constexpr float dots_per_point = 300 / 72.0F;
constexpr int max_pages = 500;

// The map starts this far in, past the printer's margin, the heading and the coordinates.
constexpr float page_margin = 30;
constexpr float map_left = page_margin + 18;
constexpr float map_top = page_margin + 30;
constexpr float label_size = 6.5F;

float times(int count, float length) {
    return static_cast<float>(count) * length;
}

PrintPlan plan_on_page(Size page, Size cells, Size cell_pixels, const Options& options) {
    PrintPlan plan{times(page.width, 1), times(page.height, 1)};
    const float room_across = plan.page_width - map_left - page_margin;
    const float room_down = plan.page_height - map_top - page_margin;
    const float aspect = times(cell_pixels.height, 1) / times(cell_pixels.width, 1);
    const bool spans = options.flag("span") || options.given("cell-size");
    const Size must_fit = spans ? Size{1, 1} : cells;
    plan.cell_width = std::min(room_across / times(must_fit.width, 1), room_down / times(must_fit.height, aspect));
    if (spans) {
        plan.cell_width = std::min(plan.cell_width, times(options.integer("cell-size"), points_per_millimetre));
    }
    plan.cell_height = plan.cell_width * aspect;
    plan.page_cells = {std::max(static_cast<int>(room_across / plan.cell_width), must_fit.width),
                       std::max(static_cast<int>(room_down / plan.cell_height), must_fit.height)};
    plan.pages = {ceil_div(cells.width, plan.page_cells.width), ceil_div(cells.height, plan.page_cells.height)};
    return plan;
}

/// Each new pixel is the commonest in its block of the old.
Bytes shrunk_pixels(const Bytes& pixels, Size from, Size to) {
    Bytes small(pixels.empty() ? 0 : to.area());
    for (std::size_t at = 0; at < small.size(); ++at) {
        const Point block{static_cast<int>(at) % to.width, static_cast<int>(at) / to.width};
        std::array<int, 256> counts{};
        for (int y = block.y * from.height / to.height; y < (block.y + 1) * from.height / to.height; ++y) {
            for (int x = block.x * from.width / to.width; x < (block.x + 1) * from.width / to.width; ++x) {
                const std::uint8_t pixel = pixels[from.index({x, y})];
                small[at] = ++counts[pixel] > counts[small[at]] ? pixel : small[at];
            }
        }
    }
    return small;
}

/// With tiles no finer than a printer can show, so that a huge map costs what its cells do and not its pixels.
Project at_print_resolution(Project project, Size cell, const PrintPlan& plan) {
    const Size dots{std::min(cell.width, static_cast<int>(std::ceil(plan.cell_width * dots_per_point))),
                    std::min(cell.height, static_cast<int>(std::ceil(plan.cell_height * dots_per_point)))};
    for (int index = 0; index < project.tilesets.size() && dots != cell; ++index) {
        Tileset& tileset = project.tilesets.edit(index);
        for (int number = 0; number < tileset.tiles.size() && tileset.tile_size == cell; ++number) {
            const Tile& tile = tileset.tiles[number];
            tileset.tiles.set(number,
                              Tile{shrunk_pixels(tile.pixels, cell, dots), shrunk_pixels(tile.stencil, cell, dots)});
        }
        tileset.tile_size = tileset.tile_size == cell ? dots : tileset.tile_size;
    }
    return project;
}

/// What nothing covers is the white of the paper.
Bytes printed_samples(const Picture& picture, bool grey) {
    Bytes samples(picture.size.area() * (grey ? 1 : 3));
    std::uint8_t* out = samples.data();
    for (std::size_t at = 0; at < picture.size.area(); ++at) {
        Rgb colour{255, 255, 255};
        if (picture.is_indexed() && (picture.opaque.empty() || picture.opaque[at])) {
            colour = picture.palette.at(picture.indices[at]);
        } else if (!picture.is_indexed() && picture.rgba[at * 4 + 3] != 0) {
            colour = {picture.rgba[at * 4], picture.rgba[at * 4 + 1], picture.rgba[at * 4 + 2]};
        }
        if (grey) {
            *out++ = static_cast<std::uint8_t>((colour.red * 77 + colour.green * 150 + colour.blue * 29) >> 8);
        } else {
            *out++ = colour.red;
            *out++ = colour.green;
            *out++ = colour.blue;
        }
    }
    return samples;
}

/// One sheet of paper, with the cells that are on it.
struct PrintedPage {
    Pdf& pdf;
    const PrintPlan& plan;
    Rect cells;

    float left_of(int column) const { return map_left + times(column - cells.x, plan.cell_width); }
    float top_of(int row) const { return map_top + times(row - cells.y, plan.cell_height); }

    PdfBox box() const {
        return {map_left, map_top, times(cells.width, plan.cell_width), times(cells.height, plan.cell_height)};
    }
};

/// 1, 2, 5, 10, 20 and so on: the first that keeps marks `gap` apart.
int mark_step(float cell_length, float gap) {
    for (int decade = 1;; decade *= 10) {
        for (const int step : {decade, 2 * decade, 5 * decade}) {
            if (times(step, cell_length) >= gap) {
                return step;
            }
        }
    }
}

template <class Visit>
void for_each_mark(int first, int end, int step, Visit visit) {
    for (int mark = ceil_div(first, step) * step; mark < end; mark += step) {
        visit(mark);
    }
}

void print_coordinates(const PrintedPage& page) {
    const Rect cells = page.cells;
    const float label_width = times(static_cast<int>(std::to_string(cells.right()).size()) + 1, label_size * 0.56F);
    for_each_mark(cells.x, cells.right(), mark_step(page.plan.cell_width, label_width), [&](int column) {
        const float x = page.left_of(column) + page.plan.cell_width / 2;
        page.pdf.draw_frame({x, map_top - 2, 0, 2});
        page.pdf.draw_text(std::to_string(column), x, map_top - 4, label_size, PdfAlign::centre);
    });
    for_each_mark(cells.y, cells.bottom(), mark_step(page.plan.cell_height, label_size * 1.4F), [&](int row) {
        const float y = page.top_of(row) + page.plan.cell_height / 2;
        page.pdf.draw_frame({map_left - 2, y, 2, 0});
        page.pdf.draw_text(std::to_string(row), map_left - 4, y + label_size * 0.35F, label_size, PdfAlign::right);
    });
}

void print_grid(const PrintedPage& page) {
    // Lines any closer would only darken the map.
    const int step = mark_step(std::min(page.plan.cell_width, page.plan.cell_height), 2);
    page.pdf.set_pen(grid_ink, 0.2F);
    for_each_mark(page.cells.x, page.cells.right(), step,
                  [&](int column) { page.pdf.draw_frame({page.left_of(column), map_top, 0, page.box().height}); });
    for_each_mark(page.cells.y, page.cells.bottom(), step,
                  [&](int row) { page.pdf.draw_frame({map_left, page.top_of(row), page.box().width, 0}); });
}

void print_objects(const PrintedPage& page, const Map& map, Size cell, Rgb ink) {
    const Rect pixels{page.cells.x * cell.width, page.cells.y * cell.height, page.cells.width * cell.width,
                      page.cells.height * cell.height};
    const float pixel = page.plan.cell_width / times(cell.width, 1);
    page.pdf.set_pen(ink, 0.7F);
    for (const Object& object : map.objects) {
        const Rect frame = object_frame(object).intersected(pixels);
        if (!frame.empty()) {
            const PdfBox box{map_left + times(frame.x - pixels.x, pixel), map_top + times(frame.y - pixels.y, pixel),
                             times(frame.width, pixel), times(frame.height, pixel)};
            page.pdf.draw_frame(box);
            page.pdf.draw_text(object.name.empty() ? object.type : object.name, box.x, box.y - 1.5F, 5, PdfAlign::left);
        }
    }
}

void print_page(const PrintedPage& page, const RenderRequest& request, const Project& coarse) {
    const bool grey = request.options.flag("black-and-white");
    const Picture picture = render_map(coarse, request.map, page.cells);
    page.pdf.draw_image(printed_samples(picture, grey), picture.size, page.box());
    if (request.options.flag("grid")) {
        print_grid(page);
    }
    if (request.options.flag("objects")) {
        print_objects(page, request.map, cell_size(request.project, request.map), grey ? Rgb{} : object_ink);
    }
    page.pdf.set_pen({}, 0.4F);
    page.pdf.draw_frame(page.box());
    if (request.options.flag("coordinates")) {
        print_coordinates(page);
    }
}

} // namespace

OptionList print_options() {
    Option coordinates = flag_option("coordinates", "Number the columns and rows");
    coordinates.fallback = true;
    return OptionList{choice_option<Paper>("paper", Paper::a4, "The size of the page"),
                      choice_option("orientation", {"best", "portrait", "landscape"}, "best",
                                    "Which way up; best gives the largest cells or the fewest pages"),
                      labelled("Span pages", flag_option("span", "Use as many pages as it takes, instead of one")),
                      labelled("Cell size (mm)", integer_option("cell-size", 5, 1, 100,
                                                                "Span pages, with cells this many millimetres wide")),
                      flag_option("black-and-white", "Print in greys"),
                      coordinates} +
           overlay_options();
}

PrintPlan plan_print(Size cells, Size cell_pixels, const Options& options) {
    const Size paper = paper_points.at(static_cast<std::size_t>(options.choice<Paper>("paper")));
    const PrintPlan portrait = plan_on_page(paper, cells, cell_pixels, options);
    const PrintPlan landscape = plan_on_page({paper.height, paper.width}, cells, cell_pixels, options);
    const auto merit = [](const PrintPlan& plan) {
        return std::pair(-plan.pages.width * plan.pages.height, plan.cell_width);
    };
    const std::string orientation = options.text("orientation");
    const bool on_its_side = orientation == "best" ? merit(landscape) > merit(portrait) : orientation == "landscape";
    return on_its_side ? landscape : portrait;
}

Bytes print_map(const RenderRequest& request) {
    const Size cell = cell_size(request.project, request.map);
    const PrintPlan plan = plan_print(request.area.size(), cell, request.options);
    const int count = plan.pages.width * plan.pages.height;
    if (count > max_pages) {
        fail("that would take {} pages, and the limit is {}; give a smaller cell size or area", count, max_pages);
    }
    const Project coarse = at_print_resolution(request.project, cell, plan);
    Pdf pdf;
    for (int number = 0; number < count; ++number) {
        report_progress(number, count);
        const Point place{number % plan.pages.width, number / plan.pages.width};
        const Point first{place.x * plan.page_cells.width, place.y * plan.page_cells.height};
        const Rect cells = Rect::at(request.area.origin() + first, plan.page_cells).intersected(request.area);
        pdf.add_page(plan.page_width, plan.page_height);
        pdf.draw_text(request.map.name, map_left, page_margin + 10, 12, PdfAlign::left);
        pdf.draw_text(text("columns {}, rows {}{}", to_text(Range{cells.x, cells.right() - 1}),
                           to_text(Range{cells.y, cells.bottom() - 1}),
                           count > 1 ? text("  |  page {} of {}", number + 1, count) : ""),
                      plan.page_width - page_margin, page_margin + 10, 8, PdfAlign::right);
        print_page({pdf, plan, cells}, request, coarse);
    }
    return pdf.finish();
}

} // namespace plonk
