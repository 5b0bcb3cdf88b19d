#include "base/value.hpp"

#include "base/error.hpp"
#include "base/json.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace plonk {
namespace {

std::string value_for_message(const Value& value) {
    constexpr std::size_t longest = 40;
    if (value.is_array() || value.is_record()) {
        return value.is_array() ? "a list" : "a record";
    }
    if (value.is_text() && value.text().size() > longest) {
        return "text";
    }
    return value.is_null() ? "nothing" : json_line(value);
}

} // namespace

// The special members live here so that no other file has to compile the recursive variant.
Record::Record() = default;
Record::Record(std::initializer_list<Member> members) : members_(members) {}
Record::Record(const Record& other) = default;
Record::Record(Record&& other) noexcept = default;
Record& Record::operator=(const Record& other) = default;
Record& Record::operator=(Record&& other) noexcept = default;
Record::~Record() = default;

const Member* Record::begin() const {
    return members_.data();
}

const Member* Record::end() const {
    return members_.data() + members_.size();
}

std::size_t Record::size() const {
    return members_.size();
}

const Value* Record::find(std::string_view name) const {
    const auto found = std::ranges::find(members_, name, &Member::name);
    return found == members_.end() ? nullptr : &found->value;
}

const Value& Record::operator[](std::string_view name) const {
    static const Value null;
    const Value* found = find(name);
    return found ? *found : null;
}

Value& Record::set(std::string_view name, Value value) {
    const auto found = std::ranges::find(members_, name, &Member::name);
    return found == members_.end() ? append(std::string(name), std::move(value)) : found->value = std::move(value);
}

Value& Record::append(std::string name, Value value) {
    members_.push_back({std::move(name), std::move(value)});
    return members_.back().value;
}

void Record::erase(std::string_view name) {
    const auto found = std::ranges::find(members_, name, &Member::name);
    if (found != members_.end()) {
        members_.erase(found);
    }
}

bool Record::operator==(const Record& other) const {
    return members_ == other.members_;
}

Value::Value() = default;
Value::Value(bool flag) : content_(flag) {}
Value::Value(std::int64_t number) : content_(number) {}
Value::Value(double number) : content_(number) {}
Value::Value(std::string characters) : content_(std::move(characters)) {}
Value::Value(std::string_view characters) : Value(std::string(characters)) {}
Value::Value(const char* characters) : Value(std::string(characters)) {}
Value::Value(Array items) : content_(std::move(items)) {}
Value::Value(Record members) : content_(std::move(members)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

bool Value::is_null() const {
    return std::holds_alternative<std::monostate>(content_);
}

bool Value::is_flag() const {
    return std::holds_alternative<bool>(content_);
}

bool Value::is_integer() const {
    return std::holds_alternative<std::int64_t>(content_);
}

bool Value::is_real() const {
    return std::holds_alternative<double>(content_);
}

bool Value::is_text() const {
    return std::holds_alternative<std::string>(content_);
}

bool Value::is_array() const {
    return std::holds_alternative<Array>(content_);
}

bool Value::is_record() const {
    return std::holds_alternative<Record>(content_);
}

template <class T>
const T& Value::expect(std::string_view wanted) const {
    if (const T* found = std::get_if<T>(&content_)) {
        return *found;
    }
    fail("expected {}, found {}", wanted, value_for_message(*this));
}

bool Value::flag() const {
    return expect<bool>("true or false");
}

std::int64_t Value::integer() const {
    // Some languages have only real numbers, and write 16 as 16.0.
    if (is_real() && std::abs(real()) <= 0x1p53 && real() == std::floor(real())) {
        return static_cast<std::int64_t>(real());
    }
    return expect<std::int64_t>("a whole number");
}

int Value::integer(int min, int max) const {
    const std::int64_t number = integer();
    if (number < min || number > max) {
        fail("expected a number from {} to {}, found {}", min, max, number);
    }
    return static_cast<int>(number);
}

double Value::real() const {
    return is_integer() ? static_cast<double>(integer()) : expect<double>("a number");
}

const std::string& Value::text() const {
    return expect<std::string>("text");
}

const Array& Value::array() const {
    return expect<Array>("a list");
}

const Record& Value::record() const {
    return expect<Record>("a record");
}

Array& Value::array() {
    return const_cast<Array&>(std::as_const(*this).array());
}

Record& Value::record() {
    return const_cast<Record&>(std::as_const(*this).record());
}

const Value& Value::operator[](std::string_view name) const {
    return is_null() ? *this : record()[name];
}

std::string Value::display() const {
    if (is_null()) {
        return {};
    }
    return is_text() ? text() : json_line(*this);
}

bool Value::operator==(const Value& other) const {
    return content_ == other.content_;
}

} // namespace plonk
