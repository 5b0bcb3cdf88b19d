#include "editor/platform/input.hpp"

#include "base/text.hpp"

#include <SDL_keyboard.h>

namespace plonk::editor {

std::optional<Shortcut> parse_shortcut(std::string_view name) {
    Shortcut shortcut;
    const auto take_prefix = [&](std::string_view prefix, bool& held) {
        const bool found = name.size() > prefix.size() && equal_ignoring_case(name.substr(0, prefix.size()), prefix);
        name.remove_prefix(found ? prefix.size() : 0);
        held = held || found;
        return found;
    };
    Modifiers& held = shortcut.modifiers;
    while (take_prefix("Ctrl+", held.ctrl) || take_prefix("Shift+", held.shift) || take_prefix("Alt+", held.alt)) {
    }
    shortcut.key = SDL_GetKeyFromName(std::string(name).c_str());
    return shortcut.key == SDLK_UNKNOWN ? std::nullopt : std::optional(shortcut);
}

std::string shortcut_name(Shortcut shortcut) {
    const Modifiers held = shortcut.modifiers;
    return text("{}{}{}{}", held.ctrl ? "Ctrl+" : "", held.alt ? "Alt+" : "", held.shift ? "Shift+" : "",
                SDL_GetKeyName(shortcut.key));
}

bool Input::take(std::string_view name) {
    if (!key || key != parse_shortcut(name)) {
        return false;
    }
    key.reset();
    return true;
}

} // namespace plonk::editor
