#include "edit/selection.hpp"

#include "edit/strokes.hpp"
#include "generate/noise.hpp"
#include "generate/walk.hpp"
#include "rules/objects.hpp"

#include <set>

namespace plonk {
namespace {

/// Whether each side is also gone along the other way, so that the polygon encloses nothing.
bool doubles_back(const std::vector<Point>& corners) {
    std::vector<std::pair<Point, Point>> there;
    std::vector<std::pair<Point, Point>> back;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        there.emplace_back(corners[index], corners[(index + 1) % corners.size()]);
        back.emplace_back(there.back().second, there.back().first);
    }
    std::sort(there.begin(), there.end());
    std::sort(back.begin(), back.end());
    return there == back;
}

Rect drawn_bounds_of(const CellGrid& cells, const Tileset& tileset, Cell background) {
    // For each tile number plus one: 1 if it counts, 0 if not, and -1 until it is met.
    std::vector<signed char> counts(tileset.tiles.size() + 1, -1);
    counts[0] = 0;
    if (background.tile() < tileset.tiles.size()) {
        counts[background.tile() + 1] = 0;
    }
    const auto is_drawn = [&](Cell cell) {
        signed char& known = counts[cell.tile() + 1];
        if (known < 0) {
            known = is_blank(tileset, tileset.tiles[cell.tile()]) ? 0 : 1;
        }
        return known != 0;
    };
    Rect bounds;
    cells.for_each_run(cells.bounds(), [&](Point start, std::span<const Cell> run) {
        if (const auto first = std::find_if(run.begin(), run.end(), is_drawn); first != run.end()) {
            const auto end = std::find_if(run.rbegin(), run.rend(), is_drawn).base();
            bounds = bounds.united(
                {start.x + static_cast<int>(first - run.begin()), start.y, static_cast<int>(end - first), 1});
        }
    });
    return bounds;
}

Region walk_through(const std::vector<Point>& corners, const Map& map, std::uint64_t seed) {
    Random random(seed);
    const Region room = Rect::of(map.size);
    std::set<std::pair<Point, Point>> walked;
    Region path = Region::of(corners);
    for (std::size_t index = 1; index < corners.size(); ++index) {
        if (walked.insert(std::minmax(corners[index - 1], corners[index])).second) {
            path = path | random_walk(corners[index - 1], corners[index], room, usual_wander, random);
        }
    }
    return path;
}

Region shape_to_paint(const Region& area, const Drawing& drawing, Paint paint) {
    switch (paint) {
    case Paint::fill: break;
    case Paint::frame: return frame(area, drawing.line_width);
    case Paint::random_fill: return scattered(area, drawing.random_percent, drawing.seed);
    case Paint::random_frame:
        return frame(
            roughened(area, std::clamp(std::min(area.bounds().width, area.bounds().height) / 6, 1, 6), drawing.seed));
    }
    return area;
}

} // namespace

Region on_map(const Region& shape, const Map& map) {
    Region result;
    for (const int lap : map.wraps ? std::vector{0, -1, 1} : std::vector{0}) {
        result = result | (shape.moved({lap * map.size.width, 0}) & Rect::of(map.size));
    }
    return result;
}

Region combined(const Region& selection, const Region& shape, Combine how) {
    switch (how) {
    case Combine::replace: break;
    case Combine::add: return selection | shape;
    case Combine::subtract: return selection - shape;
    case Combine::intersect: return selection & shape;
    }
    return shape;
}

void select_polygon(Drawing& drawing, const Map& map, std::vector<Point> corners, bool open) {
    open = open || doubles_back(corners);
    drawing.selection = on_map(open ? polyline(corners) : polygon(corners), map);
    drawing.polygon = {drawing.selection, std::move(corners), open};
}

const SelectedPolygon* selected_polygon(const Drawing& drawing) {
    return !drawing.selection.empty() && drawing.polygon.region.shares(drawing.selection) ? &drawing.polygon : nullptr;
}

std::vector<Id> selected_layers(const Map& map, Id current, const Drawing& drawing) {
    std::vector<Id> ids;
    for (const Layer& layer : map.layers) {
        if (layer.id == current || (drawing.all_layers && layer.visible && !layer.locked)) {
            ids.push_back(layer.id);
        }
    }
    return ids;
}

Rect drawn_bounds(const Project& project, LayerRef where, const Drawing& drawing) {
    const Map& map = project.map(where.map);
    Rect bounds;
    for (const Id id : selected_layers(map, where.layer, drawing)) {
        const Layer& layer = map.layer(id);
        const Cell background = id == where.layer ? drawing.background : Cell{};
        bounds = bounds.united(drawn_bounds_of(layer.cells, project.tileset(layer.tileset), background));
    }
    const Size cell = cell_size(project, map);
    for (const Object& object : drawing.carries_objects ? map.objects : SharedList<Object>{}) {
        bounds = bounds.united(Rect::at(square_of(object, cell), {1, 1}).intersected(Rect::of(map.size)));
    }
    return bounds.empty() ? Rect::of(map.size) : bounds;
}

void paint_selection(Project& project, LayerRef where, const Drawing& drawing, Paint paint) {
    const Map& map = project.map(where.map);
    const Region area = working_area(drawing, map);
    const Ink ink = foreground_ink(drawing, area.bounds().origin());
    const SelectedPolygon* polygon = selected_polygon(drawing);
    if (polygon && polygon->open && (paint == Paint::frame || paint == Paint::random_frame)) {
        const Region path = paint == Paint::frame
                                ? polyline(polygon->corners, drawing.line_width, joins_for(project, where, drawing))
                                : walk_through(polygon->corners, map, drawing.seed);
        draw(project, where, {.pattern = drawing.pattern}, path, ink);
    } else {
        const bool is_random = paint == Paint::random_fill || paint == Paint::random_frame;
        const Region shape = shape_to_paint(area, drawing, paint);
        draw(project, where, drawing, shape, ink, {.pattern = !is_random, .mirror = false});
    }
}

void clear_to_foreground(Project& project, LayerRef where, const Drawing& drawing) {
    draw(project, where, {}, Rect::of(project.map(where.map).size), foreground_ink(drawing));
}

} // namespace plonk
