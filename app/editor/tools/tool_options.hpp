// The widgets that the tools share in the bar above the canvas. Each puts itself beside the last.
#pragma once

#include "editor/editor.hpp"

namespace plonk::editor::bar {

/// A faint word before a field, which is then given this width.
void caption(const std::string& words, float field_width);
void number(const std::string& name, int& value, Range allowed, const std::string& help);
void toggle(const std::string& name, bool& value, const std::string& help);

/// The foreground and the background; a click on either chooses another tile.
void tiles(Editor& editor, Document& document);
void line_width(Drawing& drawing);
void pattern(Editor& editor, Drawing& drawing);
void mirror(Editor& editor);
void snap(Drawing& drawing);
/// What a selection takes along when it is moved or copied.
void carrying(Document& document);

} // namespace plonk::editor::bar
