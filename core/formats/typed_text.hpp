// The habits of a file that is typed by hand, kept so that saving it changes only what was edited.
#pragma once

#include "base/bytes.hpp"
#include "base/value.hpp"

#include <string>
#include <string_view>

namespace plonk {

struct TextHabits {
    std::string line_ending = "\n";
    bool byte_order_mark = false;
    bool last_line_open = false; ///< It has no line ending.
};

/// Throws an Error that names the line if the text is not UTF-8.
TextHabits read_habits(std::string_view content);

/// As members of a format's record; the usual habits take none.
void store_habits(const TextHabits& habits, Record& record);
TextHabits stored_habits(const Value& record);

/// Builds a file line by line.
class TypedText {
public:
    explicit TypedText(TextHabits habits);

    void add_line(std::string_view line) {
        put_text(bytes_, line);
        put_text(bytes_, habits_.line_ending);
    }

    Bytes finish() &&;

private:
    TextHabits habits_;
    Bytes bytes_;
};

} // namespace plonk
