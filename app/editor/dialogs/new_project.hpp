// Asks what a new project should be, and opens it.
#pragma once

namespace plonk::editor {

class Editor;

void ask_for_new_project(Editor& editor);

} // namespace plonk::editor
