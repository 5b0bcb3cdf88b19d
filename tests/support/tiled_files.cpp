#include "support/tiled_files.hpp"

#include "formats/formats.hpp"
#include "model/validate.hpp"
#include "picture/picture_file.hpp"

namespace plonk::test {

Picture counting_sheet(Size tiles, int first_colour) {
    Picture picture{.size = {tiles.width * 2, tiles.height * 2}, .depth = 4, .palette = default_palette(4)};
    for (int at = 0; at < static_cast<int>(picture.size.area()); ++at) {
        put_u8(picture.indices, first_colour + at / picture.size.width / 2 * tiles.width + at % picture.size.width / 2);
    }
    return picture;
}

Picture true_colour_sheet(const std::vector<std::uint32_t>& colours) {
    Picture picture{.size = {static_cast<int>(colours.size()) * 2, 2}};
    for (std::size_t at = 0; at < picture.size.area(); ++at) {
        put_u32(picture.rgba, colours[at / 2 % colours.size()]);
    }
    return picture;
}

void write_picture(const Scratch& folder, std::string_view name, const Picture& picture) {
    folder.write(name, encode_picture(picture, to_path(name)));
}

std::string tmx_map(Size size, std::string_view content, std::string_view attributes) {
    return text("<?xml version='1.0' encoding='UTF-8'?>\n"
                "<map {} orientation='orthogonal' width='{}' height='{}' tilewidth='2' tileheight='2'>\n{}\n</map>\n",
                attributes, size.width, size.height, content);
}

std::string tmx_tileset(int first_id, std::string_view name, std::string_view content) {
    return text(
        "<tileset firstgid='{0}' name='{1}' tilewidth='2' tileheight='2'><image source='{1}.png'/>{2}</tileset>\n",
        first_id, name, content);
}

std::string tmx_layer(std::string_view name, std::string_view ids, std::string_view attributes) {
    return text("<layer name='{}' {}><data encoding='csv'>\n{}\n</data></layer>\n", name, attributes, ids);
}

Project open_tmx(const Scratch& folder, std::string_view content, Warnings& warnings, const Record& options) {
    Project project = open_input(folder.write("level.tmx", content), {input_options(), options}, warnings).project;
    validate(project);
    return project;
}

std::vector<int> layer_numbers(const Layer& layer) {
    std::vector<int> tiles;
    std::ranges::transform(layer.cells.read(layer.cells.bounds()), std::back_inserter(tiles), &Cell::tile);
    return tiles;
}

} // namespace plonk::test
