// Reads and writes a struct as a JSON record from one description, so that the two directions cannot drift apart.
//
//     void describe(Fields& fields, ColourCycle& cycle) {
//         fields.required("colours", cycle.colours);
//         fields.optional("active", cycle.active, true);   // left out of the file while it is true
//     }
//
// Members may be flags, numbers, text, named enums, colours, geometry, paths, values, described structs, and
// optionals, vectors, Shared and SharedList of those. Reading refuses names that the description lacks.
#pragma once

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/names.hpp"
#include "base/options.hpp"
#include "base/shared.hpp"
#include "base/value.hpp"
#include "model/palette.hpp"

#include <functional>
#include <optional>
#include <type_traits>
#include <vector>

namespace plonk {

/// What all the parts of one file share.
struct FileContext {
    Path folder;                 ///< Paths in the file are relative to this.
    std::int64_t cells_read = 0; ///< So far, to refuse a file past the limit before allocating for it.
};

class Fields;

template <class T>
concept Described = requires(Fields& fields, T& item) { describe(fields, item); };

/// Turns one type into a value and back. fields.cpp defines this for the plain types; the rest are specialised.
template <class T>
struct Stored {
    static Value write(const T& item, FileContext& context);
    static T read(const Value& value, FileContext& context);
};

template <class T>
Value to_value(const T& item, FileContext& context) {
    return Stored<T>::write(item, context);
}

template <class T>
T from_value(const Value& value, FileContext& context) {
    return Stored<T>::read(value, context);
}

/// Rethrows `error` with one more step at the front of its place: "maps", "[0]".
[[noreturn]] void fail_within(const Error& error, std::string_view step);

class Fields {
public:
    Fields(const Record& source, FileContext& context) : source_(&source), context_(context) {}
    explicit Fields(FileContext& context) : context_(context) {}

    bool reading() const { return source_ != nullptr; }
    FileContext& context() const { return context_; }

    template <class T>
    void required(std::string_view name, T& member) {
        custom(
            name, [&] { return to_value(member, context_); },
            [&](const Value& value) { member = from_value<T>(value, context_); });
    }

    template <class T>
    void optional(std::string_view name, T& member, const std::type_identity_t<T>& fallback = {}) {
        if (reading() ? source_->contains(name) : !(member == fallback)) {
            required(name, member);
        } else if (reading()) {
            member = fallback;
        }
    }

    /// A whole number that is checked against its range. Without a fallback it is required.
    void number(std::string_view name, int& member, Range allowed, std::optional<int> fallback = {});

    /// A member with a form of its own. `write` may give null to leave it out, and `read` gets null if it is absent.
    void custom(std::string_view name, const std::function<Value()>& write,
                const std::function<void(const Value&)>& read);

    /// Ends the description: gives what was written, or refuses what was not read.
    Record finish();

private:
    const Record* source_ = nullptr;
    FileContext& context_;
    Record written_;
    std::vector<std::string_view> known_;
};

template <Described T>
struct Stored<T> {
    static Value write(const T& item, FileContext& context) {
        Fields fields(context);
        // A description changes nothing while it writes.
        describe(fields, const_cast<T&>(item));
        return fields.finish();
    }

    static T read(const Value& value, FileContext& context) {
        T item{};
        Fields fields(value.record(), context);
        describe(fields, item);
        fields.finish();
        return item;
    }
};

/// The place of the value among `names`.
std::size_t read_name(const Value& value, const std::vector<std::string>& names);

template <NamedEnum T>
struct Stored<T> {
    static Value write(T item, FileContext&) { return name_of(item); }
    static T read(const Value& value, FileContext&) { return static_cast<T>(read_name(value, all_names<T>())); }
};

template <class T>
struct Stored<std::optional<T>> {
    static Value write(const std::optional<T>& item, FileContext& context) {
        return item ? to_value(*item, context) : Value();
    }

    static std::optional<T> read(const Value& value, FileContext& context) {
        return value.is_null() ? std::nullopt : std::optional(from_value<T>(value, context));
    }
};

template <class T>
struct Stored<Shared<T>> {
    static Value write(const Shared<T>& item, FileContext& context) { return to_value(*item, context); }
    static Shared<T> read(const Value& value, FileContext& context) { return from_value<T>(value, context); }
};

template <class List, class T>
struct StoredList {
    static Value write(const List& items, FileContext& context) {
        Array values;
        for (const T& item : items) {
            values.push_back(to_value(item, context));
        }
        return values;
    }

    static List read(const Value& value, FileContext& context) {
        List items;
        for (const Value& item : value.array()) {
            try {
                items.push_back(from_value<T>(item, context));
            } catch (const Error& error) {
                fail_within(error, text("[{}]", items.size()));
            }
        }
        return items;
    }
};

template <class T>
struct Stored<std::vector<T>> : StoredList<std::vector<T>, T> {};

template <class T>
struct Stored<SharedList<T>> : StoredList<SharedList<T>, T> {};

void describe(Fields& fields, Option& option);

} // namespace plonk
