// A project on disk, and what `plonk render` says that an Amiga should show of it.
#pragma once

#include "amiga/emulator.hpp"
#include "model/project.hpp"
#include "picture/picture.hpp"

namespace plonk::test {

class Scene {
public:
    explicit Scene(Project project);

    const Scratch& folder() const { return folder_; }
    /// Runs `plonk COMMAND... level.plonk -o NAME OPTIONS...`, and gives the output's path.
    Path make(Arguments command, const std::string& name, const Arguments& options = {}) const;

    Point far_corner() const;
    /// With the camera at this pixel. Where the render is transparent, an Amiga shows colour 0.
    Screen view(Point camera) const;
    /// Whether some place of the camera gives this screen.
    bool is_a_view(const Screen& screen) const;

private:
    struct Sheet {
        Picture picture; ///< In true colour.
        double parallax_x = 1;
        double parallax_y = 1;
    };

    Picture rendered(const Arguments& options) const;
    Rgb colour_at(Point camera, Point at) const;

    Project project_;
    Scratch folder_;
    std::vector<Sheet> sheets_; ///< From the front: the whole map, or each playfield.
    std::vector<Rgb> backdrop_; ///< Colour 0, line by line.
};

/// Red, green and blue each run through their range, differently for each seed.
Gradient random_gradient(int colour, int lines, std::uint64_t seed);

} // namespace plonk::test
