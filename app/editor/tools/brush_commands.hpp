// The project's stamps, as brushes.
#pragma once

#include "editor/editor.hpp"

namespace plonk::editor {

/// The places in the project's list of those that are made of the current tileset. The first nine have keys 1 to 9.
std::vector<int> usable_stamps(const Document& document);
void use_stamp(Document& document, int index);

} // namespace plonk::editor
