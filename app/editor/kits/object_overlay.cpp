// Draws a map's objects over it: as icons where few are in view, and as one small picture of dots where many are.
#include "editor/kits/objects.hpp"
#include "editor/platform/gl.hpp"
#include "editor/ui/widgets.hpp"
#include "rules/objects.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

constexpr std::size_t most_icons = 300;
constexpr float smallest_icon = 7;
constexpr float legible_icon = 16; ///< Smaller ones are drawn at this size.
constexpr float dot_side = 4;

struct Marker {
    Rect covered;
    int reach = 0; ///< Its range in pixels.
    ImU32 colour = 0;
    Id id = 0;
    const ObjectType* type = nullptr;
};

class ObjectOverlay {
public:
    void draw(Editor& editor, Document& document, const CanvasFrame& canvas) {
        refresh(document, canvas.cell_size);
        const bool with_ranges = editor.preferences.flag("view.ranges");
        const Rect cells = canvas.visible_cells();
        const Rect view{cells.x * canvas.cell_size.width, cells.y * canvas.cell_size.height,
                        cells.width * canvas.cell_size.width, cells.height * canvas.cell_size.height};
        in_view_.clear();
        for (int index = 0; index < std::ssize(markers_); ++index) {
            if (!markers_[index].covered.grown(with_ranges ? markers_[index].reach : 0).intersected(view).empty()) {
                in_view_.push_back(index);
            }
        }
        ui::note("objects in view", in_view_.size());
        const ObjectIds& selected = selected_objects(document);
        if (in_view_.size() > most_icons) {
            return draw_dots(canvas, selected);
        }
        for (const int index : in_view_) {
            if (const Marker& marker = markers_[index]; marker.type && (with_ranges || selected.contains(marker.id))) {
                draw_range(canvas, *marker.type, marker.covered);
            }
        }
        for (const int index : in_view_) {
            draw_marker(editor, document, canvas, index, selected.contains(markers_[index].id));
        }
    }

private:
    void refresh(const Document& document, Size cell) {
        const SharedList<Object>& objects = document.map().objects;
        if (!kit_.shares(document.project().kit) || cell_ != cell) {
            objects_ = {};
        }
        kit_ = document.project().kit;
        cell_ = cell;
        markers_.resize(objects.size());
        objects.for_each_changed(objects_, [&](int index) {
            const ObjectType* type = type_of(*kit_, objects[index]);
            markers_[index] = {covered_by(objects[index]), type ? type->range * cell.width : 0,
                               type ? theme::colour_of(type->colour) : theme::guide, objects[index].id, type};
        });
        objects_ = objects;
    }

    void draw_marker(Editor& editor, const Document& document, const CanvasFrame& canvas, int index,
                     bool selected) const {
        const Rect covered = markers_[index].covered;
        ImVec2 min = canvas.to_screen({1.0 * covered.x, 1.0 * covered.y});
        ImVec2 max = canvas.to_screen({1.0 * covered.right(), 1.0 * covered.bottom()});
        if (const float side = std::max(max.x - min.x, max.y - min.y); side >= smallest_icon) {
            const ImVec2 margin = (max - min) * (std::max(legible_icon / side - 1, 0.0F) / 2);
            min = min - margin;
            max = max + margin;
            draw_object(editor, document.project(), objects_[index], min, max);
        } else {
            min = (min + max - ImVec2(dot_side, dot_side)) * 0.5F;
            max = min + ImVec2(dot_side, dot_side);
            canvas.list->AddRectFilled(min - ImVec2(1, 1), max + ImVec2(1, 1), theme::backdrop);
            canvas.list->AddRectFilled(min, max, markers_[index].colour);
        }
        if (selected) {
            ui::outline(*canvas.list, min - ImVec2(2, 2), max + ImVec2(2, 2), theme::accent);
        }
    }

    void draw_dots(const CanvasFrame& canvas, const ObjectIds& selected) {
        const Size size{static_cast<int>(std::ceil((canvas.max.x - canvas.min.x) / dot_side)),
                        static_cast<int>(std::ceil((canvas.max.y - canvas.min.y) / dot_side))};
        const double scale = canvas.zoom / dot_side;
        const auto dot_at = [&](int x, int y) {
            const auto dot = [&](double pixels, int end) {
                return static_cast<int>(std::clamp(std::floor(pixels * scale), -1.0, 1.0 * end));
            };
            return Point{dot(x - canvas.origin.x, size.width), dot(y - canvas.origin.y, size.height)};
        };
        dots_.assign(size.area(), 0);
        for (const int index : in_view_) {
            const Marker& marker = markers_[index];
            const Point first = dot_at(marker.covered.x, marker.covered.y);
            const Point end = dot_at(marker.covered.right(), marker.covered.bottom());
            const Rect area =
                Rect{first.x, first.y, std::max(end.x - first.x, 1), std::max(end.y - first.y, 1)}.intersected(
                    Rect::of(size));
            const ImU32 colour =
                selected.contains(marker.id) ? IM_COL32_WHITE : theme::faded(marker.colour, area.width > 4 ? 150 : 255);
            for (int y = area.y; y < area.bottom(); ++y) {
                std::fill_n(&dots_[size.index({area.x, y})], area.width, colour);
            }
        }
        texture_.assign(size, TexelFormat::rgba, dots_.data());
        draw_texture(*canvas.list, texture_.name(), canvas.min,
                     canvas.min + ImVec2(static_cast<float>(size.width), static_cast<float>(size.height)) * dot_side);
    }

    Shared<Kit> kit_;
    Size cell_;
    SharedList<Object> objects_;
    std::vector<Marker> markers_; ///< One for each of `objects_`.
    std::vector<int> in_view_;
    std::vector<ImU32> dots_;
    Texture texture_;
};

} // namespace

void add_object_overlay(Editor& editor) {
    const auto has_ranges = [](const Editor& owner) {
        return std::ranges::any_of(owner.document().project().kit->object_types, &ObjectType::range);
    };
    editor.commands.add(toggle_command("view.hide-objects", "Hide objects", "View", 210));
    Command ranges = toggle_command("view.ranges", "Object ranges", "View", 220);
    ranges.shown = has_ranges;
    editor.commands.add(std::move(ranges));
    editor.add_overlay({30, [](Editor& owner, Document& document, const CanvasFrame& canvas) {
                            if (!owner.preferences.flag("view.hide-objects") || owner.tool()->id == objects_tool) {
                                owner.state<ObjectOverlay>().draw(owner, document, canvas);
                            }
                        }});
}

} // namespace plonk::editor
