#include "editor/canvas/camera.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace plonk::editor {
namespace {

constexpr double farthest_zoom = 1.0 / 4096;
/// Whole numbers only, so that every pixel is drawn the same size.
constexpr std::array<double, 11> close_zooms{1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64};

double next_zoom(double zoom, bool closer) {
    if (zoom < 1 || (zoom == 1 && !closer)) {
        return std::max(farthest_zoom, closer ? zoom * 2 : zoom / 2);
    }
    const auto place = std::ranges::lower_bound(close_zooms, zoom) - close_zooms.begin() + (closer ? 1 : -1);
    return close_zooms[std::min<std::size_t>(place, close_zooms.size() - 1)];
}

} // namespace

void Camera::zoom_about(double new_zoom, Place offset) {
    centre.x += offset.x / zoom - offset.x / new_zoom;
    centre.y += offset.y / zoom - offset.y / new_zoom;
    zoom = new_zoom;
}

void Camera::fit(Size content, Place view) {
    centre = {content.width / 2.0, content.height / 2.0};
    zoom = close_zooms.back();
    while (zoom > farthest_zoom && (content.width * zoom > view.x || content.height * zoom > view.y)) {
        zoom = next_zoom(zoom, false);
    }
}

void Camera::introduce(Size content, Place view) {
    constexpr double closest = 4;
    constexpr double nearly = 1.25;
    Camera by_height;
    by_height.fit({1, content.height}, {view.x, view.y * nearly});
    zoom = std::clamp(by_height.zoom, 1.0, closest);
    centre = {std::min<double>(content.width, view.x / zoom) / 2,
              content.height * zoom <= view.y * nearly ? content.height / 2.0 : view.y / zoom / 2};
}

void Camera::keep_within(Size content) {
    centre = {std::clamp<double>(centre.x, 0, content.width), std::clamp<double>(centre.y, 0, content.height)};
}

double stepped_zoom(double zoom, int steps) {
    for (int step = 0; step < std::abs(steps); ++step) {
        zoom = next_zoom(zoom, steps > 0);
    }
    return zoom;
}

} // namespace plonk::editor
