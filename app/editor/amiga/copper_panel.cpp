// The Copper panel: the map's gradients, each a strip with colour stops to drag.
#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/gradients.hpp"
#include "editor/editor.hpp"
#include "editor/ui/colour_mixer.hpp"
#include "editor/ui/widgets.hpp"
#include "export/amiga/hardware.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

constexpr float strip_width = 44;
constexpr float handle_side = 12;
constexpr float handle_gap = 8;

struct CopperChoice {
    int gradient = 0;
    int stop = 0;
    int marked_frame = -2; ///< When the mouse was last in the panel; the canvas then marks the stop's line.
};

int map_lines(const Document& document) {
    return document.map().size.height * document.tileset().tile_size.height;
}

int settable_colours(const Document& document) {
    return is_half_brite(document.palette(), document.project().target) ? half_brite_base
                                                                        : colour_registers(document.project().target);
}

/// Null if the map has none. Undo and other maps can leave the choice out of range, so this also mends it.
const Gradient* chosen_gradient(const Document& document) {
    auto& choice = document.state<CopperChoice>();
    const std::vector<Gradient>& gradients = document.map().copper;
    if (gradients.empty()) {
        return nullptr;
    }
    choice.gradient = std::min(choice.gradient, static_cast<int>(gradients.size()) - 1);
    choice.stop = std::min(choice.stop, static_cast<int>(gradients[choice.gradient].stops.size()) - 1);
    return &gradients[choice.gradient];
}

/// A change to the chosen gradient, for Document::edit or adjust.
Change gradient_change(const Document& document, std::function<void(Gradient&)> change) {
    return [&document, change = std::move(change)](Project& project) {
        change(project.edit_map(document.where().map).copper[document.state<CopperChoice>().gradient]);
    };
}

void remove_chosen_stop(Document& document) {
    const auto& choice = document.state<CopperChoice>();
    document.edit("Remove colour stop", [&](Project& project) {
        remove_stop(project.edit_map(document.where().map), choice.gradient, choice.stop);
    });
}

void draw_gradient_tabs(Document& document) {
    auto& choice = document.state<CopperChoice>();
    const Id map = document.where().map;
    const bool has_any = chosen_gradient(document) != nullptr;
    if (ui::icon_button(icon::plus, "Add a gradient")) {
        document.edit("Add gradient", [&](Project& project) {
            choice = {add_gradient(project.edit_map(map), document.palette(), settable_colours(document),
                                   std::min(map_lines(document), amiga_screen.height) - 1)};
        });
    }
    ImGui::SameLine();
    if (const ui::EnabledIf enabled(has_any); ui::icon_button(icon::trash, "Remove the gradient")) {
        document.edit("Remove gradient", [&](Project& project) {
            std::vector<Gradient>& gradients = project.edit_map(map).copper;
            gradients.erase(gradients.begin() + choice.gradient);
        });
    }
    for (int index = 0; const Gradient& gradient : document.map().copper) {
        const std::string name = text("Colour {}", gradient.colour);
        ui::flow(ui::tab_width(name));
        if (ui::tab(name, index == choice.gradient)) {
            choice = {index};
        }
        ++index;
    }
}

/// The gradient from the top of the map down, with a handle beside it for each stop.
class GradientStrip {
public:
    GradientStrip(Document& document, const Gradient& gradient)
        : document_(document), gradient_(gradient), choice_(document.state<CopperChoice>()),
          top_(ImGui::GetCursorScreenPos() + ImVec2(0, handle_side / 2)),
          height_(std::floor(std::max(ImGui::GetContentRegionAvail().y, 120.0F) - handle_side)),
          lines_(std::max({map_lines(document), gradient.stops.back().line + 1, 2})) {}

    void draw() {
        ImGui::InvisibleButton("strip", {strip_width + handle_gap + handle_side + 2, height_ + handle_side},
                               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
        ui::mark("gradient", top_, top_ + ImVec2(strip_width, height_));
        follow_mouse();
        ImDrawList& list = *ImGui::GetWindowDrawList();
        for (float y = 0; y < height_; ++y) {
            list.AddRectFilled(top_ + ImVec2(0, y), top_ + ImVec2(strip_width, y + 1),
                               theme::colour_of(colour_on_line(gradient_, line_at(top_.y + y), target())));
        }
        for (int stop = 0; stop < std::ssize(gradient_.stops); ++stop) {
            draw_handle(list, stop, theme::faint_ink);
        }
        if (choice_.stop < std::ssize(gradient_.stops)) {
            draw_handle(list, choice_.stop, theme::accent);
        }
    }

private:
    Target target() const { return document_.project().target; }
    float y_of(int line) const {
        return top_.y + std::round(height_ * static_cast<float>(line) / static_cast<float>(lines_ - 1));
    }
    int line_at(float y) const {
        return static_cast<int>(
            std::lround(std::clamp((y - top_.y) / height_, 0.0F, 1.0F) * static_cast<float>(lines_ - 1)));
    }

    std::optional<int> stop_under_mouse() const {
        const auto distance = [&](const ColourStop& stop) {
            return std::abs(y_of(stop.line) - ImGui::GetMousePos().y);
        };
        const auto nearest = std::ranges::min_element(gradient_.stops, {}, distance);
        return distance(*nearest) <= handle_side / 2
                   ? std::optional(static_cast<int>(nearest - gradient_.stops.begin()))
                   : std::nullopt;
    }

    void follow_mouse() {
        const int line = line_at(ImGui::GetMousePos().y);
        const std::optional<int> stop = stop_under_mouse();
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && stop) {
            choice_.stop = *stop;
            remove_chosen_stop(document_);
        } else if (ImGui::IsItemClicked() && stop) {
            choice_.stop = *stop;
        } else if (ImGui::IsItemClicked()) {
            document_.edit("Add colour stop", gradient_change(document_, [&](Gradient& changed) {
                               choice_.stop = add_stop(changed, line, target());
                           }));
        } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
            document_.adjust("Move colour stop", gradient_change(document_, [&](Gradient& changed) {
                                 move_stop(changed, choice_.stop, line);
                             }));
        } else if (!ImGui::IsItemActive()) {
            ui::tooltip(stop ? "Drag to move this stop; right-click to remove it"
                             : text("Click to add a stop at line {}", line));
        }
    }

    void draw_handle(ImDrawList& list, int stop, ImU32 edge) const {
        const ImVec2 tip{top_.x + strip_width, y_of(gradient_.stops[stop].line)};
        const ImVec2 min = tip + ImVec2(handle_gap, -handle_side / 2);
        const ImVec2 max = min + ImVec2(handle_side, handle_side);
        list.AddTriangleFilled(tip, min, {min.x, max.y}, edge);
        list.AddRectFilled(min, max, edge);
        list.AddRectFilled(min + ImVec2(1, 1), max - ImVec2(1, 1),
                           theme::colour_of(shown_colour(gradient_.stops[stop].colour, target())));
        ui::mark(text("stop {}", stop), min, max);
    }

    Document& document_;
    const Gradient& gradient_;
    CopperChoice& choice_;
    ImVec2 top_;
    float height_;
    int lines_;
};

void draw_stop_fields(Document& document, const Gradient& gradient) {
    const int stop = document.state<CopperChoice>().stop;
    if (int colour = gradient.colour; ui::integer_field("Register", colour, {0, settable_colours(document) - 1}) &&
                                      !std::ranges::contains(document.map().copper, colour, &Gradient::colour)) {
        document.adjust("Change the gradient's register",
                        gradient_change(document, [&](Gradient& changed) { changed.colour = colour; }));
    }
    ui::tooltip("The colour number that the gradient replaces; each can have one");
    ui::heading(text("Stop {} of {}", stop + 1, gradient.stops.size()));
    ImGui::SameLine();
    ui::align_right(ImGui::GetFrameHeight());
    const bool removes = ui::icon_button(icon::times, "Remove the stop");
    if (int line = gradient.stops[stop].line; ui::integer_field("Line", line, {0, max_map_side * max_tile_side})) {
        document.adjust("Move colour stop",
                        gradient_change(document, [&](Gradient& changed) { move_stop(changed, stop, line); }));
    }
    ui::tooltip("A pixel row of the map, between those of the stops beside it");
    const Target target = document.project().target;
    if (const auto colour = document.state<ui::ColourMixer>().draw(
            "Stop colour", shown_colour(gradient.stops[stop].colour, target), target)) {
        document.adjust("Change colour stop",
                        gradient_change(document, [&](Gradient& changed) { changed.stops[stop].colour = *colour; }));
    }
    if (removes) {
        remove_chosen_stop(document);
    }
}

void draw_copper_panel(Editor&, Document& document) {
    draw_gradient_tabs(document);
    if (const Gradient* gradient = chosen_gradient(document)) {
        GradientStrip(document, *gradient).draw();
    }
    // The strip may have just removed the gradient.
    const Gradient* gradient = chosen_gradient(document);
    if (!gradient) {
        ui::hint("A gradient has the copper change one colour from line to line, for a sky or deep water. Add one with "
                 "the + button.");
        return;
    }
    ImGui::SameLine();
    ImGui::BeginChild("stop");
    draw_stop_fields(document, *gradient);
    ImGui::EndChild();
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
        document.state<CopperChoice>().marked_frame = ImGui::GetFrameCount();
    }
}

void mark_stop_line(Editor&, Document& document, const CanvasFrame& canvas) {
    const auto& choice = document.state<CopperChoice>();
    if (const Gradient* gradient = chosen_gradient(document);
        gradient && ImGui::GetFrameCount() - choice.marked_frame <= 1) {
        const float y = canvas.to_screen({0, gradient->stops[choice.stop].line + 0.5}).y;
        for (float x = canvas.min.x; x < canvas.max.x; x += 12) {
            canvas.list->AddRectFilled({x, y}, {x + 6, y + 1}, theme::accent);
        }
    }
}

} // namespace

void add_copper_panel(Editor& editor) {
    editor.add_panel({"Copper", Dock::right_top, 30, draw_copper_panel});
    editor.add_overlay({5, mark_stop_line});
}

} // namespace plonk::editor
