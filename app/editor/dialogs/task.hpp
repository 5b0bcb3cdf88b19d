// Runs long work on another thread, with a progress bar and a way to cancel if it takes more than a moment.
#pragma once

#include "editor/commands/command_table.hpp"

namespace plonk::editor {

/// `work` must use only its own copies (a Project is cheap to copy). What it returns is then run as a command; an
/// error that it throws is shown. The window takes no other input meanwhile.
void run_task(Editor& editor, std::string title, std::function<Action()> work);

} // namespace plonk::editor
