// Tiled documents as JSON: TMJ, TSJ and TJ.
#include "base/json.hpp"
#include "base/text.hpp"
#include "formats/tiled/document.hpp"

#include <algorithm>

namespace plonk::tiled {
namespace {

constexpr std::string_view data_key = "\"data\"";

/// Turns each list of cells into text before the parser sees it, since a value for each cell would take ten times the
/// memory. Its line endings go after it, so that errors still name the right line.
std::string with_cells_as_text(std::string_view json) {
    std::string result;
    result.reserve(json.size());
    for (std::size_t key = json.find(data_key); key != std::string_view::npos; key = json.find(data_key)) {
        const std::size_t open = std::min(json.find_first_not_of(": \t\r\n", key + data_key.size()), json.size());
        result += json.substr(0, open);
        json.remove_prefix(open);
        const auto is_of_list = [](char c) { return (c >= '0' && c <= '9') || c == ',' || (c > 0 && c <= ' '); };
        const auto close =
            json.starts_with('[') ? std::find_if_not(json.begin() + 1, json.end(), is_of_list) : json.end();
        if (close != json.end() && *close == ']') {
            result += '"';
            const std::size_t start = result.size();
            result.append(json.begin() + 1, close);
            std::ranges::replace_if(std::span(result).subspan(start), [](char c) { return c < ' '; }, ' ');
            result += '"';
            result.append(std::count(json.begin(), close, '\n'), '\n');
            json.remove_prefix(close + 1 - json.begin());
        }
    }
    return result += json;
}

/// Before Tiled 1.2, properties were a record with their types in another, and tiles were records by number.
void modernise(Value& node) {
    if (node.is_array()) {
        std::ranges::for_each(node.array(), modernise);
    }
    if (!node.is_record()) {
        return;
    }
    Record& members = node.record();
    if (members["tiles"].is_record() || members["tileproperties"].is_record()) {
        Array tiles;
        for (const Member& tile : members["tiles"].is_record() ? members["tiles"].record() : Record()) {
            tiles.push_back(tile.value);
            tiles.back().record().set("id", tile.name);
        }
        for (const Member& tile : members.contains("tileproperties") ? members["tileproperties"].record() : Record()) {
            tiles.emplace_back(Record{{"id", tile.name},
                                      {"properties", tile.value},
                                      {"propertytypes", members["tilepropertytypes"][tile.name]}});
        }
        members.set("tiles", std::move(tiles));
    }
    if (members["properties"].is_record()) {
        Array properties;
        for (const Member& property : members["properties"].record()) {
            properties.emplace_back(Record{
                {"name", property.name}, {"type", members["propertytypes"][property.name]}, {"value", property.value}});
        }
        members.set("properties", std::move(properties));
    }
    for (const std::string_view name : {"tilesets", "layers", "objects", "tiles", "objectgroup"}) {
        if (members.contains(name)) {
            // The record is this function's own to change.
            modernise(const_cast<Value&>(members[name]));
        }
    }
}

} // namespace

Value parse_json_document(ByteView bytes, const std::function<void()>& let_go) {
    const std::string json = with_cells_as_text(as_text(bytes));
    let_go();
    Value document = parse_json(json);
    modernise(document);
    if (document["type"].is_null()) {
        document.record().set("type", document.record().contains("layers") ? "map" : "tileset");
    }
    return document;
}

Bytes json_document_text(const Value& document) {
    // Cells go out as the list that engines expect. Their text is the only kind that opens with a line ending.
    constexpr std::string_view opening = "\"data\": \"\\n";
    const Bytes quoted = json_document(document);
    std::string_view rest = as_text(quoted);
    Bytes result;
    result.reserve(rest.size());
    for (std::size_t at = rest.find(opening); at != std::string_view::npos; at = rest.find(opening)) {
        put_text(result, rest.substr(0, at));
        put_text(result, "\"data\": [\n");
        rest.remove_prefix(at + opening.size());
        for (; !rest.starts_with('"'); rest.remove_prefix(rest.find('\\') + 2)) {
            put_text(result, rest.substr(0, rest.find('\\')));
            put_u8(result, '\n');
        }
        put_u8(result, ']');
        rest.remove_prefix(1);
    }
    put_text(result, rest);
    return result;
}

} // namespace plonk::tiled
