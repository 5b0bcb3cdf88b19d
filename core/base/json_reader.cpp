#include "base/error.hpp"
#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

#include <nlohmann/json.hpp>

#include <limits>

namespace plonk {
namespace {

[[noreturn]] void fail_syntax(std::string_view json, std::size_t position, std::string_view library_message) {
    const std::vector<std::string_view> lines = split_lines(json);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (lines[line].starts_with("<<<<<<<") || lines[line].starts_with(">>>>>>>") || lines[line] == "=======") {
            fail_at(text("line {}", line + 1),
                    "a merge conflict marker; keep one side of the conflict and delete the marker lines");
        }
    }
    const std::string place = text("line {}", std::max<std::size_t>(1, split_lines(json.substr(0, position)).size()));
    if (position > json.size()) {
        fail_at(place, "the file is cut short");
    }
    // The library's message opens with its own error code and position, and may end with a whole map row.
    const std::size_t dash = library_message.find(" - ");
    const std::string_view cause = library_message.substr(dash == std::string_view::npos ? 0 : dash + 3);
    fail_at(place, "not valid JSON: {}", cause.substr(0, cause.find("; last read")));
}

/// Receives the library's events.
class ValueBuilder {
public:
    explicit ValueBuilder(std::string_view json) : json_(json) {}

    Value take() { return std::move(root_); }

    bool null() { return add({}); }
    bool boolean(bool flag) { return add(flag); }
    bool number_integer(std::int64_t number) { return add(number); }
    bool number_float(double number, const std::string&) { return add(number); }
    bool string(std::string& characters) { return add(characters); }
    bool binary(nlohmann::json::binary_t&) { return false; }
    bool start_object(std::size_t) { return open(Record{}); }
    bool start_array(std::size_t) { return open(Array{}); }
    bool end_array() { return end_object(); }

    bool number_unsigned(std::uint64_t number) {
        const bool fits = number <= static_cast<std::uint64_t>(std::numeric_limits<std::int64_t>::max());
        return add(fits ? Value(number) : Value(static_cast<double>(number)));
    }

    bool key(std::string& name) {
        name_ = name;
        return true;
    }

    bool end_object() {
        open_.pop_back();
        return true;
    }

    bool parse_error(std::size_t position, const std::string&, const std::exception& error) {
        fail_syntax(json_, position, error.what());
    }

private:
    Value& place(Value value) {
        if (open_.empty()) {
            return root_ = std::move(value);
        }
        Value& parent = *open_.back();
        return parent.is_array() ? parent.array().emplace_back(std::move(value))
                                 : parent.record().append(name_, std::move(value));
    }

    bool add(Value value) {
        place(std::move(value));
        return true;
    }

    bool open(Value container) {
        if (open_.size() == max_nesting) {
            fail("lists and records are nested too deeply; the limit is {} levels", max_nesting);
        }
        open_.push_back(&place(std::move(container)));
        return true;
    }

    std::string_view json_;
    Value root_;
    std::vector<Value*> open_;
    std::string name_;
};

} // namespace

Value parse_json(std::string_view json) {
    ValueBuilder builder(json);
    constexpr bool strict = true;
    constexpr bool ignore_comments = true;
    nlohmann::json::sax_parse(json.data(), json.data() + json.size(), &builder, nlohmann::json::input_format_t::json,
                              strict, ignore_comments);
    return builder.take();
}

} // namespace plonk
