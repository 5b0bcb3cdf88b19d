// The ways into the grab dialog: the menus, and opening or dropping a picture.
#include "editor/dialogs/file_browser.hpp"
#include "editor/editor.hpp"
#include "editor/grabbing/grab_dialog.hpp"
#include "picture/palette_file.hpp"
#include "picture/picture_file.hpp"

namespace plonk::editor {
namespace {

Action choose_picture(GrabPurpose purpose) {
    return [purpose](Editor& editor) {
        choose_file(editor, {.title = "Grab from picture",
                             .extensions = picture_extensions(),
                             .on_chosen = [purpose](Editor& owner, const Path& path) {
                                 start_grab(owner, path, read_file(path), purpose);
                             }});
    };
}

bool open_as_picture(Editor& editor, const Path& path, ByteView file) {
    if (!is_picture(file) || is_palette_file(file)) {
        return false;
    }
    start_grab(editor, path, {file.begin(), file.end()}, GrabPurpose::new_project);
    return true;
}

} // namespace

void add_grab_commands(Editor& editor) {
    editor.commands.add({"file.grab",
                         "Grab from picture...",
                         "File",
                         20,
                         {"Ctrl+Shift+O"},
                         choose_picture(GrabPurpose::new_project),
                         false});
    editor.commands.add(
        {"tiles.grab", "Grab into this tileset...", "Tiles", 800, {}, choose_picture(GrabPurpose::open_tileset)});
    editor.openers.emplace_back(open_as_picture);
}

} // namespace plonk::editor
