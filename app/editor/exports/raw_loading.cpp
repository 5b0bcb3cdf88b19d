// Loads raw screen maps and raw tiles into the open project.
#include "base/text.hpp"
#include "edit/pictures/take_in.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/exports/exporting.hpp"
#include "formats/raw/plane_layout.hpp"
#include "formats/raw/raw_formats.hpp"
#include "model/validate.hpp"

namespace plonk::editor {
namespace {

void ask_about_screen(Editor& editor, const Path& path) {
    const auto bytes = std::make_shared<const Bytes>(read_file(path));
    const auto load = [bytes, path](Editor& owner, const Options& options) {
        Document& document = owner.document();
        Warnings warnings;
        Id added = 0;
        document.edit("Load screen map", [&](Project& project) {
            added = add_picture_map(project, document.tileset().id, to_text(path.stem()),
                                    read_screen_cells(*bytes, options));
            add_missing_tiles(project, warnings);
        });
        document.select_map(added);
        owner.warn(warnings);
    };
    ask_options(editor, {.title = "Load " + to_text(path.filename()),
                         .action = "Load",
                         .options = screen_cell_options(),
                         .values = {{"size", to_text(editor.document().map().size)}},
                         .on_action = load,
                         .message = text("Its {} become a new map of the current tiles.",
                                         counted(std::ssize(*bytes), "byte"))});
}

void ask_about_raw_tiles(Editor& editor, const Path& path) {
    const auto bytes = std::make_shared<const Bytes>(read_file(path));
    const Tileset& tileset = editor.document().tileset();
    const auto load = [bytes, size = to_text(tileset.tile_size)](Editor& owner, const Options& options) {
        Record values = options.values();
        values.set("tile", size);
        const Tileset loaded = read_raw_tiles(*bytes, {raw_tile_options(), values});
        Document& document = owner.document();
        document.edit("Load raw tiles",
                      [&](Project& project) { take_raw_tiles(project.edit_tileset(document.tileset().id), loaded); });
        owner.notify("Loaded " + counted(loaded.tiles.size(), "tile"));
    };
    ask_options(
        editor,
        {.title = "Load " + to_text(path.filename()),
         .action = "Load",
         .options = plane_options(),
         .values = {{"depth", tileset.depth}},
         .on_action = load,
         .message = text(
             "Its {} replace the pixels and masks of {}, from tile 0 on. For tiles that are not {}, use File > Open.",
             counted(std::ssize(*bytes), "byte"), tileset.name, to_text(tileset.tile_size))});
}

} // namespace

void add_raw_loading(Editor& editor) {
    editor.commands.add({"raw.screen", "Screen map...", "File/Load raw", 40, {}, [](Editor& owner) {
                             choose_file(owner, {.title = "Load a raw screen map", .on_chosen = ask_about_screen});
                         }});
    editor.commands.add({"raw.tiles", "Tiles...", "File/Load raw", 40, {}, [](Editor& owner) {
                             choose_file(owner, {.title = "Load raw tiles", .on_chosen = ask_about_raw_tiles});
                         }});
}

} // namespace plonk::editor
