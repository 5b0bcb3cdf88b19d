#include "formats/project/project_file.hpp"
#include "picture/picture_file.hpp"
#include "support/kits.hpp"
#include "support/programs.hpp"
#include "support/test.hpp"

using namespace plonk;
using namespace plonk::test;

namespace {

/// Two beetles on a floor, and a door between them in the list.
Project burrow_level() {
    Project project = project_of_kit(platform_kit);
    first_cells(project).fill({0, 7, 12, 1}, Cell::of(1));
    put_object(project, "beetle", {9, 6}, {{"speed", 7}, {"facing", 2}, {"drops", "key"}});
    put_object(project, "door", {4, 6});
    put_object(project, "beetle", {1, 6});
    return project;
}

Outcome export_objects(const Project& project, Arguments options) {
    const Scratch folder;
    folder.write("level.plonk", write_project(project, "level.plonk"));
    options.insert(options.begin(), {"export", "objects", "level.plonk", "-o", "-"});
    return run_plonk(folder, options);
}

std::string object_words(const Arguments& options) {
    const Outcome outcome = export_objects(burrow_level(), options);
    return outcome.status == 0 ? words(as_bytes(outcome.out)) : outcome.err;
}

} // namespace

TEST_CASE("objects are exported with the fields, sizes and order that are asked for", "[kits]") {
    CHECK(object_words({"--fields", "type:byte,drops:byte,x:word,y:word", "--sort", "x", "--count", "word",
                        "--terminator", "-1"}) == "0003 0001 0010 0060 0100 0040 0050 0002 0090 0060 FF");
    CHECK(object_words({"--type", "beetle"}) == "0000 0090 0060 0007 0002 0002 0000 0010 0060 0002 0000 0001");
    CHECK(object_words({"--fields", "column:byte row:byte", "--sort", "-type,x"}) == "0406 0106 0906");
    CHECK(object_words({"--type", "door", "--fields", "to:text6,locked:byte,$AA:byte,type:long", "--type-base", "4",
                        "--endian", "little"}) == "6361 7665 0000 01AA 0500 0000");
}

TEST_CASE("an object export that would mislead an engine is refused", "[kits]") {
    Project project = burrow_level();
    project.maps.edit(0).objects.edit(0).position.x = 300;
    CHECK_CONTAINS(export_objects(project, {"--fields", "x:byte"}).err, "x of beetle 1 at 300,96");
    CHECK_CONTAINS(object_words({"--fields", "sped"}), "no object has a field named \"sped\"");
    CHECK_CONTAINS(object_words({"--fields", "to"}), "to:text16");
    CHECK_CONTAINS(object_words({"--fields", "to:text3"}), "do not fit");
    CHECK_CONTAINS(object_words({"--terminator", "0"}), "--type-base");
    CHECK(export_objects(project, {"--fields", "x:quad"}).status == 2);
    CHECK_CONTAINS(export_objects(project, {"--fields", "type:byte,x:word"}).err, "odd addresses");
}

TEST_CASE("an object export names its types and fields for assembler", "[kits]") {
    const std::string listing = export_objects(burrow_level(), {"--as", "asm", "--label", "FOES"}).out;
    for (const char* name : {"FOES_TYPE_DOOR", "FOES_FIELD_SPEED", "FOES_RECORD_SIZE", "FOES_COUNT"}) {
        CHECK_CONTAINS(listing, name);
    }
}

TEST_CASE("check is quiet for a good map, and names the place of each fault", "[kits]") {
    const Scratch folder;
    Project project = burrow_level();
    folder.write("good.plonk", write_project(project, "good.plonk"));
    put_object(project, "beetle", {3, 2});
    folder.write("bad.plonk", write_project(project, "bad.plonk"));
    const Outcome good = run_plonk(folder, {"check", "good.plonk"});
    CHECK(good.status == 0);
    CHECK(good.out + good.err == "");
    const Outcome bad = run_plonk(folder, {"check", "bad.plonk"});
    CHECK(bad.status == 1);
    CHECK_CONTAINS(bad.err, "bad.plonk: main 3,2: error: beetle 3: it stands on sky");
}

TEST_CASE("warnings fail a check only when it is strict", "[kits]") {
    const Scratch folder;
    folder.write("sea.plonk", write_project(bolo_project(), "sea.plonk"));
    CHECK(run_plonk(folder, {"check", "sea.plonk"}).status == 0);
    CHECK(run_plonk(folder, {"check", "sea.plonk", "--strict"}).status == 1);
}

TEST_CASE("a kit file can be given to any input", "[kits]") {
    const Scratch folder;
    Project plain = burrow_level();
    plain.kit = Kit();
    plain.maps.edit(0).objects.edit(0).fields.set("speed", 10);
    folder.write("plain.plonk", write_project(plain, "plain.plonk"));
    folder.write("burrow.json", platform_kit);
    plonk_output(folder, {"check", "plain.plonk"});
    CHECK_CONTAINS(run_plonk(folder, {"check", "plain.plonk", "--kit", "burrow.json"}).err, "speed is 10");
}

TEST_CASE("a generated Bolo map is a Bolo file that passes the check and exports its terrain values", "[kits]") {
    const Scratch folder;
    plonk_output(folder, {"generate", "random-map", "--kit", "bolo", "--seed", "7", "-o", "x.map"});
    CHECK(folder.read_text("x.map").starts_with("BMAPBOLO\x01\x10\x10\x10"));
    plonk_output(folder, {"check", "x.map", "--strict"});
    plonk_output(folder, {"generate", "starter", "--kit", "bolo", "--size", "10x4", "-o", "small.map"});
    const std::string cells = plonk_output(folder, {"export", "map", "small.map", "-o", "-"});
    REQUIRE(cells.size() == 65536);
    CHECK(words(as_bytes(cells.substr(127 * 256 + 122, 12))) == "1001 0707 0707 0707 0707 0110");
}

TEST_CASE("a render shows objects as their icons", "[kits]") {
    const Scratch folder;
    Project project = project_of_kit(R"({"plonk-kit": 1, "name": "k", "map_size": "2x1",
        "tiles": {"list": [{"overview": "000000"}, {"overview": "112233"}, {"overview": "445566"}]},
        "object_types": [{"name": "lamp", "icon": 1, "icon_field": "lit", "fields": [{"name": "lit", "type": "flag"}]}]})");
    put_object(project, "lamp", {1, 0}, {{"lit", true}});
    folder.write("level.plonk", write_project(project, "level.plonk"));
    plonk_output(folder, {"render", "level.plonk", "--objects", "-o", "level.png"});
    Warnings warnings;
    const Picture picture = open_picture(folder / "level.png", warnings);
    CHECK(to_text(picture.palette.at(picture.indices.at(15))) == "000000");
    CHECK(to_text(picture.palette.at(picture.indices.at(16))) == "445566");
}
