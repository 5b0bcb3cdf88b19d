// Keys and the mouse, as SDL reported them. ImGui's own view of the keyboard loses quick presses.
#pragma once

#include <imgui.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plonk::editor {

inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
    return {a.x + b.x, a.y + b.y};
}

inline ImVec2 operator-(ImVec2 a, ImVec2 b) {
    return {a.x - b.x, a.y - b.y};
}

inline ImVec2 operator*(ImVec2 a, float factor) {
    return {a.x * factor, a.y * factor};
}

struct Modifiers {
    bool ctrl = false; ///< Or Command, on a Mac.
    bool shift = false;
    bool alt = false;

    bool operator==(const Modifiers&) const = default;
};

/// A key with its modifiers.
struct Shortcut {
    int key = 0; ///< An SDL key code.
    Modifiers modifiers;

    bool operator==(const Shortcut&) const = default;
};

/// Reads "Ctrl+Shift+S", with SDL's names for the keys: "Return", "Left", "F5", "Keypad 8".
std::optional<Shortcut> parse_shortcut(std::string_view name);
std::string shortcut_name(Shortcut shortcut);

/// What has happened since the last frame. A frame takes in at most one press or release, so none is lost.
struct Input {
    std::optional<Shortcut> key; ///< Pressed, or repeating. Whoever acts on it resets it.
    std::string typed;           ///< The characters that the press gave, in the user's keyboard layout.
    Modifiers modifiers;
    bool space = false;               ///< Held down.
    ImVec2 mouse{-FLT_MAX, -FLT_MAX}; ///< In the UI's units.
    std::vector<ImVec2> trail;        ///< Every place that the mouse has passed, in order.
    std::array<bool, 3> buttons{};    ///< Left, right and middle.
    std::vector<std::string> dropped_files;
    bool close_requested = false;
    double seconds = 0; ///< When it happened, counted from the editor's start.

    /// Whether the named key was just pressed; if so, nobody else will see it.
    bool take(std::string_view name);
};

} // namespace plonk::editor
