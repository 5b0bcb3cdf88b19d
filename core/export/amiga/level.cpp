#include "export/amiga/level.hpp"

#include "base/text.hpp"
#include "edit/playfields.hpp"
#include "export/amiga/hardware.hpp"
#include "export/amiga/playfield.hpp"
#include "export/export.hpp"
#include "model/choose.hpp"
#include "picture/compose.hpp"
#include "rules/appearance.hpp"

#include <algorithm>

namespace plonk {
namespace {

constexpr int fastest_camera = 4; ///< Pixels a frame.

/// One direction of a playfield. The viewer works out the same in playfield.s.
struct Axis {
    int tile = 0;
    int piece = 0;
    int screen = 0;
    int camera_limit = 0;
    int cells = 0;
    std::int64_t parallax = unit_parallax;

    int window() const { return screen + 3 * piece; }
    int pixels() const { return cells * tile; }
};

struct PlayfieldPlan {
    PlayfieldRequest request;
    Axis x;
    Axis y;
};

std::int64_t buffer_bytes(const PlayfieldPlan& plan) {
    const int line = ceil_div(plan.x.window(), 16) * 2 * plan.request.depth;
    const int lines = plan.y.pixels() <= plan.y.window() ? plan.y.pixels() : plan.y.window() + plan.y.screen;
    return line * lines + plan.x.pixels() / 8 + 4;
}

/// A playfield shows whatever is not colour 0, so pixels that a picture's own mask hid must become that.
void clear_hidden_pixels(Project& project, Id id, Warnings& warnings) {
    const Tileset tileset = project.tileset(id);
    int lost = 0;
    for (int number = 0; number < tileset.tiles.size(); ++number) {
        if (tileset.tiles[number].stencil.empty()) {
            continue;
        }
        Tile& tile = project.edit_tileset(id).tiles.edit(number);
        std::ranges::transform(tile.pixels, tile.stencil, tile.pixels.begin(), std::multiplies{});
        lost += std::ranges::count(tile.pixels, 0) != std::ranges::count(tile.stencil, 0) ? 1 : 0;
    }
    if (lost > 0) {
        warnings.push_back(text("\"{}\" has opaque pixels of colour 0 in {}; a playfield lets them show through",
                                tileset.name, counted(lost, "tile")));
    }
}

class LevelMaker {
public:
    LevelMaker(const Project& project, const Options& options, Warnings& warnings)
        : project_(project), map_(chosen_map(project, options)), options_(options), warnings_(warnings) {
        if (options.has("layer")) {
            for (Layer& layer : map_.layers) {
                layer.visible = layer.id == chosen_layer(project, options).id;
            }
        }
        const Picture corner = compose_indices(project, map_, {0, 0, 1, 1});
        palette_ = corner.palette;
        if (corner.size.width % 8 != 0 || corner.size.height % 8 != 0) {
            fail("the tiles are {}, but the viewer needs each side to be a multiple of 8", to_text(corner.size));
        }
        std::vector<Layer> layers = map_.layers;
        std::erase_if(layers, [](const Layer& layer) { return !layer.visible; });
        if (layers.empty()) {
            fail("map \"{}\" has no visible layer; show one, or choose one with --layer", map_.name);
        }
        map_.dual_playfield&& layers.size() > 1 ? plan_dual() : plan_single(std::move(layers), corner.depth);
    }

    Level make(bool compact) {
        add_display();
        add_camera();
        add_palette();
        add_gradients();
        for (int number = 0; PlayfieldPlan& plan : plans_) {
            plan.request.compact = compact;
            add_playfield(plan, is_dual() ? text(" {}", ++number) : "");
        }
        return std::move(level_);
    }

private:
    bool is_dual() const { return plans_.size() == 2; }
    bool is_aga() const { return project_.target == Target::aga; }
    int planes() const { return plans_[0].request.depth + (is_dual() ? plans_[1].request.depth : 0); }
    bool half_brite() const { return !is_dual() && planes() == 6 && is_half_brite(palette_, project_.target); }
    int shown_registers() const {
        return is_dual() ? 2 * second_playfield_offset : half_brite() ? half_brite_base : 1 << planes();
    }

    void plan_single(std::vector<Layer> layers, int depth) {
        if (depth > max_depth_of(project_.target)) {
            fail("the map needs {} planes, but {} shows at most {}; choose --target aga", depth,
                 upper_case(name_of(project_.target)), max_depth_of(project_.target));
        }
        for (const Layer& layer : layers) {
            if (layer.parallax_x != 1 || layer.parallax_y != 1) {
                warnings_.push_back(
                    text("layer \"{}\" moves with the map; only a dual playfield has parallax", layer.name));
            }
        }
        plan(std::move(layers), depth);
    }

    void plan_dual() {
        check_dual_playfield(project_, map_);
        std::vector<Layer> layers = map_.layers;
        std::ranges::sort(layers, {}, &Layer::colour_offset);
        // The first playfield has the odd planes, so it has as many as the second or one more.
        const int first = shown_tileset(project_, layers[0]).depth;
        const int second = std::max(shown_tileset(project_, layers[1]).depth, first - 1);
        for (Layer& layer : layers) {
            clear_hidden_pixels(project_, shown_tileset(project_, layer).id, warnings_);
            const int depth = std::exchange(layer.colour_offset, 0) == 0 ? std::max(first, second) : second;
            plan({layer}, depth, layer.parallax_x, layer.parallax_y);
        }
    }

    void plan(std::vector<Layer> layers, int depth, double parallax_x = 1, double parallax_y = 1) {
        const Size tile = shown_tileset(project_, layers[0]).tile_size;
        const int piece_width = tile.width % 16 == 0 ? 16 : 8;
        const int piece_height = tile.height % 16 == 0 ? piece_width : 8;
        const Axis x = plan_axis({tile.width, piece_width, amiga_screen.width}, map_.size.width, parallax_x, layers[0]);
        const Axis y =
            plan_axis({tile.height, piece_height, amiga_screen.height}, map_.size.height, parallax_y, layers[0]);
        std::vector<Id> solid;
        for (const Layer& layer : layers) {
            if (is_solid(layer)) {
                solid.push_back(layer.id);
            }
        }
        plans_.push_back({{std::move(layers), std::move(solid), {x.cells, y.cells}, depth}, x, y});
    }

    /// The layer gains empty cells wherever the screen can reach past it.
    static Axis plan_axis(Axis axis, int cells, double parallax, const Layer& layer) {
        axis.camera_limit = std::max(cells * axis.tile - axis.screen, 0);
        if (const int most = axis.piece / 4; !(parallax >= 0 && parallax <= most)) {
            fail("layer \"{}\" has a parallax of {}, but with these tiles the viewer takes 0 to {}", layer.name,
                 parallax, most);
        }
        axis.parallax = fixed_parallax(parallax);
        const auto furthest = static_cast<int>(axis.camera_limit * axis.parallax / unit_parallax);
        axis.cells = std::max(cells, ceil_div(furthest + axis.screen, axis.tile));
        return axis;
    }

    /// By default it is the top layer: those behind are mostly scenery, whose masks nobody has cleared.
    bool is_solid(const Layer& layer) const {
        for (const std::string& name : options_.texts("masks-of")) {
            const Options choice(choosing_options(), {{"map", options_.value("map")}, {"layer", name}});
            if (chosen_layer(project_, choice).id == layer.id) {
                return true;
            }
        }
        const auto top =
            std::find_if(map_.layers.rbegin(), map_.layers.rend(), [](const Layer& one) { return one.visible; });
        return !options_.given("masks-of") && top->id == layer.id;
    }

    void add_field(std::string name, Width width, std::int64_t value) {
        level_.fields.push_back({std::move(name), width, value});
    }

    void add_block(const std::string& name, bool in_chip, ExportData data) {
        add_field(name, Width::longword, 0);
        if (data.size() > 0) {
            level_.blocks.push_back({name, in_chip, std::move(data)});
        }
    }

    void add_display() {
        constexpr int colour_on = 0x200;
        constexpr int dual = 0x400;
        constexpr int eight_planes = 0x10;
        constexpr int sprites_in_front = 0x24;
        constexpr int second_in_front = 0x40;
        constexpr int no_half_brite = 0x200;
        add_field("bplcon0", Width::word,
                  (planes() == 8 ? eight_planes : planes() << 12) | colour_on | (is_dual() ? dual : 0));
        add_field("bplcon2", Width::word,
                  sprites_in_front | (is_dual() && map_.layers[1].colour_offset != 0 ? second_in_front : 0) |
                      (is_aga() && !half_brite() ? no_half_brite : 0));
        add_field("playfields", Width::word, std::ssize(plans_));
    }

    void add_camera() {
        // Each axis has a turn to draw once in this many frames, and may move by at most a piece between them.
        const std::int64_t turns = 2 * std::ssize(plans_);
        std::int64_t speed = fastest_camera;
        for (const PlayfieldPlan& plan : plans_) {
            for (const Axis& axis : {plan.x, plan.y}) {
                speed = std::min(speed, axis.piece * unit_parallax / std::max<std::int64_t>(turns * axis.parallax, 1));
            }
        }
        add_field("top speed", Width::word, speed);
        const Point limit{plans_[0].x.camera_limit, plans_[0].y.camera_limit};
        const Point at = options_.point("at");
        add_field("camera x", Width::longword, std::clamp(at.x, 0, limit.x));
        add_field("camera y", Width::longword, std::clamp(at.y, 0, limit.y));
        add_field("max x", Width::longword, limit.x);
        add_field("max y", Width::longword, limit.y);
    }

    /// A project whose first map has the level's palette and gradients, for their exports.
    Project colour_project() const {
        Project colours = make_project(palette_, {}, CellGrid({1, 1}));
        colours.target = project_.target;
        colours.edit_map(1).copper = map_.copper;
        colours.edit_map(1).dual_playfield = is_dual();
        return colours;
    }

    void add_palette() {
        int count = shown_registers();
        std::vector<ColourCycle> cycles;
        for (const ColourCycle& cycle : palette_.cycles) {
            if (options_.flag("still") || !is_running(cycle) || cycle.colours.first >= shown_registers() ||
                cycle.colours.last >= std::ssize(palette_.colours)) {
                continue;
            }
            if (cycle.colours.last >= colour_registers(project_.target)) {
                warnings_.push_back(text("colours {} do not cycle: the range goes past the last colour register",
                                         to_text(cycle.colours)));
                continue;
            }
            cycles.push_back(cycle);
            count = std::max(count, cycle.colours.last + 1);
        }
        palette_.cycles = std::move(cycles);
        // The viewer finds an AGA colour in the list by counting whole banks.
        count = is_aga() ? ceil_div(count, colour_bank_size) * colour_bank_size : count;
        const Record options{{"format", is_aga() ? "copper-aga" : "copper"}, {"range", to_text(Range{0, count - 1})}};
        ExportData palette = export_data("palette", colour_project(), options, warnings_);
        level_.allocated += static_cast<std::int64_t>(palette.size());
        add_field("aga", Width::word, is_aga() ? 1 : 0);
        add_field("palette bytes", Width::word, static_cast<std::int64_t>(palette.size()));
        add_block("palette", false, std::move(palette));
        add_block("cycles", false, export_data("cycles", colour_project(), {}, warnings_));
    }

    void add_gradients() {
        std::erase_if(map_.copper, [&](const Gradient& gradient) { return gradient.colour >= shown_registers(); });
        const int last_top = std::clamp(changing_lines(map_.copper) - 1, 0, plans_[0].y.camera_limit);
        const int lines = last_top + amiga_screen.height;
        ExportData moves = map_.copper.empty() ? ExportData()
                                               : export_data("copper", colour_project(),
                                                             {{"format", "moves"}, {"lines", lines}}, warnings_);
        const auto line_bytes = static_cast<std::int64_t>(moves.size()) / lines;
        level_.allocated += (line_bytes + 4) * amiga_screen.height + 80;
        add_block("gradients", true, std::move(moves));
        add_field("last gradient top", Width::longword, last_top);
        add_field("gradient line bytes", Width::word, line_bytes);
    }

    void add_playfield(const PlayfieldPlan& plan, const std::string& suffix) {
        Playfield playfield = make_playfield(project_, map_, plan.request, warnings_);
        add_block("tiles" + suffix, true, std::move(playfield.tiles));
        add_block("masks" + suffix, false, std::move(playfield.masks));
        add_block("map" + suffix, false, std::move(playfield.map));
        add_field("tile count" + suffix, Width::word, playfield.tile_count);
        add_field("depth" + suffix, Width::word, plan.request.depth);
        add_field("cell bytes" + suffix, Width::word, playfield.cell_bytes);
        add_field("tile width" + suffix, Width::word, plan.x.tile);
        add_field("columns" + suffix, Width::word, plan.x.cells);
        add_field("parallax x" + suffix, Width::longword, plan.x.parallax);
        add_field("tile height" + suffix, Width::word, plan.y.tile);
        add_field("rows" + suffix, Width::word, plan.y.cells);
        add_field("parallax y" + suffix, Width::longword, plan.y.parallax);
        level_.allocated += buffer_bytes(plan);
    }

    Project project_;
    Map map_;
    const Options& options_;
    Warnings& warnings_;
    Palette palette_;
    std::vector<PlayfieldPlan> plans_;
    Level level_;
};

} // namespace

OptionList level_options() {
    return {*find_option(choosing_options(), "map"),
            text_option("layer", "Only this layer, by name or by number from 0; all that are visible by default"),
            {.name = "at",
             .type = OptionType::point,
             .fallback = "0,0",
             .help = "The pixel of the map to start at, or as near as the screen can go",
             .label = "Start at"},
            labelled("No colour cycling", flag_option("still", "Turn colour cycling off")),
            labelled("Masks of layer",
                     repeatable(
                         text_option("masks-of", "A layer whose collision masks fire shows; the top one by default")))};
}

Level make_level(const Project& project, const Options& options, bool compact, Warnings& warnings) {
    return LevelMaker(project, options, warnings).make(compact);
}

} // namespace plonk
