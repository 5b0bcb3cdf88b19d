// Sliders and a hex field that mix one colour, in the target's steps.
#pragma once

#include "edit/colours/mixing.hpp"

#include <optional>

namespace plonk::editor::ui {

class ColourMixer {
public:
    /// The new colour, if the user has changed it. `name` marks the hex field.
    std::optional<Rgb> draw(const std::string& name, Rgb colour, Target target);

private:
    std::optional<Rgb> draw_hsv(Rgb colour, Target target);

    bool in_hsv_ = false;
    Hsv hsv_;
};

} // namespace plonk::editor::ui
