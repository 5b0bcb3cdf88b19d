#include "editor/dialogs/resize_map.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/maps.hpp"
#include "editor/editor.hpp"
#include "editor/ui/option_form.hpp"
#include "editor/ui/widgets.hpp"

namespace plonk::editor {
namespace {

constexpr std::array anchor_names{"Top left", "Top",         "Top right", "Left",        "Middle",
                                  "Right",    "Bottom left", "Bottom",    "Bottom right"};

class ResizeDialog : public Dialog {
public:
    explicit ResizeDialog(Size size)
        : Dialog({"Resize map"}), old_size_(size),
          options_{integer_option("width", size.width, 1, max_map_side, "In tiles"),
                   integer_option("height", size.height, 1, max_map_side, "In tiles")} {}

    void draw(Editor& editor) override {
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        ui::option_form(editor, options_, values_);
        const std::string problem = ui::form_problem(options_, values_);
        const Options chosen(options_, problem.empty() ? values_ : Record());
        const Size size{chosen.integer("width"), chosen.integer("height")};
        ui::begin_field("Anchor");
        draw_anchors();
        ImGui::SameLine(0, 16);
        draw_outcome(size);
        ui::hint(size.width < old_size_.width || size.height < old_size_.height
                     ? "What lies outside the new size is cut off."
                     : " ");
        if (confirmed(editor, "Resize", problem)) {
            Document& document = editor.document();
            document.edit("Resize map",
                          [&](Project& project) { resize_map(project, document.where().map, size, anchor_); });
            document.drawing.selection = {};
            close();
        }
    }

private:
    void draw_anchors() {
        ImGui::BeginGroup();
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {2, 2});
        for (int index = 0; index < std::ssize(anchor_names); ++index) {
            const Anchor anchor{index % 3, index / 3};
            if (anchor.x > 0) {
                ImGui::SameLine();
            }
            if (ui::icon_button(anchor == anchor_ ? icon::square : icon::square_o, anchor_names[index],
                                anchor == anchor_)) {
                anchor_ = anchor;
            }
        }
        ImGui::PopStyleVar();
        ImGui::EndGroup();
    }

    /// The old map, filled, against the outline of the new.
    void draw_outcome(Size size) const {
        const ImVec2 room{ImGui::GetContentRegionAvail().x, ImGui::GetItemRectSize().y};
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::Dummy(room);
        const Rect old_area = Rect::at(anchor_shift(old_size_, size, anchor_), old_size_);
        const Rect both = old_area.united(Rect::of(size));
        const float scale = std::min(room.x / static_cast<float>(both.width), room.y / static_cast<float>(both.height));
        const auto place = [&](int x, int y) {
            return corner + ImVec2(static_cast<float>(x - both.x), static_cast<float>(y - both.y)) * scale;
        };
        ImGui::GetWindowDrawList()->AddRectFilled(place(old_area.x, old_area.y),
                                                  place(old_area.right(), old_area.bottom()), theme::selected);
        ImGui::GetWindowDrawList()->AddRect(place(0, 0), place(size.width, size.height), theme::accent);
    }

    Size old_size_;
    OptionList options_;
    Record values_;
    Anchor anchor_;
};

} // namespace

void ask_to_resize_map(Editor& editor) {
    editor.open<ResizeDialog>(editor.document().map().size);
}

} // namespace plonk::editor
