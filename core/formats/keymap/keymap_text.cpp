#include "formats/keymap/keymap_text.hpp"

#include "base/options.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace plonk {
namespace {

using PartKind = KeymapPart::Kind;

bool is_remark(std::string_view line) {
    return trim(line).empty() || trim(line).starts_with(';');
}

bool is_free_text(std::string_view keyword) {
    return keyword == "name" || keyword == "author" || keyword == "version";
}

/// The name in "[name]", which a comment may follow; empty for any other line.
std::string heading_name(std::string_view line) {
    line = trim(line.substr(0, line.find(';')));
    if (!line.starts_with('[') || !line.ends_with(']')) {
        return "";
    }
    // A row such as "[+++]" names nothing.
    const std::string name = lower_case(trim(line.substr(1, line.size() - 2)));
    return name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789 -_") == std::string::npos ? name : "";
}

Value character_value(std::string_view typed) {
    const std::string_view character = typed.substr(0, utf8_length(typed));
    if (!is_remark(typed.substr(character.size()))) {
        fail("character is \"{}\", but must be a single character", typed);
    }
    // Blanks around a value do not count, so this is the only way to name a space.
    return character.empty() ? " " : character;
}

class KeymapParser {
public:
    void add(std::string_view typed, int number) {
        KeymapLine line{std::string(typed), number};
        if (in_layout_ && takes_as_layout(line)) {
            parts_.back().lines.push_back(std::move(line));
            return;
        }
        if (const std::string heading = is_remark(typed) ? "" : heading_name(typed); !heading.empty()) {
            start_section(heading);
        } else if (!is_remark(typed)) {
            read_keyword(line);
        }
        parts_.back().lines.push_back(std::move(line));
    }

    std::vector<KeymapPart> finish() && { return std::move(parts_); }

private:
    bool takes_as_layout(KeymapLine& line) {
        const std::string_view content = trim(line.typed);
        // A row may well read "[key]", but only in a layout of that width.
        const bool is_key = is_keymap_heading(content, "key") && first_row_size_ != content.size();
        if (is_key || (content.empty() && first_row_size_ > 0)) {
            in_layout_ = false;
            return false;
        }
        line.is_row = !is_remark(content);
        first_row_size_ = first_row_size_ == 0 && line.is_row ? content.size() : first_row_size_;
        return true;
    }

    void start_section(const std::string& heading) {
        const PartKind kind =
            heading == "layout" ? PartKind::layout : (heading == "key" ? PartKind::key : PartKind::other);
        if (kind == PartKind::layout && std::ranges::contains(parts_, kind, &KeymapPart::kind)) {
            fail("this is a second [layout]; a file holds one map");
        }
        parts_.push_back({kind});
        in_layout_ = kind == PartKind::layout;
        seen_ = {};
    }

    void start_entry() {
        std::vector<KeymapLine>& above = parts_.back().lines;
        const auto is_content = [](const KeymapLine& line) { return !is_remark(line.typed); };
        const auto first = std::find_if(above.rbegin(), above.rend(), is_content).base();
        KeymapPart entry{PartKind::entry, {first, above.end()}};
        above.erase(first, above.end());
        parts_.push_back(std::move(entry));
        seen_ = {};
    }

    void read_keyword(KeymapLine& line) {
        const PartKind kind = parts_.back().kind;
        const std::string_view content = trim(line.typed);
        const std::string keyword = lower_case(content.substr(0, content.find_first_of(" \t")));
        const bool of_map = std::ranges::contains(map_keywords, keyword);
        const bool of_key = std::ranges::contains(key_keywords, keyword);
        if (kind == PartKind::layout) {
            fail("a blank line has ended the layout, so this line is in no section; {}",
                 of_key ? "put [key] above it" : (of_map ? "move it above [layout]" : "remove the blank line"));
        }
        // Of an entry, "name" and the like are merely keywords that the format does not know.
        if (kind == PartKind::other || !(of_key || (of_map && kind == PartKind::settings))) {
            return;
        }
        if (of_key && kind == PartKind::settings) {
            fail("{} belongs in the key; put [key] above it", keyword);
        }
        if (keyword == "character") {
            start_entry();
        } else if (kind == PartKind::key) {
            fail("{} comes before any character; put a line such as \"character #\" above it", keyword);
        }
        if (const Value* earlier = seen_.find(keyword)) {
            fail("{} is already given on line {}; keep one", keyword, earlier->integer());
        }
        seen_.set(keyword, line.number);
        line.keyword = keyword;
        line.value = keyword_value(keyword, content.substr(keyword.size()));
    }

    std::vector<KeymapPart> parts_{KeymapPart{}};
    bool in_layout_ = false;
    std::size_t first_row_size_ = 0;
    Record seen_; ///< The line of each keyword of the last part.
};

} // namespace

Record KeymapPart::settings() const {
    Record record;
    for (const KeymapLine& line : lines) {
        if (!line.value.is_null()) {
            record.append(line.keyword, line.value);
        }
    }
    return record;
}

std::vector<KeymapPart> parse_keymap(std::span<const std::string_view> lines) {
    KeymapParser parser;
    int number = 0;
    try {
        for (const std::string_view line : lines) {
            parser.add(line, ++number);
        }
    } catch (const Error& error) {
        fail_at(text("line {}", number), "{}", error.cause());
    }
    return std::move(parser).finish();
}

Value keyword_value(std::string_view keyword, std::string_view typed) {
    const std::string name(keyword);
    typed = trim(typed);
    if (keyword == "character") {
        return character_value(typed);
    }
    if (!is_free_text(keyword)) {
        typed = trim(typed.substr(0, typed.find(';')));
    }
    if (keyword == "wrap" || keyword == "explodable" || keyword == "damagable") {
        return typed.empty() || checked_value(flag_option(name, ""), typed).flag() ? Value(true) : Value();
    }
    if (keyword == "owner") {
        return checked_value(integer_option(name, {}, 0, 255, ""), typed);
    }
    if (keyword == "players") {
        const std::optional<Range> range = parse_range(typed);
        if (!range || range->first < 0 || range->last > 255) {
            fail("players is \"{}\", but must be a number up to 255 or a rising range such as 2-4", typed);
        }
        return range->count() == 1 ? std::to_string(range->first) : to_text(*range);
    }
    if (typed.empty()) {
        return {};
    }
    return keyword == "behaviour" || keyword == "direction" ? Value(lower_case(typed)) : Value(typed);
}

std::string keyword_line(std::string_view keyword, const Value& value) {
    const std::string typed = value.display();
    const bool is_cut = !is_free_text(keyword) && keyword != "character" && typed.contains(';');
    if (is_cut || typed.find_first_of(std::string_view("\r\n\0", 3)) != std::string::npos) {
        fail("{} is \"{}\", but the format takes no {} there; remove it", keyword, typed,
             is_cut ? "semicolon" : "line break");
    }
    return keyword == "explodable" || keyword == "damagable" ? std::string(keyword) : text("{} {}", keyword, typed);
}

bool is_keymap_heading(std::string_view line, std::string_view name) {
    return heading_name(line) == name;
}

} // namespace plonk
