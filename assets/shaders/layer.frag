#version 330 core
// One layer of a map: from a pixel of the view to its cell, to a pixel of that tile, to a colour.
// core/picture/compose.cpp does the same in software.

// For each column and row of the view: its place in `cells` (bits 16-31), whether it repeats a map that wraps (bit 9),
// whether it is on the map at all (bit 8), and the pixel within the tile (bits 0-7).
uniform usamplerBuffer columns;
uniform usamplerBuffer rows;
uniform usampler2D cells;      // As in core/model/cell.hpp.
uniform usamplerBuffer pixels; // Tile after tile: the colour index, opaque (bit 8) and solid (bit 9).
uniform usamplerBuffer frames; // For each tile, the one that shows now.
uniform samplerBuffer overviews;
uniform sampler2D palette; // One row, or one for each row of the view.

uniform ivec2 tile_size;
uniform ivec2 offsets; // For opaque pixels, and for the rest.
uniform int last_palette_row;
uniform bool see_through;
uniform bool animated;
uniform bool from_afar;
uniform bool show_pixels;
uniform bool show_mask;
uniform int checker_side; // If not 0, what the layer leaves uncovered is a checkerboard.
uniform int sky;          // If not -1, it is this colour instead: one that has a copper gradient.

out vec4 colour; // With its alpha multiplied in.

vec4 over(vec4 top, vec4 bottom) {
    return top + bottom * (1.0 - top.a);
}

vec4 tile_colour(uint cell, ivec2 at, int row) {
    int tile = int(cell & 0xFFFFu) - 1;
    if (from_afar) {
        return texelFetch(overviews, tile * 2 + (see_through ? 1 : 0));
    }
    if (animated) {
        tile = int(texelFetch(frames, tile).r);
    }
    at = ivec2((cell & 0x10000u) != 0u ? tile_size.x - 1 - at.x : at.x,
               (cell & 0x20000u) != 0u ? tile_size.y - 1 - at.y : at.y);
    at = (cell & 0x40000u) != 0u && tile_size.x == tile_size.y ? at.yx : at;
    int pixel = int(texelFetch(pixels, (tile * tile_size.y + at.y) * tile_size.x + at.x).r);
    bool opaque = (pixel & 0x100) != 0;
    int index = (pixel + (opaque ? offsets.x : offsets.y)) & 0xFF;
    vec4 art = opaque || !see_through ? texelFetch(palette, ivec2(index, min(row, last_palette_row)), 0) : vec4(0.0);
    return show_mask && (pixel & 0x200) != 0 ? over(vec4(1.0, 0.15, 0.6, 1.0) * 0.6, art) : art;
}

void main() {
    ivec2 view = ivec2(gl_FragCoord.xy);
    uvec2 place = uvec2(texelFetch(columns, view.x).r, texelFetch(rows, view.y).r);
    colour = vec4(0.0);
    if ((place.x & place.y & 0x100u) == 0u) {
        return;
    }
    uint cell = texelFetch(cells, ivec2(place >> 16), 0).r;
    if (show_pixels && (cell & 0xFFFFu) != 0u) {
        colour = tile_colour(cell, ivec2(place & 0xFFu), view.y);
    }
    if (sky >= 0) {
        colour = over(colour, texelFetch(palette, ivec2(sky, min(view.y, last_palette_row)), 0));
    } else if (checker_side != 0) {
        bool dark = ((view.x ^ view.y) & checker_side) == 0;
        colour = over(colour, dark ? vec4(0.145, 0.155, 0.19, 1.0) : vec4(0.18, 0.195, 0.23, 1.0));
    }
    if ((place.x & 0x200u) != 0u) {
        colour.rgb *= 0.65;
    }
}
