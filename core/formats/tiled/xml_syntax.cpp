// Tiled documents as XML: TMX, TSX and TX.
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/tiled/document.hpp"

#include <pugixml.hpp>

#include <algorithm>
#include <map>

namespace plonk::tiled {
namespace {

/// Elements that repeat, and the list that they make.
struct ListElement {
    std::string_view list;
    std::string_view element;
    std::string_view wrapper; ///< The element around them all, if there is one.
};

constexpr std::array<ListElement, 12> list_elements{{
    {"properties", "property", "properties"},
    {"tilesets", "tileset"},
    {"tiles", "tile"},
    {"objects", "object"},
    {"animation", "frame", "animation"},
    {"wangsets", "wangset", "wangsets"},
    {"colors", "wangcolor"},
    {"wangtiles", "wangtile"},
    {"edgecolors", "wangedgecolor"},
    {"cornercolors", "wangcornercolor"},
    {"terrains", "terrain", "terraintypes"},
    {"chunks", "chunk"},
}};

/// The attributes of an image, and the members of its owner that they are.
constexpr std::array<std::pair<const char*, const char*>, 4> image_members{
    {{"source", "image"}, {"trans", "transparentcolor"}, {"width", "imagewidth"}, {"height", "imageheight"}}};

bool is_layer_element(std::string_view name) {
    return name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group";
}

bool is_shape_flag(std::string_view name) {
    return name == "ellipse" || name == "point" || name == "capsule";
}

/// The library converts other encodings that a file declares, but takes UTF-8 on trust.
std::string_view checked_utf8(std::string_view typed) {
    if (const std::string_view valid = valid_utf8(typed); valid != typed) {
        fail("\"{:.40}...\" is not UTF-8 text; save the file as UTF-8", valid);
    }
    return typed;
}

Array read_points(std::string_view typed) {
    Array points;
    for (const std::string_view pair : split_words(typed)) {
        const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
        points.emplace_back(Record{{"x", pair.substr(0, comma)}, {"y", pair.substr(comma + 1)}});
    }
    return points;
}

/// Cells that are each an element become numbers between commas, like the rest.
std::string cells_text(pugi::xml_node element) {
    std::string cells = element.text().get();
    for (const pugi::xml_node tile : element.children("tile")) {
        cells += tile.attribute("gid").as_string("0");
        cells += ',';
    }
    return cells;
}

class ElementReader {
public:
    static Value read(pugi::xml_node element, int depth) {
        if (depth > max_nesting) {
            fail("elements are nested too deeply; the limit is {} levels", max_nesting);
        }
        ElementReader reader(depth);
        reader.add_attributes(element);
        const std::string_view name = element.name();
        if (name == "chunk") {
            reader.members_.set("data", cells_text(element));
        } else {
            reader.add_children(element);
        }
        if (const pugi::xml_text content = element.text(); content && (name == "property" || name == "text")) {
            reader.members_.set(name == "text" ? "text" : "value", checked_utf8(content.get()));
        }
        if (is_layer_element(name)) {
            reader.members_.set("type", name == "layer" ? "tilelayer" : name);
        }
        for (auto& [list, items] : reader.lists_) {
            reader.members_.set(list, std::move(items));
        }
        return std::move(reader.members_);
    }

private:
    explicit ElementReader(int depth) : depth_(depth) {}

    void add_attributes(pugi::xml_node element) {
        for (const pugi::xml_attribute attribute : element.attributes()) {
            members_.append(attribute.name(), checked_utf8(attribute.value()));
        }
    }

    void add_children(pugi::xml_node element) {
        for (const pugi::xml_node child : element.children()) {
            if (child.type() == pugi::node_element) {
                add_child(child, element.name());
            }
        }
    }

    void add_image(pugi::xml_node image) {
        for (const auto& [attribute, member] : image_members) {
            if (image.attribute(attribute)) {
                members_.set(member, checked_utf8(image.attribute(attribute).value()));
            }
        }
        if (image.child("data")) {
            members_.set("imagedata", image.child_value("data"));
        }
    }

    void add_items(pugi::xml_node parent, const ListElement& kind) {
        for (const pugi::xml_node item : parent.children(kind.element.data())) {
            lists_[kind.list].push_back(read(item, depth_ + 1));
        }
    }

    void add_child(pugi::xml_node child, std::string_view parent) {
        const std::string_view name = child.name();
        const auto wrapped = std::ranges::find(list_elements, name, &ListElement::wrapper);
        const auto listed = std::ranges::find(list_elements, name, &ListElement::element);
        if (name == "image") {
            add_image(child);
        } else if (name == "data") {
            add_attributes(child);
            add_items(child, list_elements.back());
            members_.set("data", cells_text(child));
        } else if (name == "polygon" || name == "polyline") {
            members_.set(name, read_points(child.attribute("points").value()));
        } else if (is_shape_flag(name)) {
            members_.set(name, true);
        } else if (is_layer_element(name) && parent != "tile") {
            lists_["layers"].push_back(read(child, depth_ + 1));
        } else if (wrapped != list_elements.end()) {
            add_items(child, *wrapped);
        } else if (listed != list_elements.end() && parent != "template") {
            lists_[listed->list].push_back(read(child, depth_ + 1));
        } else {
            members_.append(std::string(name), read(child, depth_ + 1));
        }
    }

    int depth_;
    Record members_;
    std::map<std::string_view, Array> lists_;
};

void set_attribute(pugi::xml_node element, const std::string& name, const Value& value) {
    const bool is_digit = value.is_flag() && name != "value";
    const std::string typed = is_digit ? std::to_string(int{value.flag()}) : value.display();
    for (std::string_view rest = typed; !rest.empty(); rest.remove_prefix(utf8_length(rest))) {
        if (utf8_length(rest) == 0 || (static_cast<std::uint8_t>(rest[0]) < ' ' && !trim(rest.substr(0, 1)).empty())) {
            fail("\"{:.40}\" has a character that XML cannot hold; change it, or write a .tmj", typed);
        }
    }
    element.append_attribute(name.c_str()) = typed.c_str();
}

/// The numbers of a list between commas, or its points between spaces.
std::string joined_items(const Array& items) {
    std::vector<std::string> parts;
    for (const Value& item : items) {
        parts.push_back(item.is_record() ? item["x"].display() + "," + item["y"].display() : item.display());
    }
    return join(parts, !items.empty() && items[0].is_record() ? " " : ",");
}

void write_element(pugi::xml_node parent, std::string_view name, const Value& node);

void write_list(pugi::xml_node element, const Member& list) {
    const auto kind = std::ranges::find(list_elements, list.name, &ListElement::list);
    const bool is_listed = kind != list_elements.end();
    if (list.name == "wangid") {
        return set_attribute(element, list.name, joined_items(list.value.array()));
    }
    if (!is_listed && list.name != "layers") {
        return set_attribute(element.append_child(list.name.c_str()), "points", joined_items(list.value.array()));
    }
    if (is_listed && !kind->wrapper.empty()) {
        element = element.append_child(kind->wrapper.data());
    }
    for (const Value& item : list.value.array()) {
        write_element(element, is_listed ? kind->element : item["type"] == "tilelayer" ? "layer" : "objectgroup", item);
    }
}

pugi::xml_node child_named(pugi::xml_node element, const char* name) {
    return element.child(name) ? element.child(name) : element.append_child(name);
}

void write_member(pugi::xml_node element, const Member& member) {
    const auto& [name, value] = member;
    const auto of_image = std::ranges::find(image_members, name, [](const auto& pair) { return pair.second; });
    if (of_image != image_members.end()) {
        set_attribute(child_named(element, "image"), of_image->first, value);
    } else if (name == "encoding" || name == "compression") {
        set_attribute(child_named(element, "data"), name, value);
    } else if (name == "data" || (name == "text" && value.is_text())) {
        (name == "data" ? child_named(element, "data") : element).text() = value.text().c_str();
    } else if (is_shape_flag(name)) {
        element.append_child(name.c_str());
    } else if (name == "value" && value.is_record()) {
        // The members of a class are properties in their turn.
        const pugi::xml_node members = element.append_child("properties");
        for (const auto& [own_name, own] : value.record()) {
            const char* type = own.is_record()    ? "class"
                               : own.is_flag()    ? "bool"
                               : own.is_integer() ? "int"
                               : own.is_real()    ? "float"
                                                  : "string";
            write_element(members, "property", Record{{"name", own_name}, {"type", type}, {"value", own}});
        }
    } else if (value.is_array()) {
        write_list(element, member);
    } else if (value.is_record()) {
        write_element(element, name, value);
    } else {
        set_attribute(element, name, value);
    }
}

void write_element(pugi::xml_node parent, std::string_view name, const Value& node) {
    const pugi::xml_node element = parent.append_child(std::string(name).c_str());
    const bool type_is_name = is_layer_element(name) || parent.type() == pugi::node_document;
    for (const Member& member : node.record()) {
        if (member.name != "type" || !type_is_name) {
            write_member(element, member);
        }
    }
}

struct BytesWriter : pugi::xml_writer {
    Bytes bytes;

    void write(const void* data, std::size_t size) override {
        put_bytes(bytes, {static_cast<const std::uint8_t*>(data), size});
    }
};

} // namespace

Value parse_xml_document(ByteView bytes, const std::function<void()>& let_go) {
    pugi::xml_document xml;
    if (const pugi::xml_parse_result result = xml.load_buffer(bytes.data(), bytes.size()); !result) {
        const std::string_view before = as_text(bytes).substr(0, result.offset + 1);
        const bool is_cut_short =
            before.size() + 1 >= trim(as_text(bytes)).size() && result.status != pugi::status_no_document_element;
        fail_at(text("line {}", std::max<std::size_t>(split_lines(before).size(), 1)), "not valid XML: {}",
                is_cut_short ? "the file is cut short" : lower_case(result.description()));
    }
    let_go();
    Value document = ElementReader::read(xml.document_element(), 0);
    document.record().set("type", xml.document_element().name());
    return document;
}

Bytes xml_document(const Value& document) {
    pugi::xml_document xml;
    pugi::xml_node declaration = xml.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    write_element(xml, document["type"].text(), document);
    BytesWriter writer;
    xml.save(writer, " ");
    return std::move(writer.bytes);
}

} // namespace plonk::tiled
