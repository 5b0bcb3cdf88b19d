// The whole editor inside the caller's own process, drawing to no display and fed with made-up SDL events.
#pragma once

#include "editor/application.hpp"
#include "support/places.hpp"

#include <SDL.h>

namespace plonk::test {

class InProcessEditor {
    Scratch settings_;
    int driver_chosen_ = SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);

public:
    editor::Application application{settings_.path()};
    editor::Editor& editor = application.editor();

    // Each of these only queues its event; `application.settle()` deals with the queue.
    void move(ImVec2 to) {
        mouse_ = {static_cast<int>(to.x), static_cast<int>(to.y)};
        push({.motion = {.type = SDL_MOUSEMOTION, .x = mouse_.x, .y = mouse_.y}});
    }

    void button(Uint8 which, bool down) {
        push({.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                         .button = which,
                         .x = mouse_.x,
                         .y = mouse_.y}});
    }

    void wheel(int steps) {
        push({.wheel = {.type = SDL_MOUSEWHEEL, .windowID = 1, .y = steps, .preciseY = static_cast<float>(steps)}});
    }

    void key(SDL_Keycode code, Uint16 modifiers = KMOD_NONE) {
        for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
            const Uint16 held = type == SDL_KEYDOWN ? modifiers : Uint16{KMOD_NONE};
            push({.key = {.type = type, .windowID = 1, .keysym = {SDL_GetScancodeFromKey(code), code, held}}});
        }
    }

    void type(char character) {
        // From 2.32.50 on, SDL2 is a layer over SDL3, which crashes on text that a program makes up.
        SDL_version version;
        SDL_GetVersion(&version);
        if (std::pair<int, int>(version.minor, version.patch) >= std::pair(32, 50)) {
            return ImGui::GetIO().AddInputCharacter(character);
        }
        push({.text = {.type = SDL_TEXTINPUT, .windowID = 1, .text = {character}}});
    }

private:
    static void push(SDL_Event event) { SDL_PushEvent(&event); }

    Point mouse_;
};

} // namespace plonk::test
