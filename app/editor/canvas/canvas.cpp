#include "editor/canvas/canvas.hpp"

#include "editor/platform/window.hpp"
#include "editor/ui/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace plonk::editor {
namespace {

constexpr float scroll_bar_width = 11;

void follow_button(MouseButton& button, ImGuiMouseButton which, bool may_press) {
    const bool was_held = button.held;
    button.pressed = may_press && ImGui::IsMouseClicked(which);
    button.double_clicked = button.pressed && ImGui::IsMouseDoubleClicked(which);
    button.held = button.pressed || (was_held && ImGui::IsMouseDown(which));
    button.released = was_held && !button.held;
}

/// The bar stands for the map and half a view beyond each of its ends.
void scroll_bar(const char* id, ImVec2 corner, ImVec2 size, double& centre, double view, double content) {
    const bool across = size.x > size.y;
    const ImVec2 along = across ? ImVec2(1, 0) : ImVec2(0, 1);
    const float length = across ? size.x : size.y;
    const float thumb =
        std::clamp(static_cast<float>(length * view / (view + content)), 24.0F, std::max(24.0F, length - 8));
    const float travel = std::max(1.0F, length - thumb);
    ImGui::SetCursorScreenPos(corner);
    ImGui::InvisibleButton(id, size);
    ui::mark(id);
    if (ImGui::IsItemActive()) {
        const ImVec2 mouse = ImGui::GetMousePos() - corner;
        const double aimed = ((across ? mouse.x : mouse.y) - thumb / 2) / travel * content;
        const bool off_thumb = ImGui::IsItemActivated() && std::abs(aimed - centre) > thumb / 2 / travel * content;
        const ImVec2 moved = ImGui::IsItemActivated() ? ImVec2() : ImGui::GetIO().MouseDelta;
        centre = std::clamp(off_thumb ? aimed : centre + (across ? moved.x : moved.y) / travel * content, 0.0, content);
    }
    const ImVec2 start = corner + along * static_cast<float>(centre / content * travel);
    const ImVec2 extent = across ? ImVec2(thumb, size.y) : ImVec2(size.x, thumb);
    ImGui::GetWindowDrawList()->AddRectFilled(
        start + ImVec2(3, 3), start + extent - ImVec2(2, 2),
        ImGui::IsItemHovered() || ImGui::IsItemActive() ? theme::faint_ink : theme::hovered, 3);
}

} // namespace

void Canvas::draw(Editor& editor, Document& document) {
    const ImVec2 room = ImGui::GetContentRegionAvail() - ImVec2(scroll_bar_width, scroll_bar_width);
    if (room.x < 2 * scroll_bar_width || room.y < 2 * scroll_bar_width) {
        return;
    }
    frame_.min = ImGui::GetCursorScreenPos();
    frame_.max = frame_.min + room;
    frame_.list = ImGui::GetWindowDrawList();
    ImGui::InvisibleButton("map", room,
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    ui::mark("canvas");
    const bool hovered = ImGui::IsItemHovered();
    place_view(document);
    navigate(editor, document, hovered);
    draw_scroll_bars(document);
    place_view(document);
    read_mouse(editor.input, hovered);
    ui::mark("cell", frame_.corner_of({0, 0}), frame_.corner_of({1, 1}));

    // The texture is filled last, so that it shows what the tool has just done.
    const Size pixels = to_pixels(room);
    const ImVec2 covered =
        ImVec2(static_cast<float>(pixels.width), static_cast<float>(pixels.height)) * (1 / ui_scale());
    ImGui::PushClipRect(frame_.min, frame_.max, true);
    draw_texture(*frame_.list, renderer_.texture().name(), frame_.min, frame_.min + covered);
    const auto guarded = [&](const CanvasView& view) {
        try {
            view(editor, document, frame_);
        } catch (const std::exception& error) {
            document.cancel();
            frame_.left = frame_.right = {};
            editor.notify(failure_text(error), Notice::Kind::failure);
        }
    };
    for (const Overlay& overlay : editor.overlays) {
        guarded(overlay.draw);
    }
    if (const CanvasTool* tool = editor.tool()) {
        guarded(tool->update);
    }
    ImGui::PopClipRect();
    renderer_.draw(editor, std::exchange(scene_, {}).value_or(document.project()),
                   {.map = document.map().id,
                    .size = pixels,
                    .origin = frame_.origin,
                    .scale = frame_.zoom * ui_scale(),
                    .mask_layer = editor.preferences.flag("view.masks") ? document.layer().id : 0,
                    .parallax = editor.preferences.flag("view.parallax"),
                    .seconds = playing_time()});
    if (playing_since_ && renderer_.is_moving()) {
        editor.redraw_in(1.0 / 30);
    }
}

std::optional<double> Canvas::playing_time() const {
    return playing_since_ ? std::optional(seconds_now() - *playing_since_) : std::nullopt;
}

void Canvas::set_playing(bool playing) {
    playing_since_ = playing ? std::optional(seconds_now()) : std::nullopt;
}

void Canvas::place_view(Document& document) {
    Camera& camera = document.camera();
    const Size content = pixel_size_of(document.project(), document.map());
    if (const std::optional<Rect> open = document.project().kit->open_area; camera.zoom == 0 && open) {
        // The corner of such a map is only border.
        camera.zoom = 0.5;
        centre_on(document, {open->x + open->width / 2, open->y + open->height / 2});
    } else if (camera.zoom == 0) {
        camera.introduce(content, view_size());
    }
    camera.keep_within(content);
    // On whole pixels of the screen, so that the picture does not shimmer as it moves.
    const double scale = camera.zoom * ui_scale();
    const auto edge = [&](double centre, double view) {
        return std::round(centre * scale - view * ui_scale() / 2) / scale;
    };
    frame_.origin = {edge(camera.centre.x, view_size().x), edge(camera.centre.y, view_size().y)};
    frame_.zoom = camera.zoom;
    frame_.cell_size = cell_size(document.project(), document.map());
}

void Canvas::navigate(Editor& editor, Document& document, bool hovered) {
    const ImGuiIO& io = ImGui::GetIO();
    Camera& camera = document.camera();
    const auto pan = [&](ImVec2 by) {
        camera.centre = {camera.centre.x - by.x / camera.zoom, camera.centre.y - by.y / camera.zoom};
    };
    const bool left_pans = std::exchange(left_pans_, false) || editor.input.space;
    if (panning_) {
        pan(io.MouseDelta);
        panning_ = ImGui::IsMouseDown(ImGuiMouseButton_Middle) ||
                   (ImGui::IsMouseDown(ImGuiMouseButton_Left) && !frame_.left.held);
    } else if (hovered) {
        panning_ = ImGui::IsMouseClicked(ImGuiMouseButton_Middle) ||
                   (left_pans && ImGui::IsMouseClicked(ImGuiMouseButton_Left));
    }
    if (panning_ || (hovered && left_pans)) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    }
    if (!hovered) {
        return;
    }
    constexpr float wheel_step = 64;
    const Modifiers held = editor.input.modifiers;
    if (!held.shift && held.ctrl == (editor.preferences["wheel"] == Value("scrolls"))) {
        // A touchpad gives fractions of a step.
        const float steps = std::trunc(wheel_ += io.MouseWheel);
        wheel_ -= steps;
        const ImVec2 offset = io.MousePos - (frame_.min + frame_.max) * 0.5F;
        camera.zoom_about(stepped_zoom(camera.zoom, static_cast<int>(steps)), {offset.x, offset.y});
        pan({-io.MouseWheelH * wheel_step, 0});
    } else {
        pan((held.shift ? ImVec2(io.MouseWheel, 0) : ImVec2(-io.MouseWheelH, io.MouseWheel)) * wheel_step);
    }
}

void Canvas::read_mouse(const Input& input, bool hovered) {
    frame_.hovered = hovered && !panning_;
    frame_.modifiers = input.modifiers;
    follow_button(frame_.left, ImGuiMouseButton_Left, frame_.hovered);
    follow_button(frame_.right, ImGuiMouseButton_Right, frame_.hovered);
    if (ImGui::IsMousePosValid()) {
        frame_.pixel = frame_.to_map(input.mouse);
        frame_.cell = frame_.cell_at(frame_.pixel);
    }
    frame_.trail.clear();
    // Where the mouse went before a press is no part of the stroke.
    if (!frame_.left.pressed && !frame_.right.pressed) {
        for (const ImVec2 place : input.trail) {
            frame_.trail.push_back(frame_.cell_at(frame_.to_map(place)));
        }
    }
    frame_.trail.push_back(frame_.cell);
    frame_.trail.erase(std::unique(frame_.trail.begin(), frame_.trail.end()), frame_.trail.end());
}

void Canvas::draw_scroll_bars(Document& document) const {
    Camera& camera = document.camera();
    const Size content = pixel_size_of(document.project(), document.map());
    const ImVec2 size = frame_.max - frame_.min;
    scroll_bar("scroll across", {frame_.min.x, frame_.max.y}, {size.x, scroll_bar_width}, camera.centre.x,
               size.x / camera.zoom, content.width);
    scroll_bar("scroll down", {frame_.max.x, frame_.min.y}, {scroll_bar_width, size.y}, camera.centre.y,
               size.y / camera.zoom, content.height);
}

Size pixel_size_of(const Project& project, const Map& map) {
    const Size cell = cell_size(project, map);
    return {map.size.width * cell.width, map.size.height * cell.height};
}

void centre_on(Document& document, Point cell) {
    const Size size = cell_size(document.project(), document.map());
    Camera& camera = document.camera();
    camera = {{(cell.x + 0.5) * size.width, (cell.y + 0.5) * size.height}, camera.zoom > 0 ? camera.zoom : 2};
}

void reveal(const Editor& editor, Document& document, Point cell) {
    Camera& camera = document.camera();
    if (camera.zoom == 0) {
        return centre_on(document, cell);
    }
    const Size size = cell_size(document.project(), document.map());
    const Place view = editor.state<Canvas>().view_size();
    const auto follow = [&](double centre, int place, int side, double extent) {
        const double reach = std::max(0.0, extent / camera.zoom / 2 - 1.5 * side);
        return std::clamp(centre, (place + 0.5) * side - reach, (place + 0.5) * side + reach);
    };
    camera.centre = {follow(camera.centre.x, cell.x, size.width, view.x),
                     follow(camera.centre.y, cell.y, size.height, view.y)};
}

} // namespace plonk::editor
