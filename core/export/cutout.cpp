#include "export/cutout.hpp"

#include <algorithm>

namespace plonk {
namespace {

/// Rows of shapes, then the shapes in a row, then any that are stacked within that, and so on.
constexpr int most_splits = 12;

/// The stretches of `area` that hold solid pixels, as bands of rows or of columns.
std::vector<Rect> solid_bands(const Cutout& cutout, Rect area, bool of_rows, int gap) {
    Bytes solid(of_rows ? area.height : area.width);
    for (int y = 0; y < area.height; ++y) {
        const ByteView row = ByteView(cutout.mask).subspan(cutout.size.index({area.x, area.y + y}), area.width);
        if (of_rows) {
            solid[y] = static_cast<std::uint8_t>(highest_index(row));
        } else {
            std::ranges::transform(row, solid, solid.begin(), std::bit_or<std::uint8_t>());
        }
    }
    std::vector<Rect> bands;
    for (int line = 0, last_solid = -gap - 1; line < std::ssize(solid); ++line) {
        if (solid[line] == 0) {
            continue;
        }
        const Rect strip =
            of_rows ? Rect{area.x, area.y + line, area.width, 1} : Rect{area.x + line, area.y, 1, area.height};
        if (line - last_solid > gap) {
            bands.push_back(strip);
        }
        bands.back() = bands.back().united(strip);
        last_solid = line;
    }
    return bands;
}

void split_shapes(const Cutout& sheet, Rect area, int gap, int splits, std::vector<Rect>& shapes) {
    const std::vector<Rect> bands = solid_bands(sheet, area, splits % 2 == 0, gap);
    for (const Rect band : bands) {
        if ((bands.size() == 1 && splits > 0) || splits == most_splits) {
            shapes.push_back(solid_bounds(sheet, band));
        } else {
            split_shapes(sheet, band, gap, splits + 1, shapes);
        }
    }
}

} // namespace

Bytes picture_mask(const Picture& picture) {
    Bytes mask = opaque_pixels(picture);
    if (mask.empty()) {
        mask.resize(picture.indices.size());
        std::ranges::transform(picture.indices, mask.begin(), [](std::uint8_t index) { return index != 0; });
    }
    return mask;
}

Cutout cutout_of(const Picture& picture) {
    return {picture.size, picture.indices, picture_mask(picture)};
}

Cutout cutout_of(const Tileset& tileset, const Tile& tile) {
    return {tileset.tile_size, tile.pixels, opaque_pixels(tileset, tile)};
}

Cutout cropped(const Cutout& cutout, Rect area) {
    Cutout part{area.size(), Bytes(area.size().area()), Bytes(area.size().area())};
    const Rect inside = area.intersected(Rect::of(cutout.size));
    for (Point at = inside.origin(); at.y < inside.bottom(); ++at.y) {
        const std::size_t from = cutout.size.index(at);
        const std::size_t to = part.size.index(at - area.origin());
        std::copy_n(&cutout.pixels[from], inside.width, &part.pixels[to]);
        std::copy_n(&cutout.mask[from], inside.width, &part.mask[to]);
    }
    return part;
}

Rect solid_bounds(const Cutout& cutout, Rect area) {
    for (const bool of_rows : {true, false}) {
        const std::vector<Rect> bands = solid_bands(cutout, area, of_rows, 1);
        if (bands.empty()) {
            return {};
        }
        area = bands.front().united(bands.back());
    }
    return area;
}

std::vector<Rect> separate_shapes(const Cutout& sheet, int gap) {
    std::vector<Rect> shapes;
    split_shapes(sheet, Rect::of(sheet.size), gap, 0, shapes);
    return shapes;
}

} // namespace plonk
