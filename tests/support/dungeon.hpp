// A small dungeon, and the chest that the tests put in it.
#pragma once

#include "formats/kit_file.hpp"
#include "script/listing.hpp"
#include "script/script_edits.hpp"

namespace plonk::test {

/// As the listing is usually printed: both scripts side by side.
inline constexpr std::string_view chest_listing = "MOTION SCRIPT                            DISPLAY SCRIPT\n"
                                                  "\n"
                                                  "01: JUMP IF SET 019 007                  01: JUMP IF CLEAR 019 003\n"
                                                  "02: GIVE OBJECT 0209 006                 02: DISPLAY WALL 041\n"
                                                  "03: MESSAGE 003 0124                     03: END\n"
                                                  "04: SET STATE 19\n"
                                                  "05: BREAK\n"
                                                  "06: MESSAGE 003 0125\n"
                                                  "07: END\n"
                                                  "\t\n";

/// 8x6 with a brick border. The party starts at 1,1.
inline Project small_dungeon() {
    static const Project project = new_project(open_kit("dungeon"), Size{8, 6});
    return project;
}

inline void put_scripts(Project& project, Point square, std::string_view typed, int map = 0) {
    set_scripts(project.maps.edit(map), square, parse_scripts(project.kit->instructions, typed));
}

} // namespace plonk::test
