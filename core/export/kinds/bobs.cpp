// export bobs: blitter objects of differing sizes, with a table that describes them.
#include "base/limits.hpp"
#include "export/cutout.hpp"
#include "export/exported_tiles.hpp"
#include "export/parts.hpp"
#include "export/planes.hpp"

namespace plonk {
namespace {

class BobWriter {
public:
    BobWriter(const Options& options, int depth)
        : options_(options), format_(plane_format(options, depth)), table_(endian_of(options)) {}

    /// `area` is the part of `source` that is kept, and `frame` is what the anchor is placed by.
    void add(const Cutout& source, Rect area, Rect frame) {
        const Cutout bob = cropped(source, area);
        check_colours_fit(bob.pixels, format_.depth, [&] { return text("bob {}", count_); });
        const std::string anchor = options_.text("anchor");
        const Point handle = anchor == "top-left"
                                 ? Point{}
                                 : Point{frame.width / 2, anchor == "bottom" ? frame.height : frame.height / 2};
        const Point from_corner = area.empty() ? Point{} : frame.origin() + handle - area.origin();
        const std::size_t words = area.empty() ? 0 : PlaneLayout(format_, bob.size).row_bytes() / 2;
        table_.add_number(static_cast<std::int64_t>(words), Width::word);
        table_.add_number(area.height, Width::word);
        table_.add_number(area.width, Width::word);
        table_.add_number(static_cast<std::int64_t>(images_.size()), Width::longword);
        table_.add_number(from_corner.x, Width::word);
        table_.add_number(from_corner.y, Width::word);
        images_.add_picture(picture_bytes(format_, bob.size, bob.pixels, bob.mask));
        largest_ = {std::max(largest_.width, area.width), std::max(largest_.height, area.height)};
        ++count_;
    }

    ExportData finish() && {
        constexpr int record_size = 14;
        ExportData data;
        data.define("count", count_);
        data.define("depth", format_.depth);
        data.define("record size", record_size);
        data.define("max width", largest_.width);
        data.define("max height", largest_.height);
        add_part(data, options_, "table", std::move(table_));
        add_part(data, options_, "images", std::move(images_));
        return data;
    }

private:
    const Options& options_;
    PlaneFormat format_;
    ExportData table_;
    ExportData images_;
    Size largest_;
    int count_ = 0;
};

OptionList bobs_options() {
    Option trim = flag_option("trim", "Leave out the clear rows and columns around each tile");
    trim.fallback = true;
    // The blitter works in words, and the table counts in them.
    OptionList planes = OptionList{choice_option("layout", {"consecutive", "interleaved", "atari"}, "consecutive",
                                                 "How the planes are ordered"),
                                   choice_option<MaskPlace>("mask", MaskPlace::after, "Where each bob's mask goes")} +
                        plane_options();
    std::erase_if(planes, [](const Option& option) { return option.name == "align"; });
    return planes +
           OptionList{choice_option("anchor", {"top-left", "centre", "bottom"}, "top-left",
                                    "The point of the untrimmed frame that a bob is placed by"),
                      trim,
                      integer_option("gap", 1, 1, max_picture_side,
                                     "In a whole picture, the clear pixels that part one bob from the next"),
                      part_option({"table", "images"}),
                      endian_option(),
                      picture_file_option()} +
           exported_tiles_options();
}

ExportData make_tile_bobs(const ExportRequest& request, Warnings&) {
    const ExportedTiles tiles(request);
    const Rect frame = Rect::of(tiles.tileset().tile_size);
    BobWriter writer(request.options, tiles.tileset().depth);
    for (int index = 0; index < tiles.count(); ++index) {
        const Cutout tile = cutout_of(tiles.tileset(), *tiles.tile(index));
        writer.add(tile, request.options.flag("trim") ? solid_bounds(tile, frame) : frame, frame);
    }
    ExportData data = std::move(writer).finish();
    tiles.define_names(data);
    return data;
}

ExportData make_picture_bobs(const Picture& picture, const Options& options, Warnings&) {
    check_no_range(options);
    const Cutout sheet = cutout_of(picture);
    BobWriter writer(options, picture.depth);
    const std::vector<Rect> shapes = separate_shapes(sheet, options.integer("gap"));
    if (shapes.empty()) {
        fail("the picture has no opaque pixels, so there are no bobs in it");
    }
    for (const Rect shape : shapes) {
        writer.add(sheet, shape, shape);
    }
    return std::move(writer).finish();
}

} // namespace

ExportKind bobs_export() {
    return {"bobs", "Trimmed blitter objects with masks, and a table of them", bobs_options, make_tile_bobs,
            make_picture_bobs};
}

} // namespace plonk
