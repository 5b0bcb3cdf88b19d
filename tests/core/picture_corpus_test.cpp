#include "picture/grab.hpp"
#include "picture/palette_file.hpp"
#include "picture/picture_file.hpp"
#include "support/programs.hpp"
#include "support/test.hpp"

#include <cstring>

namespace plonk::test {
namespace {

std::string rgb_hash(const Picture& picture) {
    const Bytes rgba = to_rgba(picture);
    Bytes rgb(rgba.size() / 4 * 3);
    for (std::size_t pixel = 0; pixel < rgba.size() / 4; ++pixel) {
        std::memcpy(&rgb[pixel * 3], &rgba[pixel * 4], 3);
    }
    return sha256(rgb);
}

} // namespace

TEST_CASE("every picture of the corpus has the hashes of its manifest", "[pictures]") {
    const auto folder = corpus("iff");
    for (const ManifestRow& row : folder ? read_manifest(*folder) : std::vector<ManifestRow>()) {
        INFO(row.at("file"));
        const Bytes bytes = read_file(*folder / row.at("file"));
        Warnings warnings;
        if (row.at("features").contains("palette-only")) {
            CHECK(is_palette_file(bytes));
            CHECK(read_palette(bytes, warnings).colours.size() >= 16);
            CHECK_REFUSED(read_picture(bytes, warnings), "only a palette");
            continue;
        }
        const Picture picture = read_picture(bytes, warnings);
        CHECK(warnings == Warnings());
        const auto check = [&](const char* column, const std::string& hash) {
            CHECK((row.at(column) == "-" || row.at(column) == hash));
        };
        check("rgb_sha256", rgb_hash(picture));
        check("index_sha256", sha256(picture.indices));
        if (row.at("frames_sha256") != "-") {
            Bytes all;
            for (const Picture& frame : read_frames(bytes, warnings)) {
                put_bytes(all, frame.indices);
            }
            check("frames_sha256", sha256(all));
        }
        for (const char* name : {"a.iff", "a.png"}) {
            INFO(name);
            const Picture again = read_picture(encode_picture(picture, name), warnings);
            CHECK((to_rgba(again) == to_rgba(picture)));
        }
    }
}

} // namespace plonk::test
