#include "editor/platform/picture_clipboard.hpp"

#include "base/error.hpp"
#include "base/system.hpp"

#include <SDL.h>

namespace plonk::editor {
namespace {

struct ClipboardPrograms {
    std::string_view driver;
    const char* package;
    const char* copy;
    const char* paste;
};

const ClipboardPrograms* clipboard_programs() {
    static constexpr ClipboardPrograms known[] = {
        {"x11", "xclip", "xclip -selection clipboard -t image/png",
         "timeout 10 xclip -selection clipboard -t image/png -o"},
        {"wayland", "wl-clipboard", "wl-copy --type image/png", "timeout 10 wl-paste --type image/png"}};
    const auto* found = std::ranges::find(known, SDL_GetCurrentVideoDriver(), &ClipboardPrograms::driver);
    return found == std::end(known) ? nullptr : found;
}

} // namespace

void set_clipboard_png(ByteView png) {
    const ClipboardPrograms* programs = clipboard_programs();
    if (!programs) {
        fail("Plonk cannot put pictures on this system's clipboard; save the selection as a picture instead");
    }
    // If the program is missing, something must still read the pipe, or writing to it would end the editor.
    const std::string command = text("{} >/dev/null 2>&1 || {{ cat >/dev/null; false; }}", programs->copy);
    if (!pipe_to_shell(command.c_str(), png)) {
        fail("the picture could not be copied; that needs the package {}", programs->package);
    }
}

Bytes clipboard_png() {
    const ClipboardPrograms* programs = clipboard_programs();
    return programs ? pipe_from_shell(text("{} 2>/dev/null", programs->paste).c_str()) : Bytes{};
}

} // namespace plonk::editor
