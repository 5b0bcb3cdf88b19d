#include "script/listing.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <map>

namespace plonk {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string heading_of(ScriptKind kind) {
    return upper_case(name_of(kind)) + " SCRIPT";
}

struct TypedLine {
    int place = 0; ///< Its line in the text.
    std::optional<int> label;
    Instruction instruction;
};

/// Where "12:" starts, at or after `from` and at the start of a word.
std::size_t find_label(std::string_view line, std::size_t from) {
    for (std::size_t colon = line.find(':', from); colon != nowhere; colon = line.find(':', colon + 1)) {
        const std::size_t start = line.substr(0, colon).find_last_not_of("0123456789") + 1;
        const bool starts_word = start == 0 || line[start - 1] == ' ' || line[start - 1] == '\t';
        if (start < colon && colon - start < 7 && start >= from && starts_word) {
            return start;
        }
    }
    return nowhere;
}

/// Where the second numbered instruction of a side-by-side listing starts.
std::size_t find_second_column(std::string_view line) {
    line = line.substr(0, line.find(';'));
    const std::size_t first = find_label(line, 0);
    return first == nowhere ? nowhere : find_label(line, line.find(':', first) + 1);
}

class ScriptsReader {
public:
    ScriptsReader(const InstructionSet& instructions, ScriptKind unheaded)
        : instructions_(instructions), current_(unheaded) {}

    void read(std::string_view line, int place) {
        place_ = place;
        const std::string_view content = trim(line);
        if (content.empty() || read_heading(content)) {
            return;
        }
        if (content.starts_with(';')) {
            comments_.emplace_back(trim(content.substr(1)));
        } else if (const std::size_t second = find_second_column(line); second != nowhere) {
            side_by_side_ = true;
            second_column_ = second;
            add(ScriptKind::motion, line.substr(0, second));
            add(ScriptKind::display, line.substr(second));
        } else {
            add(side_by_side_ ? column_of(line) : current_, line);
        }
    }

    SquareScripts finish() {
        SquareScripts scripts;
        for (const ScriptKind kind : script_kinds) {
            std::vector<TypedLine>& lines = lines_of(kind);
            if (!lines.empty() && !has_ended(kind)) {
                lines.push_back({.instruction = new_instruction(end_instruction(instructions_))});
            }
            if (!lines.empty() && kind == current_) {
                attach_comments(lines.back().instruction);
            }
            if (lines.size() > 1) {
                scripts.of(kind) = resolved(lines);
            }
        }
        return scripts;
    }

private:
    std::vector<TypedLine>& lines_of(ScriptKind kind) { return lines_[static_cast<std::size_t>(kind)]; }

    bool has_ended(ScriptKind kind) {
        return !lines_of(kind).empty() && lines_of(kind).back().instruction.type->action == ScriptAction::end;
    }

    bool read_heading(std::string_view content) {
        std::string words;
        for (const std::string_view word : split_words(content)) {
            words.append(upper_case(word.substr(0, word.find_last_not_of(':') + 1))).append(" ");
        }
        const std::string motion = heading_of(ScriptKind::motion) + " ";
        const std::string display = heading_of(ScriptKind::display) + " ";
        if (words != motion && words != display && words != motion + display) {
            return false;
        }
        side_by_side_ = words == motion + display;
        second_column_ = upper_case(content).find("DISPLAY");
        current_ = words == display ? ScriptKind::display : ScriptKind::motion;
        return true;
    }

    /// For a line with one instruction. Pasting often loses the indentation, but the left script then has ended.
    ScriptKind column_of(std::string_view line) {
        const bool indented = line.find_first_not_of(" \t") * 2 > second_column_;
        return indented || has_ended(ScriptKind::motion) ? ScriptKind::display : ScriptKind::motion;
    }

    void attach_comments(Instruction& instruction) {
        if (!instruction.comment.empty()) {
            comments_.push_back(instruction.comment);
        }
        instruction.comment = trim(join(comments_, " "));
        comments_.clear();
    }

    void add(ScriptKind kind, std::string_view entry) {
        entry = trim(entry);
        TypedLine line{.place = place_};
        if (find_label(entry, 0) == 0) {
            line.label = static_cast<int>(parse_integer(entry.substr(0, entry.find(':'))).value());
            entry.remove_prefix(entry.find(':') + 1);
        }
        try {
            line.instruction = parse_instruction(instructions_, entry);
        } catch (const Error& error) {
            fail_at(text("line {}", place_), "{}", error.cause());
        }
        attach_comments(line.instruction);
        lines_of(kind).push_back(std::move(line));
    }

    static Listing resolved(std::vector<TypedLine>& lines) {
        std::map<int, int> places;
        bool moved = false;
        for (int number = 1; const TypedLine& line : lines) {
            if (line.label && !places.emplace(*line.label, number).second) {
                fail_at(text("line {}", line.place),
                        "an earlier line is numbered {} too; leave the number off the one that is new", *line.label);
            }
            moved = moved || line.label.value_or(number) != number;
            ++number;
        }
        Listing listing;
        for (TypedLine& line : lines) {
            for_each_argument(line.instruction, [&](const ScriptArgument& argument, int& value) {
                if (argument.kind == ArgumentKind::line && moved) {
                    if (!places.contains(value)) {
                        fail_at(text("line {}", line.place), "it jumps to {}, but no line bears that number", value);
                    }
                    value = places.at(value);
                }
            });
            listing.push_back(to_text(line.instruction));
        }
        return listing;
    }

    const InstructionSet& instructions_;
    ScriptKind current_;
    bool side_by_side_ = false;
    std::size_t second_column_ = 0;
    int place_ = 0;
    std::vector<std::string> comments_; ///< On lines of their own; they go with the next instruction.
    std::array<std::vector<TypedLine>, 2> lines_;
};

/// Listings copied from web pages are laid out with no-break spaces.
std::string with_plain_spaces(std::string_view line) {
    std::string plain;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const bool no_break = line.substr(at).starts_with("\xC2\xA0");
        plain += no_break ? ' ' : line[at];
        at += no_break ? 1 : 0;
    }
    return plain;
}

} // namespace

std::string numbered_line(const Listing& listing, int index) {
    return text("{:02}: {}", index + 1, listing.at(index));
}

std::string scripts_text(const SquareScripts& scripts) {
    std::string result;
    for (const ScriptKind kind : script_kinds) {
        const Listing& listing = scripts.of(kind);
        if (!listing.empty()) {
            result += (result.empty() ? "" : "\n") + heading_of(kind) + "\n";
        }
        for (int index = 0; index < std::ssize(listing); ++index) {
            result += numbered_line(listing, index) + "\n";
        }
    }
    return result;
}

SquareScripts parse_scripts(const InstructionSet& instructions, std::string_view typed, ScriptKind unheaded) {
    ScriptsReader reader(instructions, unheaded);
    for (int place = 1; const std::string_view line : split_lines(typed)) {
        reader.read(with_plain_spaces(line), place++);
    }
    return reader.finish();
}

std::vector<Instruction> parse_listing(const InstructionSet& instructions, const Listing& listing) {
    std::vector<Instruction> parsed;
    try {
        for (const std::string& line : listing) {
            parsed.push_back(parse_instruction(instructions, line));
        }
    } catch (const Error& error) {
        fail_at(text("line {}", parsed.size() + 1), "{}", error.cause());
    }
    return parsed;
}

} // namespace plonk
