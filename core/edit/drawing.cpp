#include "edit/drawing.hpp"

#include "base/error.hpp"
#include "edit/kit_drawing.hpp"

namespace plonk {
namespace {

/// A stroke, or one of its mirror images, or a part of either that has come round the seam.
struct StrokePart {
    Region region;
    Flips mirrored = 0;
    Point shift; ///< As in InkJob.
};

std::vector<StrokePart> mirror_images(const Region& shape, const Mirror& mirror, Size map) {
    const Point sum = mirror.sum_for(map);
    std::vector<StrokePart> images{{shape}};
    if (mirror.x) {
        images.push_back({shape.mirrored_x(sum.x), flip_x, {sum.x, 0}});
    }
    for (std::size_t index = 0, count = mirror.y ? images.size() : 0; index < count; ++index) {
        const StrokePart image = images[index];
        images.push_back({image.region.mirrored_y(sum.y), image.mirrored | flip_y, {image.shift.x, sum.y}});
    }
    return images;
}

std::vector<StrokePart> parts_on_map(const std::vector<StrokePart>& images, const Map& map) {
    std::vector<StrokePart> parts;
    for (const StrokePart& image : images) {
        const Rect bounds = image.region.bounds();
        const int width = map.size.width;
        const int last_lap = map.wraps ? floor_div(bounds.right() - 1, width) : 0;
        for (int lap = map.wraps ? floor_div(bounds.x, width) : 0; lap <= last_lap; ++lap) {
            const Point along{lap * width, 0};
            const Region inside = image.region & Rect::at(along, map.size).intersected(bounds);
            parts.push_back({inside.moved(Point{} - along), image.mirrored,
                             image.mirrored & flip_x ? image.shift - along : image.shift + along});
        }
    }
    return parts;
}

/// Those of the cells that may be changed.
Region open_part(const Region& cells, const Drawing& drawing) {
    return drawing.selection.empty() ? cells : cells & drawing.selection;
}

} // namespace

Ink foreground_ink(const Drawing& drawing, Point origin) {
    return drawing.special ? drawing.special->paint : brush_ink(drawing.brush, origin, drawing.seed);
}

Ink erasing_ink(const Drawing& drawing) {
    return drawing.special && drawing.special->erase ? drawing.special->erase : cell_ink(drawing.background);
}

Region working_area(const Drawing& drawing, const Map& map) {
    return open_part(Rect::of(map.size), drawing);
}

void require_unlocked(const Layer& layer) {
    if (layer.locked) {
        fail("the layer \"{}\" is locked; unlock it, or choose another", layer.name);
    }
}

Region draw(Project& project, LayerRef where, const Drawing& drawing, const Region& shape, const Ink& ink,
            Through through) {
    const Map& map = project.map(where.map);
    require_unlocked(map.layer(where.layer));
    const CellGrid before = map.layer(where.layer).cells;
    CellGrid cells = before;
    Region painted;
    Region touched;
    const Region stroke = through.pattern ? through_pattern(shape, drawing.pattern) : shape;
    const Mirror mirror = through.mirror ? drawing.mirror : Mirror{};
    for (const StrokePart& part : parts_on_map(mirror_images(stroke, mirror, map.size), map)) {
        const Region region = open_part(part.region, drawing) - painted;
        if (region.empty()) {
            continue;
        }
        Region changed =
            ink(cells, {project, where, region, part.mirrored, mirror.flips_tiles ? part.mirrored : 0, part.shift});
        if (!changed.shares(region)) {
            const Region allowed = open_part(changed & changed.bounds().intersected(cells.bounds()), drawing);
            copy_cells(cells, changed - allowed, before);
            changed = allowed;
        }
        painted = painted | region;
        touched = touched | changed;
    }
    if (!cells.shares(before)) {
        edit_layer(project, where).cells = std::move(cells);
        enforce_kit_rules(project, where, before, touched);
    }
    return touched;
}

} // namespace plonk
