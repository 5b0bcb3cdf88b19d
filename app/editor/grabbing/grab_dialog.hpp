// Cuts a picture into tiles, showing what will come of it.
#pragma once

#include "base/files.hpp"

namespace plonk::editor {

class Editor;

enum class GrabPurpose { new_project, open_tileset };

/// Reads the picture, and opens the dialog on it.
void start_grab(Editor& editor, const Path& path, Bytes file, GrabPurpose purpose);

} // namespace plonk::editor
