#include "editor/terrain/terrain_marks.hpp"

#include "edit/terrain/terrain_index.hpp"
#include "edit/terrain/terrain_setup.hpp"
#include "editor/platform/input.hpp"
#include "editor/ui/theme.hpp"

namespace plonk::editor {

void draw_terrain_part(ImDrawList& list, TerrainKind kind, int part, ImVec2 corner, ImVec2 size, ImU32 colour) {
    const Point offset = part == middle_part ? Point{} : neighbour_offsets.at(part);
    const ImVec2 half = size * (kind == TerrainKind::edge ? 0.14F : 0.11F);
    const ImVec2 reach = size * 0.5F - half - ImVec2(1, 1);
    const ImVec2 centre =
        corner + size * 0.5F + ImVec2(static_cast<float>(offset.x) * reach.x, static_cast<float>(offset.y) * reach.y);
    list.AddRectFilled(centre - half - ImVec2(1, 1), centre + half + ImVec2(1, 1), theme::faded(theme::backdrop, 200),
                       3);
    list.AddRectFilled(centre - half, centre + half, colour, 2);
}

void draw_terrain_marks(ImDrawList& list, const TerrainSet& set, const TerrainTile& tile, ImVec2 corner, ImVec2 size) {
    const TerrainMarks marks = unflipped_marks(tile.marks, tile.flips);
    for (int part = 0; part <= middle_part; ++part) {
        if (const int terrain = part == middle_part ? tile.lone : marks[part]; terrain != 0) {
            draw_terrain_part(list, set.kind, part, corner, size, theme::colour_of(set.terrains[terrain - 1].colour));
        }
    }
}

} // namespace plonk::editor
