#include "formats/tiled/collision.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace plonk::tiled {
namespace {

struct Spot {
    double x = 0;
    double y = 0;
};

/// By the even-odd rule.
bool polygon_holds(const std::vector<Spot>& corners, Spot at) {
    bool inside = false;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Spot a = corners[index];
        const Spot b = corners[(index + 1) % corners.size()];
        inside ^= (a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) * (b.x - a.x) / (b.y - a.y);
    }
    return inside;
}

void add_shape(Node shape, Size tile_size, Bytes& mask) {
    const Spot origin{shape.real("x"), shape.real("y")};
    const Spot half{shape.real("width") / 2, shape.real("height") / 2};
    const double turn = shape.real("rotation") * std::numbers::pi / 180;
    const Spot along{std::cos(turn), std::sin(turn)};
    std::vector<Spot> corners;
    for (const Node corner : shape.list("polygon")) {
        corners.push_back({corner.real("x"), corner.real("y")});
    }
    // A rectangle, a capsule and an ellipse differ only in how round their corners are.
    const double least = shape.flag("capsule") ? std::min(half.x, half.y) : 0;
    const Spot round = shape.flag("ellipse") ? half : Spot{least, least};
    const auto holds = [&](Spot at) {
        if (!corners.empty()) {
            return polygon_holds(corners, at);
        }
        const Spot past{std::abs(at.x - half.x) - half.x + round.x, std::abs(at.y - half.y) - half.y + round.y};
        return past.x < round.x && past.y < round.y &&
               (past.x <= 0 || past.y <= 0 || std::hypot(past.x / round.x, past.y / round.y) < 1);
    };
    for (int y = 0; y < tile_size.height; ++y) {
        for (int x = 0; x < tile_size.width; ++x) {
            const Spot from{x + 0.5 - origin.x, y + 0.5 - origin.y};
            mask[tile_size.index({x, y})] |=
                holds({from.x * along.x + from.y * along.y, from.y * along.x - from.x * along.y}) ? 1 : 0;
        }
    }
}

} // namespace

Bytes mask_of_shapes(Node group, Size tile_size) {
    Bytes mask;
    for (const Node shape : group.list("objects")) {
        if (!shape.flag("point") && !shape.has("polyline")) {
            mask.resize(tile_size.area());
            add_shape(shape, tile_size, mask);
        }
    }
    return mask;
}

Record shapes_of_mask(ByteView mask, Size tile_size) {
    Bytes left(mask.begin(), mask.end());
    Array shapes;
    const auto add = [&](Rect box) {
        shapes.emplace_back(Record{{"id", shapes.size() + 1},
                                   {"x", box.x},
                                   {"y", box.y},
                                   {"width", box.width},
                                   {"height", box.height},
                                   {"visible", true}});
    };
    for (int at = 0; at < std::ssize(left); ++at) {
        Rect box{at % tile_size.width, at / tile_size.width};
        while (box.right() < tile_size.width && left[at + box.width]) {
            ++box.width;
        }
        for (; box.width > 0 && box.bottom() < tile_size.height; ++box.height) {
            const auto row = std::span(left).subspan(tile_size.index({box.x, box.bottom()}), box.width);
            if (std::ranges::contains(row, 0)) {
                break;
            }
            std::ranges::fill(row, 0);
        }
        if (!box.empty()) {
            add(box);
        }
    }
    // A mask with nothing in it is not the same as having none.
    if (shapes.empty()) {
        add({});
    }
    return {{"type", "objectgroup"},
            {"draworder", "index"},
            {"opacity", 1},
            {"visible", true},
            {"objects", std::move(shapes)}};
}

} // namespace plonk::tiled
