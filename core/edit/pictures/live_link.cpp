#include "edit/pictures/live_link.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/pictures/link_plan.hpp"
#include "edit/pictures/take_in.hpp"
#include "edit/tile_references.hpp"

namespace plonk {
namespace {

class Follower {
public:
    Follower(Project& project, Id id, const SourceChanges& changes, const Options& answers)
        : project_(project), id_(id), changes_(changes), answers_(answers), plans_(plan_tiles(changes, answers)),
          to_project_(chained(inverse_of(changes.colours_to_fresh), changes.colours_to_project)),
          overwrites_(answers.text("edited") == name_of(Edited::overwrite)) {}

    std::string run(Warnings& warnings) {
        const int depth_before = tileset().depth;
        take_depth();
        take_colours();
        take_tiles();
        follow_level(warnings);
        if (answers_.text("reordered") == name_of(Reordered::follow) && changes_.colours_to_fresh != same_numbers()) {
            reorder_colours(project_, tileset().palette, inverse_of(to_project_));
            done_.emplace_back("colours reordered");
        }
        take_cycles();
        arrange_tiles();
        project_.edit_tileset(id_).source = std::optional(changes_.after);
        fit_target(project_, id_);
        if (tileset().depth != depth_before) {
            warnings.push_back(text("the tileset now has {}, not {}", counted(tileset().depth, "plane"), depth_before));
        }
        return done_.empty() ? "no tile or colour changed" : join(done_, ", ");
    }

private:
    const Tileset& tileset() const { return project_.tileset(id_); }
    int offset() const { return changes_.fresh.colour_offset; }

    void note(int count, std::string_view noun, std::string_view what) {
        if (count > 0) {
            done_.push_back(text("{} {}", counted(count, noun), what));
        }
    }

    void take_depth() {
        if (changes_.fresh.palette.colours.size() > changes_.before.palette.colours.size()) {
            project_.edit_tileset(id_).depth = std::max(tileset().depth, changes_.fresh.tileset.depth);
        }
    }

    void take_colours() {
        Palette& palette = project_.edit_palette(tileset().palette);
        int changed = 0;
        for (const ColourPlan& plan : plan_colours(changes_, palette)) {
            if (!plan.is_edited || overwrites_) {
                changed += palette.at(plan.index) != plan.colour ? 1 : 0;
                palette.colours.resize(std::max<std::size_t>(palette.colours.size(), plan.index + 1));
                palette.colours[plan.index] = plan.colour;
            }
        }
        if (changes_.fresh.palette.half_brite != changes_.before.palette.half_brite) {
            palette.half_brite = changes_.fresh.palette.half_brite;
        }
        note(changed, "colour", "changed");
    }

    /// Ranges that were made or changed in Plonk stay.
    void take_cycles() {
        const std::vector<ColourCycle>& before = changes_.before.palette.cycles;
        const std::vector<ColourCycle>& fresh = changes_.fresh.palette.cycles;
        const bool same_order =
            to_project_ == same_numbers() || answers_.text("reordered") == name_of(Reordered::follow);
        if (before == fresh || !same_order) {
            return;
        }
        std::vector<ColourCycle>& own = project_.edit_palette(tileset().palette).cycles;
        std::erase_if(own, [&](const ColourCycle& cycle) {
            return std::ranges::contains(before, cycle) && !std::ranges::contains(fresh, cycle);
        });
        for (const ColourCycle& cycle : fresh) {
            if (!std::ranges::contains(before, cycle) &&
                !std::ranges::contains(own, cycle.colours, &ColourCycle::colours)) {
                own.push_back(cycle);
            }
        }
        done_.emplace_back("colour cycling changed");
    }

    void take_tiles() {
        Tileset& own = project_.edit_tileset(id_);
        Tileset from = changes_.fresh.tileset;
        from.transparent =
            renumbered_art({{static_cast<std::uint8_t>(from.transparent)}}, to_project_, offset()).pixels[0];
        int highest = 0;
        if (from.see_through == SeeThrough::always) {
            highest = own.transparent = from.transparent;
            own.see_through = own.see_through == SeeThrough::never ? own.see_through : SeeThrough::always;
        }
        const int count_before = own.tiles.size();
        const auto last_new =
            std::find_if(plans_.rbegin(), plans_.rend(), [](const TilePlan& plan) { return plan.is_new; });
        const std::ptrdiff_t new_end = plans_.rend() - last_new;
        int repainted = 0;
        for (int number = 0; number < std::ssize(plans_); ++number) {
            TilePlan& plan = plans_[number];
            // A level needs all its tiles, even one that was deleted here. In a sheet, the blanks before a new tile
            // keep it at its number.
            const bool fills_gap = number >= count_before && number < new_end;
            const bool is_wanted = plan.is_new || (plan.tile < 0 && (changes_.is_level() || fills_gap));
            if (!is_wanted || (plan.is_edited && !overwrites_)) {
                continue;
            }
            if (plan.tile < 0) {
                check_tile_count(own.tiles.size() + 1, own.tile_size);
                plan.tile = own.tiles.size();
                own.tiles.push_back({});
            } else {
                ++repainted;
            }
            take_art(own.tiles.edit(plan.tile), own, renumbered_art(from.tiles[number], to_project_, offset()), from);
            highest = std::max(highest, highest_index(own.tiles[plan.tile].pixels));
        }
        own.depth = std::max(own.depth, depth_for(highest + 1));
        note(repainted, "tile", "repainted");
        note(own.tiles.size() - count_before, "tile", "added");
    }

    bool is_as_grabbed(const Layer& layer) const {
        if (layer.tileset != id_ || layer.cells.size() != changes_.before.sheet) {
            return false;
        }
        std::vector<int> old_numbers(tileset().tiles.size(), -1);
        for (int old = 0; old < std::ssize(changes_.tiles_to_project); ++old) {
            if (const int tile = changes_.tiles_to_project[old]; tile >= 0) {
                old_numbers[tile] = old;
            }
        }
        std::vector<Cell> cells = layer.cells.read(layer.cells.bounds());
        for (Cell& cell : cells) {
            cell = cell.empty() ? Cell{} : Cell::of(old_numbers[cell.tile()], cell.flips());
        }
        return fingerprint(cells) == changes_.before.layout;
    }

    /// The map that a level picture made goes on showing it, for as long as nobody draws on it in Plonk.
    void follow_level(Warnings& warnings) {
        if (!changes_.is_level() ||
            (changes_.after.layout == changes_.before.layout && changes_.after.sheet == changes_.before.sheet &&
             changes_.tiles_to_fresh == same_places(changes_.before.tiles.size()))) {
            return;
        }
        std::vector<Cell> becomes;
        std::ranges::transform(plans_, std::back_inserter(becomes),
                               [](const TilePlan& plan) { return Cell::of(plan.tile); });
        CellGrid level = changes_.fresh.cells;
        redirect_cells(level, tileset().tile_size, becomes);
        for (int index = 0; index < project_.maps.size(); ++index) {
            const auto found = std::ranges::find_if(project_.maps[index].layers,
                                                    [&](const Layer& layer) { return is_as_grabbed(layer); });
            if (found != project_.maps[index].layers.end()) {
                const Id layer = found->id;
                show_level(project_.maps.edit(index), layer, level);
                return;
            }
        }
        warnings.emplace_back("the picture's layout has changed, but its map was edited in Plonk and stays as it is");
    }

    void show_level(Map& map, Id layer, const CellGrid& level) {
        // The other layers may have work where the picture has ended.
        const bool may_shrink = map.layers.size() == 1 && map.objects.empty() && map.scripts->empty();
        map.size = may_shrink ? level.size() : Rect::of(map.size).united(level.bounds()).size();
        for (Layer& each : map.layers) {
            each.cells = each.cells.cropped(Rect::of(map.size));
        }
        map.edit_layer(layer).cells.change_runs(Rect::of(map.size), [&](Point start, std::span<Cell> run) {
            for (Cell& cell : run) {
                cell = level.at(start).with_flags(cell.flags());
                ++start.x;
            }
        });
        done_.push_back(text("map \"{}\" redrawn", map.name));
    }

    /// The tiles that have left the picture, and that nothing in the project would miss.
    std::vector<bool> leftover_tiles() const {
        const TileUses uses = count_tile_uses(project_, id_);
        std::vector<bool> leftover(tileset().tiles.size());
        for (std::size_t old = 0; old < changes_.before.tiles.size(); ++old) {
            if (const int number = changes_.tiles_to_project[old]; number >= 0) {
                const Tile& tile = tileset().tiles[number];
                leftover[number] = changes_.project_art[number] == changes_.before.tiles[old] &&
                                   !uses.is_used(number) && !is_locked(tileset(), number) &&
                                   tile == Tile{tile.pixels, tile.stencil};
            }
        }
        for (const TilePlan& plan : plans_) {
            if (plan.tile >= 0) {
                leftover[plan.tile] = false;
            }
        }
        return leftover;
    }

    void arrange_tiles() {
        const std::vector<bool> leftover = leftover_tiles();
        std::vector<int> numbers = same_places(leftover.size());
        const bool has_moves =
            std::ranges::contains(update_questions(project_, id_, changes_, answers_), "moved", &LinkQuestion::option);
        if (has_moves && answers_.choice<Moved>("moved") == Moved::renumber) {
            std::ranges::fill(numbers, no_tile);
            int next = 0;
            for (const TilePlan& plan : plans_) {
                if (plan.tile >= 0) {
                    numbers[plan.tile] = next++;
                }
            }
            for (std::size_t tile = 0; tile < numbers.size(); ++tile) {
                numbers[tile] = numbers[tile] == no_tile && !leftover[tile] ? next++ : numbers[tile];
            }
            done_.emplace_back("maps renumbered");
        } else {
            for (std::size_t count = numbers.size(); count > 1 && leftover[count - 1]; --count) {
                numbers[count - 1] = no_tile;
            }
        }
        note(static_cast<int>(std::ranges::count(numbers, no_tile)), "tile", "removed");
        if (numbers != same_places(numbers.size())) {
            renumber_tiles(project_, id_, numbers);
        }
        const bool keeps_order = has_moves && answers_.choice<Moved>("moved") == Moved::keep_numbers;
        if (!changes_.is_level() && !keeps_order && changes_.after.sheet.width != changes_.before.sheet.width) {
            project_.edit_tileset(id_).columns = changes_.fresh.tileset.columns;
        }
    }

    Project& project_;
    Id id_;
    const SourceChanges& changes_;
    const Options& answers_;
    std::vector<TilePlan> plans_;
    ColourNumbers to_project_; ///< For the colours of the fresh picture.
    bool overwrites_;
    std::vector<std::string> done_;
};

} // namespace

std::string follow_source(Project& project, Id tileset, const SourceChanges& changes, const Options& answers,
                          Warnings& warnings) {
    return Follower(project, tileset, changes, answers).run(warnings);
}

} // namespace plonk
