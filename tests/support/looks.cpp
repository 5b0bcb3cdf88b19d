#include "support/looks.hpp"

#include "picture/compose.hpp"

namespace plonk::test {

std::vector<std::uint32_t> looks_of(Project project, double seconds) {
    for (int index = 0; index < project.palettes.size(); ++index) {
        project.palettes.set(index, cycled(project.palettes[index], seconds));
    }
    std::vector<std::uint32_t> colours;
    for (const Map& map : project.maps) {
        const Picture picture = render_map(project, map, Rect::of(map.size));
        for (std::size_t at = 0; at < picture.size.area(); ++at) {
            if (picture.is_indexed()) {
                const bool covered = picture.opaque.empty() || picture.opaque[at];
                colours.push_back(covered ? to_rgb8(picture.palette.at(picture.indices[at])) : ~0U);
            } else {
                const std::uint8_t* rgba = &picture.rgba[at * 4];
                colours.push_back(rgba[3] ? to_rgb8({rgba[0], rgba[1], rgba[2]}) : ~0U);
            }
        }
    }
    return colours;
}

} // namespace plonk::test
