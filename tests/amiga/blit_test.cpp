#include "amiga/scene.hpp"
#include "base/text.hpp"
#include "export/amiga/containers.hpp"
#include "support/random_project.hpp"
#include "support/test.hpp"

namespace plonk::test {

TEST_CASE("the blitter draws every layout and mask as it renders, under an exported copper list", "[amiga]") {
    if (!have_amiga()) {
        return;
    }
    const auto [layout, mask] = GENERATE(table<std::string, std::string>({{"consecutive", "none"},
                                                                          {"interleaved", "none"},
                                                                          {"consecutive", "after"},
                                                                          {"interleaved", "after"},
                                                                          {"interleaved", "repeated"},
                                                                          {"interleaved", "woven"}}));
    CAPTURE(layout, mask);
    Random random(8);
    Project project = random_project(random, {.tiles = 60, .layers = 2});
    project.edit_map(1).layers[1].visible = mask != "none";
    project.edit_map(1).copper = {random_gradient(0, 256, 1), random_gradient(7, 256, 2)};
    const Scene scene(project);
    scene.make({"export", "palette"}, "palette.bin");
    scene.make({"export", "map"}, "back.bin", {"--layer", "0"});
    scene.make({"export", "map"}, "front.bin", {"--layer", "1"});
    Bytes chip = read_file(scene.make({"export", "copper"}, "copper.bin"));

    const Scratch& folder = scene.folder();
    Arguments assemble{"m68k-linux-gnu-as",
                       "--mri",
                       "-m68000",
                       "--fatal-warnings",
                       "-o",
                       "blit.o",
                       "-I",
                       to_text(source_path("assets/amiga")),
                       to_text(source_path("tests/amiga/programs/blit.s"))};
    for (const std::string& symbol :
         {text("WOVEN={:d}", mask == "woven"), text("INTERLEAVED={:d}", layout == "interleaved"),
          text("MASK_PLANES={}", mask == "none"    ? 0
                                 : mask == "after" ? 1
                                                   : 4),
          text("COPPER_BYTES={}", chip.size())}) {
        assemble.insert(assemble.end(), {"--defsym", symbol});
    }
    REQUIRE(run(folder, assemble).err == "");
    REQUIRE(run(folder, {"m68k-linux-gnu-ld", "-Ttext=0", "-e", "0", "--oformat", "binary", "-o", "blit", "blit.o"})
                .status == 0);
    put_bytes(chip, read_file(scene.make({"export", "tiles"}, "tiles.bin", {"--layout", layout, "--mask", mask})));

    Emulator amiga(folder.write("blit.adf", boot_disk(amiga_executable(folder.read("blit"), chip))), {});
    amiga.expect(scene.view({}));
}

} // namespace plonk::test
