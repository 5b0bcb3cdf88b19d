// The same job by Plonk and by each other tool that is installed, whole process against whole process.
#include "base/text.hpp"
#include "bench/bench.hpp"

namespace plonk::bench {
namespace {

struct Peer {
    std::string command;
    double target = 2; ///< How many times as fast Plonk means to be.
};

struct Race {
    std::string job;
    std::string ours;
    std::vector<Peer> peers;
};

Race planes_race(const std::string& job, const std::string& file, std::vector<Peer> peers) {
    return {job, text("plonk export bitmap {} --layout interleaved -o out", file), std::move(peers)};
}

Peer ffmpeg_decoding(const std::string& file) {
    return {text("ffmpeg -v error -i {} -f rawvideo -pix_fmt pal8 -y out", file), 3};
}

std::vector<Race> races() {
    const std::string abc2_tiles = "abc2 level.png -bpc 5 -tilesize 16 16 -t out-tiles -m out-map";
    return {
        planes_race("4096x4096 ILBM to planes", "level.iff",
                    {{"kingcon level.iff out -F=5 -I", 10}, ffmpeg_decoding("level.iff"), {"ilbmtoppm level.iff"}}),
        planes_race("The same, 1 plane", "depth1.iff",
                    {{"kingcon depth1.iff out -F=1 -I", 10}, ffmpeg_decoding("depth1.iff")}),
        planes_race("The same, 8 planes, all tiles different", "different.iff",
                    {{"kingcon different.iff out -F=8 -I", 10}, ffmpeg_decoding("different.iff")}),
        planes_race("4096x4096 PNG to planes", "level.png",
                    {{"abc2 level.png -bpc 5 -b out", 4}, {"amigeconv -f bitplane -l -d 5 level.png out"}}),
        {"4096x4096 PNG to unique tiles and map", "plonk build level.png --unique --preset blitter", {{abc2_tiles, 3}}},
        {"The same from the ILBM", "plonk build level.iff --unique --preset blitter", {{abc2_tiles, 4}}},
        {"The same, 8x8 tiles",
         "plonk build level.png --tile 8x8 --unique --preset blitter",
         {{"abc2 level.png -bpc 5 -tilesize 8 8 -t out-tiles -m out-map", 3}}},
        planes_race("320x256 PNG to planes", "sheet.png",
                    {{"abc2 sheet.png -bpc 5 -b out", 1.5}, {"amigeconv -f bitplane -l -d 5 sheet.png out", 1.5}}),
        {"1024x1024 TMX to CSV",
         "plonk convert map1024-zlib.tmx -o out.csv",
         {{"tiled --export-map csv map1024-zlib.tmx out.csv", 5}}},
        {"256x256 TMX to PNG",
         "plonk render map256-zlib.tmx -o out.png",
         {{"tmxrasterizer map256-zlib.tmx out.png", 4}}},
        {"40 KB of tiles to ZX0",
         "plonk export tiles sheet.iff --range 0-255 --pack zx0 -o out",
         {{"salvador tiles.raw out"}}},
        {"The sample's tiles to ZX0", "plonk export tiles meadow.iff --pack zx0 -o out", {{"salvador meadow.raw out"}}},
    };
}

} // namespace

void time_peers(const Scratch& inputs) {
    test::run_plonk(inputs, {"export", "tiles", "sheet.iff", "--range", "0-255", "-o", "tiles.raw"});
    test::run_plonk(inputs, {"export", "tiles", "meadow.iff", "-o", "meadow.raw"});
    print_table_head("Beside other tools", {"Job", "Plonk", "Peer", "Its time", "Ratio", "Target"});
    for (const Race& race : races()) {
        const double ours = cost_of(inputs, race.ours).seconds;
        for (const Peer& peer : race.peers) {
            const std::string program(split_words(peer.command)[0]);
            if (!test::is_on_path(program)) {
                print_row({race.job, time_text(ours), program, "not installed", "", ""});
                continue;
            }
            const double theirs = cost_of(inputs, peer.command).seconds;
            print_row({race.job, time_text(ours), program, time_text(theirs), ratio_text(theirs / ours),
                       text("{}x{}", peer.target, theirs / ours < peer.target ? ", **missed**" : "")});
        }
    }
}

} // namespace plonk::bench
