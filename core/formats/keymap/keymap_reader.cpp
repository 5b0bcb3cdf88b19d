#include "base/limits.hpp"
#include "base/progress.hpp"
#include "base/text.hpp"
#include "formats/keymap/key_art.hpp"
#include "formats/keymap/keymap.hpp"
#include "formats/keymap/keymap_text.hpp"
#include "formats/typed_text.hpp"

#include <map>

namespace plonk {
namespace {

struct LayoutRow {
    std::string_view characters;
    int number = 0;
};

std::string line_place(int number) {
    return text("line {}", number);
}

bool is_continuation(char byte) {
    return (byte & 0xC0) == 0x80;
}

std::size_t row_width(const LayoutRow& row) {
    return row.characters.size() - std::ranges::count_if(row.characters, is_continuation);
}

/// Blanks around a row are stray, unless they are what makes the rows equally wide: then a space is a tile.
void trim_rows(std::vector<LayoutRow>& rows) {
    const std::size_t typed_width = row_width(rows.front());
    const bool even = std::ranges::all_of(
        rows, [&](const LayoutRow& row) { return !row.characters.contains('\t') && row_width(row) == typed_width; });
    std::size_t left = std::string_view::npos;
    std::size_t right = std::string_view::npos;
    for (const LayoutRow& row : rows) {
        left = std::min(left, row.characters.find_first_not_of(' '));
        right = std::min(right, row.characters.size() - 1 - row.characters.find_last_not_of(' '));
    }
    for (LayoutRow& row : rows) {
        row.characters =
            even ? row.characters.substr(left, row.characters.size() - left - right) : trim(row.characters);
    }
}

/// The row at fault is the one that differs from most.
Size layout_size(const std::vector<LayoutRow>& rows) {
    std::map<std::size_t, int> counts;
    std::size_t usual = row_width(rows.front());
    for (const LayoutRow& row : rows) {
        const std::size_t width = row_width(row);
        usual = ++counts[width] > counts[usual] ? width : usual;
    }
    for (const LayoutRow& row : rows) {
        if (row.characters.contains('\t')) {
            fail_at(line_place(row.number), "there is a tab within the row, so its columns are uncertain; remove it");
        }
        if (row_width(row) != usual) {
            fail_at(line_place(row.number), "this row is {} wide, but the others are {}; make all rows equally wide",
                    row_width(row), usual);
        }
    }
    return checked_map_size(static_cast<std::int64_t>(usual), std::ssize(rows));
}

std::vector<LayoutRow> layout_rows(const std::vector<KeymapPart>& parts) {
    const auto layout = std::ranges::find(parts, KeymapPart::Kind::layout, &KeymapPart::kind);
    if (layout == parts.end()) {
        fail("there is no [layout] section; put that heading on the line above the map's rows");
    }
    std::vector<LayoutRow> rows;
    for (const KeymapLine& line : layout->lines) {
        if (line.is_row) {
            rows.push_back({line.typed, line.number});
        }
    }
    if (rows.empty()) {
        fail_at(line_place(layout->lines.front().number), "the layout has no rows");
    }
    trim_rows(rows);
    return rows;
}

/// Numbers the characters in the order in which they are first met.
class KeyNumbers {
public:
    KeyNumbers() { ascii_.fill(-1); }

    int operator()(std::string_view character) {
        int& number = character.size() == 1 ? ascii_[character[0]] : others_.try_emplace(character, -1).first->second;
        if (number < 0) {
            number = static_cast<int>(entries.size());
            check_tile_count(number + 1, {1, 1});
            entries.push_back({{"character", character}});
        }
        return number;
    }

    std::vector<Record> entries;

private:
    std::array<int, 128> ascii_{};
    std::map<std::string_view, int> others_;
};

void read_key(const std::vector<KeymapPart>& parts, const std::vector<LayoutRow>& rows, KeyNumbers& numbers) {
    std::vector<int> lines;
    for (const KeymapPart& part : parts) {
        if (part.kind != KeymapPart::Kind::entry) {
            continue;
        }
        const KeymapLine& line = *std::ranges::find(part.lines, "character", &KeymapLine::keyword);
        const auto has_space = [](const LayoutRow& row) { return row.characters.contains(' '); };
        if (line.value.text() == " " && std::ranges::none_of(rows, has_space)) {
            fail_at(line_place(line.number), "the character is missing; write it after the keyword");
        }
        const std::size_t number = numbers(line.value.text());
        if (number < lines.size()) {
            fail_at(line_place(line.number), "character {} already has an entry, on line {}; keep one",
                    line.value.text(), lines[number]);
        }
        lines.push_back(line.number);
        numbers.entries.back() = part.settings();
    }
}

CellGrid read_layout(const std::vector<LayoutRow>& rows, KeyNumbers& numbers) {
    CellGrid cells(layout_size(rows));
    std::vector<Cell> row(cells.size().width);
    for (int y = 0; y < cells.size().height; ++y) {
        report_progress(y, rows.size());
        std::string_view rest = rows[y].characters;
        for (Cell& cell : row) {
            const std::size_t length = (rest[0] & 0x80) == 0 ? 1 : utf8_length(rest);
            cell = Cell::of(numbers(rest.substr(0, length)));
            rest.remove_prefix(length);
        }
        cells.write_row({0, y}, row);
    }
    return cells;
}

/// Every line, but with a count in place of each run of rows.
Record keymap_record(const std::vector<KeymapPart>& parts, const TextHabits& habits) {
    Array lines;
    for (const KeymapPart& part : parts) {
        for (const KeymapLine& line : part.lines) {
            if (line.is_row && lines.back().is_integer()) {
                lines.back() = lines.back().integer() + 1;
            } else {
                lines.push_back(line.is_row ? Value(1) : Value(line.typed));
            }
        }
    }
    Record record;
    store_habits(habits, record);
    record.set("lines", std::move(lines));
    return record;
}

/// The format's own spellings are easy to "correct".
void warn_of_spellings(const std::vector<KeymapPart>& parts, Warnings& warnings) {
    const Record meant{{"behavior", "behaviour"}, {"damageable", "damagable"}, {"explodeable", "explodable"}};
    for (const KeymapPart& part : parts) {
        for (const KeymapLine& line : part.kind == KeymapPart::Kind::entry ? part.lines : std::vector<KeymapLine>()) {
            const std::vector<std::string_view> words = split_words(line.typed);
            if (const Value* keyword = words.empty() ? nullptr : meant.find(lower_case(words[0]))) {
                warnings.push_back(text("line {}: {} is kept, but means nothing; the format's keyword is {}",
                                        line.number, words[0], keyword->text()));
            }
        }
    }
}

bool looks_like_keymap(ByteView bytes) {
    const std::string_view start = as_text(bytes).substr(0, 1 << 16);
    const auto is_heading = [](std::string_view line) {
        return is_keymap_heading(line, "layout") || is_keymap_heading(line, "key");
    };
    return start.contains('[') && std::ranges::any_of(split_lines(start), is_heading);
}

} // namespace

Project read_keymap(const ReadRequest& request, Warnings& warnings) {
    const TextHabits habits = read_habits(as_text(request.bytes));
    const std::vector<KeymapPart> parts = parse_keymap(split_lines(as_text(request.bytes)));
    const std::vector<LayoutRow> rows = layout_rows(parts);
    KeyNumbers numbers;
    read_key(parts, rows, numbers);
    CellGrid cells = read_layout(rows, numbers);
    warn_of_spellings(parts, warnings);

    Project project = key_project(numbers.entries, request.path.parent_path(), warnings);
    Map& map = project.maps.edit(0);
    map.size = cells.size();
    map.layers[0].cells = std::move(cells);
    map.properties = parts.front().settings();
    map.wraps = map.properties.contains("wrap");
    map.properties.erase("wrap");
    map.origin = FormatRecord{"keymap", keymap_record(parts, habits)};
    return project;
}

Format keymap_format() {
    return {.name = "keymap",
            .description = "Layout-and-key text map",
            .extensions = {".map"},
            .recognise = looks_like_keymap,
            .read = read_keymap,
            .write = write_keymap};
}

} // namespace plonk
