// Pictures on the system clipboard. SDL 2 carries only text, so these go through xclip or wl-clipboard.
//
// Both wait for another program, which may in turn wait for this window: call them from a task.
#pragma once

#include "base/bytes.hpp"

namespace plonk::editor {

/// Throws an Error that names the program that is needed.
void set_clipboard_png(ByteView png);
/// Empty if there is none.
Bytes clipboard_png();

} // namespace plonk::editor
