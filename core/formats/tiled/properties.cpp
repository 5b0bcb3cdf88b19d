#include "formats/tiled/properties.hpp"

#include "base/json.hpp"
#include "base/text.hpp"

#include <cmath>
#include <utility>

namespace plonk::tiled {
namespace {

constexpr std::string_view extras_name = "plonk";

Value property_value(Node property, PropertyTypes& types) {
    const std::string type = property.words("type");
    const Value& value = property["value"].value();
    if (type == "class" && !value.is_record()) {
        Record members;
        read_properties(property, members, types);
        return members;
    }
    if (type == "list" && !value.is_array()) {
        Array items;
        for (const Member& member : property.value().record()) {
            if (member.name == "item") {
                items.push_back(property_value(member.value, types));
            }
        }
        return items;
    }
    if (type == "bool") {
        return property.flag("value");
    }
    if (type == "int" || type == "object" || type == "float") {
        // Other programs that write this format leave numbers blank.
        const double number = trim(value.display()).empty() ? 0 : property.real("value");
        const bool is_whole = type != "float" && number == std::floor(number) && std::abs(number) < 0x1p53;
        return is_whole ? Value(static_cast<std::int64_t>(number)) : Value(number);
    }
    return value.is_null() ? Value("") : value;
}

/// Empty if Tiled cannot hold the value.
std::string tiled_type(const Value& value, const std::string& former) {
    if (value.is_text()) {
        const bool is_colour = value.text().empty() || value.text().starts_with('#');
        return former == "file" || (former == "color" && is_colour) ? former : "string";
    }
    if (value.is_integer()) {
        return std::in_range<std::int32_t>(value.integer()) ? former == "object" ? former : "int" : "";
    }
    return value.is_flag() ? "bool" : value.is_real() ? "float" : value.is_record() && former == "class" ? former : "";
}

} // namespace

void read_properties(Node owner, Record& properties, PropertyTypes& types) {
    for (const Node property : owner.list("properties")) {
        const std::string name = property.words("name");
        if (name == extras_name) {
            continue;
        }
        const std::string type = property.words("type");
        const Value& value = properties.set(
            name, within(text("property \"{}\"", name), [&] { return property_value(property, types); }));
        if (property.has("propertytype") || (!type.empty() && type != tiled_type(value, {}))) {
            types.try_emplace(name, Record{{"type", type}, {"propertytype", property.words("propertytype")}});
        }
    }
    if (const Value extras = read_extras(owner); !extras["properties"].is_null()) {
        for (const Member& property : extras["properties"].record()) {
            properties.set(property.name, property.value);
        }
    }
}

Value read_extras(Node owner) {
    for (const Node property : owner.list("properties")) {
        if (property.words("name") == extras_name) {
            return within("the property \"plonk\", which is Plonk's own and can be deleted",
                          [&] { return Value(parse_json(property.words("value")).record()); });
        }
    }
    return {};
}

void write_properties(Record& owner, const Record& properties, const PropertyTypes& types, Record extras) {
    Array list;
    Record others;
    for (const auto& [name, value] : properties) {
        const auto known = types.find(name);
        const Record former = known == types.end() ? Record() : known->second;
        const std::string type = tiled_type(value, former["type"].display());
        if (type.empty() || name == extras_name) {
            others.append(name, value);
            continue;
        }
        Record property{{"name", name}, {"type", type}};
        if (former["type"] == Value(type) && !former["propertytype"].display().empty()) {
            property.set("propertytype", former["propertytype"]);
        }
        property.set("value", value);
        list.emplace_back(std::move(property));
    }
    if (!others.empty()) {
        extras.set("properties", std::move(others));
    }
    if (!extras.empty()) {
        list.emplace_back(Record{{"name", extras_name}, {"type", "string"}, {"value", json_line(extras)}});
    }
    if (!list.empty()) {
        owner.set("properties", std::move(list));
    }
}

} // namespace plonk::tiled
