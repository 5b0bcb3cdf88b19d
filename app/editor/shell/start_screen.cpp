// What the window shows while no project is open.
#include "editor/canvas/canvas.hpp"
#include "editor/commands/files.hpp"
#include "editor/shell/shell.hpp"
#include "editor/ui/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <list>

namespace plonk::editor {
namespace {

constexpr float column_width = 280;
constexpr float column_gap = 48;
const ImVec2 card_size{256, 128};
constexpr float card_gap = 14;
constexpr int cards_across = 2;

struct SampleCard {
    std::string name;
    Project project;
    MapRenderer renderer;
};

struct SampleCards {
    std::list<SampleCard> cards;

    SampleCards() {
        for (const std::string& name : sample_names()) {
            cards.emplace_back().name = name;
            cards.back().project = read_sample(name);
        }
    }
};

void draw_start_action(Editor& editor, const char* id, const char* glyph) {
    if (!std::ranges::contains(editor.commands.all(), id, &Command::id)) {
        return;
    }
    const Command& command = editor.commands.named(id);
    ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {14, 10});
    if (ui::button(text("{}   {}", glyph, command.label), column_width)) {
        editor.run(command);
    }
    ImGui::PopStyleVar(2);
    ui::mark(command.label);
    const std::string key = editor.commands.key_of(command);
    ImGui::GetWindowDrawList()->AddText(
        {ImGui::GetItemRectMax().x - ImGui::CalcTextSize(key.c_str()).x - 12, ImGui::GetItemRectMin().y + 10},
        theme::faint_ink, key.c_str());
}

void draw_recent_files(Editor& editor) {
    const std::vector<Path> recent = recent_files(editor);
    if (!recent.empty()) {
        ImGui::Dummy({0, 12});
        ui::heading("Recent");
    }
    for (const Path& path : recent) {
        ImGui::PushID(to_text(path).c_str());
        if (ui::list_item(to_text(path.filename()), false, column_width)) {
            editor.later([path](Editor& owner) { open_file(owner, path); });
        }
        ImGui::PopID();
        ui::tooltip(to_text(path));
    }
}

void draw_sample_card(Editor& editor, SampleCard& card) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (ImGui::InvisibleButton(card.name.c_str(), card_size + ImVec2(0, 28))) {
        editor.later([name = card.name](Editor& owner) { open_sample(owner, name); });
    }
    ui::mark("sample:" + card.name);
    const Map& map = card.project.maps.front();
    const Size content = pixel_size_of(card.project, map);
    const double zoom = content.height > 2048 ? 0.5 : 1;
    const Place origin{std::floor((content.width - card_size.x / zoom) / 2),
                       std::floor((content.height - card_size.y / zoom) * (zoom < 1 ? 0.5 : 0.8))};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                       ImGui::IsItemHovered() ? theme::hovered : theme::panel, 6, ImDrawFlags_RoundCornersBottom);
    card.renderer.show(editor, card.project, {map.id, to_pixels(card_size), origin, zoom * ui_scale()}, corner);
    list.AddText(corner + ImVec2(10, card_size.y + 6), theme::ink, card.name.c_str());
    const std::string& kit = card.project.kit->title;
    list.AddText(corner + ImVec2(card_size.x - ImGui::CalcTextSize(kit.c_str()).x - 10, card_size.y + 6),
                 theme::faint_ink, kit.c_str());
}

} // namespace

void draw_start_screen(Editor& editor) {
    const ImVec2 whole{column_width + column_gap + cards_across * (card_size.x + card_gap), 560};
    const ImVec2 spare = ImGui::GetContentRegionAvail() - whole;
    const ImVec2 corner = ImGui::GetCursorPos() +
                          ImVec2(std::floor(std::max(spare.x / 2, 12.0F)), std::floor(std::max(spare.y / 2, 8.0F)));
    ImGui::SetCursorPos(corner);
    ImGui::BeginGroup();
    {
        const UseFont title(Font::title);
        ui::label("Plonk", theme::accent);
    }
    ui::label("From a paint file to bitplanes.", theme::faint_ink);
    ImGui::Dummy({0, 14});
    draw_start_action(editor, "file.new", icon::file_o);
    draw_start_action(editor, "file.grab", icon::picture_o);
    draw_start_action(editor, "file.open", icon::folder_open);
    ui::label("Or drop a file on this window.", theme::faint_ink);
    draw_recent_files(editor);
    ImGui::EndGroup();

    ImGui::SetCursorPos(corner + ImVec2(column_width + column_gap, 8));
    ImGui::BeginGroup();
    ui::heading("Samples");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {card_gap, card_gap});
    for (int index = 0; SampleCard& card : editor.state<SampleCards>().cards) {
        if (index++ % cards_across != 0) {
            ImGui::SameLine();
        }
        draw_sample_card(editor, card);
    }
    ImGui::PopStyleVar();
    ImGui::EndGroup();
}

} // namespace plonk::editor
