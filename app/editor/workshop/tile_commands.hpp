// The operations on a tileset that panels start as well as the Tiles menu.
#pragma once

#include "editor/editor.hpp"

namespace plonk::editor {

void move_chosen_tiles(Document& document, int to);

/// Of the current tileset. It asks first if colours would be merged, or if there is a choice of machine.
void change_depth(Editor& editor, int depth);

} // namespace plonk::editor
