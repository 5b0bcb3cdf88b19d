// Cut, copy, paste and clear, between maps, projects and running editors, and selections as pictures.
#include "base/text.hpp"
#include "edit/clipboard.hpp"
#include "edit/pictures/take_in.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/dialogs/task.hpp"
#include "editor/platform/picture_clipboard.hpp"
#include "editor/platform/window.hpp"
#include "editor/tools/wet_selection.hpp"
#include "formats/project/project_file.hpp"
#include "picture/picture_file.hpp"
#include "shapes/drag.hpp"

namespace plonk::editor {
namespace {

/// Lives as long as its document, so that a copy can tell where it came from.
struct DocumentToken {
    std::shared_ptr<int> value = std::make_shared<int>();
};

/// What this editor last copied.
struct Copied {
    std::optional<Project> project;
    Point origin;
    std::weak_ptr<int> document;
    std::string sent; ///< What the system clipboard was given for it.
};

/// The clip goes to the system clipboard as the text of a project, or as the name of a file that holds it.
std::string clipboard_form(const Project& project, const Path& settings) {
    // An X server refuses to pass much more than this in one piece.
    constexpr std::size_t longest_text = 200'000;
    const Path file = settings / "clipboard.plonk";
    const Bytes bytes = write_project(project, file);
    if (bytes.size() <= longest_text) {
        return std::string(as_text(bytes));
    }
    std::filesystem::create_directories(settings);
    write_file(file, bytes);
    // The clock makes each copy's text differ, so that another editor never takes it for its own.
    return text("{}\n{}", to_text(file), std::chrono::system_clock::now().time_since_epoch().count());
}

/// `then` runs once the copy is safe.
void copy(Editor& editor, const Action& then) {
    Document& document = editor.document();
    document.commit();
    const Floating piece = document.state<WetSelection>().current(document);
    const Copied copied{clip_project(document.project(), piece.clip()), piece.bounds().origin(),
                        document.state<DocumentToken>().value};
    run_task(editor, "Copying", [=, settings = editor.settings]() -> Action {
        return [=, sent = clipboard_form(*copied.project, settings)](Editor& owner) {
            (owner.state<Copied>() = copied).sent = sent;
            set_clipboard_text(sent);
            owner.later(then);
        };
    });
}

void clear(Editor& editor) {
    Document& document = editor.document();
    WetSelection& wet = document.state<WetSelection>();
    if (wet.floating(document)) {
        wet.alter(editor, document, "Clear", [](Floating& floating) { floating.discard(); });
        return wet.set();
    }
    draw_at_once(document, "Clear",
                 [&](Project& project) { clear_selection(project, document.where(), document.drawing); });
}

/// Under the mouse if that is over the map; otherwise where it was copied from if that shows, or else mid-view.
Point paste_origin(const Editor& editor, Size size, std::optional<Point> copied_from) {
    const CanvasFrame& canvas = editor.state<Canvas>().frame();
    const Size map = editor.document().map().size;
    const Rect view = canvas.visible_cells();
    const Point middle = canvas.hovered ? canvas.cell : Point{view.x + view.width / 2, view.y + view.height / 2};
    Point origin = snapped(middle - Point{(size.width - 1) / 2, (size.height - 1) / 2}, editor.document().drawing.snap);
    if (!canvas.hovered && copied_from && view.contains(*copied_from)) {
        origin = *copied_from;
    }
    return {std::clamp(origin.x, 0, std::max(map.width - size.width, 0)),
            std::clamp(origin.y, 0, std::max(map.height - size.height, 0))};
}

/// `make` runs in a task, on a copy of the project, to which it may add tiles.
void paste_clip(Editor& editor, std::optional<Point> copied_from,
                std::function<Clip(Project&, LayerRef, Warnings&)> make) {
    Document& document = editor.document();
    document.commit();
    require_drawable(document);
    run_task(editor, "Pasting", [=, project = document.project(), where = document.where()]() mutable -> Action {
        Warnings news;
        const Clip clip = make(project, where, news);
        return [=](Editor& owner) {
            owner.select_tool("tool.move");
            WetSelection& wet = owner.document().state<WetSelection>();
            wet.set();
            wet.put(owner, owner.document(), "Paste", [&](Project& changed) {
                changed = project;
                return Floating::of_copy(changed, where.map, clip, paste_origin(owner, clip.map.size, copied_from));
            });
            owner.warn(news);
        };
    });
}

void paste_project(Editor& editor, const Project& source, ClipSource origin, std::optional<Point> copied_from) {
    paste_clip(editor, copied_from, [=](Project& project, LayerRef where, Warnings& news) {
        return adopt_clip(project, where, source, origin, news);
    });
}

void paste_picture(Editor& editor, const Picture& picture) {
    const auto fitted = [&](PictureFit fit) -> Action {
        return [=](Editor& owner) {
            paste_clip(owner, {}, [=](Project& project, LayerRef where, Warnings& news) {
                const CellGrid cells = picture_cells(project, where, picture, fit, news);
                Clip clip{make_map({}, layer_of(project, where).tileset, cells), cells_in_use(cells)};
                clip.map.layers.front().id = where.layer;
                return clip;
            });
        };
    };
    ask(editor,
        {"Paste a picture",
         text("The picture is {} pixels. It can be cut into tiles, of which any that the tileset lacks are added, "
              "or each pixel can become the tile that is nearest in colour.",
              to_text(picture.size)),
         "Match tiles", fitted(PictureFit::tiles), "A cell a pixel", fitted(PictureFit::pixels)});
}

/// Null if the bytes are neither a picture nor a project.
Action pasting_of(ByteView bytes, const Path& path) {
    Warnings warnings;
    if (is_picture(bytes)) {
        return [picture = read_picture(bytes, warnings)](Editor& editor) { paste_picture(editor, picture); };
    }
    if (project_format().recognise(bytes)) {
        return [source = read_project(bytes, path, warnings)](Editor& editor) {
            paste_project(editor, source, ClipSource::elsewhere, {});
        };
    }
    return {};
}

Action pasting_of_file(const Path& file) {
    return in_file(to_text(file), [&] { return pasting_of(read_file(file), file); });
}

Action pasting_of_clipboard(const std::string& characters, const Path& settings) {
    std::error_code ignored;
    const Path file = to_path(trim(std::string_view(characters).substr(0, characters.find('\n'))));
    Action pasting = file.is_absolute() && is_regular_file(file, ignored)
                         ? pasting_of_file(file)
                         : pasting_of(as_bytes(characters), settings / "clipboard.plonk");
    return pasting ? pasting : pasting_of(clipboard_png(), {});
}

void paste_own_copy(Editor& editor) {
    const Copied& copied = editor.state<Copied>();
    if (!copied.project) {
        return editor.notify("The clipboard holds no cells and no picture.");
    }
    const bool is_from_here = copied.document.lock() == editor.document().state<DocumentToken>().value;
    paste_project(editor, *copied.project, is_from_here ? ClipSource::this_project : ClipSource::elsewhere,
                  copied.origin);
}

void paste(Editor& editor) {
    const std::string characters = clipboard_text();
    if (!characters.empty() && characters == editor.state<Copied>().sent) {
        return paste_own_copy(editor);
    }
    run_task(editor, "Pasting", [=, settings = editor.settings] {
        const Action pasting = pasting_of_clipboard(characters, settings);
        return pasting ? pasting : paste_own_copy;
    });
}

void paste_from_file(Editor& editor) {
    choose_file(editor, {.title = "Paste a picture",
                         .extensions = {".png", ".iff", ".ilbm", ".lbm", ".gif", ".bmp"},
                         .on_chosen = [](Editor& owner, const Path& path) {
                             run_task(owner, "Reading the picture", [path]() -> Action {
                                 Warnings warnings;
                                 return [picture = open_picture(path, warnings)](Editor& reader) {
                                     paste_picture(reader, picture);
                                 };
                             });
                         }});
}

/// `deliver` runs in a task, with the selection encoded as the name asks.
void send_picture(Editor& editor, const Path& name, const std::string& news, std::function<void(ByteView)> deliver) {
    const Document& document = editor.document();
    run_task(editor, "Drawing the picture",
             [=, project = document.project(), map = document.where().map,
              selection = document.drawing.selection]() -> Action {
                 deliver(encode_picture(selection_picture(project, map, selection), name));
                 return [news](Editor& owner) { owner.notify(news); };
             });
}

void save_picture(Editor& editor) {
    choose_file(editor, {"Save the selection as a picture",
                         true,
                         {".png", ".iff"},
                         "selection.png",
                         [](Editor& owner, const Path& path) {
                             send_picture(owner, path, text("Saved {}.", to_text(path.filename())),
                                          [path](ByteView bytes) { write_file(path, bytes); });
                         }});
}

} // namespace

void add_clipboard_commands(Editor& editor) {
    CommandTable& table = editor.commands;
    table.add({"edit.cut",
               "Cut",
               "Edit",
               110,
               {"Ctrl+X"},
               [](Editor& owner) { copy(owner, clear); },
               true,
               can_move_selection});
    table.add({"edit.copy",
               "Copy",
               "Edit",
               120,
               {"Ctrl+C"},
               [](Editor& owner) { copy(owner, {}); },
               true,
               can_move_selection});
    table.add({"edit.paste", "Paste", "Edit", 130, {"Ctrl+V"}, paste});
    table.add({"edit.clear", "Clear", "Edit", 160, {"Delete", "Backspace"}, clear, true, can_move_selection});
    table.add({"edit.copy-picture",
               "Copy as a picture",
               "Edit",
               210,
               {"Ctrl+Shift+C"},
               [](Editor& owner) { send_picture(owner, "selection.png", "Copied as a picture.", set_clipboard_png); },
               true,
               has_selection});
    table.add({"edit.save-picture",
               "Save the selection as a picture...",
               "Edit",
               220,
               {},
               save_picture,
               true,
               has_selection});
    table.add({"edit.paste-picture", "Paste a picture from a file...", "Edit", 230, {}, paste_from_file});
}

} // namespace plonk::editor
