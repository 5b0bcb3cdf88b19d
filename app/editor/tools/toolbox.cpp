// Adds the drawing tools and their commands, and keeps each document's drawing in step with its project.
#include "editor/tools/feedback.hpp"
#include "editor/tools/wet_selection.hpp"
#include "rules/new_map.hpp"

namespace plonk::editor {

void add_pencil_tools(Editor& editor);
void add_shape_tools(Editor& editor);
void add_text_tool(Editor& editor);
void add_select_tools(Editor& editor);
void add_move_tools(Editor& editor);
void add_selection_commands(Editor& editor);
void add_clipboard_commands(Editor& editor);
void add_brush_commands(Editor& editor);
void add_brush_panels(Editor& editor);
void add_generate_commands(Editor& editor);

namespace {

/// What the drawing was last made to suit.
struct Suited {
    std::tuple<Id, Id, std::uint32_t> layer; ///< With its tileset and the kit's background.
    Size map;
    std::string tool;
};

bool keeps_selection_wet(const std::string& tool) {
    return tool == "tool.move" || tool == "tool.rotate" || tool == "tool.reflect";
}

void keep_in_step(Editor& editor, Document& document, const CanvasFrame& canvas) {
    Suited& suited = document.state<Suited>();
    Drawing& drawing = document.drawing;
    const Cell usual = background_cell(document.project(), document.map(), document.layer());
    const std::tuple layer(document.layer().id, document.layer().tileset, usual.bits);
    if (std::exchange(suited.layer, layer) != layer || drawing.background.tile() >= document.tileset().tiles.size()) {
        drawing.background = usual;
    }
    if (const Size map = document.map().size; std::exchange(suited.map, map) != map) {
        drawing.selection = drawing.selection & Rect::of(map);
    }
    WetSelection& wet = document.state<WetSelection>();
    if (const std::string& tool = editor.tool()->id; std::exchange(suited.tool, tool) != tool) {
        // The last tool will not see the button released.
        if ((canvas.left.held || canvas.right.held) && document.has_gesture()) {
            wet.is_dragged(document) ? document.cancel() : document.commit();
        }
        if (!keeps_selection_wet(tool)) {
            wet.set();
        }
    }
    wet.follow_history(document);
}

} // namespace

void add_toolbox(Editor& editor) {
    add_pencil_tools(editor);
    add_shape_tools(editor);
    add_text_tool(editor);
    add_select_tools(editor);
    add_move_tools(editor);
    add_selection_commands(editor);
    add_clipboard_commands(editor);
    add_brush_commands(editor);
    add_brush_panels(editor);
    add_generate_commands(editor);
    editor.add_overlay({-100, keep_in_step});
    editor.add_overlay({800, show_drawing});
}

} // namespace plonk::editor
