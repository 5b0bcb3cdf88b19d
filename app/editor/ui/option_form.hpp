// The form for any list of described options.
#pragma once

#include "base/options.hpp"

namespace plonk::editor {
class Editor;
}

namespace plonk::editor::ui {

/// `values` holds only what differs from the defaults. What is typed stays there as text even while it is not valid,
/// so ask `form_problem` before using them. Tile options show tiles of the open document's current tileset.
/// True if something changed.
bool option_form(Editor& editor, const OptionList& options, Record& values);
bool option_field(Editor& editor, const Option& option, Record& values);

/// Why the values do not suit the options; empty if they do.
std::string form_problem(const OptionList& options, const Record& values);

} // namespace plonk::editor::ui
