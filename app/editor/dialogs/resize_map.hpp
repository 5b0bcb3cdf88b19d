// Asks for the current map's new size, and which part of it stays put.
#pragma once

namespace plonk::editor {

class Editor;

void ask_to_resize_map(Editor& editor);

} // namespace plonk::editor
