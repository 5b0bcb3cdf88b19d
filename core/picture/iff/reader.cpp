#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "picture/iff/colours.hpp"
#include "picture/iff/iff.hpp"
#include "picture/planar.hpp"

#include <algorithm>
#include <cstring>

namespace plonk::iff {
namespace {

/// A byte a pixel from `count` planes, starting at plane `first_plane`.
Bytes chunky_pixels(const Bitmap& bitmap, int first_plane, int count) {
    const Header& header = bitmap.header();
    Bytes pixels(header.size.area());
    const std::size_t width = header.size.width;
    parallel_for(header.size.height, width, [&](int first, int end) {
        Bytes room;
        for (int y = first; y < end; ++y) {
            const std::uint8_t* line = bitmap.line(y, room) + first_plane * header.row_bytes();
            if (header.chunky) {
                std::memcpy(&pixels[y * width], line, width);
            } else {
                planar_to_chunky(line, header.row_bytes(), count, {&pixels[y * width], width});
            }
        }
    });
    return pixels;
}

Bytes deep_pixels(const Bitmap& bitmap) {
    const Header& header = bitmap.header();
    Bytes rgba(header.size.area() * 4, 255);
    const std::size_t width = header.size.width;
    parallel_for(header.size.height, width * 4, [&](int first, int end) {
        Bytes row(width);
        Bytes room;
        for (int y = first; y < end; ++y) {
            const std::uint8_t* line = bitmap.line(y, room);
            for (int part = 0; part < header.planes / 8; ++part) {
                planar_to_chunky(line + header.row_bytes() * part * 8, header.row_bytes(), 8, row);
                std::uint8_t* out = &rgba[y * width * 4 + part];
                for (const std::uint8_t value : row) {
                    *out = value;
                    out += 4;
                }
            }
        }
    });
    return rgba;
}

/// Only pixels that reach the edge through the transparent colour are clear.
Bytes lasso_mask(const Picture& picture, int transparent) {
    Bytes opaque(picture.size.area(), 1);
    std::vector<Point> waiting;
    const auto reach = [&](Point at) {
        if (picture.size.contains(at) && opaque[picture.size.index(at)] &&
            picture.indices[picture.size.index(at)] == transparent) {
            opaque[picture.size.index(at)] = 0;
            waiting.push_back(at);
        }
    };
    for (int x = 0; x < picture.size.width; ++x) {
        reach({x, 0});
        reach({x, picture.size.height - 1});
    }
    for (int y = 0; y < picture.size.height; ++y) {
        reach({0, y});
        reach({picture.size.width - 1, y});
    }
    while (!waiting.empty()) {
        for (const Point from : std::exchange(waiting, {})) {
            for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
                reach(from + step);
            }
        }
    }
    return opaque;
}

/// What an index does to the colour on its left: keeps some of its bits and sets others.
struct ColourStep {
    std::uint32_t keep = 0;
    std::uint32_t set = 0;
};

std::array<ColourStep, 256> colour_steps(const Palette& palette, bool is_ham, int planes) {
    const ColourTable colours = shown_colours(palette, Target::aga);
    const int data_bits = !is_ham ? 8 : std::max(planes - 2, 4);
    std::array<ColourStep, 256> steps;
    for (unsigned index = 0; index < steps.size(); ++index) {
        const unsigned control = index >> data_bits & 3;
        const unsigned data = index & ((1U << data_bits) - 1);
        const int shift = control == 1 ? 0 : control == 2 ? 16 : 8;
        // HAM6 replaces the whole component; HAM8 leaves its low bits.
        const unsigned replaced = data_bits == 4 ? 0xFF : 0xFF << (8 - data_bits) & 0xFF;
        const unsigned value = data_bits == 4 ? data * 17 : data << (8 - data_bits);
        steps[index] =
            control == 0 ? ColourStep{0, to_rgb8(colours[data])} : ColourStep{~(replaced << shift), value << shift};
    }
    return steps;
}

Bytes colours_by_line(const Picture& picture, bool is_ham, const std::vector<ColourChange>& changes) {
    Bytes rgba(picture.size.area() * 4);
    Palette palette = picture.palette;
    palette.colours.resize(max_colours);
    auto steps = colour_steps(palette, is_ham, picture.depth);
    auto change = changes.begin();
    std::uint8_t* out = rgba.data();
    for (int y = 0; y < picture.size.height; ++y) {
        if (change != changes.end() && change->line <= y) {
            for (; change != changes.end() && change->line <= y; ++change) {
                palette.colours[change->index] = change->colour;
            }
            steps = colour_steps(palette, is_ham, picture.depth);
        }
        std::uint32_t colour = steps[0].set;
        for (const std::uint8_t index :
             ByteView(picture.indices).subspan(picture.size.index({0, y}), picture.size.width)) {
            colour = (colour & steps[index].keep) | steps[index].set;
            *out++ = static_cast<std::uint8_t>(colour >> 16);
            *out++ = static_cast<std::uint8_t>(colour >> 8);
            *out++ = static_cast<std::uint8_t>(colour);
            *out++ = index == picture.transparent && picture.opaque.empty() ? 0 : 255;
        }
    }
    return rgba;
}

void decode_indices(const Form& form, const Bitmap& bitmap, Picture& picture, Warnings& warnings) {
    const Header& header = bitmap.header();
    picture.indices = chunky_pixels(bitmap, 0, header.planes);
    picture.depth = std::max(header.planes, header.chunky ? depth_for(highest_index(picture.indices) + 1) : 0);
    const std::uint32_t mode = read_mode(form, picture.depth);
    picture.palette = read_palette(form, picture.depth, mode, warnings);
    if (header.masking >= Masking::colour && header.transparent < 1 << picture.depth) {
        picture.transparent = header.transparent;
        if (header.masking == Masking::lasso) {
            picture.opaque = lasso_mask(picture, header.transparent);
        }
    }
    const std::vector<ColourChange> changes = read_colour_changes(form, header.size.height);
    if (mode & mode_ham || !changes.empty()) {
        picture.rgba = colours_by_line(picture, (mode & mode_ham) != 0, changes);
    }
}

} // namespace

Form picture_form(ByteView bytes) {
    Form form = read_form(bytes);
    if (form.type == "ANIM") {
        const auto first_frame = form.find("FORM");
        if (!first_frame) {
            fail("the animation is cut short: it has no frame");
        }
        form = read_form_data(*first_frame);
    }
    if (form.type != "ILBM" && form.type != "PBM " && form.type != "ACBM") {
        std::string type(form.type);
        std::ranges::replace_if(type, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
        fail("this is an IFF file of type {}, not a picture that Plonk reads; it reads ILBM, PBM, ACBM and ANIM",
             trim(type));
    }
    return form;
}

bool is_palette_only(const Form& form) {
    const ByteView header = form.find("BMHD").value_or(ByteView());
    const bool claims_pixels = header.size() >= 9 && (header[0] | header[1]) != 0 && header[8] != 0;
    return form.find("CMAP") && !claims_pixels;
}

Picture decode(const Form& form, const Bitmap& bitmap, Warnings& warnings) {
    const Header& header = bitmap.header();
    const std::uint32_t mode = read_mode(form, header.planes);
    Picture picture{.size = header.size, .hires = (mode & mode_hires) != 0, .interlaced = (mode & mode_interlace) != 0};
    if (const auto grab = form.find("GRAB"); grab && grab->size() >= 4) {
        ByteReader reader(*grab);
        picture.handle = Point{reader.s16(), reader.s16()};
    }
    if (header.masking == Masking::plane) {
        picture.opaque = chunky_pixels(bitmap, header.planes, 1);
    }
    if (header.planes > max_depth) {
        picture.rgba = deep_pixels(bitmap);
    } else {
        decode_indices(form, bitmap, picture, warnings);
    }
    for (std::size_t at = 0; at < picture.opaque.size() && !picture.is_indexed(); ++at) {
        picture.rgba[at * 4 + 3] &= picture.opaque[at] ? 255 : 0;
    }
    return picture;
}

Picture read(ByteView bytes, Warnings& warnings) {
    const Form form = picture_form(bytes);
    if (is_palette_only(form)) {
        fail("this file holds only a palette, not a picture; give it to --palette, or load it in the palette editor");
    }
    const Header header = read_header(form);
    // A FORM often claims a few bytes too many. If it claims more, colours that follow the pixels may be what is
    // missing.
    const bool ends_early = ByteReader(bytes.subspan(4)).u32() > bytes.size();
    if (ends_early && header.planes <= max_depth && (!form.find("CMAP") || form.chunks.back().id == "CMAP")) {
        fail("the picture is cut short: it ends before its colours do; save or copy the file again");
    }
    return decode(form, Bitmap(form, header), warnings);
}

} // namespace plonk::iff
