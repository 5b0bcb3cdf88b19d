#include "amiga/scene.hpp"

#include "base/random.hpp"
#include "export/amiga/hardware.hpp"
#include "formats/formats.hpp"
#include "picture/picture_file.hpp"

namespace plonk::test {

Scene::Scene(Project project) : project_(std::move(project)) {
    Warnings losses;
    write_files(encode_project(project_, format_named("plonk"), folder_ / "level.plonk", {}, losses),
                Durability::remakeable);
    const Map& map = project_.maps[0];
    if (map.dual_playfield) {
        for (const int layer : {1, 0}) {
            sheets_.push_back({rendered({"--layer", std::to_string(layer)}), map.layers[layer].parallax_x,
                               map.layers[layer].parallax_y});
        }
    } else {
        sheets_.push_back({rendered({})});
    }
    for (int line = 0; line < far_corner().y + amiga_screen.height; ++line) {
        backdrop_.push_back(colours_on_line(project_.palettes[0], map.copper, line, project_.target)[0]);
    }
}

Path Scene::make(Arguments command, const std::string& name, const Arguments& options) const {
    command.insert(command.end(), {"level.plonk", "-o", name});
    command.insert(command.end(), options.begin(), options.end());
    plonk_output(folder_, command);
    return folder_ / name;
}

Picture Scene::rendered(const Arguments& options) const {
    Warnings warnings;
    Picture picture = open_picture(make({"render"}, "render.png", options), warnings);
    picture.rgba = to_rgba(picture);
    return picture;
}

Point Scene::far_corner() const {
    const Size size = sheets_[0].picture.size;
    return {std::max(size.width - amiga_screen.width, 0), std::max(size.height - amiga_screen.height, 0)};
}

Rgb Scene::colour_at(Point camera, Point at) const {
    for (const Sheet& sheet : sheets_) {
        const Point place =
            at + Point{static_cast<int>(camera.x * sheet.parallax_x), static_cast<int>(camera.y * sheet.parallax_y)};
        if (sheet.picture.size.contains(place)) {
            if (const std::uint8_t* pixel = &sheet.picture.rgba[sheet.picture.size.index(place) * 4]; pixel[3] != 0) {
                return {pixel[0], pixel[1], pixel[2]};
            }
        }
    }
    return backdrop_[camera.y + at.y];
}

Screen Scene::view(Point camera) const {
    Screen screen;
    for (int y = 0; y < amiga_screen.height; ++y) {
        for (int x = 0; x < amiga_screen.width; ++x) {
            const Rgb colour = colour_at(camera, {x, y});
            screen.insert(screen.end(), {colour.red, colour.green, colour.blue});
        }
    }
    return screen;
}

bool Scene::is_a_view(const Screen& screen) const {
    const auto matches = [&](Point camera) {
        // Stepping by a prime visits every pixel, in an order that tells a wrong place at once.
        for (std::size_t step = 0; step < amiga_screen.area(); ++step) {
            const auto at = static_cast<int>(step * 7919 % amiga_screen.area());
            const Rgb shown{screen.at(at * 3), screen.at(at * 3 + 1), screen.at(at * 3 + 2)};
            if (colour_at(camera, {at % amiga_screen.width, at / amiga_screen.width}) != shown) {
                return false;
            }
        }
        return true;
    };
    const Point last = far_corner();
    for (int y = 0; y <= last.y; ++y) {
        for (int x = 0; x <= last.x; ++x) {
            if (matches({x, y})) {
                return true;
            }
        }
    }
    return false;
}

Gradient random_gradient(int colour, int lines, std::uint64_t seed) {
    Random random(seed);
    Gradient gradient{colour};
    for (int line = 0; line < lines; line += random.between(1, 12)) {
        gradient.stops.push_back({line, from_rgb8(random.below(1 << 24))});
    }
    return gradient;
}

} // namespace plonk::test
