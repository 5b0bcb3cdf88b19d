// The editor, open on a small map that is given as rows of digits.
#pragma once

#include "editor/window.hpp"
#include "formats/project/project_file.hpp"
#include "support/cell_art.hpp"

namespace plonk::test {

struct DrawingBoard {
    explicit DrawingBoard(const Art& art) : DrawingBoard(project_of(art)) {}
    explicit DrawingBoard(const Project& project)
        : file(folder.write("level.plonk", write_project(project, folder / "level.plonk"))),
          window(folder, {"level.plonk"}) {}

    Art art() { return art_of(window.project()); }

    /// Drags with a modifier key held.
    Window& drag_with(std::string_view key, Point from, Point to) {
        return window.hold(key).drag_cells(from, to).let_go(key);
    }

    /// Gives the map, and then undoes one step.
    Art art_then_undo() {
        Art result = art();
        window.keys("ctrl+z");
        return result;
    }

    Scratch folder;
    Path file;
    Window window;
};

} // namespace plonk::test
