// A value of any JSON type: what properties, options and parsed files are made of.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace plonk {

class Value;
struct Member;
using Array = std::vector<Value>;

/// Named values, in the order in which they were added.
class Record {
public:
    Record();
    Record(std::initializer_list<Member> members);
    Record(const Record& other);
    Record(Record&& other) noexcept;
    Record& operator=(const Record& other);
    Record& operator=(Record&& other) noexcept;
    ~Record();

    const Member* begin() const;
    const Member* end() const;
    std::size_t size() const;
    bool empty() const { return size() == 0; }

    /// Null if there is no such member.
    const Value* find(std::string_view name) const;
    bool contains(std::string_view name) const { return find(name) != nullptr; }
    /// A null value if there is no such member.
    const Value& operator[](std::string_view name) const;

    Value& set(std::string_view name, Value value);
    /// Like `set`, for a name that is known to be new: it does not search.
    Value& append(std::string name, Value value);
    void erase(std::string_view name);

    bool operator==(const Record& other) const;

private:
    std::vector<Member> members_;
};

/// The accessors throw an Error such as "expected text, found 5" when the value has another type.
class Value {
public:
    Value();
    Value(bool flag);
    Value(std::int64_t number);
    template <std::integral Integer>
    Value(Integer number) : Value(static_cast<std::int64_t>(number)) {}
    Value(double number);
    Value(std::string characters);
    Value(std::string_view characters);
    Value(const char* characters);
    Value(Array items);
    Value(Record members);
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    bool is_null() const;
    bool is_flag() const;
    bool is_integer() const;
    bool is_real() const; ///< False for integers.
    bool is_text() const;
    bool is_array() const;
    bool is_record() const;

    bool flag() const;
    std::int64_t integer() const;
    int integer(int min, int max) const;
    double real() const; ///< Takes integers too.
    const std::string& text() const;
    const Array& array() const;
    const Record& record() const;
    Array& array();
    Record& record();

    /// The member of a record; a null value if there is none, or if this is null.
    const Value& operator[](std::string_view name) const;

    /// As a user would type it: text without quotes, null as nothing, the rest as JSON.
    std::string display() const;

    bool operator==(const Value& other) const;

private:
    template <class T>
    const T& expect(std::string_view wanted) const;

    std::variant<std::monostate, bool, std::int64_t, double, std::string, Array, Record> content_;
};

struct Member {
    std::string name;
    Value value;

    bool operator==(const Member&) const = default;
};

} // namespace plonk
