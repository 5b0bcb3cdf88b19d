// The Brush panel, with the weights of a random set, and the Stamps panel.
#include "base/text.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/tools/brush_commands.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/pictures.hpp"
#include "editor/ui/widgets.hpp"

#include <cmath>
#include <numeric>

namespace plonk::editor {
namespace {

/// As large as fits in the box, and only the top left corner of a very large one.
void draw_block(Editor& editor, const Document& document, const CellGrid& cells, ImVec2 corner, ImVec2 room) {
    const Size shown{std::min(cells.size().width, 20), std::min(cells.size().height, 16)};
    const Size tile = document.tileset().tile_size;
    const ImVec2 pixels(static_cast<float>(shown.width * tile.width), static_cast<float>(shown.height * tile.height));
    const float fit = std::min({room.x / pixels.x, room.y / pixels.y, 4.0F});
    const float zoom = fit >= 1 ? std::floor(fit) : fit;
    const ImVec2 spare = (room - pixels * zoom) * 0.5F;
    const ImVec2 origin = corner + ImVec2(std::floor(spare.x), std::floor(spare.y));
    const auto corner_of = [&](Point at) {
        return origin + ImVec2(static_cast<float>(at.x * tile.width), static_cast<float>(at.y * tile.height)) * zoom;
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ui::draw_checkers(list, origin, origin + pixels * zoom);
    Region(Rect::of(shown)).for_each_point([&](Point at) {
        ui::draw_tile(editor, list, ui::look_of(document), cells.at(at), corner_of(at), corner_of(at + Point{1, 1}));
    });
}

void draw_weights(Editor& editor, Document& document) {
    Brush& brush = document.drawing.brush;
    const int width = brush.cells.size().width;
    const double total = std::max(1.0, std::accumulate(brush.weights.begin(), brush.weights.end(), 0.0));
    std::optional<int> unwanted;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(brush.weights.size()), ImGui::GetFrameHeightWithSpacing());
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            ImGui::PushID(index);
            ui::tile_item(editor, ui::look_of(document), brush.cells.at({index % width, index / width}),
                          ImGui::GetFrameHeight());
            ImGui::SameLine();
            ImGui::SetNextItemWidth(60);
            ImGui::PushStyleColor(ImGuiCol_FrameBg, theme::raised);
            ui::integer_field(text("##Weight {}", index + 1), brush.weights[index], {0, 1'000'000});
            ImGui::PopStyleColor();
            ui::tooltip("Its weight: one of 3 is drawn three times as often as one of 1");
            ImGui::SameLine();
            ui::label(text("{:.0f}%", 100 * (brush.weights[index] / total)), theme::faint_ink);
            ImGui::SameLine();
            ui::align_right(ImGui::GetFrameHeight());
            const ui::EnabledIf enabled(brush.weights.size() > 1);
            unwanted = ui::icon_button(icon::times, "Take it out of the set") ? index : unwanted;
            ImGui::PopID();
        }
    }
    if (unwanted) {
        brush = without_choice(brush, *unwanted);
    }
}

void draw_brush_panel(Editor& editor, Document& document) {
    constexpr std::array<std::pair<const char*, const char*>, 6> buttons{{{"brush.flip-x", icon::arrows_h},
                                                                          {"brush.flip-y", icon::arrows_v},
                                                                          {"brush.turn-left", icon::undo},
                                                                          {"brush.turn-right", icon::repeat},
                                                                          {"brush.random", icon::random},
                                                                          {"brush.keep", icon::floppy_o}}};
    for (const auto& [id, glyph] : buttons) {
        ui::command_icon(editor, id, glyph);
        ImGui::SameLine(0, 2);
    }
    Drawing& drawing = document.drawing;
    ui::icon_button(icon::plus, "Add a tile to the random set");
    if (const std::optional<int> tile = ui::tile_popup(editor, ui::look_of(document))) {
        drawing.use(with_choice(drawing.brush, Cell::of(*tile)));
    }
    const std::string kind = drawing.special             ? drawing.special->name
                             : drawing.brush.is_random() ? text("1 of {}", drawing.brush.weights.size())
                                                         : to_text(drawing.brush.size());
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ui::label(ui::elided(kind, ImGui::GetContentRegionAvail().x), theme::faint_ink);
    ui::note("brush", kind);
    ui::begin_well("brush");
    if (drawing.brush.is_random()) {
        draw_weights(editor, document);
    } else if (const ImVec2 room = ImGui::GetContentRegionAvail(); room.x > 0 && room.y > 0) {
        draw_block(editor, document, drawing.brush.cells, ImGui::GetCursorScreenPos(), room);
    }
    ImGui::EndChild();
}

void ask_stamp_name(Editor& editor, int index) {
    ask_options(editor, {"Rename the stamp",
                         "Rename",
                         {text_option("name", "What the list calls it")},
                         {{"name", editor.document().project().stamps[index].name}},
                         [index](Editor& owner, const Options& chosen) {
                             owner.document().edit("Rename a stamp", [&](Project& project) {
                                 project.stamps.edit(index).name = chosen.text("name");
                             });
                         }});
}

void draw_stamp_row(Editor& editor, Document& document, int index, int place) {
    const Stamp& stamp = document.project().stamps[index];
    const float side = ImGui::GetFrameHeight();
    const Rect shown = stamp.cells.bounds().intersected(stamp.weights.empty() ? Rect{0, 0, 8, 4} : Rect{0, 0, 3, 1});
    draw_block(editor, document, stamp.cells.cropped(shown), ImGui::GetCursorScreenPos(), {2 * side, side});
    ImGui::Dummy({2 * side, side});
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ui::label(place < 9 ? std::to_string(place + 1) : " ", theme::faint_ink);
    ui::tooltip("This key chooses it");
    ImGui::SameLine();
    if (ui::list_item(stamp.name, stamp.cells.shares(document.drawing.brush.cells),
                      ImGui::GetContentRegionAvail().x - 2 * side - 8)) {
        use_stamp(document, index);
    }
    ImGui::SameLine(0, 8);
    if (ui::icon_button(icon::pencil, "Rename the stamp")) {
        ask_stamp_name(editor, index);
    }
    ImGui::SameLine(0, 0);
    if (ui::icon_button(icon::trash, "Delete the stamp")) {
        editor.later([index](Editor& owner) {
            owner.document().edit("Delete a stamp", [&](Project& project) { project.stamps.erase(index); });
        });
    }
}

void draw_stamps_panel(Editor& editor, Document& document) {
    ui::command_button(editor, "brush.keep");
    ui::begin_well("stamps");
    const std::vector<int> stamps = usable_stamps(document);
    if (stamps.empty()) {
        ui::hint("Stamps are brushes that are saved with the project. Right-drag over the map to pick one up.");
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(stamps.size()), ImGui::GetFrameHeightWithSpacing());
    while (clipper.Step()) {
        for (int place = clipper.DisplayStart; place < clipper.DisplayEnd; ++place) {
            ImGui::PushID(place);
            draw_stamp_row(editor, document, stamps[place], place);
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
}

} // namespace

void add_brush_panels(Editor& editor) {
    editor.add_panel({"Brush", Dock::bottom_right, 200, draw_brush_panel});
    editor.add_panel({"Stamps", Dock::bottom_left, 210, draw_stamps_panel});
}

} // namespace plonk::editor
