// Names for places in the window, by which the window tests find what to click.
#pragma once

#include "base/value.hpp"

#include <imgui.h>

#include <string_view>

namespace plonk::editor::ui {

/// Marks go into `marks` as [x, y, width, height] in pixels, from now on. Without this, marking does nothing.
void collect_marks(Record* marks);

/// Names the last item. Anything from "##" on is dropped, unless that is all there is. The widgets mark themselves.
void mark(std::string_view name);
void mark(std::string_view name, ImVec2 min, ImVec2 max);

/// Records what the window says, for a test to read: note("memory", "33 KB").
void note(std::string_view name, Value value);

} // namespace plonk::editor::ui
