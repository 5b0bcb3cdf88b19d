#include "edit/pictures/grab_into.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/pictures/take_in.hpp"
#include "model/choose.hpp"
#include "model/validate.hpp"

namespace plonk {

OptionList options_for(GrabInto into) {
    if (into == GrabInto::more_tiles || into == GrabInto::new_map) {
        return adding_options();
    }
    return grab_options();
}

GrabResult grab_into(GrabInto into, const Project& project, Id tileset, std::vector<Picture> frames, const Path& path,
                     const Options& options, Warnings& warnings) {
    GrabResult result{project, tileset};
    if (into == GrabInto::more_tiles || into == GrabInto::new_map) {
        result.first_new_tile = project.tileset(tileset).tiles.size();
        AddedTiles added = add_picture_tiles(result.project, tileset, std::move(frames), options, warnings);
        result.cells = added.cells;
        result.merged = std::move(added.merged);
    } else {
        Grabbed grabbed = grab(std::move(frames), options, warnings);
        result.cells = grabbed.cells;
        result.merged = grabbed.merged;
        if (into == GrabInto::replacement) {
            replace_tileset(result.project, tileset, grabbed, source_of(grabbed, path, options), warnings);
        } else {
            result.project = grabbed_project(std::move(grabbed), path, options);
            result.tileset = result.project.tilesets[0].id;
            result.map = result.project.maps[0].id;
        }
    }
    if (into == GrabInto::new_map) {
        result.map = add_picture_map(result.project, tileset, to_text(path.stem()), result.cells);
    }
    validate_structure(result.project);
    return result;
}

Picture tileset_sheet(const Project& project, Id id) {
    const Tileset& tileset = project.tileset(id);
    Picture sheet = sheet_picture(tileset, project.palette(tileset.palette));
    sheet.palette.half_brite = is_half_brite(sheet.palette, project.target);
    if (const int offset = colour_offset_of(project, id); offset > 0) {
        for (std::uint8_t& index : sheet.indices) {
            index = static_cast<std::uint8_t>(index + offset);
        }
        sheet.transparent =
            sheet.transparent ? std::optional((*sheet.transparent + offset) % max_colours) : std::nullopt;
        sheet.depth = std::min(depth_for(offset + (1 << tileset.depth)), max_depth);
    }
    return sheet;
}

void link_to_sheet(Project& project, Id id, const Path& path, ByteView file) {
    Record values{{"tile", to_text(project.tileset(id).tile_size)}};
    if (const int offset = colour_offset_of(project, id); offset > 0) {
        values.set("depth", project.tileset(id).depth);
        values.set("colour-base", offset);
    }
    const Options options(grab_options(), values);
    Warnings none;
    project.edit_tileset(id).source =
        std::optional(source_of(grab(read_for_grab(file, options, none), options, none), path, options));
}

} // namespace plonk
