#include "formats/tiled/tiled_formats.hpp"

#include "base/text.hpp"
#include "formats/tiled/colouring.hpp"
#include "formats/tiled/map_document.hpp"
#include "formats/tiled/read_tileset.hpp"
#include "formats/tiled/write_tileset.hpp"
#include "model/choose.hpp"

namespace plonk::tiled {
namespace {

/// The name of the first element, or nothing if the text does not open as XML.
std::string_view root_element(ByteView bytes) {
    std::string_view rest = trim(without_bom(as_text(bytes)));
    while (rest.starts_with("<?") || rest.starts_with("<!")) {
        const std::size_t end = rest.find(rest.starts_with("<!--") ? "-->" : ">");
        rest = end == std::string_view::npos ? "" : trim(rest.substr(rest.find('>', end) + 1));
    }
    return rest.starts_with('<') ? rest.substr(1, rest.find_first_of(" \t\r\n/>") - 1) : "";
}

bool is_json_with(ByteView bytes, std::string_view key) {
    const std::string_view content = trim(without_bom(as_text(bytes)));
    return content.starts_with('{') && content.contains(key);
}

Project read_document(const ReadRequest& request, Warnings& warnings) {
    const Value document = parse_document(request.bytes, request.let_go);
    const std::string type = document["type"].display();
    if (type != "map" && type != "tileset") {
        fail("it holds a \"{}\", not a Tiled map or tileset", type);
    }
    return (type == "map" ? read_map_document : read_tileset_document)(document, request.path, request.options,
                                                                       warnings);
}

Value write_tileset_document(const WriteRequest& request, std::vector<OutputFile>& sheets, Warnings& losses) {
    const Project project = with_chosen_numbers(request.project, request.options);
    const Tileset& tileset = chosen_tileset(project, request.options);
    Project alone = project;
    alone.tilesets.erase_if([&](const Tileset& other) { return other.id != tileset.id; });
    alone.tilesets.edit(0).parts.clear();
    const NumberedPart part = numbered_parts(alone).at(0);
    Record node{{"type", "tileset"}, {"version", "1.8"}};
    const bool see_through = tileset.see_through == SeeThrough::always;
    for (const Member& member :
         write_tileset({alone, part, project.palette(tileset.palette), see_through, request.path}, {}, sheets)) {
        node.append(member.name, member.value);
    }
    losses.push_back(text("a Tiled tileset holds only the tiles of \"{}\", and no map", tileset.name));
    return node;
}

template <auto MakeDocument, auto Encode>
std::vector<OutputFile> write_document(const WriteRequest& request, Warnings& losses) {
    std::vector<OutputFile> files(1, {request.path});
    const Value document = MakeDocument(request, files, losses);
    files[0].bytes = Encode(document);
    return files;
}

OptionList map_write_options() {
    return {flag_option("compress-layers", "Write a Tiled map's cells with zlib and base64, not as numbers")};
}

} // namespace

Format tmx_format() {
    return {.name = "tmx",
            .description = "Tiled map",
            .extensions = {".tmx"},
            .read_options = colouring_options(),
            .write_options = map_write_options(),
            .recognise = [](ByteView bytes) { return root_element(bytes) == "map"; },
            .read = read_document,
            .write = write_document<write_map_document, xml_document>};
}

Format tmj_format() {
    return {.name = "tmj",
            .description = "Tiled JSON map",
            .extensions = {".tmj", ".json"},
            .read_options = colouring_options(),
            .write_options = map_write_options(),
            .recognise = [](ByteView bytes) { return is_json_with(bytes, "\"layers\""); },
            .read = read_document,
            .write = write_document<write_map_document, json_document_text>};
}

Format tsx_format() {
    return {.name = "tsx",
            .description = "Tiled tileset",
            .extensions = {".tsx"},
            .read_options = colouring_options(),
            .recognise = [](ByteView bytes) { return root_element(bytes) == "tileset"; },
            .read = read_document,
            .write = write_document<write_tileset_document, xml_document>};
}

Format tsj_format() {
    return {.name = "tsj",
            .description = "Tiled JSON tileset",
            .extensions = {".tsj"},
            .read_options = colouring_options(),
            .recognise = [](ByteView bytes) { return is_json_with(bytes, "\"tilewidth\""); },
            .read = read_document,
            .write = write_document<write_tileset_document, json_document_text>};
}

} // namespace plonk::tiled
