// The areas of the editor. Each adds its commands, panels, tools and preferences from a file of its own.
#pragma once

#include "editor/editor.hpp"

namespace plonk::editor {

void add_all_areas(Editor& editor);

} // namespace plonk::editor
