#include "formats/typed_text.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace plonk {

TextHabits read_habits(std::string_view content) {
    if (const std::size_t end = std::min(valid_utf8(content).size(), content.find('\0')); end < content.size()) {
        fail_at(text("line {}", split_lines(content.substr(0, end + 1)).size()),
                "this is not UTF-8 text; save the file as UTF-8 or plain ASCII");
    }
    TextHabits habits{.byte_order_mark = without_bom(content).size() != content.size(),
                      .last_line_open = !content.ends_with('\n') && !content.ends_with('\r')};
    if (const std::size_t end = content.find_first_of("\r\n"); end != std::string_view::npos) {
        habits.line_ending = content.substr(end, content.substr(end).starts_with("\r\n") ? 2 : 1);
    }
    return habits;
}

void store_habits(const TextHabits& habits, Record& record) {
    if (habits.line_ending != "\n") {
        record.set("line_ending", habits.line_ending == "\r" ? "cr" : "crlf");
    }
    if (habits.byte_order_mark) {
        record.set("byte_order_mark", true);
    }
    if (habits.last_line_open) {
        record.set("last_line_open", true);
    }
}

TextHabits stored_habits(const Value& record) {
    const std::string ending = record["line_ending"].display();
    return {ending == "crlf" ? "\r\n" : (ending == "cr" ? "\r" : "\n"), record["byte_order_mark"] == Value(true),
            record["last_line_open"] == Value(true)};
}

TypedText::TypedText(TextHabits habits) : habits_(std::move(habits)) {
    put_text(bytes_, habits_.byte_order_mark ? "\xEF\xBB\xBF" : "");
}

Bytes TypedText::finish() && {
    if (habits_.last_line_open && as_text(bytes_).ends_with(habits_.line_ending)) {
        bytes_.resize(bytes_.size() - habits_.line_ending.size());
    }
    return std::move(bytes_);
}

} // namespace plonk
