// The form for an object's fields, or a map's or tile's properties.
#pragma once

#include "base/options.hpp"

namespace plonk::editor {

class Editor;

/// `described`, then an option for each of the values that it lacks, of the type that the value has.
OptionList with_undescribed(OptionList described, const Record& values);

/// Shows the field. Gives the value when the user has changed it to one that suits the option; null for none.
/// `typed` keeps what does not suit it yet, until the field is left.
std::optional<Value> value_field(Editor& editor, const Option& option, const Record& values, Record& typed);

/// Null removes it.
void store_value(Record& values, const std::string& name, const Value& value);

} // namespace plonk::editor
