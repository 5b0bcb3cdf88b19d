// export objects: a record for each object, with the fields that the user chooses.
#include "rules/objects.hpp"

#include "base/text.hpp"
#include "export/export_kind.hpp"
#include "model/choose.hpp"
#include "rules/kit_lookup.hpp"

#include <map>
#include <set>

namespace plonk {
namespace {

/// One item of `--fields`: "x:word", "name:text12" or "0:byte".
struct ObjectColumn {
    std::string name;
    Width width = Width::word;
    int text_length = 0;

    int bytes() const { return text_length > 0 ? text_length : bytes_in(width); }
};

struct ObjectRow {
    Record values; ///< What every object has, then its fields, which win where a name is the same.
    const ObjectType* type = nullptr;
    std::string title;
};

OptionList object_options() {
    return {text_option("fields", "Each record's NAME:SIZE items, such as \"type:byte,x:word,y:word\"; by default "
                                  "type, x, y and every number field, as words"),
            repeatable(text_option("type", "Only the objects of this type")),
            text_option("sort", "The fields to sort by, such as \"x,y\"; a minus before one turns it round"),
            choice_option<Width>("count", {}, "Put the number of records first, in this size"),
            integer_option("terminator", {}, std::numeric_limits<std::int32_t>::min(),
                           std::numeric_limits<std::uint32_t>::max(), "A last value, in the size of the first field"),
            integer_option("type-base", 0, 0, 65535, "The number of the first type"),
            endian_option()};
}

/// Commas part the items or, where there are none, spaces.
std::vector<std::string_view> listed_items(std::string_view typed) {
    std::vector<std::string_view> items = !typed.contains(',') ? split_words(typed) : split(typed, ',');
    std::ranges::transform(items, items.begin(), trim);
    std::erase(items, "");
    return items;
}

ObjectColumn parse_column(std::string_view item) {
    const std::size_t colon = item.rfind(':');
    ObjectColumn column{std::string(trim(item.substr(0, colon)))};
    const std::string size = colon == std::string_view::npos ? "word" : lower_case(trim(item.substr(colon + 1)));
    const std::int64_t length = size.starts_with("text") ? parse_integer(size.substr(4)).value_or(0) : 0;
    if (const std::optional<Width> width = from_name<Width>(size)) {
        column.width = *width;
    } else if (length >= 1 && length <= 4096) {
        column.width = Width::byte;
        column.text_length = static_cast<int>(length);
    } else {
        fail_usage("\"{}\" in fields needs a size of byte, word, long, or text with a length: name:text16", item);
    }
    return column;
}

/// The kit's types in its order, then the others of every map by name, so that all of a project's maps agree.
std::vector<std::string> type_names(const Project& project) {
    std::vector<std::string> names;
    std::ranges::transform(project.kit->object_types, std::back_inserter(names), &ObjectType::name);
    std::set<std::string> others;
    for (const Map& map : project.maps) {
        for (const Object& object : map.objects) {
            if (!type_of(*project.kit, object)) {
                others.insert(object.type);
            }
        }
    }
    names.insert(names.end(), others.begin(), others.end());
    return names;
}

class ObjectTable {
public:
    ObjectTable(const Project& project, const Options& options)
        : types_(type_names(project)), wanted_(options.texts("type")) {
        for (const std::string& name : wanted_) {
            if (!std::ranges::contains(types_, name)) {
                fail("there is no object type named \"{}\"{}", name,
                     types_.empty() ? "" : "; choose " + list_alternatives(types_));
            }
        }
        for (const ObjectType& type : project.kit->object_types) {
            for (const Option& field : is_wanted(type.name) ? type.fields : OptionList()) {
                note_field(field.name, field.type != OptionType::text &&
                                           (field.fallback.is_null() || number_of(field, field.fallback)));
            }
        }
        add_rows(project, chosen_map(project, options), options.integer("type-base"));
    }

    const std::vector<std::string>& types() const { return types_; }
    const std::vector<ObjectRow>& rows() const { return rows_; }

    std::vector<ObjectColumn> columns(const Options& options) const {
        std::vector<ObjectColumn> columns;
        const std::string typed = options.text("fields");
        for (const std::string_view item : listed_items(typed)) {
            columns.push_back(parse_column(item));
            require_known(columns.back().name);
        }
        if (columns.empty()) {
            for (const std::string& name : plain_columns_) {
                columns.push_back({name});
            }
        }
        return columns;
    }

    void sort(std::string_view typed) {
        const std::vector<std::string_view> keys = listed_items(typed);
        std::vector<std::pair<std::vector<std::int64_t>, std::size_t>> order(rows_.size());
        for (const std::string_view key : keys) {
            const std::string name(key.substr(key.starts_with('-') ? 1 : 0));
            require_known(name);
            for (std::size_t index = 0; index < rows_.size(); ++index) {
                order[index].first.push_back(key.starts_with('-') ? ~number_in(rows_[index], name)
                                                                  : number_in(rows_[index], name));
            }
        }
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            order[index].second = index;
        }
        std::ranges::sort(order);
        std::vector<ObjectRow> sorted;
        for (const auto& [values, index] : order) {
            sorted.push_back(std::move(rows_[index]));
        }
        rows_ = std::move(sorted);
    }

    /// 0 for a field that this object's type lacks. A name that is itself a number is that number.
    static std::int64_t number_in(const ObjectRow& row, const std::string& name) {
        const Value& value = row.values[name];
        if (value.is_null()) {
            return parse_integer(name).value_or(0);
        }
        const Option* field = row.type ? find_option(row.type->fields, name) : nullptr;
        const std::optional<std::int64_t> number = field ? number_of(*field, value) : number_of({}, value);
        if (!number) {
            fail_at(row.title, "{} is \"{}\", which is not a whole number; for text, give a length: {}:text16", name,
                    value.display(), name);
        }
        return *number;
    }

private:
    bool is_wanted(const std::string& type) const { return wanted_.empty() || std::ranges::contains(wanted_, type); }

    void note_field(const std::string& name, bool is_number) {
        if (!std::ranges::contains(known_, name)) {
            known_.push_back(name);
            if (is_number) {
                plain_columns_.push_back(name);
            }
        }
    }

    void require_known(const std::string& name) const {
        if (!std::ranges::contains(known_, name) && !parse_integer(name)) {
            fail("no object has a field named \"{}\"; choose {}", name, list_alternatives(known_));
        }
    }

    void add_rows(const Project& project, const Map& map, int type_base) {
        const Size cell = cell_size(project, map);
        std::map<std::string_view, int> counts;
        // The fields of every map count, so that a level without some type has the same records as the others.
        for (const Map& other : project.maps) {
            for (const Object& object : other.objects) {
                for (const Member& field : is_wanted(object.type) ? object.fields : Record()) {
                    note_field(field.name, field.value.is_integer() || field.value.is_flag());
                }
            }
        }
        for (const Object& object : map.objects) {
            if (!is_wanted(object.type)) {
                continue;
            }
            const Point at = stated_position(*project.kit, object, cell);
            const Point square = square_of(object, cell);
            const int number = ++counts[object.type];
            Record values{{"type", type_base + (std::ranges::find(types_, object.type) - types_.begin())},
                          {"x", at.x},
                          {"y", at.y},
                          {"column", square.x},
                          {"row", square.y},
                          {"pixel-x", object.position.x},
                          {"pixel-y", object.position.y},
                          {"width", object.size.width},
                          {"height", object.size.height},
                          {"index", number - 1},
                          {"id", object.id},
                          {"name", object.name}};
            for (const Member& field : fields_of(*project.kit, object)) {
                values.set(field.name, field.value);
            }
            rows_.push_back({std::move(values), type_of(*project.kit, object),
                             text("{} {} at {}", object.type.empty() ? "object" : object.type, number, to_text(at))});
        }
    }

    std::vector<std::string> types_;
    std::vector<std::string> wanted_;
    std::vector<std::string> known_{"type",    "x",     "y",      "column", "row", "pixel-x",
                                    "pixel-y", "width", "height", "index",  "id",  "name"};
    std::vector<std::string> plain_columns_{"type", "x", "y"};
    std::vector<ObjectRow> rows_;
};

void add_column(ExportData& data, const ObjectRow& row, const ObjectColumn& column) {
    if (column.text_length == 0) {
        return data.add_number(ObjectTable::number_in(row, column.name), column.width,
                               text("{} of {}", column.name, row.title));
    }
    Bytes characters = to_bytes(row.values[column.name].display());
    if (std::ssize(characters) > column.text_length) {
        fail_at(row.title, "{} takes {} bytes, which do not fit text{}", column.name, characters.size(),
                column.text_length);
    }
    characters.resize(column.text_length);
    data.add_bytes(std::move(characters));
}

/// Defines where each field lies in a record. Returns whether a word or long would be at an odd address.
bool define_layout(ExportData& data, const std::vector<ObjectColumn>& columns) {
    int offset = 0;
    bool has_words = false;
    bool is_odd = false;
    for (const ObjectColumn& column : columns) {
        if (!parse_integer(column.name)) {
            data.define("field " + column.name, offset);
        }
        has_words |= column.width != Width::byte;
        is_odd |= column.width != Width::byte && (data.size() + offset) % 2 != 0;
        offset += column.bytes();
    }
    data.define("record size", offset);
    return is_odd || (has_words && offset % 2 != 0);
}

void add_terminator(ExportData& data, const ObjectTable& table, const ObjectColumn& first, std::int64_t terminator) {
    const std::int64_t bits = (std::int64_t{1} << bits_in(first.width)) - 1;
    for (const ObjectRow& row : table.rows()) {
        if (first.text_length == 0 && ((ObjectTable::number_in(row, first.name) ^ terminator) & bits) == 0) {
            fail_at(row.title,
                    "its {} is the terminator, so the list would seem to end there; choose another "
                    "terminator{}",
                    first.name, first.name == "type" ? ", or give --type-base" : "");
        }
    }
    data.add_number(terminator, first.width, "the terminator");
}

ExportData make_object_data(const ExportRequest& request, Warnings& warnings) {
    const Options& options = request.options;
    ObjectTable table(request.project, options);
    table.sort(options.text("sort"));
    const std::vector<ObjectColumn> columns = table.columns(options);
    ExportData data(endian_of(options));
    data.define("count", std::ssize(table.rows()));
    if (options.has("count")) {
        data.add_number(std::ssize(table.rows()), options.choice<Width>("count"), "the count");
    }
    if (define_layout(data, columns) && endian_of(options) == Endian::big) {
        warnings.push_back("some words or longs lie at odd addresses, where a 68000 cannot read them; pad with 0:byte");
    }
    for (int number = 0; number < std::ssize(table.types()); ++number) {
        data.define("type " + (table.types()[number].empty() ? "none" : table.types()[number]),
                    options.integer("type-base") + number);
    }
    for (const ObjectRow& row : table.rows()) {
        for (const ObjectColumn& column : columns) {
            add_column(data, row, column);
        }
    }
    if (options.has("terminator")) {
        add_terminator(data, table, columns.front(), options.long_integer("terminator"));
    }
    return data;
}

} // namespace

ExportKind objects_export() {
    return {.name = "objects",
            .summary = "A record for each object, with the fields that you choose",
            .options = object_options,
            .make = make_object_data,
            .ignores_colours = true};
}

} // namespace plonk
