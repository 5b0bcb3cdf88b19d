// All that differs between Dear ImGui 1.86 and 1.93, and all use of its internals.
//
// The UI is laid out in units, whatever the display: `scale` pixels make one unit.
#pragma once

#include "editor/platform/input.hpp"

#include <imgui.h>

#include <functional>

union SDL_Event;

namespace plonk::editor {

class Window;

class ImGuiSession {
public:
    explicit ImGuiSession(Window& window);
    ImGuiSession(const ImGuiSession&) = delete;
    ImGuiSession& operator=(const ImGuiSession&) = delete;
    ~ImGuiSession();

    void begin_frame(const Input& input, float scale);
    void end_frame();

private:
    void load_fonts(float scale);

    Window& window_;
    float font_scale_ = 0;
    double seconds_ = 0;
};

void pass_to_imgui(const SDL_Event& event);

enum class Font { regular, bold, mono, title, tiny };

/// While it lives, text is drawn in this font.
class UseFont {
public:
    explicit UseFont(Font font);
    UseFont(const UseFont&) = delete;
    UseFont& operator=(const UseFont&) = delete;
    ~UseFont();
};

/// Pixels to a unit.
float ui_scale();

/// Draws an OpenGL texture without blurring it.
void draw_texture(ImDrawList& list, unsigned texture, ImVec2 min, ImVec2 max, ImU32 tint = IM_COL32_WHITE);
/// ImGui's own calls for thick lines have changed the order of their arguments.
void stroke_path(ImDrawList& list, ImU32 colour, float thickness, ImDrawFlags flags = ImDrawFlags_None);
void stroke_rect(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 colour, float thickness, float rounding = 0);

/// ImGui::BeginChild, with or without the style's padding. End it with ImGui::EndChild.
bool begin_child(const char* id, ImVec2 size = {}, bool padded = false, ImGuiWindowFlags flags = 0);

/// Call it before a text field. Newer versions give a field's text once more after a click has left it, when that
/// click may have made the field stand for another colour or tile.
void forget_left_field();

/// Whether a widget is being dragged or typed in.
bool is_widget_active();
/// Takes the keyboard away from the field that has it.
void release_widget();
/// Whether a menu or drop-down list is open, on top of this many dialogs.
bool is_popup_open(int dialogs);
void close_popups(int dialogs);

/// Runs `draw` in the current window. If it throws, ends all that it had begun before the exception goes on.
void draw_unwinding(const std::function<void()>& draw);

} // namespace plonk::editor
