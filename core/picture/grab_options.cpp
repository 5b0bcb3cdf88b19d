#include "base/limits.hpp"
#include "base/text.hpp"
#include "picture/grab.hpp"
#include "picture/palette_file.hpp"
#include "picture/picture_file.hpp"

namespace plonk {

OptionList picture_options() {
    return {
        Option{.name = "crop", .type = OptionType::rectangle, .help = "Use only this part of the picture"},
        integer_option("depth", {}, 1, max_depth, "Planes; by default the picture's own"),
        integer_option("colour-base", 0, 0, max_colours - 1,
                       "The art is painted from this colour up (8 for a back playfield); subtract it"),
        path_option("palette", "Match the colours to this palette file or picture"),
        labelled("Reduce colours", flag_option("reduce", "Merge colours if there are too many")),
        choice_option<Dither>("dither", Dither::none, "Mix colours to suggest those that were merged or matched"),
        flag_option("stored-colours", "Take the 64 stored colours of a half-brite picture, not 32 and their halves"),
        choice_option<Target>("target", {}, "The machine to aim at; by default the plainest that fits"),
    };
}

OptionList grab_options() {
    return OptionList{
               labelled("Tile size",
                        size_option("tile", Size{16, 16}, 1, max_tile_side, "The size of a picture's cells")),
               integer_option("margin", 0, 0, max_picture_side, "Pixels before the first cell"),
               integer_option("spacing", 0, 0, max_picture_side, "Pixels between cells"),
               labelled("Unique tiles", flag_option("unique", "Store equal tiles once, in order of first use")),
               labelled("Match flips", flag_option("flips", "Store mirrored tiles once too; implies --unique")),
               labelled("Tile budget", integer_option("max-tiles", {}, 1, max_tiles,
                                                      "Merge the most alike tiles until this many are left")),
               labelled("All frames",
                        flag_option("frames", "Take every frame of an ANIM; each is a tile unless --tile is given")),
           } +
           picture_options();
}

std::vector<Picture> read_for_grab(ByteView bytes, const Options& options, Warnings& warnings) {
    if (options.flag("frames")) {
        return read_frames(bytes, warnings);
    }
    std::vector<Picture> frames;
    frames.push_back(read_picture(bytes, warnings));
    return frames;
}

SheetGrid grid_for(Size picture, const Options& options) {
    SheetGrid grid{.area = options.has("crop") ? options.rectangle("crop") : Rect::of(picture),
                   .margin = options.optional_integer("margin").value_or(0),
                   .spacing = options.optional_integer("spacing").value_or(0)};
    const Rect area = grid.area;
    if (area.empty() || !picture.contains(area.origin()) || area.width > picture.width - area.x ||
        area.height > picture.height - area.y) {
        fail("the crop {} does not lie within the picture, which is {}", to_text(area), to_text(picture));
    }
    const bool frame_is_tile = options.flag("frames") && !options.given("tile");
    if (frame_is_tile && std::max(area.width, area.height) > max_tile_side) {
        fail("a frame of {} is too large for one tile; the limit is {} a side, so choose --tile or --crop",
             to_text(area.size()), max_tile_side);
    }
    grid.tile_size = options.has("tile") && !frame_is_tile ? options.size("tile") : area.size();
    if (grid.cells().empty()) {
        fail("a margin of {} leaves nothing of a picture of {}", grid.margin, to_text(area.size()));
    }
    return grid;
}

Indexing indexing_for(const Options& options, Warnings& warnings) {
    Indexing how{.reduce = options.flag("reduce"), .dither = options.choice<Dither>("dither")};
    how.target = options.has("target") ? options.choice<Target>("target") : Target::aga;
    how.depth = options.optional_integer("depth").value_or(max_depth_of(how.target));
    if (options.has("palette")) {
        how.palette = open_palette(to_path(options.text("palette")), warnings);
    }
    if (how.dither != Dither::none && !how.reduce && !how.palette) {
        fail_usage("--dither needs --reduce or --palette");
    }
    return how;
}

} // namespace plonk
