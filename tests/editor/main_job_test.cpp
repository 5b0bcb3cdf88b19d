#include "editor/window.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

std::string repeated_words(std::string_view some, int count) {
    std::string all;
    while (count-- > 0) {
        all += text("{} ", some);
    }
    return all;
}

/// Two tiles in two planes: a blank one, and upright stripes of colours 0, 1, 2 and 3.
Bytes striped_ilbm() {
    return from_hex("464F524D 000000BC 494C424D"
                    "424D4844 00000014 0020 0010 0000 0000 02 00 00 00 0000 0A0B 0140 0100"
                    "434D4150 0000000C 000000 FF0000 00FF00 FFFFFF"
                    "424F4459 00000080" +
                    repeated_words("0000 0F0F 0000 00FF", 16));
}

} // namespace

TEST_CASE("a paint file becomes bitplanes in the window, and the command line gives the same bytes", "[main-job]") {
    const Scratch folder;
    folder.write("stripes.iff", striped_ilbm());
    Window window(folder);
    window.keys("ctrl+o").choose_file("stripes.iff");
    window.wait_until([&] { return window.note("summary").contains("2 tiles, 2 planes"); });
    window.click("Grab").click_tile(1).click_cell({0, 0});

    window.show_panel("Mask");
    window.drag(window.grid_point("pixel", {0, 0}), window.grid_point("pixel", {15, 0}), Mouse::right).click("Use");
    window.click(window.grid_point("swatch", {1, 0})).fill("Colour", "$F80").keys("Return");
    window.click(window.grid_point("swatch", {2, 0})).fill("Colour", "$00F").keys("Return ctrl+z");
    window.keys("ctrl+s").choose_file("level.plonk");

    window.reopen({"level.plonk"});
    window.keys("ctrl+e").click("Interleaved + mask").click("Export...").choose_file("tiles.bin");
    window.command("export.map").choose("Cell size", "word").click("Export...").choose_file("map.bin");
    window.command("export.palette").click("Export...").choose_file("palette.bin");
    CHECK(words(folder.read("tiles.bin")) ==
          words(from_hex(repeated_words("0000", 48) + repeated_words("0F0F 00FF", 16) + "0000" +
                         repeated_words("0FFF", 15))));
    CHECK(words(folder.read("map.bin")) == "0001 0001");
    CHECK(words(folder.read("palette.bin")) == "0000 0F80 00F0 0FFF");

    const auto exported = [&](const std::string& kind, const Arguments& options) {
        return plonk_output(folder, Arguments{"export", kind, "level.plonk", "-o", "-"} + options);
    };
    CHECK(folder.read_text("tiles.bin") == exported("tiles", {"--layout", "interleaved", "--mask", "after"}));
    CHECK(folder.read_text("map.bin") == exported("map", {"--cell", "word"}));
    CHECK(folder.read_text("palette.bin") == exported("palette", {}));
}

TEST_CASE("without a display, or with too old an OpenGL, the editor says so and ends", "[main-job]") {
    const Scratch folder;
    const auto started_with = [&](const Arguments& environment) {
        return run(folder, Arguments{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "SDL_VIDEODRIVER", "-u",
                                     "XDG_RUNTIME_DIR", "XDG_DATA_HOME=" + to_text(folder.path())} +
                               environment + Arguments{to_text(program_path("plonk-editor"))});
    };
    const Outcome blind = started_with({});
    CHECK(blind.status == 1);
    CHECK_CONTAINS(blind.err, "there is no display");

    const Display display({640, 480});
    const Outcome old = started_with({display.variable(), "MESA_GL_VERSION_OVERRIDE=2.1"});
    CHECK(old.status == 1);
    CHECK_CONTAINS(old.err, "OpenGL 3.3");
}

} // namespace plonk::test
