#include "export/render/map_picture.hpp"

#include "base/limits.hpp"
#include "picture/compose.hpp"
#include "rules/kit_lookup.hpp"
#include "rules/objects.hpp"

#include <algorithm>
#include <bit>
#include <map>

namespace plonk {
namespace {

Bytes enlarged_pixels(const Bytes& pixels, Size size, int scale) {
    const std::size_t pixel_bytes = pixels.size() / size.area();
    const std::size_t row_bytes = pixel_bytes * size.width * scale;
    Bytes large(pixels.size() * scale * scale);
    std::uint8_t* out = large.data();
    for (const std::uint8_t* in = pixels.data(); out != large.data() + large.size();) {
        for (int x = 0; x < size.width; ++x, in += pixel_bytes) {
            for (int copy = 0; copy < scale; ++copy) {
                out = std::copy_n(in, pixel_bytes, out);
            }
        }
        for (int copy = 1; copy < scale; ++copy) {
            out = std::copy_n(out - row_bytes, row_bytes, out);
        }
    }
    return large;
}

void enlarge_picture(Picture& picture, int scale) {
    const Size size =
        checked_picture_size(std::int64_t{picture.size.width} * scale, std::int64_t{picture.size.height} * scale);
    for (Bytes* pixels : {&picture.indices, &picture.opaque, &picture.rgba}) {
        *pixels = enlarged_pixels(*pixels, picture.size, scale);
    }
    picture.size = size;
}

/// Draws in one colour, which an indexed picture gains if it has room; otherwise the nearest that it has serves.
class OverlayPen {
public:
    OverlayPen(Picture& picture, Rgb colour) : picture_(picture), colour_(colour) {
        std::vector<Rgb>& colours = picture.palette.colours;
        if (!picture.is_indexed()) {
            return;
        }
        if (colours.size() < max_colours && !std::ranges::contains(colours, colour)) {
            colours.push_back(colour);
            picture.depth = static_cast<int>(std::bit_width(colours.size() - 1));
        }
        const auto distance = [&](Rgb other) {
            return std::abs(other.red - colour.red) + std::abs(other.green - colour.green) +
                   std::abs(other.blue - colour.blue);
        };
        index_ = static_cast<std::uint8_t>(std::ranges::min_element(colours, {}, distance) - colours.begin());
    }

    void fill(Rect area) {
        area = area.intersected(Rect::of(picture_.size));
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                plot(picture_.size.index({x, y}));
            }
        }
    }

    void frame(Rect area) {
        fill({area.x, area.y, area.width, 1});
        fill({area.x, area.bottom() - 1, area.width, 1});
        fill({area.x, area.y, 1, area.height});
        fill({area.right() - 1, area.y, 1, area.height});
    }

private:
    void plot(std::size_t at) {
        if (picture_.is_indexed()) {
            picture_.indices[at] = index_;
        } else {
            std::ranges::copy(std::array<std::uint8_t, 4>{colour_.red, colour_.green, colour_.blue, 255},
                              &picture_.rgba[at * 4]);
        }
        if (!picture_.opaque.empty()) {
            picture_.opaque[at] = 1;
        }
    }

    Picture& picture_;
    Rgb colour_;
    std::uint8_t index_ = 0;
};

/// Returns false if the object has none. `origin` is the map pixel at the picture's corner.
bool draw_icon(const Project& project, const Object& object, Point origin, int scale, Picture& picture) {
    const ObjectType* type = type_of(*project.kit, object);
    const Tileset& art = kit_art(project);
    const std::optional<int> icon = type ? icon_of(*type, object) : std::nullopt;
    if (!icon || *icon >= art.tiles.size()) {
        return false;
    }
    const Size size = art.tile_size;
    const Point corner =
        object.position - origin + Point{(object.size.width - size.width) / 2, object.size.height - size.height};
    if (Rect::at(corner, size).intersected({0, 0, picture.size.width / scale, picture.size.height / scale}).empty()) {
        return true;
    }
    const ColourTable colours = shown_colours(project.palette(art.palette), project.target);
    const Bytes& pixels = art.tiles[*icon].pixels;
    const Bytes opaque = opaque_pixels(art, art.tiles[*icon]);
    std::map<int, OverlayPen> pens;
    for (int at = 0; at < std::ssize(pixels); ++at) {
        if (opaque[at]) {
            OverlayPen& pen = pens.try_emplace(pixels[at], picture, colours[pixels[at]]).first->second;
            pen.fill({(corner.x + at % size.width) * scale, (corner.y + at / size.width) * scale, scale, scale});
        }
    }
    return true;
}

} // namespace

OptionList overlay_options() {
    return {flag_option("grid", "Draw lines between the cells"),
            flag_option("objects", "Show the objects, as their icons or as frames")};
}

OptionList map_picture_options() {
    return overlay_options() + OptionList{integer_option("scale", 1, 1, 16, "Enlarge each pixel this many times")};
}

Rect object_frame(const Object& object) {
    return object.size.empty() ? Rect::at(object.position, {1, 1}).grown(2) : Rect::at(object.position, object.size);
}

Picture map_picture(const RenderRequest& request) {
    const int scale = request.options.integer("scale");
    const Size cell = cell_size(request.project, request.map);
    const Rect area = request.area;
    Picture picture = render_map(request.project, request.map, area);
    if (scale > 1) {
        enlarge_picture(picture, scale);
    }
    if (request.options.flag("grid")) {
        OverlayPen pen(picture, grid_ink);
        for (int x = 0; x < area.width; ++x) {
            pen.fill({x * cell.width * scale, 0, 1, picture.size.height});
        }
        for (int y = 0; y < area.height; ++y) {
            pen.fill({0, y * cell.height * scale, picture.size.width, 1});
        }
    }
    if (request.options.flag("objects")) {
        const Rect reach = Rect{0, 0, area.width * cell.width, area.height * cell.height}.grown(1);
        for (const Object& object : request.map.objects) {
            if (draw_icon(request.project, object, {area.x * cell.width, area.y * cell.height}, scale, picture)) {
                continue;
            }
            OverlayPen pen(picture, object_ink);
            const Rect frame =
                object_frame(object).moved({-area.x * cell.width, -area.y * cell.height}).intersected(reach);
            pen.frame({frame.x * scale, frame.y * scale, frame.width * scale, frame.height * scale});
        }
    }
    return picture;
}

} // namespace plonk
