// The whole editor inside the test's own process, drawing to no display.
#pragma once

#include "editor/application.hpp"
#include "support/places.hpp"

#include <cstdlib>

namespace plonk::test {

class InProcessEditor {
    Scratch settings_;
    int driver_chosen_ = setenv("SDL_VIDEODRIVER", "offscreen", 1);

public:
    editor::Application application{settings_.path()};
};

} // namespace plonk::test
