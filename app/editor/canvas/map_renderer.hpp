// Draws any part of a map on the GPU, at a cost that follows the view's size and not the map's.
//
// Keep one for each place that shows a map. It draws again only when the project or the view has changed.
#pragma once

#include "editor/canvas/camera.hpp"
#include "editor/canvas/cell_window.hpp"
#include "editor/canvas/tile_atlas.hpp"
#include "editor/states.hpp"

#include <imgui.h>

#include <map>
#include <optional>

namespace plonk::editor {

struct MapView {
    Id map = 1;
    Size size;         ///< In the screen's pixels.
    Place origin;      ///< The map pixel at the top left corner.
    double scale = 1;  ///< Screen pixels to a map pixel.
    Id mask_layer = 0; ///< The layer whose collision masks show, if any.
    bool parallax = false;
    bool checkers = true;          ///< Otherwise what nothing covers is transparent.
    bool repeats = true;           ///< A map that wraps shows again on each side.
    std::optional<double> seconds; ///< How long animations and colour cycles have played.

    bool operator==(const MapView&) const = default;
};

class MapRenderer {
public:
    /// `shared` is the Editor, or anything else that outlives this, in which renderers keep what they have in common.
    const Texture& draw(const States& shared, const Project& project, const MapView& view);
    const Texture& texture() const { return target_; }

    /// Draws the view into the current ImGui window with its corner at `corner`.
    void show(const States& shared, const Project& project, const MapView& view, ImVec2 corner);

    /// Whether what was last drawn changes with time.
    bool is_moving() const { return moving_; }

private:
    struct LayerCache {
        CellWindow cells;
        std::shared_ptr<TileAtlas> atlas;
        Texture palette;
    };

    void draw_layer(const States& shared, const Map& map, const Layer& layer, bool is_first);
    void load_palette(const Map& map, const Palette& palette, Texture& texture) const;

    Project project_;
    MapView view_;
    std::map<Id, LayerCache> layers_;
    Texture target_;
    GlObject framebuffer_{GlKind::framebuffer};
    bool moving_ = false;
};

/// The pixels that cover this many units of the UI.
Size to_pixels(ImVec2 units);

} // namespace plonk::editor
