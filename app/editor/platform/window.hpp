// The SDL window with its OpenGL context, and its events.
#pragma once

#include "base/files.hpp"
#include "base/geometry.hpp"
#include "editor/platform/input.hpp"

#include <memory>
#include <optional>

struct SDL_Window;
union SDL_Event;

namespace plonk::editor {

class Window {
public:
    /// Throws an Error if there is no display, or no OpenGL 3.3.
    Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    SDL_Window* handle() const;
    void* gl_context() const;
    Size pixel_size() const;
    /// The pixels to a unit of the UI that suit the display.
    float natural_scale() const;
    void set_title(const std::string& title);
    void present();

    /// Waits up to `timeout` seconds for something to happen, and updates `input`. False if nothing did.
    bool take_events(Input& input, float scale, std::optional<double> timeout);

private:
    /// True if the event is one that needs a frame to itself.
    bool apply(const SDL_Event& event, Input& input, float scale) const;

    struct Handles;
    std::unique_ptr<Handles> handles_;
};

/// Since the editor started.
double seconds_now();

/// Where the user's preferences are kept. It exists.
Path settings_folder();

std::string clipboard_text();
void set_clipboard_text(const std::string& characters);

} // namespace plonk::editor
