// The text tool: letters in the foreground, or from a font sheet in the tileset.
#include "edit/clip.hpp"
#include "edit/strokes.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/tools/drag.hpp"
#include "editor/tools/feedback.hpp"
#include "editor/tools/paint_tools.hpp"
#include "editor/tools/tool_options.hpp"
#include "editor/ui/widgets.hpp"
#include "shapes/drag.hpp"

namespace plonk::editor {
namespace {

enum class Letters { small, large, sheet };

constexpr auto names_of(Letters) {
    return std::array{"Small", "Large", "Font sheet"};
}

struct TextState {
    Drag drag;
    std::string words = "TEXT";
    Letters letters = Letters::small;
    int scale = 1;
    Record sheet; ///< Values of `sheet_options`.
};

/// The words, ready to be put down.
struct Lettered {
    Region shape;
    std::optional<Brush> tiles; ///< If they come from a font sheet.
};

OptionList sheet_options() {
    return {{.name = "first-tile",
             .type = OptionType::tile,
             .fallback = 0,
             .help = "The tile of the first character",
             .min = 0,
             .max = 65534},
            text_option("characters", "What the glyphs stand for, in order; by default ASCII from the space on"),
            size_option("glyph-size", Size{1, 1}, 1, 16, "In tiles")};
}

Lettered lettered(const Document& document, const TextState& state) {
    if (state.letters != Letters::sheet) {
        return {
            lettering(state.words, state.letters == Letters::small ? Typeface::small : Typeface::large, state.scale)};
    }
    const Options options(sheet_options(), state.sheet);
    const FontSheet sheet{options.integer("first-tile"), options.text("characters"), options.size("glyph-size")};
    const Brush tiles = lettering_from_sheet(document.tileset(), sheet, state.words);
    return {cells_in_use(tiles.cells), tiles};
}

void preview_text(Editor& editor, const Document& document, const CanvasFrame& canvas, Point at) {
    try {
        const Lettered words = lettered(document, document.state<TextState>());
        words.tiles ? show_dab(editor, document, canvas, Rect::at(at, words.tiles->size()), &*words.tiles)
                    : show_region(editor, canvas, words.shape.moved(at));
    } catch (const Error& error) {
        show_measure(canvas, error.what());
    }
}

void update_text(Editor& editor, Document& document, const CanvasFrame& canvas) {
    TextState& state = document.state<TextState>();
    const Drawing& drawing = document.drawing;
    const Point at = snapped(within_reach(canvas.cell), drawing.snap);
    const auto draw_it = [&](Project& project) {
        const Lettered words = lettered(document, state);
        draw(project, document.where(), drawing, words.shape.moved(at),
             words.tiles ? brush_ink(*words.tiles, at, 0) : foreground_ink(drawing, at),
             {.pattern = false, .mirror = false});
    };
    if (!state.drag.paint(document, canvas, "Text", draw_it) && canvas.hovered) {
        preview_text(editor, document, canvas, at);
    }
}

void text_options(Editor& editor, Document& document) {
    TextState& state = document.state<TextState>();
    bar::tiles(editor, document);
    ImGui::SameLine(0, 12);
    ImGui::SetNextItemWidth(190);
    ui::text_field("##Words", state.words, "What to write");
    bar::caption("Font", 108);
    ui::combo("##Font", state.letters);
    if (state.letters != Letters::sheet) {
        bar::number("Scale", state.scale, {1, 16}, "Cells to a dot");
    } else if (ImGui::SameLine(); ui::button("Sheet...")) {
        ask_options(editor, {"Font sheet", "OK", sheet_options(), state.sheet,
                             [](Editor& owner, const Options& chosen) {
                                 owner.document().state<TextState>().sheet = chosen.values();
                             },
                             "Letters that are tiles of this tileset, one after another."});
    }
    bar::snap(document.drawing);
}

} // namespace

void add_text_tool(Editor& editor) {
    editor.add_tool({.id = "tool.text",
                     .label = "Text",
                     .icon = icon::font,
                     .order = 150,
                     .shortcuts = {"T"},
                     .help = "Type the words here, then click where they start.",
                     .update = with_picking(update_text),
                     .options = text_options});
}

} // namespace plonk::editor
