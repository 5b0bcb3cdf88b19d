#include "editor/ui/pictures.hpp"

#include "editor/editor.hpp"
#include "editor/ui/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace plonk::editor::ui {
namespace {

struct TileTexture {
    Shared<Tile> tile; ///< Held, so that no other tile can come to have its address.
    ColourTable colours;
    int transparent = -1;
    int last_frame = 0;
    Texture texture;
};

class TileTextures {
public:
    const Texture& get(const TileLook& look, Cell cell) {
        forget_unused();
        const Shared<Tile>& tile = look.tileset.tiles.shared(cell.tile());
        TileTexture& cached = textures_[{&*tile, look.palette.id, cell.flips(), look.see_through}];
        cached.last_frame = ImGui::GetFrameCount();
        if (palette_ != look.palette || target_ != look.target) {
            colours_ = shown_colours(palette_ = look.palette, target_ = look.target);
        }
        if (cached.transparent != look.tileset.transparent || cached.colours != colours_) {
            const Tile shown = flipped(*tile, look.tileset.tile_size, cell.flips());
            load_picture(cached.texture,
                         {.size = look.tileset.tile_size,
                          .indices = shown.pixels,
                          .palette = look.palette,
                          .opaque = look.see_through ? opaque_pixels(look.tileset, shown) : Bytes()},
                         look.target);
            cached.tile = tile;
            cached.colours = colours_;
            cached.transparent = look.tileset.transparent;
        }
        return cached.texture;
    }

private:
    void forget_unused() {
        const int frame = ImGui::GetFrameCount();
        if (std::exchange(swept_frame_, frame) != frame) {
            std::erase_if(textures_, [&](const auto& entry) { return entry.second.last_frame < frame - 1; });
        }
    }

    std::map<std::tuple<const Tile*, Id, Flips, bool>, TileTexture> textures_;
    Palette palette_;
    Target target_ = Target::aga;
    ColourTable colours_{};
    int swept_frame_ = 0;
};

} // namespace

void load_picture(Texture& texture, const Picture& picture, Target target) {
    constexpr int longest_side = 4096;
    const Size step{ceil_div(picture.size.width, longest_side), ceil_div(picture.size.height, longest_side)};
    const Size size{ceil_div(picture.size.width, std::max(step.width, 1)),
                    ceil_div(picture.size.height, std::max(step.height, 1))};
    const ColourTable colours = shown_colours(picture.palette, target);
    Bytes rgba(size.area() * 4);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const std::size_t at = picture.size.index({x * step.width, y * step.height});
            std::uint8_t* texel = &rgba[size.index({x, y}) * 4];
            if (!picture.is_indexed()) {
                std::copy_n(&picture.rgba[at * 4], 4, texel);
            } else if (picture.opaque.empty() ? picture.indices[at] != picture.transparent : picture.opaque[at] != 0) {
                const Rgb colour = colours[picture.indices[at]];
                std::ranges::copy(std::array<std::uint8_t, 4>{colour.red, colour.green, colour.blue, 255}, texel);
            }
        }
    }
    texture.assign(size, TexelFormat::rgba, rgba.data());
}

TileLook look_of(const Document& document) {
    const Tileset& tileset = document.tileset();
    return {tileset, document.palette(), document.project().target, tileset.see_through == SeeThrough::always};
}

void draw_tile(Editor& editor, ImDrawList& list, const TileLook& look, Cell cell, ImVec2 min, ImVec2 max, ImU32 tint) {
    if (!cell.empty() && cell.tile() < look.tileset.tiles.size()) {
        draw_texture(list, editor.state<TileTextures>().get(look, cell).name(), min, max, tint);
    }
}

bool tile_item(Editor& editor, const TileLook& look, Cell cell, float side) {
    ImGui::PushID(static_cast<int>(cell.bits));
    const bool pressed = ImGui::InvisibleButton("tile", {side, side});
    ImGui::PopID();
    if (ImGui::IsItemVisible()) {
        const ImVec2 pixels(static_cast<float>(look.tileset.tile_size.width),
                            static_cast<float>(look.tileset.tile_size.height));
        const float fit = side * ui_scale() / std::max(pixels.x, pixels.y);
        // Whole multiples keep the pixels square, unless that would leave the item half empty.
        const ImVec2 size = pixels * ((fit >= 2 ? std::floor(fit) : fit) / ui_scale());
        const ImVec2 corner =
            ImGui::GetItemRectMin() + ImVec2(std::floor((side - size.x) / 2), std::floor((side - size.y) / 2));
        draw_checkers(*ImGui::GetWindowDrawList(), corner, corner + size);
        draw_tile(editor, *ImGui::GetWindowDrawList(), look, cell, corner, corner + size,
                  ImGui::GetColorU32(IM_COL32_WHITE));
    }
    return pressed;
}

std::optional<int> tile_popup(Editor& editor, const TileLook& look) {
    constexpr float side = 32;
    const std::string id = text("tiles {}", ImGui::GetItemRectMin().y - ImGui::GetWindowPos().y + ImGui::GetScrollY());
    if (ImGui::IsItemClicked()) {
        ImGui::OpenPopup(id.c_str());
    }
    std::optional<int> chosen;
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, 360});
    if (!ImGui::BeginPopup(id.c_str())) {
        return chosen;
    }
    const int count = look.tileset.tiles.size();
    const int columns = look.tileset.columns <= 20 ? look.tileset.columns : 16;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {1, 1});
    ImGuiListClipper clipper;
    clipper.Begin(ceil_div(count, columns), side + 1);
    while (clipper.Step()) {
        for (int tile = clipper.DisplayStart * columns; tile < std::min(count, clipper.DisplayEnd * columns); ++tile) {
            if (tile % columns != 0) {
                ImGui::SameLine();
            }
            if (tile_item(editor, look, Cell::of(tile), side)) {
                chosen = tile;
                ImGui::CloseCurrentPopup();
            }
            mark(text("choose tile {}", tile));
            tooltip(text("{} {}", tile, look.tileset.tiles[tile].name));
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndPopup();
    return chosen;
}

void draw_checkers(ImDrawList& list, ImVec2 min, ImVec2 max) {
    constexpr float side = 8;
    list.AddRectFilled(min, max, IM_COL32(0x25, 0x28, 0x30, 255));
    const ImVec2 squares = (max - min) * (1 / side);
    for (int row = 0; static_cast<float>(row) < squares.y; ++row) {
        for (int column = row % 2; static_cast<float>(column) < squares.x; column += 2) {
            const ImVec2 corner = min + ImVec2(static_cast<float>(column), static_cast<float>(row)) * side;
            list.AddRectFilled(corner, {std::min(corner.x + side, max.x), std::min(corner.y + side, max.y)},
                               IM_COL32(0x2E, 0x32, 0x3B, 255));
        }
    }
}

} // namespace plonk::editor::ui
