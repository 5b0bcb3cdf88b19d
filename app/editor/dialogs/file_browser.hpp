// Asks for a file to open or to write.
#pragma once

#include "base/files.hpp"

#include <functional>
#include <string>
#include <vector>

namespace plonk::editor {

class Editor;

struct FileQuestion {
    std::string title;
    bool saving = false; ///< The file need not exist, and the user is asked before one is replaced.
    /// Only these are listed, until the user asks for all. In saving, a name with no extension gets the first.
    std::vector<std::string> extensions;
    Path suggestion; ///< A name, or a whole path to start at. Otherwise it starts where the user last was.
    std::function<void(Editor&, const Path&)> on_chosen;
};

void choose_file(Editor& editor, FileQuestion question);

} // namespace plonk::editor
