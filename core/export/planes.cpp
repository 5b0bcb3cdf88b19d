#include "export/planes.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/parallel.hpp"

namespace plonk {
namespace {

bool is_one_mask_plane(const PlaneFormat& format) {
    return format.mask_only && format.mask == MaskPlace::after;
}

void check_container(const std::string& container, const PlaneFormat& format) {
    const bool interleaved = format.layout == Layout::interleaved;
    if ((!interleaved && format.layout != Layout::consecutive) || format.align != Align::word) {
        fail_usage("--container {} holds consecutive or interleaved planes, in rows of whole words", container);
    }
    if (container == "ace" && format.mask != MaskPlace::none && !format.mask_only) {
        fail_usage(
            "ACE keeps a mask in a file of its own; write it with `export masks`, or `export bitmap --mask-only`");
    }
    if (container == "ratr0" && format.mask_only) {
        fail_usage("RATR0 keeps a mask in the picture's file; export the picture with --mask");
    }
    const MaskPlace ratr0_mask = interleaved ? MaskPlace::repeated : MaskPlace::after;
    if (container == "ratr0" && format.mask != MaskPlace::none && format.mask != ratr0_mask) {
        fail_usage("with --layout {}, RATR0 takes --mask {}", name_of(format.layout), name_of(ratr0_mask));
    }
}

void add_ace_header(ExportData& data, const Sheet& sheet) {
    const PlaneFormat& format = sheet.format;
    const bool one_plane = is_one_mask_plane(format);
    // ACE takes the length of a row from the width, so that includes the padding.
    data.add_number(static_cast<std::int64_t>(PlaneLayout(format, sheet.size).row_bytes() * 8), Width::word,
                    "the width");
    data.add_number(sheet.size.height, Width::word, "the height");
    for (const int byte :
         {one_plane ? 1 : format.depth, 0, format.layout == Layout::interleaved && !one_plane ? 1 : 0, 0, 0}) {
        data.add_number(byte, Width::byte);
    }
}

void add_ratr0_header(ExportData& data, const Sheet& sheet, std::size_t picture_size) {
    constexpr int version = 2;
    const PlaneFormat& format = sheet.format;
    const int flags = (format.layout == Layout::interleaved ? 0 : 4) | (format.mask == MaskPlace::none ? 0 : 8);
    data.add_bytes(to_bytes("RATR0TIL"));
    for (const int byte : {version, flags, 0, format.depth}) {
        data.add_number(byte, Width::byte);
    }
    for (const int word : {sheet.size.width + (format.shift_word ? 16 : 0), sheet.size.height, sheet.tile_size.width,
                           sheet.tile_size.height, sheet.size.width / sheet.tile_size.width,
                           sheet.size.height / sheet.tile_size.height, 1 << format.depth}) {
        data.add_number(word, Width::word, "a side of the sheet");
    }
    data.add_number(static_cast<std::int64_t>(picture_size), Width::longword);
    data.add_number(0, Width::word); // The checksum, which RATR0 leaves unused.
    const ColourTable colours = shown_colours(sheet.palette, Target::aga);
    for (int index = 0; index < 1 << format.depth; ++index) {
        data.add_number(to_rgb4(colours[index]), Width::word);
    }
}

} // namespace

Option mask_from_option() {
    return choice_option("mask-from", {"collision", "opaque"}, {},
                         "By default one plane is the collision mask, and a blitter's mask the opaque pixels");
}

Option container_option() {
    return choice_option("container", {"ace", "ratr0"}, {}, "Write one sheet with this engine's header");
}

bool wants_collision_mask(const Options& options, const PlaneFormat& format) {
    return options.has("mask-from") ? options.text("mask-from") == "collision" : format.mask == MaskPlace::after;
}

Width element_width(const PlaneFormat& format) {
    return format.layout == Layout::chunky || format.align == Align::byte ? Width::byte : Width::word;
}

Bytes picture_storage(const PlaneLayout& layout, std::size_t count) {
    check_file_size(layout.bytes() * count);
    return Bytes(layout.bytes() * count);
}

Bytes picture_bytes(const PlaneFormat& format, Size size, ByteView pixels, ByteView mask) {
    if (size.empty()) {
        return {};
    }
    const PlaneLayout layout(format, size);
    Bytes bytes = picture_storage(layout);
    parallel_for(size.height, size.width, [&](int first, int end) {
        const auto rows_of = [&](ByteView all) {
            return all.first(size.index({0, end})).subspan(size.index({0, first}));
        };
        layout.write_pixels(rows_of(pixels), first, bytes.data());
        if (format.mask != MaskPlace::none) {
            layout.write_mask(rows_of(mask), first, bytes.data());
        }
    });
    return bytes;
}

ExportData sheet_data(const Sheet& sheet, Bytes bytes, const Options& options) {
    ExportData data;
    if (options.has("container")) {
        check_container(options.text("container"), sheet.format);
        options.text("container") == "ace" ? add_ace_header(data, sheet) : add_ratr0_header(data, sheet, bytes.size());
        data.mark("planes offset");
    }
    const PlaneLayout layout(sheet.format, sheet.size);
    data.define("depth", is_one_mask_plane(sheet.format) ? 1 : sheet.format.depth);
    data.define("row bytes", static_cast<std::int64_t>(layout.row_bytes()));
    if (sheet.format.mask != MaskPlace::none && !sheet.format.mask_only) {
        data.define("mask offset", static_cast<std::int64_t>(layout.mask_offset()));
    }
    data.add_picture(std::move(bytes), element_width(sheet.format));
    return data;
}

} // namespace plonk
