#include "editor/platform/window.hpp"

#include "base/assets.hpp"
#include "base/error.hpp"
#include "editor/platform/imgui_adapter.hpp"
#include "picture/picture_file.hpp"

#include <glad/gl.h>

#include <SDL.h>

#include <algorithm>
#include <cmath>

namespace plonk::editor {
namespace {

constexpr Size smallest_window{960, 600};
constexpr Size usual_window{1600, 960};

/// Takes over text that SDL allocated.
std::string adopt_text(char* characters) {
    const std::unique_ptr<char, decltype(&SDL_free)> owned(characters, SDL_free);
    return owned ? owned.get() : "";
}

Modifiers modifiers_of(int held) {
    return {(held & (KMOD_CTRL | KMOD_GUI)) != 0, (held & KMOD_SHIFT) != 0, (held & KMOD_ALT) != 0};
}

void apply_key(const SDL_KeyboardEvent& event, Input& input) {
    const SDL_Keycode key = event.keysym.sym == SDLK_KP_ENTER ? SDL_Keycode{SDLK_RETURN} : event.keysym.sym;
    const bool pressed = event.type == SDL_KEYDOWN;
    input.modifiers = modifiers_of(event.keysym.mod);
    input.space = key == SDLK_SPACE ? pressed : input.space;
    const bool is_modifier = event.keysym.scancode >= SDL_SCANCODE_LCTRL && event.keysym.scancode <= SDL_SCANCODE_RGUI;
    if (pressed && !is_modifier) {
        input.key = Shortcut{key, input.modifiers};
    }
}

void set_icon(SDL_Window* window) {
    Warnings none;
    Picture icon = read_picture(find_asset(editor_assets(), "icons/plonk.png")->bytes, none);
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(icon.rgba.data(), icon.size.width, icon.size.height, 32,
                                                              icon.size.width * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
}

bool is_next_event_text() {
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 && next.type == SDL_TEXTINPUT;
}

} // namespace

struct Window::Handles {
    SDL_Window* window = nullptr;
    SDL_GLContext context = nullptr;

    ~Handles() {
        SDL_GL_DeleteContext(context);
        SDL_DestroyWindow(window);
        SDL_Quit();
    }
};

Window::Window() : handles_(std::make_unique<Handles>()) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // With no display SDL falls back on a driver that shows nothing, which is only right if it was asked for.
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        (std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen" && !SDL_getenv("SDL_VIDEODRIVER"))) {
        fail("there is no display to open a window on; the `plonk` command works without one");
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_Rect screen{0, 0, usual_window.width, usual_window.height};
    SDL_GetDisplayUsableBounds(0, &screen);
    const int density = std::max(1, screen.h / 1400 + 1);
    handles_->window = SDL_CreateWindow("Plonk", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                        std::min(screen.w, usual_window.width * density),
                                        std::min(screen.h, usual_window.height * density),
                                        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    handles_->context = handles_->window ? SDL_GL_CreateContext(handles_->window) : nullptr;
    if (!handles_->context ||
        gladLoadGL(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress)) < GLAD_MAKE_VERSION(3, 3)) {
        fail("the editor needs OpenGL 3.3, which this graphics driver does not offer ({})", SDL_GetError());
    }
    SDL_SetWindowMinimumSize(handles_->window, smallest_window.width, smallest_window.height);
    SDL_GL_SetSwapInterval(1);
    set_icon(handles_->window);
}

Window::~Window() = default;

SDL_Window* Window::handle() const {
    return handles_->window;
}

void* Window::gl_context() const {
    return handles_->context;
}

Size Window::pixel_size() const {
    Size size;
    SDL_GL_GetDrawableSize(handle(), &size.width, &size.height);
    return size;
}

float Window::natural_scale() const {
    int width = 1;
    SDL_GetWindowSize(handle(), &width, nullptr);
    float dots_per_inch = 96;
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(handle()), nullptr, &dots_per_inch, nullptr);
    // macOS and Wayland scale the window for us; X11 and Windows only say how dense the display is.
    const float density = static_cast<float>(pixel_size().width) / static_cast<float>(width);
    return density > 1 ? density : std::clamp(std::floor(dots_per_inch / 48) / 2, 1.0F, 3.0F);
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(handle())) {
        SDL_SetWindowTitle(handle(), title.c_str());
    }
}

void Window::present() {
    SDL_GL_SwapWindow(handle());
}

bool Window::take_events(Input& input, float scale, std::optional<double> timeout) {
    input = {.modifiers = input.modifiers, .space = input.space, .mouse = input.mouse, .buttons = input.buttons};
    SDL_Event event;
    const int milliseconds = timeout ? static_cast<int>(std::ceil(std::max(*timeout, 0.0) * 1000)) : -1;
    const bool happened = SDL_WaitEventTimeout(&event, milliseconds) == 1;
    input.seconds = seconds_now();
    for (bool more = happened; more;) {
        input.seconds = event.common.timestamp / 1000.0;
        more = (!apply(event, input, scale) || is_next_event_text()) && SDL_PollEvent(&event) == 1;
    }
    return happened;
}

bool Window::apply(const SDL_Event& event, Input& input, float scale) const {
    const auto move_mouse = [&](int x, int y) {
        int width = 1;
        SDL_GetWindowSize(handle(), &width, nullptr);
        const float units = static_cast<float>(pixel_size().width) / static_cast<float>(width) / scale;
        input.trail.push_back(input.mouse = ImVec2(static_cast<float>(x), static_cast<float>(y)) * units);
    };
    switch (event.type) {
    case SDL_MOUSEMOTION: move_mouse(event.motion.x, event.motion.y); return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_mouse(event.button.x, event.button.y);
        if (event.button.button <= SDL_BUTTON_RIGHT) {
            const std::size_t button = event.button.button == SDL_BUTTON_LEFT    ? 0
                                       : event.button.button == SDL_BUTTON_RIGHT ? 1
                                                                                 : 2;
            input.buttons[button] = event.type == SDL_MOUSEBUTTONDOWN;
        }
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP: apply_key(event.key, input); break;
    case SDL_TEXTINPUT: input.typed += event.text.text; break;
    case SDL_DROPFILE: input.dropped_files.push_back(adopt_text(event.drop.file)); return false;
    case SDL_QUIT: input.close_requested = true; return true;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_LEAVE && input.buttons == std::array<bool, 3>{}) {
            input.mouse = Input().mouse;
        }
        break;
    default: break;
    }
    pass_to_imgui(event);
    return event.type == SDL_KEYDOWN || event.type == SDL_KEYUP || event.type == SDL_TEXTINPUT;
}

double seconds_now() {
    return SDL_GetTicks() / 1000.0;
}

Path settings_folder() {
    return to_path(adopt_text(SDL_GetPrefPath("", "plonk")));
}

std::string clipboard_text() {
    return adopt_text(SDL_GetClipboardText());
}

void set_clipboard_text(const std::string& characters) {
    SDL_SetClipboardText(characters.c_str());
}

} // namespace plonk::editor
