// Cuts a picture into tiles, showing what will come of it.
#pragma once

#include "base/files.hpp"

namespace plonk::editor {

class Editor;

enum class GrabPurpose { new_project, open_tileset };

/// A message of the core, with a capital and a full stop.
std::string as_sentence(const std::string& message);

/// Reads the picture, and opens the dialog on it.
void start_grab(Editor& editor, const Path& path, Bytes file, GrabPurpose purpose);

} // namespace plonk::editor
