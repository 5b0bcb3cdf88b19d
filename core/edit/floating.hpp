// A selection that is still wet: it can be moved and turned again and again, and what lies under it comes to no harm.
//
// It is a plain value. `lay_down` rebuilds the map from it, so the project always holds what the user sees, and
// setting it is just forgetting it.
#pragma once

#include "base/error.hpp"
#include "edit/clip.hpp"

namespace plonk {

class Floating {
public:
    /// The selection, which will leave the background behind.
    static Floating lift(const Project& project, LayerRef where, const Drawing& drawing);
    /// A copy, with its top left corner at `origin`. Its layers' ids and tilesets must be those of layers of the map.
    static Floating of_copy(const Project& project, Id map, Clip clip, Point origin);

    /// It may reach outside the map.
    Rect bounds() const;
    Region region() const { return shown_.region.moved(bounds().origin()); }
    /// What it holds, as it now lies.
    const Clip& clip() const { return shown_; }
    Offset middle() const { return middle_; }

    /// Like a turn or a paste, it stops short of taking terrain out of the kit's open area.
    void move_to(Point origin);
    /// About `pivot`. It starts from the cells as they were lifted, so many small turns do no more harm than one.
    void turn(const Project& project, Turn turn, Offset pivot, bool turns_tiles);

    /// Throws away what it holds, so that laying it down leaves only the hole.
    void discard();

    /// Empty cells let the map show through. Says which objects and scripts could not be put down.
    Warnings lay_down(Project& project) const;

private:
    /// The bounds on the map of what the open area would cut off: all but the background. Empty if it has none.
    Rect terrain() const;
    void keep_in_open_area();
    void lay_objects(const Project& project, Map& map, Warnings& losses) const;
    void lay_scripts(Map& map, Warnings& losses) const;

    Shared<Kit> kit_;
    Id kit_tileset_ = 0;
    Map under_; ///< The map as it was before.
    Clip original_;
    Clip shown_;
    Turn turn_;
    Offset middle_;
    Region hole_;            ///< Where it was lifted from; empty for a copy.
    std::vector<Cell> left_; ///< What the hole gets, for each layer of the clip.
};

} // namespace plonk
