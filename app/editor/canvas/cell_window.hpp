// The cells of one layer that a view shows, on the GPU: never more of them than the view has pixels.
#pragma once

#include "editor/platform/gl.hpp"
#include "model/project.hpp"

#include <vector>

namespace plonk::editor {

/// How a view's columns, or its rows, fall on a map.
struct ViewAxis {
    int pixels = 0;    ///< Of the view.
    double start = 0;  ///< The map pixel at the view's edge.
    double scale = 1;  ///< View pixels to a map pixel.
    int cell_side = 1; ///< In map pixels.
    int cells = 1;     ///< Of the map.
    bool wraps = false;

    bool operator==(const ViewAxis&) const = default;
};

class CellWindow {
public:
    /// With `as_stored` the kit's neighbour rules are passed over.
    void update(const Project& project, const Map& map, const Layer& layer, ViewAxis across, ViewAxis down,
                bool as_stored);
    /// To this texture unit and the next two: columns, rows, cells.
    void bind(int first_unit) const;

private:
    struct Axis {
        ViewAxis view;
        std::vector<int> cells; ///< The map's columns or rows that show, rising.
        TexelArray table;

        /// True if other cells now show.
        bool update(ViewAxis wanted);
        /// The places in `cells` of those from `first` to before `end`.
        std::pair<int, int> places_of(int first, int end) const;
    };

    Axis across_;
    Axis down_;
    CellGrid grid_;
    Shared<Kit> kit_;
    Id tileset_ = 0;
    bool as_stored_ = false;
    Texture texture_;
    std::vector<Cell> staged_;
};

} // namespace plonk::editor
