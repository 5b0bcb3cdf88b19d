// What the editor remembers between runs.
#pragma once

#include "base/files.hpp"
#include "base/options.hpp"

namespace plonk::editor {

class Preferences {
public:
    /// A file that is missing or damaged gives the defaults.
    explicit Preferences(Path file);

    /// Adds a setting to the Preferences dialog.
    void add(Option option);
    const OptionList& settings() const { return settings_; }

    /// What was set, or the setting's default, or null. Any name may be used to remember something.
    const Value& operator[](std::string_view name) const;
    bool flag(std::string_view name) const { return (*this)[name] == Value(true); }
    double number(std::string_view name, double fallback) const;
    std::vector<std::string> texts(std::string_view name) const;
    /// Null forgets it.
    void set(std::string_view name, Value value);

    /// Writes what has changed here over what the file now holds, so that two editors keep each other's changes.
    void save();

private:
    Path file_;
    OptionList settings_;
    Record values_;
    Record changes_;
};

} // namespace plonk::editor
