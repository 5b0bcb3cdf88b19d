// A Bolo map as both of its formats see it, and its way into and out of a project.
#pragma once

#include "formats/format.hpp"

#include <array>

namespace plonk::bolo {

inline constexpr Size world{256, 256};

/// The file's values, which are also the kit's tile numbers. 10-15 are 2-7 with a mine.
enum Ground : std::uint8_t {
    building,
    river,
    swamp,
    crater,
    road,
    forest,
    rubble,
    grass,
    shot_building,
    boat,
    mined_grass = 15,
    deep_sea = 16,
};

/// An object's bytes in the file: x, y, then its fields.
using Entry = Bytes;

struct Kind {
    std::string_view type;
    std::vector<std::string_view> fields;
};

enum KindIndex { pillboxes, bases, starts };
const std::array<Kind, 3>& kinds();

struct BoloMap {
    Bytes ground = Bytes(world.area(), deep_sea); ///< Row by row.
    std::array<std::vector<Entry>, 3> objects;    ///< In the order of `kinds`.
};

/// Odd values stay as they are, and a warning tells of them. An entry that stops short gets the kit's defaults.
Project to_project(const BoloMap& map, Warnings& warnings);
BoloMap from_project(const WriteRequest& request, Warnings& losses);

Format binary_format();
Format text_format();

} // namespace plonk::bolo
