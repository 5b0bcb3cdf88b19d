#include "base/error.hpp"
#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <charconv>

namespace plonk {
namespace {

[[noreturn]] void fail_syntax(std::string_view json, std::size_t position, std::string_view cause) {
    const std::vector<std::string_view> lines = split_lines(json);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (lines[line].starts_with("<<<<<<<") || lines[line].starts_with(">>>>>>>") || lines[line] == "=======") {
            fail_at(text("line {}", line + 1),
                    "a merge conflict marker; keep one side of the conflict and delete the marker lines");
        }
    }
    const std::size_t line = std::max<std::size_t>(1, split_lines(json.substr(0, position + 1)).size());
    if (position >= json.size()) {
        fail_at(text("line {}", line), "the file is cut short");
    }
    fail_at(text("line {}", line), "not valid JSON: {}", lower_case(cause.substr(0, cause.rfind('.'))));
}

/// Receives the library's events, under the names that it calls.
// NOLINTBEGIN(readability-identifier-naming)
class ValueBuilder : public rapidjson::BaseReaderHandler<> {
public:
    Value take() { return std::move(root_); }

    bool Null() { return add({}); }
    bool Bool(bool flag) { return add(flag); }
    bool String(const char* characters, std::size_t size, bool) { return add(std::string_view(characters, size)); }
    bool StartObject() { return open(Record{}); }
    bool StartArray() { return open(Array{}); }
    bool EndArray(std::size_t count) { return EndObject(count); }

    bool RawNumber(const char* digits, std::size_t size, bool) {
        std::int64_t whole = 0;
        if (const auto [end, error] = std::from_chars(digits, digits + size, whole);
            error == std::errc() && end == digits + size) {
            return add(whole);
        }
        const std::optional<double> real = parse_real({digits, size});
        return add(real ? *real
                        : throw Error(text("the number {:.30} is out of range", std::string_view(digits, size))));
    }

    bool Key(const char* characters, std::size_t size, bool) {
        name_.assign(characters, size);
        return true;
    }

    bool EndObject(std::size_t) {
        open_.pop_back();
        return true;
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

    Value root_;
    std::vector<Value*> open_;
    std::string name_;
};
// NOLINTEND(readability-identifier-naming)

} // namespace

Value parse_json(std::string_view json) {
    // The library's own reading of real numbers is not exact.
    constexpr unsigned flags = rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag |
                               rapidjson::kParseValidateEncodingFlag | rapidjson::kParseNumbersAsStringsFlag;
    json = without_bom(json);
    rapidjson::MemoryStream stream(json.data(), json.size());
    ValueBuilder builder;
    const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream, builder);
    // The library takes a zero byte for the end.
    if (result.IsError() || stream.Tell() < json.size()) {
        fail_syntax(json, std::max(result.Offset(), stream.Tell()),
                    result.IsError() ? rapidjson::GetParseError_En(result.Code()) : "a zero byte");
    }
    return builder.take();
}

} // namespace plonk
