#include "editor/preferences.hpp"

#include "base/error.hpp"
#include "base/json.hpp"

namespace plonk::editor {
namespace {

Record read_preferences(const Path& file) {
    try {
        return parse_json(as_text(read_file(file))).record();
    } catch (const Error&) {
        return {};
    }
}

void set_or_forget(Record& values, std::string_view name, Value value) {
    if (value.is_null()) {
        values.erase(name);
    } else {
        values.set(name, std::move(value));
    }
}

} // namespace

Preferences::Preferences(Path file) : file_(std::move(file)), values_(read_preferences(file_)) {}

void Preferences::add(Option option) {
    if (const Value* stored = values_.find(option.name)) {
        try {
            values_.set(option.name, checked_value(option, *stored));
        } catch (const Error&) {
            values_.erase(option.name);
        }
    }
    settings_.push_back(std::move(option));
}

const Value& Preferences::operator[](std::string_view name) const {
    const Option* setting = values_.contains(name) ? nullptr : find_option(settings_, name);
    return setting ? setting->fallback : values_[name];
}

double Preferences::number(std::string_view name, double fallback) const {
    const Value& value = (*this)[name];
    return value.is_real() || value.is_integer() ? value.real() : fallback;
}

std::vector<std::string> Preferences::texts(std::string_view name) const {
    std::vector<std::string> result;
    if (const Value& list = (*this)[name]; list.is_array()) {
        for (const Value& item : list.array()) {
            result.push_back(item.display());
        }
    }
    return result;
}

void Preferences::set(std::string_view name, Value value) {
    if (value != values_[name]) {
        changes_.set(name, value);
        set_or_forget(values_, name, std::move(value));
    }
}

void Preferences::save() {
    if (changes_.empty()) {
        return;
    }
    Record merged = read_preferences(file_);
    for (const Member& change : std::exchange(changes_, {})) {
        set_or_forget(merged, change.name, change.value);
    }
    write_file(file_, json_document(merged));
}

} // namespace plonk::editor
