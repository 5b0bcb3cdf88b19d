// Marks where the chosen tiles are on the map.
#include "edit/tiles/holding.hpp"
#include "editor/tools/feedback.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop/choice.hpp"

namespace plonk::editor {
namespace {

/// Looks only at the cells in view, and again only when those or the chosen tiles change.
class UseHighlight {
public:
    void draw(const Document& document, const CanvasFrame& canvas) {
        std::vector<CellGrid> grids;
        for (const Layer& layer : document.map().layers) {
            if (layer.visible && layer.tileset == document.tileset().id) {
                grids.push_back(layer.cells);
            }
        }
        const Rect area = canvas.visible_cells().intersected(Rect::of(document.map().size));
        if (!std::ranges::equal(grids, grids_, &CellGrid::shares) || tiles_ != chosen_tiles(document) ||
            area_.united(area) != area_) {
            grids_ = grids;
            tiles_ = chosen_tiles(document);
            area_ = area;
            region_ = {};
            for (const CellGrid& cells : grids) {
                region_ = region_ | cells_holding(cells, area, tiles_);
            }
            count_ = region_.area();
        }
        view_.draw(canvas, region_, IM_COL32(255, 0, 220, 130));
        ui::note("highlighted cells", count_);
    }

private:
    std::vector<CellGrid> grids_;
    std::vector<int> tiles_;
    Rect area_;
    Region region_;
    std::size_t count_ = 0;
    RegionView view_;
};

} // namespace

void add_use_highlight(Editor& editor) {
    editor.commands.add(toggle_command("tiles.highlight", "Highlight uses", "Tiles", 220));
    editor.add_overlay({5, [](Editor& owner, Document& document, const CanvasFrame& canvas) {
                            if (owner.preferences.flag("tiles.highlight")) {
                                owner.state<UseHighlight>().draw(document, canvas);
                            }
                        }});
}

} // namespace plonk::editor
