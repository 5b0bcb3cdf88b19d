#include "picture/picture_file.hpp"

#include "base/text.hpp"
#include "picture/iff/iff.hpp"
#include "picture/png/png.hpp"
#include "picture/true_colour_file.hpp"

#include <algorithm>

namespace plonk {
namespace {

bool is_png(ByteView bytes) {
    return as_text(bytes).starts_with(png::signature);
}

bool is_ilbm_name(const Path& path) {
    return std::ranges::contains(std::array{".iff", ".ilbm", ".lbm", ".brush"}, extension_of(path));
}

} // namespace

bool is_picture(ByteView bytes) {
    return iff::is_form(bytes) || is_png(bytes) || is_true_colour_file(bytes);
}

Picture read_picture(ByteView bytes, Warnings& warnings) {
    if (!is_picture(bytes)) {
        fail("{}; Plonk reads IFF, PNG, BMP, TGA, GIF and JPEG", bytes.empty() ? "the file is empty" : "not a picture");
    }
    if (iff::is_form(bytes)) {
        return iff::read(bytes, warnings);
    }
    std::optional<Picture> indexed = is_png(bytes) ? png::read_indexed(bytes, warnings) : std::nullopt;
    return indexed ? std::move(*indexed) : read_true_colour_file(bytes);
}

std::vector<Picture> read_frames(ByteView bytes, Warnings& warnings) {
    return iff::is_form(bytes) ? iff::read_frames(bytes, warnings) : std::vector{read_picture(bytes, warnings)};
}

Picture open_picture(const Path& path, Warnings& warnings) {
    return in_file(to_text(path), [&] { return read_picture(read_file(path), warnings); });
}

std::vector<std::string> picture_extensions() {
    return {".iff", ".ilbm", ".lbm", ".brush", ".acbm", ".anim", ".png", ".bmp", ".tga", ".gif", ".jpg", ".jpeg"};
}

bool is_picture_name(const Path& path) {
    return is_ilbm_name(path) || extension_of(path) == ".png";
}

Bytes encode_picture(const Picture& picture, const Path& name) {
    if (!is_picture_name(name)) {
        fail_usage("the name \"{}\" does not say which picture format to write; end it in .png or .iff", to_text(name));
    }
    return is_ilbm_name(name) ? iff::write(picture) : png::write(picture);
}

Bytes encode_artwork(Picture picture, const Path& name, Warnings& losses) {
    if (extension_of(name) == ".png") {
        if (const std::size_t changed = png::fit_mask_to_indices(picture); changed > 0) {
            losses.push_back(text("a PNG can only make whole colours transparent, so the mask differs at {}; write "
                                  "an .iff file to keep it",
                                  counted(static_cast<std::int64_t>(changed), "pixel")));
        }
        if (std::ranges::any_of(picture.palette.cycles, is_running)) {
            losses.emplace_back("a PNG does not hold colour cycling; write an .iff file to keep it");
        }
    }
    return encode_picture(picture, name);
}

} // namespace plonk
